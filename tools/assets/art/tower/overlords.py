"""The final bosses, who burn with a red aura. Each takes a frame, 0 or 1, of its idle loop."""

from collections.abc import Callable

from ..scenery.canvas import Canvas, curve, mirrored, spelled
from .bosses import SIZE
from .shading import form

_SANDMAN_EYES = "YY..... wYYYy.. .YwYYy. ..yyo.."
_STAR = ".Y. YwY .Y."
_SNORE = "wwww ..B. .B.. BBBB"
_TOAD_CROWN = "......w ......Y w....YY Y..Y.Yy Yy.YYYy .YYYyyy .Yyyyyq .Ybyyrr .yyyyyR .oooooo"
_TOAD_EYE = "kkk..... YYkkkk.. YwYYkkkk YYYrkryy yyyrkryo .oorkro. ..OOOO.."
_TIMES = (
    "qq.....qr qqr...qrr .qrr.qrR. ..qrrrR.. ...rrr... ..qrrrR.. .qrR.rrR. qrR...rRR rR.....RR",
    "qq.qr qr.rR qr.rR .qrR. .rrR. .rrR. .qrR. qr.rR qr.rR rR.RR rR.RR",
)
_SKULL = """
    kkk............ .kkkk.....YYY.. .kkkkk..kYkkky. .kkrqk..YkrqkkO .kkrrk..YkrrkkO ..kkk...ykkkkkO
    ......kk.yooOO. l.....kk......y .k...........ky ..kkkkkkkkkkk.o ...wkwkYkwkw... ...kkkkkkkkk...
"""
_SWEET = "...qrr... w.qwrrR.w wwrrrrRwe e.rrrRR.e ...RRR..."
_PADLOCK = ".lll. .l.S. YYyyo Yykyo Yykyo yoooO"
_FINGERS = "wwwwe. ...... wwwwwe ...... wwwel."


