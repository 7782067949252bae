"""The bosses' portraits. Each takes a frame, 0 or 1, of its idle loop."""

from collections.abc import Callable

import numpy as np

from ..scenery.canvas import Canvas, Mask, curve, mirrored, spelled
from ..scenery.props import pumpkin
from .shading import form, ink_round, puff

SIZE = 48

_HAG_EYES = """
    ................... ..IIII......IIII... .IYYYYI....IYYYYI.. .IYwkYI....IYwkYI.. .IYkkyI....IYkkyI..
    ..Iyyb......Iyyb... ................... VV...............VV
"""
_HAG_NOSE = """
    ........Iw.. ......IIwwB. ....IIwwwBB. ..IIwwwBBBb. .IwwwVvBBBbI IwwBBvvBbbI. IwBBBBbbII.. IBbbIIII.... .III........
"""
_HAG_GRIN = (
    "..........I. .........INI .NNNNNNNNNI. ..NwwNNNNN.. ...wwNqqN... .....bbb....",
    "..........I. .........INI .NNNNNNNNNI. ..NwwNNNNN.. ...wwNqqN... ....NqqqN...",
)
_TEACUP = "BwwwwwB.. VVvvvvPVv VvYvvvP.v .vvvvPPv. ..vPP.... VVvvvPP.."
_BIG_CROWN = """
    .........w w.......YY Yy......Yy .Yy..RRYYy .YYyRrrYyy .YYyyRYYyq .YybByyyrr ..yIbyyyRr ..oooooooo
"""
_CARVING = """
    .....u...... ....uuu..... ...uuuuu.... ..uuuwYuu... ..uuuYYuu... .uuuuyyuuu.. ............ ...........u
    .u........uu .uu......... ..uuuuu..uuu ..uuuuu..uuu ...uuUUUUUUU ....uuUttOOO ......uuUttt
"""
_LEAF = "....gLg.. ..ggLgGG. .gLLgGGf. gLgGGGf.. .GGff...."
_KING_CROWN = "w...w...w Y..YYy..Y YyRYyyRYy YYyyyyyyy YyqryybBy oooooooOO"
_KING_EYES = (
    "uu.......uu ..uu...uu.. .www...www. .wkk...wkk. .wkk...wkk.",
    ".uuu...uuu. ........... .wkk...wkk. .wkk...wkk. .www...www.",
)
_MOUSTACHE = "l......qq wl...lqqr wwlwwwwRR .wwwwwwwl ..llllumm ......umq"
_HEART = ".qr.rr. qwrrrrR qrrrrrR .rrrrR. ..rrR.. ...R..."
_SPADE = "..k.. .kkk. kkkkk kkkkk ..k.. .kkk."
_HAND = ".YYe. YYYee YeYeO .eeO."
_WISP = ("...b. ..bB. .bBb. bBwBb bBwwb .bBb.", ".b... .Bb.. .bBb. bBwBb bwwBb .bBb.")
_BEADY_EYE = (
    "kk...... .kkkk... .YYkkkk. YwYYYYkk YkwYYYy. YkkYYYy. YkkYYyy. .yyyyy..",
    "........ kkk..... .Ykkkk.. YwYYYkkk YYYYkwy. YYYYkky. YYYYkky. .yyyyy..",
)
_COIN = ".YYyy. YwYyyo .oooO."
_GLINT = "..Y.. ..w.. YwwwY ..w.. ..Y.."
_FROST_FACE = """
    .....II.....UUU.... ..III..........UU.. ................... ..NNN........uuu... .NwwNN......uwwuu..
    .NwwNN......uwwuu.. .NNNNN......uuuuu.. .NNbNN......uuOuu.. ..NNN........uuu... VV...............rr
    .....NNNNuuuuuu.... ....NwwBwuwwuuu.... ....NNNNNuuuuuu.... ....NwBwwuurru..... .....NNNNuqqu......
    .........uuu.......
"""
_FLAKE = "B.w.B .BwB. ww.ww .BwB. B.w.B"
_JESTER_FACE = """
    ..III............ .I...I........... ..NNN......III... .NwwNN........... .NwwNN.......NN.. .NNNNN.....NN....
    ..NNN.....NNNNN.. qq.............qq qqN...........Nqq ...NNNNNNNNNNN... ....NwwwwwwwN.... .....NNNqqrN.....
    .......Nqqr...... ........rr.......
"""
_CROSSED = """
    .kk....kk.. kwwk..kwBk. kwwwkkwwBk. .kwwwkwBk.. ..kwwwkk... ..kkwwwk... .kwBkwwBk.. .kwBkkwBkk. kwwwwwkkwBk
    kwkkkkwkwBk kwwwwwBkkBk kwwwBBkwBbk .kwwkkwBbk. ..kwwwBbk..
"""
_BELL = ".Yy. Ywyo yyoO .oO."
_BEAK = "Yyo Yyo yoO yoO .O."
_TALONS = "YyYyo y.y.o"
_SPIDER_FACE = """
    ....qr..... .qr.rR..... .rR..kk.... ....YYkkk.. ...YwYYYk.. ...YYYkkY.. ...yYYkky.. ....yyyy... ...........
    .....kk.... .....wwkkkk .....we.... ......w....
"""
_HOURGLASS = "qrrr .qrr ..qr ...r ..rr .rrr RRRR"
_MUMMY_EYE = (".LLLL. LwwLLg LwkkLg LLkkgg .gggg.", ".LLLL. LwwLLg LwLkkg LLLkkg .gggg.")
_SCARAB = ".Y..y Yy.bB YyybB .ooIb ....I"


