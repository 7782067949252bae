"""The backdrop of Catch the Black Cat: a pumpkin patch in a graveyard."""

from random import Random

import numpy as np

from .packing import Sheet, Sprite
from .scenery import graves, motion
from .scenery.backdrop import BAND, BOTTOM_BAND, as_sheet, backdrop
from .scenery.canvas import Canvas, Field, Mask, mirrored, spelled
from .scenery.light import light, stand_with_shadow
from .scenery.plants import TOADSTOOLS, TUFTS, thicket, tree, vine
from .scenery.props import FAR_BAT, SKULL, candle, pumpkin
from .scenery.sky import PLAIN, cloud, haloed_moon, moon, stars

_CHAPEL = """
    ....p............ ....p............ ...ppp........... ...ppp........... ..ppppp.......... ..ppypp..........
    ..ppopp.......... ..ppppp..pppppp.. ..pppppppppppppp. .pppppppppppppppp ..ppppppyppyppp.. ..ppppppoppoppp..
    ..ppppppppppppp.. ..ppppppppppppp..
"""
# Pumpkins as x, ground, radius and face.
_PUMPKINS = (
    (188, 240, 9, 0), (170, 300, 15, 0), (191, 306, 6, None), (148, 308, 8, None), (130, 338, 13, 1),
    (200, 203, 5, None), (455, 254, 12, 1), (474, 258, 6, None), (501, 324, 16, 1), (477, 329, 8, None),
    (446, 338, 6, None), (440, 200, 4, None), (50, 270, 12, 0), (590, 290, 12, 0), (612, 296, 7, None),
    (215, 402, 15, 1), (240, 408, 8, None), (420, 408, 16, 0), (394, 412, 9, None), (70, 400, 14, 0),
    (560, 404, 10, None), (312, 392, 7, None),
)  # fmt: skip
# The moon at each multiplier above 1, as x, y, radius, its inks and those of its halo.
_MOONS = (
    (194, 152, 32, "oyYw", "NP iP Iv Pv"),
    (197, 152, 38, "OoyY", "NP iP Iv Pv vq"),
    (200, 153, 44, "tOoY", "Nm im IR PR vR mR RO"),
    (204, 155, 51, "mROy", "Nm im IR PR vR mR Rr"),
)
# Banks of fog as x, y, width and sway.
_FOGS = (
    (112, 232, 96, 10),
    (528, 234, 96, 9),
    (116, 292, 88, 9),
    (526, 286, 90, 10),
    (128, 350, 120, 12),
    (516, 348, 116, 12),
)


def _sky(scene: Canvas) -> None:
    level = np.interp(scene.y, (BAND, 70, 112, 140, 166), (0.6, 1, 2, 3, 4.5))
    scene.ramp(scene.everywhere, level + (scene.noise(1, 60, 4) - 0.5) * 0.25, "nNiPv", 0.45)
    stars(scene, 140, 220)
    haloed_moon(scene, 192, 153, 27, PLAIN)


def _clouds(scene: Canvas) -> None:
    for seed, (x, y, width) in enumerate(((262, 150, 70), (420, 140, 90), (330, 84, 120), (90, 78, 96), (540, 74, 80))):
        scene.stand(cloud(width, seed, PLAIN.cloud), x, y)
    for x, y in ((204, 136), (236, 128), (300, 104)):
        scene.hang(spelled(FAR_BAT).recoloured("kd"), x, y)


def _hills(scene: Canvas) -> None:
    turn = 2 * np.pi * scene.x / scene.width
    far = scene.y > 163 + 5 * np.sin(turn * 4 + 0.6) + 2 * np.sin(turn * 9)
    scene.fill(far, "P")
    scene.fill(scene.rim(far, 0, -1), "v")
    scene.stand(spelled(_CHAPEL), 388, 162)
    for seed, x in enumerate((20, 262, 424, 610)):
        scene.stand(tree(20 + seed % 2 * 4, seed, "ppp"), x, 169)
    pines = abs(scene.x % 5 - 2) * 1.6 * (scene.noise(2, 40, 900) > 0.45)
    scene.fill(scene.y > 163 + 3 * np.sin(turn * 3 + 2) + pines + scene.noise(3, 5, 900) * 5, "p")


def _brow(scene: Canvas) -> Field:
    """Returns the far edge of the patch, which rises in the middle to keep the fence above the holes."""
    return np.asarray(187 - 14 * np.clip(2 - abs(scene.across(320)) / 108, 0, 1))


