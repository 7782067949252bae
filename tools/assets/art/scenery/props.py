"""Props that more than one scene uses."""

import numpy as np

from .canvas import Canvas, curve, mirrored, spelled

_STEM = "...GG ..Gf. .gGf. .GGf. fGGff"
_SMALL_FACE = ".y... yY... ..... y.y.y .yYYY ..y.Y"
_FACES = (
    """
    ...y..... ..yYy.... .yYYYy... ........y ......... yy....... .yYy.yYYY .yYYYYYww ..yYYYYYY ....yy.yy
    """,
    """
    .y....... .yYy..... .yYYYy... ..yYYYy.. ........y y........ yYy..y..y .yYyyYyyY ..yYYYwYw ...y.yY.Y
    """,
)
_FLAME = "..o.. ..y.. .oYo. .yYy. .ywy. .oYo. ..u.."
SKULL = """
    ....eewwwe.... ..eewwwwweel.. .eewwwweeeell. .ewwweeeeeell. eeweeeeeeeelll eeeddeeeeddell eedkkdeedkkdll
    eedkkdeedkkdll leeddeeeeddelS .leeeeddeeelS. ..lleeddeelS.. ...eweweweS... ...eSeSeSlS... ....llllSS....
"""
SPIDER = "k..k.k..k .k.kkk.k. ..kkPkk.. kkkkkkkkk ..kkkkk.. .k.rkr.k. .k.....k."
FAR_BAT = "k...k.k...k kkk.kkk.kkk .kkkkkkkkk. .k.k.k.k.k."


def pumpkin(radius: int, face: int | None = None, inks: str = "uUtOo") -> Canvas:
    """Overlapping lobes, each rounded by its own shading. A face needs a radius of 7 or more."""
    squat = round(radius * 0.78)
    gourd = Canvas(radius * 2 + 1, squat * 2 + 5)
    middle = squat + 4
    for offset, girth, height in (
        (-0.55, 0.45, 0.86),
        (0.55, 0.45, 0.86),
        (-0.3, 0.4, 0.97),
        (0.3, 0.4, 0.97),
        (0, 0.3, 1),
    ):
        x = radius + offset * radius
        lobe = gourd.ellipse(x, middle, girth * radius, height * squat)
        level = 4.6 - gourd.distance(x - 1, middle - squat * 0.45, girth * radius * 1.3, squat * 0.85) * 1.45
        gourd.ramp(lobe, level - offset * 0.6, inks)
        gourd.ramp(gourd.border(lobe) & (gourd.y > middle - squat + 1), np.minimum(level - 0.6, 2.5), inks)
    gourd.hang(spelled(_STEM if radius > 6 else "..G .Gf .Gf"), radius, 1 if radius > 6 else 2)
    if face is not None:
        carving = mirrored(_FACES[face] if radius > 10 else _SMALL_FACE)
        top = middle - carving.height // 2 + 1
        gourd.hang(carving.recoloured("yu Yu wu"), radius, top - 1)
        gourd.hang(carving, radius, top)
    return gourd.outlined("d")


def candle(height: int) -> Canvas:
    wax = Canvas(7, height + 7)
    wax.ramp(wax.rect(1, 7, 5, height), wax.x - 1, "eweel")
    wax.fill(wax.rect(1, 7, 5, 2) | wax.rect(4, 9, 1, height // 3), "Y")
    wax.fill(wax.rect(0, 8, 1, 2 + height % 4) | wax.rect(2, 7, 3, 1), "w")
    wax.ramp(wax.rect(0, height + 6, 7, 1), wax.x, "leeellS")
    wax.hang(spelled(_FLAME), 3, 0)
    return wax


def cobweb(size: int, ink: str) -> Canvas:
    """Spun in a top left corner."""
    web = Canvas(size, size)
    spokes = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 5)]
    for index, (dx, dy) in enumerate(spokes):
        web.fill(web.line((0, 0), (dx * size, dy * size)), ink)
        for reach in range(9, size - 1, 7) if index else ():
            px, py = spokes[index - 1]
            slack = ((dx + px) * reach * 0.42, (dy + py) * reach * 0.42)
            web.fill(web.line(*curve((px * reach, py * reach), slack, (dx * reach, dy * reach), steps=3)), ink)
    return web


def spider(drop: int, thread: str) -> Canvas:
    body = spelled(SPIDER)
    hanging = Canvas(body.width, drop + body.height)
    hanging.fill(hanging.rect(4, 0, 1, drop + 1), thread)
    hanging.stamp(body, 0, drop)
    return hanging