def fog_hag(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    for x, y, radius in ((10, 21, 4), (8, 28, 5), (36, 20, 4), (38, 26, 5), (36, 32, 5), (12, 34, 5)):
        puff(art, x + frame * (y % 2), y + frame, radius, radius - 0.5, "PvVw")
    form(art, art.ellipse(23, 42, 13, 9) & art.rows(0, 45), "NiIb", "N")
    face = art.ellipse(23, 24 + frame, 10, 9) | art.ellipse(20, 33 + frame, 5, 3)
    form(art, face, "bbBB", "i")
    cone = art.polygon((14, 13), (19, 6), (25, 2), (31, 2), (28, 6), (32, 13))
    curl = art.line(*curve((27, 3), (40, -1), (43, 10 + frame), (35, 7 + frame)), width=2)
    form(art, art.moved(cone | curl, 0, frame), "iIbB", "N", 3)
    art.fill(art.moved(cone & art.rows(10, 13), 0, frame), "v")
    for x, y in ((8, 15), (38, 14), (32, 14), (14, 14), (26, 14), (20, 14)):
        puff(art, x, y + frame, 5, 2, "iIbB")
    art.stamp(spelled(_HAG_EYES), 14, 17 + frame)
    art.stamp(spelled(_HAG_GRIN[frame]), 20, 29 + frame)
    art.stamp(spelled(_HAG_NOSE).recoloured("Ii"), 12, 22 + frame)
    for index, (x, y, radius) in enumerate(((6, 41, 4), (41, 42, 4), (13, 42, 5), (34, 43, 5), (23, 43, 6))):
        puff(art, x + (frame if index % 2 else -frame), y, radius, 3, "IbBw")
    ink_round(art, "N")
    art.stamp(spelled(_TEACUP).outlined("N"), 33, 35 - frame)
    for x, y in ((2, 7), (43, 18), (6, 3)):
        art.fill(art.rect(x + frame, y, 3, 1), "b")
    return art


def pumpkin_king(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    form(art, art.ellipse(22, 47, 18, 11) & art.rows(0, 47), "pPvV", depth=4)
    form(art, art.ellipse(22, 38, 15, 4), "leww")
    art.fill(art.rows(40, 42) & (art.x % 4 == 0) & art.where("we"), "k")
    art.hang(mirrored(".Yy Yqr yrR .oo").outlined("k"), 22, 41)
    leaf = spelled(_LEAF).outlined("k")
    art.stamp(leaf, 1, 33)
    art.hang(pumpkin(17).recoloured("dk"), 22, 5 + frame)
    art.swap(art.ellipse(21, 21 + frame, 15, 12), "Ut tO Oo")
    art.swap(art.ellipse(22, 24 + frame, 11, 7), "Oo")
    art.hang(mirrored(_CARVING).recoloured("tO Oy" if frame else ""), 22, 16 + frame)
    art.hang(mirrored(_BIG_CROWN).outlined("k"), 22, 2 + frame)
    form(art, art.rect(42, 32 - frame, 2, 15 + frame), "Ooyy")
    art.hang(pumpkin(3).recoloured("dk"), 43, 23 - frame)
    form(art, art.ellipse(42, 40 - frame, 2.5, 2), "fGgL", depth=1)
    return art


def headless_king(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    form(art, art.rect(42, 4, 3, 24) | art.rect(43, 2, 1, 2), "SlBw", depth=1)
    robe = art.ellipse(28, 22, 13, 8) | art.polygon((16, 22), (40, 22), (43, 46), (14, 46))
    form(art, robe, "mRrq", depth=3)
    art.swap(robe & ((art.x + art.y) % 6 == 0) & ((art.x - art.y) % 6 == 0), "ry Ro")
    form(art, art.rect(25, 16, 9, 31), "Ooyy", "u", 1)
    art.ramp(art.rect(26, 31, 7, 12), (art.y + abs(art.x - 29)) // 2 % 2, "Iy")
    form(art, art.ellipse(29, 25, 5, 5), "eeww", "u", 1)
    art.hang(spelled(_HEART), 29, 23)
    form(art, art.rect(14, 43, 30, 4), "leww", depth=1)
    art.fill(art.rect(14, 44, 29, 2) & (art.x % 5 == 1), "k")
    ruff = art.ellipse(29, 13, 9, 3)
    form(art, ruff, "leww", depth=1)
    art.fill(ruff & ((art.x - 29 + (art.y - 13) * np.sign(29 - art.x) // 2) % 3 == 0), "l")
    art.fill(art.ellipse(29, 12, 4, 1), "p")
    art.hang(spelled(_WISP[frame]).outlined("N"), 29, 2 + frame)
    form(art, art.line(*curve((20, 17), (1, 10), (0, 30), (6, 41)), width=5), "iIbB")
    form(art, art.ellipse(40, 27, 3, 6), "iIbB")
    form(art, art.rect(39, 28, 8, 2), "Ooyy", depth=1)
    art.stamp(spelled(_HAND).outlined("k"), 40, 30)
    top = 18 + frame
    form(art, art.ellipse(14, top + 15, 9, 9) | art.ellipse(14, top + 21, 5, 5), "Slww")
    art.fill(art.ellipse(14, top + 12, 7, 5), "q")
    art.fill(art.ellipse(13.5, top + 11, 6.5, 4), "e")
    art.hang(spelled(_KING_EYES[frame]), 14, top + 8)
    art.hang(mirrored(_MOUSTACHE), 14, top + 14)
    art.fill(art.rect(6, top, 17, 4), "m")
    art.hang(mirrored(_KING_CROWN).outlined("k"), 14, top)
    art.stamp(spelled(_HAND).outlined("k"), 5, 39)
    return art


def magpie(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    form(art, art.polygon((33, 33), (39, 10 + frame * 2), (44, 4 + frame * 2), (46, 14), (40, 37)), "iIGg")
    art.swap(art.line((43, 10), (37, 33)) | art.rows(24, 40), "gb GI")
    for x in (24, 31):
        form(art, art.rect(x, 40, 1, 5) | art.rect(x - 2, 44, 4, 1), "Oooo")
    body = art.ellipse(28, 31, 11, 9)
    tuft = art.polygon((25, 7), (27, 1 + frame), (29, 5), (33, 2 + frame), (32, 7), (36, 6), (33, 11))
    form(art, body | art.ellipse(25, 15 + frame, 10, 9) | tuft, "NNiI", depth=3)
    art.swap(art.rows(0, 20), "Ib")
    art.ramp(body & art.ellipse(24, 36, 9, 9), 3.6 - art.distance(22, 31, 5.5, 5.5), "lew")
    wing = art.ellipse(33, 29, 5, 5) | art.polygon((28, 31), (38, 27), (44, 38 - frame * 2), (34, 37))
    form(art, wing, "iIbB")
    art.fill(wing & art.ellipse(31, 25, 5, 3), "w")
    for x in (32, 35):
        art.fill(wing & art.line((x, 31), (x + 5, 37 - (x - 32) // 2)), "i")
    art.stamp(spelled(_BEADY_EYE[frame]).outlined("k"), 20, 8 + frame)
    form(art, art.polygon((17, 18 + frame), (20, 20 + frame), (17, 23 + frame), (7, 22 + frame)), "ssSS")
    form(art, art.polygon((9, 20), (15, 21), (16, 36 + frame), (8, 37 + frame)), "leww", depth=1)
    art.stamp(spelled(_SPADE), 11, 30 + frame)
    form(art, art.polygon((3, 19 + frame), (11, 20 + frame), (9, 33 + frame), (1, 32 + frame)), "eeww", depth=1)
    art.stamp(spelled("qr.rr rrrrR rrrrR .rrR. ..R.."), 3, 25 + frame)
    form(art, art.moved(art.polygon((3, 19), (10, 16), (16, 14), (19, 19), (12, 20)), 0, frame), "sSlB", depth=1)
    art.dot(14, 17 + frame, "k")
    for x, y in ((6, 43), (13, 43), (10, 40), (35, 43)):
        art.stamp(spelled(_COIN).outlined("k"), x, y)
    art.stamp(spelled(_GLINT), *((2, 38), (41, 40))[frame])
    return art


def _sheet(art: Canvas, x: int, top: int, half: int, frame: int) -> Mask:
    hem = 43.5 + 2.2 * np.cos((art.x - x) * 0.8 + frame * 1.6)
    skirt = (art.y >= top + half) & (art.y < hem) & (abs(art.x - x) <= half + (art.y - 32).clip(0) / 6)
    return np.asarray(art.ellipse(x, top + half, half, half) | skirt)


def frost(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    for x, y, foot in ((5, 9, 13), (11, 3, 16), (19, 1, 20)):
        shard = art.polygon((x, y), (foot + 5, 17), (foot - 4, 21))
        form(art, shard, "bbBw", "N")
        art.fill(shard & (art.x - x > (art.y - y) * (foot - x) / (20 - y)), "b")
    for x, y, foot in ((42, 9, 34), (35, 3, 31), (27, 1, 27)):
        tip = x - frame * 2
        tongue = art.polygon(*curve((tip, y + frame), (x + 6, y + 9), (foot + 2, 21)), (foot - 5, 16), (x - 2, y + 6))
        art.ramp(tongue, 3.6 - art.distance(foot, 15, 9, 5), "Rroy")
    ice = art.x < 24 + abs(art.y % 8 - 4) / 2 - 1
    icicles = (art.y < 47 - abs(art.x % 5 - 2) * 2.4) & art.rect(9, 36, 16, 11)
    body = _sheet(art, 24, 11 + frame, 13, frame) & (~ice | (art.y < 38)) | icicles
    body |= art.line((12, 32), (5, 34 - frame), width=5) | art.line((36, 32), (42, 27 + frame), width=5)
    body |= art.ellipse(5, 34 - frame, 2, 2) | art.ellipse(42, 27 + frame, 2, 2)
    form(art, body, "IbBw", "k", 3)
    for y in (14, 31):
        art.swap(body & art.line((12, y + 7), (19, y), width=2), "Bw")
    art.ramp(body & ~ice, 5.5 - art.distance(27, 22, 7.5, 7.5), "mROoyY")
    art.swap(art.rim(body, 1, 0) & ~ice, "oO yo OR")
    art.fill(body & art.rim(ice, 1, 0), "w")
    for x, y in ((29, 39), (34, 37), (32, 41), (37, 41)):
        art.dot(x, y - frame, "y")
    art.stamp(spelled(_FROST_FACE), 15, 18 + frame)
    ink_round(art)
    art.stamp(spelled(_FLAKE), 2, 21 + frame * 2)
    for x, y in ((45, 5), (44, 37), (39, 2)):
        art.dot(x, y - frame * 2, "y")
    return art


def jester(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    body = _sheet(art, 20, 13 + frame, 11, frame) | art.line((30, 38), (40, 35), width=5)
    form(art, body | art.line((10, 37), (4, 35 + frame), width=4) | art.ellipse(4, 34 + frame, 2, 2), "bBww", depth=3)
    for index, x in enumerate(range(10, 31, 5)):
        y = 35 + frame - abs(x - 20) // 9
        form(art, art.polygon((x - 2, y), (x + 2, y), (x, y + 4)), ("PvvV", "GggL")[index % 2], "N", 1)
    horns = (
        (((15, 15), (16, 2), (26, 3)), ((26, 3), (21, 7), (25, 15)), "mRrq"),
        (((20, 16), (11, -1), (3, 11)), ((3, 11), (10, 9), (10, 18)), "pPvV"),
        (((21, 16), (30, -1), (38, 10)), ((38, 10), (30, 9), (30, 18)), "fGgL"),
    )
    for out, back, inks in horns:
        form(art, art.moved(art.polygon(*curve(*out), *curve(*back)), 0, frame), inks)
        x, y = out[-1]
        art.hang(spelled(_BELL).outlined("k"), x + frame, y + frame - (3 if y < 5 else 0))
    band = art.line(*curve((10, 18 + frame), (20, 13 + frame), (30, 18 + frame)), width=2)
    form(art, band, "ooyy", depth=1)
    art.stamp(spelled(_JESTER_FACE), 12, 19 + frame)
    art.stamp(spelled(_CROSSED), 36, 22 - frame)
    return art


def owl(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    side = abs(art.x - 23)
    form(art, art.line(*curve((2, 45), (20, 40), (32, 45), (45, 41)), width=3), "uUtO", depth=1)
    for way in (-1, 1):
        for reach, drop in ((13, 40), (17, 39), (20, 35), (22, 29)):
            quill = art.line((23 + way * 10, 22), (23 + way * (reach - 1), drop - 2 * frame), width=5)
            form(art, quill & (side < 23), "UtOo", "u", 1)
    body = art.ellipse(23, 30, 10, 11)
    form(art, body, "UtOo")
    breast = art.ellipse(23, 32, 7, 8)
    art.ramp(breast, 2.8 - art.distance(21, 30, 6, 7), "lew")
    art.fill(breast & ((art.y + abs((side + art.y // 4 * 2) % 4 - 2)) % 4 == 1) & (side % 4 != 3), "t")
    head = art.ellipse(23, 16, 14, 9)
    for way in (-1, 1):
        head |= art.polygon((23 + way * 16, 1 + frame), (23 + way * 13, 14), (23 + way * 3, 9))
    form(art, head, "UtOo")
    for way in (-1, 1):
        x = 23 + way * 7
        art.fill(art.ellipse(x, 17, 6, 6), "e")
        art.fill(art.rim(art.ellipse(x, 17, 6, 6), -1, 0), "w")
        art.fill(art.ellipse(x, 17, 4.5, 4.5), "u")
        art.ramp(art.ellipse(x, 17, 3.6, 3.6), (22 - art.y) / 2.5, "oyY")
        art.fill(art.ellipse(x + frame * 2 - 1, 17, 1.4, 2), "k")
        art.dot(x + frame * 2 - 2, 16, "w")
    brow = head & (art.y < 17 - side / 2) & (art.y > 12 - side / 2) & (side < 14)
    art.fill(art.moved(brow, 0, 1), "u")
    art.bevel(brow, "tOo")
    art.hang(spelled(_BEAK).outlined("u"), 23, 18)
    for x in (18, 28):
        art.hang(spelled(_TALONS).outlined("k"), x, 40)
    return ink_round(art)


def spider(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    legs = (((12, 10), (6, 4), (2, 13)), ((11, 21), (5, 17), (2, 27)), ((11, 30), (5, 29), (3, 39)))
    for index, path in enumerate((*legs, ((14, 35), (10, 37), (11, 45)))):
        for way in (-1, 1):
            twitch = (frame + index + (way > 0)) % 2
            hip, knee, foot = ((23 + way * (23 - x), y - twitch) for x, y in path)
            form(art, art.line((23, 29), hip, knee, foot, width=2), "PvvV", depth=1)
            art.fill(art.ellipse(*knee, 1, 1), "o")
    form(art, art.ellipse(23, 16 + frame, 11, 11), "pPvV", depth=3)
    art.fill(art.line(*curve((15, 14 + frame), (16, 9 + frame), (19, 8 + frame))), "w")
    art.hang(mirrored(_HOURGLASS).outlined("p"), 23, 10 + frame)
    head = art.ellipse(23, 32 + frame, 10, 8)
    form(art, head, "pPvV")
    art.hang(mirrored(_SPIDER_FACE), 23, 26 + frame)
    for x in (18, 28):
        form(art, art.polygon((x - 1, 38 + frame), (x + 1, 38 + frame), (x + (23 - x) / 5, 43 + frame)), "ewww")
    art.fill(art.rect(23, 0, 1, 4 + frame), "B")
    return art


def _bandaged(art: Canvas, limb: Mask, slope: float) -> None:
    form(art, limb, "leww", depth=3)
    wrap = (art.y + art.x * slope) // 1
    art.swap(limb & (wrap % 5 == 0), "wl eS lS")
    art.swap(limb & (wrap % 5 == 4), "we")


def mummy(frame: int) -> Canvas:
    art = Canvas(SIZE, SIZE)
    for path in (((33, 9), (44, 4 + frame * 4), (37, 20), (45, 22 - frame * 3)), ((6, 34), (1, 40), (9, 41), (4, 46))):
        form(art, art.line(*curve(*path), width=2), "leww", depth=1)
    _bandaged(art, art.ellipse(24, 42, 13, 14) & art.rows(0, 47), -0.35)
    collar = art.ellipse(24, 29, 11, 7) & art.rows(29, 47)
    form(art, collar, "Ooyy", depth=1)
    art.ramp(collar & ~art.ellipse(24, 28, 8, 4) & ~art.border(collar), art.x // 2 % 2, "bI")
    for shoulder, x, y in ((12, 6, 26 + frame), (36, 41, 31 - frame)):
        _bandaged(art, art.line((shoulder, 38), (x, y + 5), width=6), 0.8)
        hand = art.ellipse(x, y + 2, 4, 3)
        for finger in (-4, -1, 2):
            hand |= art.rect(x + finger, y - 4 + abs(finger + 1) // 3, 2, 6)
        _bandaged(art, hand, 0)
    head = art.ellipse(24, 13 + frame, 11, 11) | art.ellipse(24, 22 + frame, 8, 7)
    _bandaged(art, head, 0.25)
    art.fill(head & art.moved(art.polygon((14, 9), (34, 13), (34, 15), (14, 17)), 0, frame), "d")
    art.stamp(spelled(_MUMMY_EYE[frame]), 17, 11 + frame)
    art.fill(art.rect(28, 14 + frame, 3, 1), "L")
    art.fill(art.ellipse(24, 23 + frame, 4, 1.5 + frame), "d")
    art.fill(art.rect(21, 22, 6, 2) & (art.x % 3 != 2) & art.where("d"), "w")
    art.hang(mirrored(_SCARAB).outlined("k"), 24, 35)
    return art


PORTRAITS: dict[str, Callable[[int], Canvas]] = {
    "fog": fog_hag,
    "pumpkins": pumpkin_king,
    "headless": headless_king,
    "magpie": magpie,
    "frost": frost,
    "jester": jester,
    "owl": owl,
    "spider": spider,
    "mummy": mummy,
}