def _with_aura(figure: Canvas, frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    body = figure.solid()
    flames = art.grown(body, 2)
    for rise in range(1, 5):
        flames |= art.moved(art.grown(body), 0, -rise - 1) & (abs((art.x + frame * 3) % 6 - 3) > (rise - 1) * 0.7)
    art.fill(flames, "m")
    art.fill(art.grown(body), "R")
    art.stamp(figure, 0, 0)
    return art


def sandman(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    robe = art.polygon((13, 21), (31, 21), (38, 30), (41, 46), (10, 46), (8, 30))
    form(art, robe, "NiIb", depth=3)
    for x, y in ((33, 41), (15, 42), (36, 35), (28, 44)):
        art.dot(x, y, "Y")
    form(art, art.rect(41, 24, 2, 23), "tOoy", depth=1)
    form(art, art.ellipse(40, 21, 5, 6) & ~art.ellipse(38, 19, 4, 4), "oyYw", depth=1)
    form(art, art.ellipse(41, 34, 2, 2), "bBww", depth=1)
    form(art, art.ellipse(22, 20 + frame, 10, 8), "dddp")
    beard = art.polygon((12, 22), (17, 25), (22, 23), (27, 25), (32, 22), (30, 32), (24, 39), (26, 44), (15, 34))
    form(art, art.moved(beard, 0, frame), "bBww", "N")
    for x in (17, 22, 27):
        art.swap(art.line(*curve((x, 30), (x, 34), (23, 40))), "wB Bb")
    art.hang(mirrored("N.... .NNNN ..NNN"), 22, 26 + frame)
    art.stamp(spelled(_SANDMAN_EYES), 14, 18 + frame)
    art.stamp(spelled(_SANDMAN_EYES).flipped(), 24, 18 + frame)
    cap = art.polygon(*curve((32, 14), (29, -2), (10, -2), (5, 13)), *curve((5, 13), (13, 2), (13, 14)))
    form(art, art.moved(cap, 0, frame), "iIbB")
    art.swap(art.moved(cap & ((art.x + art.y) % 8 < 3), 0, frame), "bv IP ip BV")
    form(art, art.ellipse(22, 14 + frame, 11, 1.5), "bBww", depth=1)
    art.hang(spelled(_STAR).outlined("k"), 5, 13 + frame)
    form(art, art.line((12, 29), (7, 29), width=5), "NiIb")
    form(art, art.ellipse(5, 27, 3, 2), "bBww", depth=1)
    form(art, art.polygon((2, 46), (6, 41), (8, 41), (16, 46)), "OoyY", depth=1)
    art = _with_aura(art, frame)
    stream = (abs(art.x - 4 - (art.y - 29) / 5) < 1 + (art.y - 29) / 9) & art.rows(29, 42)
    art.ramp(stream, (art.x * 2 + art.y - frame * 2) % 4, "oYyY")
    art.stamp(spelled(_SNORE).outlined("k"), 35 + frame, 5 - frame)
    art.stamp(spelled(_SNORE).outlined("k"), 41, 1 + frame)
    return art


def toad(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    for x in (8, 38):
        form(art, art.ellipse(x, 36, 6, 8), "fGgL", depth=3)
    body = art.ellipse(23, 31, 16, 12) | art.ellipse(23, 23 + frame, 18, 8)
    for x in (12, 34):
        body |= art.ellipse(x, 15 + frame, 5, 5)
    form(art, body, "fGgL", depth=3)
    belly = art.ellipse(23, 31, 11 + frame * 2, 9) & art.rows(26 + frame, 44)
    art.ramp(belly, 3.2 - art.distance(21, 29, 7, 6), "teY")
    mouth = curve((7, 27 + frame), (12, 21 + frame), (34, 21 + frame), (39, 27 + frame))
    art.fill(art.line(*mouth, width=2), "k")
    for x in (14, 31):
        art.stamp(spelled("we we w.").outlined("k"), x - 1, 20 + frame)
    for x, y in ((7, 21), (19, 17), (27, 18), (38, 22), (5, 33), (40, 34), (4, 38), (41, 39)):
        art.stamp(spelled("V vP"), x, y + frame)
    for x in (21, 25):
        art.dot(x, 20 + frame, "f")
    art.stamp(spelled(_TOAD_EYE), 8, 11 + frame)
    art.stamp(spelled(_TOAD_EYE).flipped(), 31, 11 + frame)
    art.hang(mirrored(_TOAD_CROWN).outlined("k"), 23, 4 + frame)
    for way in (-1, 1):
        foot = art.ellipse(23 + way * 16, 44, 5, 1.5)
        form(art, foot, "fGgL", depth=1)
        art.fill(foot & (art.y > 43) & (abs(art.x - 23) % 3 == 0), "f")
    # His hands crush a times sign between them.
    art.hang(spelled(_TIMES[frame]).outlined("k"), 23, 30 - frame)
    for way in (-1, 1):
        x = 23 + way * (8 - frame * 2)
        palm = art.ellipse(x, 35, 2, 4)
        form(art, art.line((23 + way * 16, 32), (23 + way * 14, 37), (x, 36), width=4) | palm, "fGgL", depth=1)
        art.fill(palm & (art.y % 3 == 0) & (way * (art.x - x) <= 0), "f")
    return _with_aura(art, frame)


def miser(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    form(art, art.polygon((4, 17), (14, 23), (30, 23), (40, 17), (36, 31), (8, 31)), "mRrq")
    form(art, art.ellipse(22, 42, 18, 13) & art.rows(0, 47), "dpPv", depth=3)
    form(art, art.ellipse(22, 19 + frame, 9, 7) | art.rect(17, 24 + frame, 12, 6), "leww")
    art.stamp(spelled(_SKULL), 15, 16 + frame)
    hat = art.polygon((14, 2), (31, 2), (29, 13), (16, 13))
    form(art, art.moved(hat, 0, frame), "dpPv", depth=3)
    art.fill(art.moved(hat & art.rows(9, 12), 0, frame), "y")
    art.swap(art.rect(26, 9, 6, 5), "yo")
    form(art, art.line((10, 12 + frame), (14, 14 + frame), (31, 14 + frame), (35, 12 + frame), width=2), "pPPv")
    form(art, art.ellipse(28, 42, 13, 7) & art.rows(0, 47), "UtOo")
    inks = ("", "qL rg RG", "qY ry Ro", "qB rb RI")
    for index, (x, y) in enumerate(((35, 28), (14, 31), (23, 32), (33, 32), (2, 41))):
        art.stamp(spelled(_SWEET).recoloured(inks[index % 4]).outlined("k"), x, y - frame * (index == 0))
    art.hang(spelled(_PADLOCK).outlined("k"), 28, 38)
    art.stamp(spelled(_FINGERS).outlined("k"), 12, 38 + frame)
    art.stamp(spelled(_FINGERS).flipped().outlined("k"), 37, 39 - frame)
    return _with_aura(art, frame)


PORTRAITS: dict[str, Callable[[int], Canvas]] = {"sandman": sandman, "toad": toad, "miser": miser}
