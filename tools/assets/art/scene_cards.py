"""The backdrop of Higher or Lower: a witch's room by candlelight."""

import numpy as np

from .packing import Sheet, Sprite
from .scenery import apothecary, furniture, motion
from .scenery.apothecary import books, bottle
from .scenery.backdrop import BAND, as_sheet, backdrop
from .scenery.canvas import Canvas, Mask, curve, mirrored, spelled
from .scenery.light import DARK, light, stand_with_shadow
from .scenery.plants import tree
from .scenery.props import SKULL, candle, cobweb, pumpkin, spider
from .scenery.sky import moon

_TABLE_BACK, _TABLE_FRONT, _FLOOR, _BEAM = 205, 376, 290, 120
_TOAD = (500, 234)
_STITCHES = ("..t.. ..O.. tOoOt ..O.. ..t..", ".OOt. OO... Oo... OO... .OOt.")
# Flames that light the wall, as x, y and reach.
_FLAMES = ((140, 186, 62), (222, 150, 44), (420, 152, 44), (470, 200, 30), (40, 200, 56), (596, 200, 56), (320, 70, 70))


def _wall(scene: Canvas) -> None:
    # Above the upper beam two courses lose a row each, so that five fill the top band exactly.
    loft = scene.y < 60
    row = scene.y + loft * np.digitize(scene.y, (15, 34))
    course = row // 10
    along = (scene.x + np.random.RandomState(1).randint(0, 20, 49)[course]) % scene.width
    tone = np.random.RandomState(2).rand(49, 32)[course, along // 20]
    u, v = along % 20, row % 10
    mortar = (u == 0) | (v == 0) | (((u == 1) | (u == 19)) & ((v == 1) | (v == 9)))
    chips = scene.noise(3, 4, 2)
    scene.fill(scene.everywhere, "p")
    scene.fill((v == 1) & (chips > 0.45) & (tone > 0.35), "P")
    scene.fill(mortar | ((v == 9) & (chips > 0.6)) | (chips > 0.93), "d")
    near = np.minimum.reduce([scene.distance(x, y, reach, reach * 0.85) for x, y, reach in _FLAMES])
    # The beam shades the loft evenly, so that no pool of light repeats with the band.
    near = np.where(loft, 1.5, near)
    light(scene, ((1 - near) * 2.4 + 0.6 + tone * 0.5).clip(0, 2.9), "du pU Pt uU Ut tO", 0.5)
    # The wall behind the cards keeps one even tone, though no flame is near it.
    gloom = np.minimum(near, scene.distance(320, 190, 60, 40))
    scene.swap(gloom + tone * 0.5 > 2.1, "pd Pp dk")


def _timbers(scene: Canvas) -> None:
    beams = scene.rows(_BEAM - 2, _BEAM + 10) | scene.rows(54, 66)
    posts = ~scene.everywhere
    for x in (96, 544):
        posts |= scene.rect(x - 6, 0, 13, _FLOOR) | scene.line((x - 50, 66), (x, 112), (x + 50, 66), width=8)
    # The posts run on through the top edge: their grain turns back on itself there, and they have no end to light.
    upright = scene.noise(4, 1, 20)[np.maximum(scene.y, BAND - scene.y), scene.x]
    for timber, grain in ((posts, upright), (beams, scene.noise(4, 26, 1))):
        shadow = scene.moved(timber, 1, 3) | scene.moved(timber, 0, 1) | scene.moved(timber, 1, 0) & scene.rows(0, 3)
        scene.swap(shadow, DARK)
        scene.bevel(timber, "duU")
        scene.pixels[0, timber[0]] = scene.pixels[1, timber[0]]
        scene.fill(timber & (grain > 0.74), "U")
    scene.stamp(cobweb(30, "S"), 103, _BEAM + 10)
    scene.stamp(cobweb(24, "S").flipped(), 66, _BEAM + 10)


def _shelf(scene: Canvas, left: int, y: int, things: list[Canvas]) -> None:
    width = sum(thing.width + 1 for thing in things) + 5
    scene.swap(scene.rect(left + 1, y + 4, width, 3), DARK)
    for x in (left + 6, left + width - 9):
        scene.stamp(spelled("tUUu tUu. tUu. tu.. Uu.."), x, y + 4)
    x = left + 3
    for thing in things:
        scene.stamp(thing, x, y + 1 - thing.height)
        x += thing.width + 1
    scene.bevel(scene.rect(left, y, width, 4), "utO")


def _shelves(scene: Canvas) -> None:
    skull = spelled(SKULL).outlined("d")
    _shelf(scene, 118, 165, [bottle(1, 2), books(5, 0), bottle(0, 0), bottle(2, 3), skull, bottle(3, 1), candle(9)])
    _shelf(scene, 104, 193, [bottle(0, 1), bottle(3, 4)])
    _shelf(scene, 164, 193, [bottle(1, 3), books(4, 3), bottle(0, 2), bottle(1, 0)])
    _shelf(scene, 412, 165, [candle(7), bottle(2, 0), books(3, 1)])
    for left, seed in ((6, 0), (558, 1)):
        _shelf(scene, left, 176, [books(6, seed), bottle(0, seed + 2), bottle(3, seed)])
        _shelf(scene, left, 212, [bottle(2, seed), bottle(1, 4), skull, candle(8), bottle(0, 3)])
        _shelf(scene, left, 248, [bottle(3, 2), books(8, seed + 2)])
    loft = (apothecary.book_pile(), pumpkin(10), bottle(0, 3), pumpkin(9, 0), books(6, 2), bottle(2, 1), pumpkin(11, 1))
    for x, thing in zip((190, 226, 250, 388, 420, 446, 478), loft, strict=True):
        scene.stand(thing, x, _BEAM - 1)


def _hangings(scene: Canvas) -> None:
    for index, x in enumerate((248, 263, 297, 343, 376, 392)):
        drop = (10, 4, 2, 3, 5, 11)[index]
        scene.fill(scene.rect(x, _BEAM + 10, 1, drop + 2), "t")
        scene.hang(apothecary.herbs(index), x, _BEAM + 10 + drop)
    for x in (279, 360):
        scene.hang(spelled(apothecary.GARLIC).outlined("d"), x, _BEAM + 9)
    scene.hang(spider(11, "l"), 234, _BEAM + 9)
    scene.fill(scene.line((296, 90), (320, 66), (344, 90)), "k")
    for x in range(296, 345, 12):
        scene.stand(candle(5 + x % 5), x, 90)
    scene.bevel(scene.rect(290, 89, 61, 4), "kcS")


def _window() -> Canvas:
    view = Canvas(58, 68)
    glass = view.ellipse(28.5, 28, 22.5, 22) | view.rect(6, 28, 46, 34)
    view.ramp(view.everywhere, 3.3 - view.distance(19, 29, 14, 14), "NiI", 0.6)
    for x, y in ((40, 17), (45, 33), (33, 11), (11, 48), (37, 44)):
        view.dot(x, y, "B")
    moon(view, 18, 29, 9, "leww")
    view.fill(view.ellipse(36, 66, 36, 11), "n")
    view.stand(tree(20, 2, "nnn").flipped(), 42, 57)
    view.bevel(glass & (view.rect(28, 0, 2, 68) | view.rows(40, 42)), "ddu")
    view.fill(~glass, ".")
    frame = view.grown(glass, 5) & ~glass
    view.bevel(frame, "NiI")
    joints = np.where(view.y < 28, np.arctan2(28 - view.y, view.x - 28.5) * 24 % 9 < 1, view.y % 9 == 0)
    view.fill(frame & joints, "n")
    view.fill(frame & view.moved(glass, 0, 1), "b")
    view.bevel(view.rect(0, 63, 58, 5), "NIb")
    return view.outlined("d")


def _table(scene: Canvas) -> None:
    def inner(inset: int) -> Mask:
        return furniture.table_top(scene, _TABLE_BACK, _TABLE_FRONT, 202, inset)

    top = inner(0)
    furniture.skirt(scene, top, _TABLE_FRONT, "knf")
    scene.fill(scene.grown(top), "k")
    lit = 2.5 - scene.distance(320, 235, 165, 84)
    scene.ramp(top, lit, "nf", 0.15)
    scene.fill(scene.rim(top, 0, -1), "G")
    band = inner(2) & ~inner(13)
    scene.fill(band, "n")
    scene.fill(scene.border(band), "t")
    for index, (x, y) in enumerate(furniture.hem_places(_TABLE_BACK, _TABLE_FRONT, 202, 12)):
        scene.hang(spelled(_STITCHES[index % 2]), x, y)
    # A lattice woven into the cloth, left out of the middle to keep it calm.
    lattice = ((scene.x + scene.y * 2) % 24 == 0) | ((scene.x - scene.y * 2) % 24 == 0)
    scene.swap(inner(14) & lattice & (lit > 1.08) & ~scene.ellipse(320, 280, 128, 52), "fn")
    for rx, ry in ((126, 51), (116, 45)):
        scene.swap(scene.border(scene.ellipse(320, 280, rx, ry)), "fs")
    for index, turn in enumerate(np.arange(20) * np.pi / 10):
        sign = spelled(_STITCHES[index % 2]).recoloured("ts Os os")
        scene.hang(sign, round(320 + 106 * np.cos(turn)), round(278 + 39 * np.sin(turn)))
    # The window's four panes, cast across the corner of the table.
    panes = scene.polygon((476, 219), (512, 219), (490, 247), (446, 247))
    bars = scene.line((494, 219), (468, 247), width=2) | scene.rows(230, 232)
    scene.swap(panes & ~bars, "fs nf")
    pools = ((152, 236, 40), (502, 270, 38), (508, 318, 34))
    near = np.minimum.reduce([scene.distance(x, y, reach, reach / 2) for x, y, reach in pools])
    light(scene, (1 - near) * 3.2 + 0.8, "nu fc cU uU Ut tO Oo", 0.6, top)


def _still_life(scene: Canvas) -> None:
    dish = mirrored("yo..... .OOoooy ..ttOOO")
    things = (
        (apothecary.book_pile(), 143, 226),
        (candle(14), 138, 208),
        (candle(7), 148, 208),
        (candle(9), 159, 240),
        (bottle(0, 1), 131, 250),
        (apothecary.grimoire(), 136, 286),
        (spelled(apothecary.QUILL).outlined("d"), 124, 314),
        (spelled(apothecary.TOAD).outlined("d"), *_TOAD),
        (dish, 498, 268),
        (candle(13), 498, 266),
        (candle(6), 510, 274),
        (bottle(3, 2), 488, 292),
        (pumpkin(12, 0), 510, 320),
        (spelled(apothecary.CRYSTALS).outlined("d"), 146, 322),
        (spelled(apothecary.MORTAR).outlined("d"), 128, 340),
        (bottle(2, 1), 490, 332),
        (candle(10), 474, 212),
        (pumpkin(14, 1), 40, 322),
        (pumpkin(9), 604, 316),
    )
    for thing, x, ground in things:
        stand_with_shadow(scene, thing, x, ground)
    scene.bevel(scene.line(*curve((584, 232), (578, 260), (582, 270), (577, 296)), width=3), "UtO")
    scene.ramp(scene.polygon((574, 294), (580, 294), (586, 318), (564, 318)), scene.noise(5, 1, 14) * 3, "UtO")
    scene.fill(scene.rect(573, 298, 9, 2), "m")


def _toad() -> Sprite:
    """It puffs its throat twice, and later blinks."""
    still = spelled(apothecary.TOAD).outlined("d")
    puffed, blinking = still.copy(), still.copy()
    puffed.stamp(spelled("dLwwLLLL dLwLLLLg dLLLLLLg .dLLLgg. ..dddd.."), 0, 6)
    blinking.swap(blinking.rows(2, 3), "yg kg")
    blinking.swap(blinking.rows(3, 4), "yf")
    poses = [still] * 6 + [puffed, puffed, still] * 2 + [still] * 6 + [blinking] * 2 + [still] * 4
    return motion.in_place(poses, _TOAD[0] - still.width // 2, _TOAD[1] - still.height)


def sheet() -> Sheet:
    scene = backdrop("p")
    _wall(scene)
    furniture.floorboards(scene, _FLOOR)
    _timbers(scene)
    _shelves(scene)
    _hangings(scene)
    scene.stand(_window(), 501, 202)
    _table(scene)
    _still_life(scene)
    return as_sheet("scene-cards", scene, motion.flames(scene) | {"toad": _toad()})
