"""Balloons, bunting and paper lanterns."""

from ..scenery.canvas import Canvas, Point, curve, mirrored, spelled
from .shading import rounded

# From the outline up to the highlight.
PAPERS = ("uOoY", "dPvV", "fGgL", "mRrq", "NIbB")
_FLAG = "33333333. 32222221. .222221.. .222221.. ..2221... ..2221... ...21.... ...21...."
_CARVING = "..u... .uuu.. .uuu.. ...... u..... uuuu.u .uuuuu ...uuu"


def balloon(radius: int, inks: str) -> Canvas:
    skin = Canvas(radius * 2 + 3, radius * 2 + 7)
    x, y = radius + 1, radius + 1
    shape = skin.ellipse(x, y, radius, radius) | skin.ellipse(x, y + 2, radius - 1, radius)
    rounded(skin, shape | skin.rect(x, y, 1, radius + 4), inks, 1 + radius // 4)
    skin.fill(skin.rect(x - 1, y + radius + 4, 3, 1), inks[1])
    skin.fill(skin.rect(x - radius // 2, y - radius // 2, 1 + radius // 6, 2), "w")
    return skin


def bunting(scene: Canvas, start: Point, end: Point, sag: int, flags: int) -> None:
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + sag * 2)
    scene.fill(scene.line(*curve(start, middle, end)), "l")
    for index, (x, y) in enumerate(curve(start, middle, end, steps=flags + 1)[1:-1]):
        _, shadow, body, lit = tuple(PAPERS[index % 4])
        flag = spelled(_FLAG.translate(str.maketrans("123", shadow + body + lit)))
        scene.hang(flag.outlined("d"), round(x), round(y) - 1)


def lantern(radius: int, inks: str, bright: bool) -> Canvas:
    paper = Canvas(radius * 2 + 1, radius * 2 + 9)
    globe = paper.ellipse(radius, radius + 1, radius, radius - 1)
    level = 3.7 + 0.4 * bright - paper.distance(radius, radius + 1, radius, radius) * 2.5
    paper.ramp(globe, level - (paper.y % 3 == 0) * 0.55, inks)
    for y in (0, radius * 2):
        paper.bevel(paper.rect(radius - 3, y, 7, 3), "uUt")
    paper.hang(spelled(".O. .o. oOt oOt o.t"), radius, radius * 2 + 3)
    if inks == PAPERS[0]:
        paper.hang(mirrored(_CARVING), radius, radius - 3)
    return paper.outlined("d")
