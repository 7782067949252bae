"""Crooked trees, pumpkin vines and grass."""

from random import Random

import numpy as np

from .canvas import Canvas, Mask, Point, curve, spelled

_LEAF = "....G.... .G.GgG.G. .GgGgGGf. GGGgGfGGf .GGGfGGf. ..GGfff.. ...f.f..."
_CURL = ".GG. G..G G.G. .G.."
TUFTS = ("s...s .s.s. .s.s.", "..s... s.s..s .ss.s. .s.ss.", "s.. .s.s .s.s")
TOADSTOOLS = "..BBb..... .BwBbb.... BBbbbbI... ..lS...Bb. ..lS..BbbI ..lS...l.."


def limb(scene: Canvas, path: list[Point], thick: float, thin: float) -> Mask:
    points = np.array(path)
    heading = np.gradient(points, axis=0)
    side = heading[:, ::-1] * (1, -1) / np.hypot(*heading.T)[:, None]
    side *= (thin + (thick - thin) * np.linspace(1, 0, len(path)) ** 1.4)[:, None] / 2
    return scene.polygon(*map(tuple, points + side), *map(tuple, (points - side)[::-1]))


def tree(height: int, seed: int, inks: str) -> Canvas:
    """The tree leans to the right. Inks are the bark, its furrows and its moonlit edge."""
    dice, unit = Random(seed), height / 100
    wood = Canvas(round(height * 1.5), height + 12)

    def bough(thick: float, thin: float, *points: Point, twigs: int = 0) -> Mask:
        path = curve(*((wood.width / 2 + x * unit, wood.height - y * unit) for x, y in points))
        shape = limb(wood, path, thick * unit, thin * unit)
        # On a distant tree, twigs would clot into a blob.
        for index in range(twigs if height > 50 else 0):
            x, y = path[7 + index * 15 // twigs]
            way = np.sign(points[-1][0] - points[0][0])
            dx, dy = way * dice.uniform(4, 11) * unit, dice.uniform(7, 13) * unit * (0.6 if index % 2 else -1)
            twig = curve((x, y), (x - dx * 0.2, y + dy * 0.9), (x + dx * 0.6, y + dy * 0.5), (x + dx, y + dy), steps=8)
            shape |= limb(wood, twig, 1.8 * unit, 0) | wood.line(twig[4], (twig[4][0] - dx * 0.5, y + dy * 1.1))
        return shape

    shape = bough(19, 6, (0, 0), (10, 28), (-18, 44), (0, 72))
    shape |= bough(9, 0, (0, 12), (-6, 2), (-14, 3), (-22, 0)) | bough(9, 0, (3, 12), (9, 1), (16, 4), (24, 0))
    shape |= bough(8, 0, (-4, 52), (16, 76), (30, 48), (46, 72), (64, 66), twigs=5)
    shape |= bough(6, 0, (-1, 70), (12, 90), (24, 76), (40, 98), twigs=4)
    shape |= bough(5, 0, (-1, 68), (-14, 82), (0, 88), (-12, 102), twigs=3)
    shape |= bough(7, 0, (-3, 44), (-26, 52), (-20, 76), (-50, 76), twigs=4)
    wood.fill(shape, inks[0])
    furrows = np.sin((wood.x + np.sin(wood.y / 9) * 4) * 1.3) + wood.noise(seed, 3, 8) > 1.25
    wood.fill(shape & furrows & ~wood.grown(~shape), inks[1])
    wood.fill(wood.rim(shape, 1, -1) & wood.moved(shape, 0, -1) & wood.moved(shape, 1, 0), inks[2])
    return wood


def thicket(scene: Canvas, x: int, ground: int, spread: int, height: int) -> None:
    """Draws a clump of tall grass in silhouette, for the nearest layer."""
    dice, blades = Random(x), ~scene.everywhere
    for dx in range(-spread, spread + 1, 3):
        tall = height * (1 - 0.6 * abs(dx) / spread) * dice.uniform(0.6, 1)
        tip = (x + dx * 1.4 + dice.uniform(-7, 7), ground - tall)
        blades |= limb(scene, curve((x + dx, ground), (x + dx, ground - tall * 0.7), tip, steps=6), 3, 0)
    scene.fill(blades, "n")
    scene.fill(scene.rim(blades, -1, -1) & scene.moved(blades, -1, 0) & (scene.y < ground - 5), "s")


def vine(scene: Canvas, *points: Point) -> None:
    path = curve(*points)
    stalk = scene.line(*path)
    scene.fill(scene.moved(stalk, 0, 1), "n")
    scene.fill(stalk, "G")
    for index, (x, y) in enumerate(path[2::5]):
        sprig = spelled(_CURL) if index % 3 == 2 else spelled(_LEAF).outlined("n")
        scene.stand(sprig, round(x), round(y) + index % 2 * 6)
