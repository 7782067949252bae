"""Props that more than one scene uses."""

import numpy as np

from .canvas import Canvas, curve, mirrored, spelled

_STEM = "...GG ..Gf. .gGf. .GGf. fGGff"
_SMALL_FACE = "..y... .yYy.. ...... y..... .YyYYw ..Y.YY"
_FACES = (
    "...y..... ..yYy.... .yYwYy... ......... ........y y........ yYy...... .yYYy.YYY ..yYYYYww ....yYY.Y",
    ".y....... .yYy..... .yYwYy... ..yYYYy.. ......... y........ yYy..y... .yYYyYY.Y ..yYYwwYw ...y.YY.Y",
)
FLAME = "..o.. ..y.. .oYo. .yYy. .ywy. .oYo. ..u.."
SKULL = """
    ....eewwwe.... ..eewwwwweel.. .eewwwweeeell. .ewwweeeeeell. eeweeeeeeeelll eeeddeeeeddell eedkkdeedkkdll
    eedkkdeedkkdll leeddeeeeddelS .leeeeddeeelS. ..lleeddeelS.. ...eweweweS... ...eSeSeSlS... ....llllSS....
"""
_SPIDER = "k..k.k..k .k.kkk.k. ..kkPkk.. kkkkkkkkk ..kkkkk.. .k.rkr.k. .k.....k."
FAR_BAT = "kk.........kk .kkk.k.k.kkk. .kkkkkkkkkkk. ..kkkkkkkkk.. ..k..kkk..k.. ......k......"


def pumpkin(radius: int, face: int | None = None) -> Canvas:
    """Draws a pumpkin as overlapping lobes, each rounded by its own shading. A face needs a radius of 8 or more."""
    squat = round(radius * 0.78)
    gourd = Canvas(radius * 2 + 1, squat * 2 + 5)
    middle = squat + 4
    # A lantern has a darker rind, so that its face is the brightest thing on it.
    inks = "uUtOo" if face is None else "uUtOO"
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
    gourd.swap(gourd.rim(gourd.solid(), 0, -2) & (gourd.x <= radius), "Oo")
    gourd.hang(spelled(_STEM if radius > 6 else "..G .Gf .Gf"), radius, 1 if radius > 6 else 2)
    if face is not None:
        carving = mirrored(_FACES[face] if radius > 10 else _SMALL_FACE)
        top = middle - carving.height // 2 + 1
        gourd.hang(carving.outlined("U"), radius, top - 1)
    return gourd.outlined("d")


def candle(height: int) -> Canvas:
    wax = Canvas(7, height + 7)
    wax.ramp(wax.rect(1, 7, 5, height), wax.x - 1, "eweel")
    wax.fill(wax.rect(1, 7, 5, 2) | wax.rect(4, 9, 1, height // 3), "Y")
    wax.fill(wax.rect(0, 8, 1, 2 + height % 4) | wax.rect(2, 7, 3, 1), "w")
    wax.ramp(wax.rect(0, height + 6, 7, 1), wax.x, "leeellS")
    wax.hang(spelled(FLAME), 3, 0)
    return wax


def cobweb(size: int, ink: str) -> Canvas:
    """Draws a web that is spun in a top left corner."""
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
    body = spelled(_SPIDER)
    hanging = Canvas(body.width, drop + body.height)
    hanging.fill(hanging.rect(4, 0, 1, drop + 1), thread)
    hanging.stamp(body, 0, drop)
    return hanging
