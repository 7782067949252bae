"""What furnishes the inside of the lighthouse."""

import numpy as np

from ..scenery.canvas import Canvas, curve, mirrored
from ..scenery.light import DARK
from .shading import form

SWELL_FRAMES = 8
_LANTERN = """
    ....tO ...t.. ....tO ...UtO ..UtOO .UtOOo .uoyyy .uyyYY .uyYYw .uyYww .uyYww .uoyYw .uooyu .UtOOo ..UUtt
"""


def lantern(bright: bool) -> Canvas:
    return mirrored(_LANTERN).recoloured("" if bright else "wY Yy").outlined("k")


def porthole(radius: int, step: int, moonlit: bool) -> Canvas:
    middle = radius + 6
    port = Canvas(middle * 2 + 1, middle * 2 + 1)
    glass = port.ellipse(middle, middle, radius, radius)
    form(port, port.ellipse(middle, middle, radius + 5, radius + 5), "uUtO")
    for bolt in np.arange(10) * np.pi / 5:
        port.dot(middle + (radius + 3) * np.cos(bolt), middle + (radius + 3) * np.sin(bolt), "o")
    port.fill(port.grown(glass), "k")
    port.ramp(glass, port.y / middle * 2.2 + port.noise(radius, 9, 3) * 1.4 - 0.6, "pPv", 0.4)
    if moonlit:
        port.ramp(port.ellipse(middle + 4, middle - 8, 5, 5), 2.4 - port.distance(middle + 2, middle - 10, 4, 4), "ew")
        port.fill(glass & port.ellipse(middle + 9, middle - 5, 8, 1), "p")
    turn = step / SWELL_FRAMES
    port.swap(glass & ((port.x * 2 + port.y) % 14 < 2) & ((port.y - step * 2 + port.x // 7 * 5) % 16 < 3), "pI PI vb")
    for index, inks in enumerate(("bIii", "BbIi", "wbiN")):
        swell = abs(np.sin(np.pi * (port.x / (11 + index * 4) + turn * (-1) ** index)))
        depth = port.y - middle - index * radius / 3.5 - swell * (3 + index) + 1
        port.ramp(glass & (depth >= 0), np.sqrt(depth.clip(0)) * 1.1 + swell * 0.6, inks)
    return port


def spiral_stair(scene: Canvas, x: int, top: int, ground: int) -> None:
    """The far half is drawn first and darker, then the post, then the near half."""
    radius, steps = 33, 18
    for near in (False, True):
        for index, y in enumerate(range(ground - 6, top, -5)):
            start, end = (index + np.array((0, 1))) * 2 * np.pi / steps + 0.7
            if (np.sin((start + end) / 2) > 0) != near:
                continue
            a, b = ((x + radius * np.cos(turn), y + 6 * np.sin(turn)) for turn in (start, end))
            tread = scene.polygon((x, y - 1), a, b, (x, y + 1))
            string = scene.line((a[0], a[1] + 4), (b[0], b[1] - 1), width=4)
            scene.fill(scene.grown(tread | scene.moved(tread, 0, 2) | string), "k")
            scene.fill(scene.moved(tread, 0, 2), "f")
            scene.bevel(tread, "sSl" if near else "fsS")
            scene.bevel(string, "fsS" if near else "nfs")
            for post_x, post_y in (a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - 2)):
                scene.fill(scene.line((post_x, post_y), (post_x, post_y - 16)), "S" if near else "s")
            scene.bevel(scene.line((a[0], a[1] - 17), (b[0], b[1] - 22), width=2), "ttO" if near else "uUU")
        if not near:
            scene.ramp(scene.rect(x - 3, top, 7, ground - top), scene.x - x + 3, "kSlSsfk")
            form(scene, scene.rect(x - 5, ground - 4, 11, 4), "fsSl")


def rope(scene: Canvas, *points: tuple[float, float]) -> None:
    cord = scene.line(*curve(*points), width=2)
    scene.swap(scene.moved(cord, 1, 2), DARK)
    scene.ramp(cord, (scene.x + scene.y) % 4, "UttO")


def net(scene: Canvas, left: int, right: int, top: int, drop: int) -> None:
    sag = np.sin(np.pi * ((scene.x - left) / (right - left)).clip(0, 1))
    down = scene.y - top - np.round(sag * 8)
    cloth = (scene.x >= left) & (scene.x <= right) & (down >= 0) & (down < 6 + drop * sag**0.7)
    scene.swap(cloth, DARK)
    scene.fill(cloth & (((scene.x + down) % 7 == 0) | ((scene.x - down) % 7 == 0)) | scene.border(cloth), "S")
    rope(scene, (left, top), ((left + right) / 2, top + 16), (right, top))
    for share, inks in ((0.25, "fGgL"), (0.7, "tOoy")):
        form(scene, scene.ellipse(left + round((right - left) * share), top + drop * 0.9, 3, 3), inks)


def lifebuoy() -> Canvas:
    buoy = Canvas(25, 25)
    form(buoy, buoy.ellipse(12, 12, 11, 11) & ~buoy.ellipse(12, 12, 5, 5), "Slee")
    buoy.swap((abs(buoy.x - 12) < 4) | (abs(buoy.y - 12) < 4), "Su lm eR")
    return buoy


def crate(size: int) -> Canvas:
    box = Canvas(size, size)
    box.ramp(box.everywhere, box.x % 5, "duuuu")
    box.bevel(box.line((2, size - 3), (size - 3, 2), width=3), "uUt")
    box.bevel(~box.rect(3, 3, size - 6, size - 6), "uUt")
    return box.outlined("k")


def coil() -> Canvas:
    heap = Canvas(39, 13)
    heap.fill(heap.ellipse(14, 6, 14, 6), "d")
    cords = heap.line(*curve((22, 10), (30, 13), (31, 5), (38, 9)), width=2)
    for radius in (13, 7):
        cords |= heap.ellipse(14, 6, radius, radius * 0.42) & ~heap.ellipse(14, 6, radius - 3, radius * 0.42 - 1.7)
    heap.ramp(cords, (heap.x + heap.y) % 3, "tOO")
    return heap