def _fence(scene: Canvas) -> None:
    brow = _brow(scene)
    light(scene, 1.5 - abs(scene.y - brow + 2) / 9, "pP", 0.8)
    for drop in (4, 11):
        scene.fill(scene.y == (brow - drop).astype(int), "n")
    dice = Random(2)
    for x in range(0, scene.width, 5):
        ground = int(brow[0, x]) + 1
        if x % 80 == 40:
            scene.stand(spelled("..bI.. .bIIi. ..Ii.. bIIIiN" + " .IiiN. .IiiN. .IiiN. .iNNN." * 4), x, ground)
        elif dice.random() > 0.08:
            scene.stand(mirrored(".n nn" + " .n" * dice.choice((13, 14, 14))), x, ground)


def _ground(scene: Canvas, clearing: Mask) -> None:
    ground = scene.y > _brow(scene) - scene.noise(4, 1.5, 900) * 3 + 1
    # Noise that is tall and thin frays each band of colour into blades of grass.
    blades = (scene.noise(5, 1, 5) - 0.5) * 0.2 + (scene.noise(6, 26, 6) - 0.5) * 0.3
    reach = scene.distance(320, 240, 162, 106) + blades + ((scene.y - 400) / 120).clip(0)
    scene.ramp(ground, np.interp(reach, (0, 1, 1.75, 3), (2.9, 2, 1, 0)), "nfs")
    scene.fill(scene.rim(ground, 0, -1), "G")
    # Shallow furrows, wider apart toward the viewer, give the patch its depth.
    for row, y in enumerate((184, 196, 211, 229, 250, 274, 301, 331, 364, 400)):
        ridge = scene.y - y - scene.noise(row, 60, 900) * 9 + scene.noise(row, 1.2, 900) ** 2 * 3
        depth = (scene.noise(row + 20, 34, 900) - 0.4 + abs(scene.across(320)) / 420) * (4 + row * 0.6)
        furrow = ground & (ridge > 0) & (ridge < depth)
        scene.swap(furrow & ~clearing, "fn")
        scene.swap(furrow, "sf")
        scene.swap(ground & (ridge > -1) & (ridge <= 0) & (depth > 1.5) & (scene.noise(row, 3, 900) > 0.5), "sG fs nf")
    dice = Random(3)
    for _ in range(900):
        x, y = dice.randrange(scene.width), dice.randrange(192, 466)
        under = chr(scene.pixels[y, x])
        if not clearing[y, x] or dice.random() < 0.35:
            ink = {"s": dice.choice("ffG"), "f": dice.choice("snn")}.get(under, "f")
            scene.stand(spelled(dice.choice(TUFTS)).recoloured("s" + ink), x, y)
        if not clearing[y, x] and y < 440 and dice.random() < 0.12:
            scene.stand(spelled(dice.choice((".tt Ut.", "mR. .mm", "Ss. ssn"))), x + 5, y)
    pools = [scene.distance(x, y + 1, size * 2.7, size * 1.3) for x, y, size, face in _PUMPKINS if face is not None]
    light(scene, (1 - np.minimum.reduce(pools) + blades * 0.7) * 3.7 + 0.8, "nu fc sc cU uU Ut GO", 0.6, ground)
    light(scene, (1 - scene.distance(478, 206, 30, 12) + blades) * 2 + 0.7, "nf fs sG", 0, ground)


def _verge(scene: Canvas) -> None:
    """Fills the bottom band with dark grass, whose tufts wrap from its foot round to its head."""
    dice, verge = Random(4), Canvas(scene.width, BAND, "n", wraps=True)
    for _ in range(260):
        tuft = spelled(dice.choice(TUFTS)).recoloured("sf")
        x, y = dice.randrange(scene.width), dice.randrange(BAND)
        for ground in (y, y + BAND):
            verge.stand(tuft, x, ground)
    scene.stamp(verge, 0, BOTTOM_BAND)


