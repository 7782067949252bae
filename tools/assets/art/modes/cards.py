"""The card game's modes, and the faces of its rivals."""

from PIL import Image, ImageOps

from ..cards.stock import rounded
from ..collage import centred, collage, inks, strip, symmetric
from ..grid import grid
from ..scenery.canvas import Canvas
from ..ui.particles import SWEETS
from .picture import picture

# Left halves.
HEART = ".rr.. rqrr. rrrrr rrrrr .rrrr ..rrr ...rr ....r"
SPADE = "....d ...dd ..ddd .dddd ddddd ddddd .dd.d ....d ...dd"
ARROW = "....1 ...12 ..122 .1222 12222 33322 ...22 ...33"
CAULDRON = """
    ..bbbbbbbbbbb .bIIIIIIIIIII ...NNNNNNNNNN yobIIiiiiiiii o.bIIiiiiiiww oobIiiiiiiwkw ..IIiiiiiiwww ..IIiiiiiiiwi
    ...Iiiiiiiiii ....OOtiiiiii .....IOOOOOOO ....II..oy.oy
"""
NOVICE = """
    .............Bb ...........BBbb ..........BbbbY .........BbbYbb .........Bbbbbb ........YYyyyyy ...BBBBbbbbbbbb
    .BBbbbbbbIIIIII BbbbIIIiiiiiiii bIIii.RrrqrrRrr .ii...RrrgLLLRr ......RrLLLLLLL ......RrLLwkLLL ....yrRgLLkkLLL
    ..rryR.gLLkvLLL .rqrR..gqqLLLLL .rR....gLLLLmLL ........gLLLLmm .........gggggg .......bIwwwwqr ......bIIIIwwrR
"""
WITCH = """
    .............. ............Vv ...........Vvv ...........Vvv ..........Vvvv ..........yooY ..VVVVvvvvOOOy
    VVvvvvvvvvvvvv .PPPpppppppppp .....OoOGGGGGG ....OoyOgUUggg ...OoyOtgggUgg ..OOoOOtgkkkgL ....OooOgwykgL
    ...OoyoOGggggL ..OOooOtGgmggG ....OOt..Ggmww ..........Ggmm .......VvvkGGG .....VvvvPPvky ....VvvPPPPPpr
"""
CRONE = """
    .............. ............rR ............rR ...........rRR ..........rRRR ..r.......cccw .rRrrrrrrRmmme
    ..mRRRRRRRRRRR ....mmuuuuuuuu .....lwlSlllll ....lwlSewwwee ...lwSlSeeeSwe ....wSwSekkkew ...lwSwSeeYkew
    ...wlSwSlleeSw ..l.lSwSeueeSe ....wSlSleuueS ....l.wS.leeuu ...vvvlvP.leew ..vVvvvvvPSlee .vVvPvvvvvPSll
"""
PUMPKIN_CHILD = """
    .......g ......gG ...ooOoo .oyyoOoy oyooOUtU oyoOUeeU ooOeeeee ooOekeee ooOekeee OoOqeeee OOOeemee .OOteemm
    ..tttttt ...gGggG ..oyoOoo .oyoOouo .oooOooo
"""
BAT_CHILD = """
    .V...... .qV..... .qqvVVVV .Vvvvyvv VvvvPPPP VvvPwUUU VvPttttt VvPttktt VvPttktt VvPtOttt vvPtttww .vPPtttt
    ..PPPPPP V..PpppY VvPPpwww VPvPpppw V.vPpwww
"""
# The tips of the hats, which lean to one side.
TIPS = {"novice": "Bbb..Yy ..bIIyo", "witch": "..Vvvv. VvvPPvy", "crone": ".rRRm. rRm.Rm"}


def _card(suit: str) -> Image.Image:
    pip = symmetric(suit)
    corner = pip.crop((4, 4, 5, 6))
    faces = ((rounded(14, 20, "e", 1), 0, 0), (rounded(13, 19, "w", 1), 0, 0))
    return collage(14, 20, *faces, centred(pip, 6, 9), (corner, 1, 1), (corner, 11, 16))


def _odds(length: int, tones: str) -> Image.Image:
    bar = Canvas(18, 6, "N")
    bar.bevel(bar.rect(0, 0, length, 6), tones)
    bar.fill(bar.rect(0, 1, length - 1, 5) & (bar.x % 3 == 2), tones[0])
    return bar.image()


def _clock() -> Image.Image:
    clock = Canvas(19, 22)
    clock.bevel(clock.ellipse(3, 4, 2, 2) | clock.ellipse(15, 4, 2, 2) | clock.rect(7, 0, 5, 2), "OyY")
    clock.fill(clock.rect(8, 2, 3, 2), "O")
    clock.bevel(clock.ellipse(9, 12, 9, 9), "mrq")
    dial = clock.ellipse(9, 12, 6, 6)
    clock.fill(clock.grown(dial), "m")
    clock.fill(dial, "w")
    clock.fill(dial & (clock.x > 9) & (clock.y < 12), "q")
    for x, y in ((4, 12), (9, 17)):
        clock.dot(x, y, "S")
    clock.fill(clock.line((9, 7), (9, 12), (13, 12)), "k")
    return clock.image()


def _sword(hilt: str) -> Image.Image:
    sword = Canvas(22, 22)
    along, across = sword.x - sword.y, sword.x + sword.y - 21
    sword.ramp((abs(across) <= 2) & (along >= -8) & (along + 2 * abs(across) <= 20), across + 2, "wwBlS")
    sword.ramp((abs(across) <= 1) & (along < -8), across + 1, hilt)
    sword.ramp((abs(across) <= 6) & (abs(along + 9) <= 1), along + 10, hilt)
    sword.bevel(sword.ellipse(1, 20, 1.4, 1.4), "OyY")
    return sword.image()


def _rival(name: str, half: str) -> Image.Image:
    bust = symmetric(half)
    whole = collage(29, 22, (bust, 14 - bust.width // 2, 1), (grid(TIPS[name]), 13, 0))
    return picture((whole, 0, 0))


def pictures() -> dict[str, Image.Image]:
    up, down = symmetric(ARROW, inks("123", "LgG")), ImageOps.flip(symmetric(ARROW, inks("123", "bbB")))
    sweets = strip(SWEETS)
    heap = [(sweets[kind], x, y) for kind, x, y in ((2, 8, 0), (0, 15, 0), (3, 4, 4), (4, 19, 4), (1, 11, 4))]
    return {
        "classic": picture((_card(HEART), 2, 1), (up, 19, 1), (down, 19, 13)),
        "easy": picture((up, 0, 1), (_odds(15, "GgL"), 12, 2), (down, 0, 13), (_odds(3, "IbB"), 12, 14)),
        "hard": picture((_card(SPADE), 0, 1), (_clock(), 11, 0)),
        "stakes": picture(*heap, (symmetric(CAULDRON), 2, 10)),
        "rivals": picture((_sword("IbB"), 3, 0), (ImageOps.mirror(_sword("Rrq")), 5, 0)),
        "versus-novice": _rival("novice", NOVICE),
        "versus": _rival("witch", WITCH),
        "versus-crone": _rival("crone", CRONE),
        "versus-friend": picture((symmetric(PUMPKIN_CHILD), 0, 4), (symmetric(BAT_CHILD), 15, 4)),
    }
