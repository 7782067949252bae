"""The backdrop of Party Night: a living room decked for Halloween."""

import numpy as np

from .festive import lounge
from .festive.decorations import PAPERS, balloon, bunting, lantern
from .figures import lounging
from .packing import Sheet, Sprite
from .scenery import furniture, motion, parlour
from .scenery.apothecary import books
from .scenery.backdrop import as_sheet, backdrop
from .scenery.canvas import Canvas, curve, mirrored, spelled
from .scenery.light import DARK, light, stand_with_shadow
from .scenery.props import candle, cobweb, pumpkin, spider

_CORNICE, _DADO, _FLOOR = 112, 244, 290
# Each as x, top, radius and paper.
_LANTERNS = (
    (30, 150, 9, 0),
    (210, 152, 10, 0),
    (262, 142, 8, 2),
    (378, 142, 8, 1),
    (430, 152, 10, 0),
    (506, 156, 9, 3),
    (604, 146, 9, 2),
)
# Where each bunch is tied, and its first paper.
_BUNCHES = ((194, 284, 0), (444, 292, 2), (66, 281, 1))
_MOTIF = "P.... PP..P .PPPP ..P.P"


def _wall(scene: Canvas) -> None:
    scene.fill(scene.x % 32 < 2, "d")
    scene.fill((scene.x % 32 == 3) | (scene.x % 32 == 30), "P")
    for y in range(10, _DADO, 24):
        for x in range(17, scene.width, 32):
            scene.hang(mirrored(_MOTIF if (x // 32 + y // 24) % 2 else "..P .P. P.P .P. ..P"), x, y)
    scene.swap(scene.rows(0, _CORNICE), "pd Pp dn")
    scene.fill(scene.rows(_DADO, _FLOOR), "u")
    for x in range(4, scene.width, 32):
        scene.bevel(scene.rect(x, _DADO + 9, 25, 25), "Uud")
    pools = [scene.distance(x, top + size, size * 4.6, size * 4.2) for x, top, size, _ in _LANTERNS]
    near = np.minimum.reduce([*pools, scene.distance(504, 236, 48, 44)])
    light(scene, (1 - near) * 2.6 + 0.7, "du pU PU uU Ut", 0.5, scene.rows(_CORNICE, _FLOOR))
    for top, height in ((_CORNICE - 6, 6), (_CORNICE, 11), (_DADO, 4)):
        scene.swap(scene.rows(top + height, top + height + 2), DARK)
        scene.bevel(scene.rows(top, top + height), "uUt")
    scene.fill(scene.rows(_CORNICE + 4, _CORNICE + 7) & (scene.x % 8 < 3), "u")


def _rug(scene: Canvas) -> None:
    reach = scene.distance(320, 326, 168, 32)
    scene.fill(scene.grown(reach < 1), "d")
    scene.ramp(reach < 1, reach * 12, "NNNiNNNiPPpt")
    for turn in np.arange(44) * np.pi / 22:
        scene.hang(spelled(".O. OoO .O."), round(320 + 126 * np.cos(turn)), round(325 + 24 * np.sin(turn)))
    near = np.minimum(scene.distance(132, 322, 44, 20), scene.distance(512, 340, 44, 18))
    light(scene, (1 - near) * 2.4 + 0.7, "du uU Ut tO", 0.6)


def _hangings(scene: Canvas) -> None:
    scene.stand(lounge.window(), 146, 240)
    scene.stand(parlour.portrait(parlour.CAT, "nf", True), 320, 204)
    for x, sitter in ((270, parlour.COUNT), (370, parlour.WIDOW)):
        scene.stand(parlour.portrait(sitter, "Ni", False), x, 214)
    scene.stamp(cobweb(26, "S"), 540, _CORNICE + 11)
    scene.hang(spider(52, "l"), 473, _CORNICE + 11)
    for y, seed in ((200, 0), (232, 2)):
        scene.stand(books(7, seed), 578, y + 1)
        scene.stand(candle(7 + seed), 608, y)
        scene.bevel(scene.rect(556, y, 64, 4), "utO")
    for x, top, _, _ in _LANTERNS:
        scene.fill(scene.rect(x, _CORNICE + 11, 1, top - _CORNICE - 10), "k")
    for left in range(0, scene.width, 128):
        bunting(scene, (left, _CORNICE + 10), (left + 128, _CORNICE + 10), 11, 10)


def _furniture(scene: Canvas) -> None:
    scene.swap(scene.ellipse(320, 305, 112, 7), DARK)
    scene.stand(lounge.sofa(), 320, 307)
    things = (
        (lounge.table(76), 498, 308),
        (lounge.cake(), 508, 272),
        (lounge.bowl(PAPERS[4]), 475, 273),
        (lounge.table(48), 140, 300),
        (lounge.bowl(PAPERS[1]), 134, 264),
        (candle(8), 155, 262),
        (pumpkin(14, 0), 128, 326),
        (pumpkin(7), 152, 330),
        (lounge.present(20, 16, PAPERS[2]), 194, 306),
        (lounge.present(14, 12, PAPERS[1]), 444, 310),
        (lounge.present(24, 18, PAPERS[1]), 566, 310),
        (lounge.present(14, 12, PAPERS[3]), 586, 316),
        (pumpkin(12, 1), 514, 344),
        (lounge.bowl(PAPERS[2]), 484, 352),
        (pumpkin(11, 1), 28, 312),
        (lounge.present(12, 10, PAPERS[4]), 66, 296),
    )
    for thing, x, ground in things:
        stand_with_shadow(scene, thing, x, ground)
    spilt = ((116, 342), (140, 350), (166, 339), (214, 346), (420, 340), (458, 348), (530, 322), (70, 334), (590, 346))
    for index, (x, y) in enumerate(spilt):
        scene.stamp(spelled(lounge.SWEETS[index % 4]).outlined("d"), x, y)


def _with_bunch(scene: Canvas, bunch: tuple[int, int, int], step: int) -> Canvas:
    view, (x, knot, paper) = scene.copy(), bunch
    for index, (dx, top) in enumerate(((4, 196), (-7, 210), (14, 214))):
        top += (step + index) % 4 // 2
        view.fill(view.line(*curve((x + dx, top + 20), (x + dx, knot - 20), (x, knot))), "l")
        view.hang(balloon(7, PAPERS[(paper + index) % 5]), x + dx, top)
    return view


def _props(scene: Canvas) -> Sheet:
    """Paints what moves, at rest, and returns its loops."""
    props: Sheet = {}
    for index, (x, top, radius, paper) in enumerate(_LANTERNS):
        dim, bright = (lantern(radius, PAPERS[paper], lit) for lit in (False, True))
        scene.hang(dim, x, top)
        loop = [dim] * (3 + index % 3) + [bright] * 4
        props[f"lantern-{index}"] = motion.in_place(loop, x - dim.width // 2, top)
    for index, bunch in enumerate(_BUNCHES):
        views = [_with_bunch(scene, bunch, step // 2) for step in range(8)]
        # Every frame repaints all that any of them touches, so that it hides the balloons at rest.
        touched = np.logical_or.reduce([view.pixels != views[0].pixels for view in views])
        props[f"balloons-{index}"] = motion.overlay(backdrop("."), views, touched)
        scene.pixels = views[0].pixels
    breaths = [frame for frame in lounging.sprites()["cat-asleep"].frames for _ in range(4)]
    return props | {"cat": Sprite(breaths, anchors=[(316, 248)] * len(breaths))}


def sheet() -> Sheet:
    scene = backdrop("p")
    _wall(scene)
    furniture.floorboards(scene, _FLOOR)
    _rug(scene)
    _hangings(scene)
    _furniture(scene)
    props = _props(scene)
    return as_sheet("scene-party", scene, motion.flames(scene) | props)
