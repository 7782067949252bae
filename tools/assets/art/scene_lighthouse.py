"""The backdrop of Nine Lives: the inside of the haunted lighthouse."""

import numpy as np

from .packing import Sheet
from .scenery import furniture, motion
from .scenery.backdrop import BAND, as_sheet, backdrop
from .scenery.canvas import Canvas, Field, spelled
from .scenery.light import DARK, light, stand_with_shadow
from .scenery.props import SKULL, candle, cobweb, pumpkin, spider
from .tower import fittings, model
from .tower.shading import form

_FLOOR, _GALLERY, _COURSE = 312, 106, 12
# The centre and radius of each.
_PORTHOLES = ((503, 186, 19), (246, 214, 14), (394, 214, 14), (36, 200, 19))
_LANTERNS = ((190, 176), (452, 160), (516, 262), (596, 190))
_LAMPLIGHT = "nu Np pU iP IP Pt Ut"


def _bow(scene: Canvas) -> Field:
    """Returns a nearness that is 0 on the far wall and 1 where the wall comes nearest."""
    return np.asarray((1 - np.cos((scene.x - 320) * 2 * np.pi / scene.width)) / 2)


def _wall(scene: Canvas) -> None:
    # Courses bend away from eye level, but all alike in the top band, which must repeat.
    height = scene.y - np.round(_bow(scene) * ((scene.y - 220) / 100).clip(-1, 1) * 34).astype(int)
    course, row = height // _COURSE % (BAND // _COURSE), height % _COURSE
    along = scene.x + np.round(np.sin((scene.x - 320) * 2 * np.pi / scene.width) * -22).astype(int) + course * 10
    along = (along + course % 2 * 3) % scene.width
    stone, column = along // 20, along % 20
    shade = np.random.RandomState(9).rand(4, 32)[course, stone]
    scene.ramp(scene.everywhere, shade + 0.93, "nN")
    scene.swap((shade > 0.55) & (scene.noise(2, 5, 3) > 0.62) & (scene.y >= BAND), "Np")
    scene.swap((row == 1) & (column > 1) & (column < 6 + shade * 14), "Ni nN pi")
    scene.swap((column * 7 + row * 5 + stone * 11) % 47 == 0, "Nn pd")
    scene.fill((row == 0) | (column == 0) | (row == _COURSE - 1) & (column > 17), "d")
    moss = scene.noise(4, 14, 9) + (height - _FLOOR) / 110 > 0.5
    scene.swap(moss, "Nf is pf")
    boards = backdrop("d")
    furniture.floorboards(boards, _FLOOR)
    floor = height >= _FLOOR
    scene.pixels[floor] = boards.pixels[floor]
    scene.bevel((height >= _FLOOR - 4) & (height < _FLOOR + 1), "kfs")
    scene.swap(floor & (height < _FLOOR + 6), DARK)


def _shafts(scene: Canvas) -> None:
    slope = (scene.x - 320) / (scene.y - 30).clip(1)
    fade = ((370 - scene.y) / 230).clip(0, 1) * ((1.05 - abs(slope)) * 3).clip(0, 1)
    level = (1.75 + np.cos(slope * 13) * 0.75) * fade
    light(scene, level, "dn nN Ni pP iI fs", 0.6, scene.y > _GALLERY)
    light(scene, 3.2 - scene.distance(320, 104, 34, 24), "dp nu NP iP It pU Pt uU", 0.6, scene.y >= BAND)
    light(scene, 2.2 - scene.distance(320, 344, 100, 16), "du uU Ut", 0.6, scene.y > _FLOOR + 4)


def _gallery(scene: Canvas) -> None:
    down = scene.y - _GALLERY + np.round(_bow(scene) * 30)
    scene.hang(model.lamp(0), 320, _GALLERY - 44)
    scene.swap((down >= 7) & (down < 12), DARK)
    scene.fill((down > -16) & (down < 0) & (scene.x % 8 == 4) & (abs(scene.x - 320) > 24), "s")
    scene.bevel((down > -18) & (down < -15) & (abs(scene.x - 320) > 24), "UtO")
    scene.fill((down >= -5) & (down < 0) & (abs(scene.x - 319.5) < 14), "U")
    scene.bevel((down >= 0) & (down < 7), "kfS")
    scene.fill((down == 3) & (scene.x % 8 == 0), "l")
    scene.bevel((down >= 7) & (down < 17 - abs(scene.x % 64 - 32) * 2), "kfs")


def _tackle(scene: Canvas) -> None:
    for left, right in ((186, 276), (364, 470), (470, 590), (0, 96)):
        ends = [(x, _GALLERY + 6 - 30 * float(_bow(scene)[0, x])) for x in (left, right)]
        fittings.rope(scene, ends[0], ((left + right) / 2, 178), ends[1])
    fittings.net(scene, 440, 504, 230, 42)
    fittings.net(scene, 20, 92, 252, 40)
    for x, y in ((212, 262), (566, 250)):
        scene.hang(fittings.lifebuoy(), x, y)
    scene.stamp(cobweb(20, "S"), 142, 93)
    scene.hang(spider(44, "S").recoloured("kl PS"), 286, _GALLERY + 8)
    for x, y in _LANTERNS:
        light(scene, 3.5 - scene.distance(x, y + 9, 12, 13), _LAMPLIGHT, 0.6)
        form(scene, scene.line((x, y - 1), (x, y - 6), (x + 7, y - 6), (x + 7, y + 1)), "ssSS")
        scene.hang(fittings.lantern(True), x, y)


def _stores(scene: Canvas) -> None:
    for x, y in ((494, 348), (122, 352)):
        light(scene, 2.7 - scene.distance(x, y, 18, 8), "du uU Ut", 0.6)
    for thing, x, ground in (
        (fittings.crate(26), 520, 342),
        (fittings.crate(18), 546, 352),
        (fittings.crate(22), 60, 358),
        (fittings.coil(), 452, 346),
        (pumpkin(11, 0), 492, 352),
        (pumpkin(8, 0), 122, 357),
        (pumpkin(5), 140, 358),
        (fittings.coil(), 204, 338),
    ):
        stand_with_shadow(scene, thing, x, ground)
    scene.stand(spelled(SKULL).outlined("k"), 524, 315)
    scene.stand(candle(7), 511, 315)


def sheet() -> Sheet:
    scene = backdrop("d")
    _wall(scene)
    _shafts(scene)
    props: Sheet = {}
    for index, (x, y, radius) in enumerate(_PORTHOLES):
        views = [fittings.porthole(radius, step, index == 0) for step in range(fittings.SWELL_FRAMES)]
        left, top = x - views[0].width // 2, y - views[0].height // 2
        scene.swap(scene.ellipse(x + 1, y + 3, radius + 7, radius + 7), DARK)
        scene.stamp(views[0], left, top)
        props[f"porthole-{index}"] = motion.in_place(views, left, top)
    scene.swap(scene.ellipse(138, 338, 34, 7), DARK)
    fittings.spiral_stair(scene, 138, 96, 338)
    _gallery(scene)
    _tackle(scene)
    _stores(scene)
    for index, (x, y) in enumerate(_LANTERNS):
        flicker = [fittings.lantern((step + index * 3) % 7 > 1) for step in range(7)]
        props[f"lantern-{index}"] = motion.in_place(flicker, x - flicker[0].width // 2, y)
    return as_sheet("scene-lighthouse", scene, props | motion.flames(scene))