def _props(scene: Canvas) -> None:
    for points in (
        ((112, 322), (150, 300), (160, 345), (204, 322)),
        ((150, 252), (170, 232), (186, 262), (206, 240)),
        ((436, 268), (460, 250), (480, 286), (520, 262)),
        ((438, 346), (470, 322), (490, 356), (536, 330)),
        ((170, 414), (220, 430), (260, 384), (320, 398)),
        ((350, 408), (400, 434), (440, 392), (490, 420)),
    ):
        vine(scene, *points)
    props = [(pumpkin(radius, face), x, ground) for x, ground, radius, face in _PUMPKINS]
    props += [
        (graves.crypt(), 478, 203),
        (graves.headstone(9, 14, 0, 1), 182, 200),
        (graves.headstone(15, 24, 2, -2), 166, 230),
        (graves.headstone(21, 34, 0, 2), 130, 284),
        (graves.cross(26, 2), 446, 226),
        (graves.headstone(19, 30, 1, -2), 492, 250),
        (graves.cross(42, -2), 524, 292),
        (graves.headstone(15, 20, 0, 2), 456, 304),
        (graves.headstone(17, 28, 1, 2), 30, 250),
        (graves.cross(34, 3), 74, 330),
        (graves.headstone(19, 30, 2), 580, 266),
        (graves.headstone(21, 32, 0, -3), 606, 360),
        (graves.headstone(23, 36, 1, 3), 150, 420),
        (graves.cross(46, -3), 500, 416),
        (spelled(graves.BONY_HAND), 196, 274),
        (spelled(SKULL).outlined("n"), 178, 342),
        (candle(5), 146, 287),
        (candle(3), 508, 254),
        *((spelled(TOADSTOOLS), x, y) for x, y in ((146, 222), (441, 284), (200, 340), (520, 226), (280, 426))),
    ]
    for prop, x, ground in sorted(props, key=lambda entry: entry[2]):
        stand_with_shadow(scene, prop, x, ground)
    scene.stand(spelled(graves.CROW), 442, 157)


def _trees(scene: Canvas) -> None:
    for trunk, x in ((tree(104, 1, "dpI"), 124), (tree(112, 5, "dpI").flipped(), 540)):
        scene.swap(scene.ellipse(x, 214, 30, 5), "sf fn")
        scene.stand(trunk, x, 215)
    scene.stand(spelled(graves.OWL).outlined("d"), 147, 150)


def _mist(scene: Canvas) -> None:
    wisps = scene.noise(7, 22, 1.5) * 1.1
    banks = (
        (130, 212, 64, 7),
        (520, 210, 70, 6),
        (110, 254, 56, 6),
        (530, 292, 60, 6),
        (10, 310, 80, 8),
        (330, 420, 130, 8),
    )
    for x, y, width, height in banks:
        level = (1 - scene.distance(x, y, width, height)) * 1.9 + wisps + 0.3
        light(scene, level, "dN nf Ni pi fs Gs iI sS", 0.55)


def _swollen_moon(scene: Canvas) -> Sprite:
    front = backdrop(".")
    for draw in (_clouds, _hills, _fence, _trees, _props):
        draw(front)
    views = [scene]
    for x, y, radius, inks, halo in _MOONS:
        view = scene.copy()
        light(view, ((radius + 14 - view.distance(x, y, 1, 1)) / 5.5).clip(0, 2.4), halo, 0.9)
        moon(view, x, y, radius, inks)
        views.append(view)
    return motion.overlay(scene, views, ~front.solid())


def _lantern(scene: Canvas, x: int, ground: int, radius: int) -> Sprite:
    """The candle inside a pumpkin gutters now and then."""
    face = scene.ellipse(x, ground - radius * 0.8, radius - 2, radius * 0.6)
    dim, bright = scene.copy(), scene.copy()
    dim.swap(face, "wY Yy yo")
    bright.swap(face, "Yw yY")
    return motion.overlay(scene, Random(x).choices((scene, dim, bright), (5, 2, 2), k=16))


def _moving(scene: Canvas) -> Sheet:
    props = motion.flames(scene)
    for index, (x, ground, radius, face) in enumerate(_PUMPKINS):
        if face is not None and abs(x - 320) >= 150:
            props[f"face-{index:02}"] = _lantern(scene, x, ground, radius)
    return props | {f"fog-{index}": motion.fog(*bank, index, "Sl") for index, bank in enumerate(_FOGS)}


def sheet() -> Sheet:
    scene = backdrop("n")
    clearing = scene.rect(211, 172, 218, 174)
    _sky(scene)
    _clouds(scene)
    _hills(scene)
    _fence(scene)
    _ground(scene, clearing)
    _trees(scene)
    _mist(scene)
    _props(scene)
    for x, ground, spread in ((110, 366, 24), (530, 366, 26), (20, 426, 30), (318, 430, 26), (604, 430, 26)):
        thicket(scene, x, ground, spread, 38)
    _verge(scene)
    return as_sheet("scene-cat", scene, _moving(scene)) | {"patch-moon": _swollen_moon(scene)}
