"""The top of the lighthouse at the end of a climb: blazing for a win, and cold for a loss."""

import numpy as np

from ..scenery.canvas import Canvas, curve, spelled
from .shading import form, puff

FRAMES = 4
WIDTH, HEIGHT = 96, 56
# The flame is here.
X, Y = 47.5, 26
_SPARKS = ("..Y.. ..w.. YwwwY ..w.. ..Y..", ".Y. YwY .Y.", "Y", ".y. y.y .y.")
_CAT = """
    k.....k.... kk...kk.... kkkkkkk.... kykkkyk.... kykkkyk..k. kkkkkkk...k .kkkkk....k ..kkkk....k .kkkkkk..kk
    .kkkkkkk.k. .kkkkkkkkk. kkkkkkkkk..
"""


def _house(art: Canvas) -> None:
    side = abs(art.x - X)
    form(art, (side < 14 + (art.y - 44) / 6) & art.rows(44, HEIGHT + 4), "Slew", depth=4)
    art.swap(art.rows(51, HEIGHT) & (side < 17), "Sm lR er wq")
    art.fill(art.rows(45, 47) & (side < 14), "S")
    form(art, art.ellipse(X, 3, 1.5, 2), "OoyY", depth=1)
    form(art, (art.ellipse(X, 14, 12, 8) | (side < 16) & art.rows(13, 15)) & art.rows(0, 15), "mRrq", depth=3)
    form(art, (side < 13) & art.rows(37, 41), "mRrq", depth=1)
    art.fill(art.rows(16, 36) & ((side == 12.5) | (side == 7.5)), "t")
    art.fill(art.rows(15, 37) & (side == 13.5), "k")
    rail = art.rows(35, 42) & (side < 23) & (side > 13) & ((art.y == 35) | (side % 3 == 1.5))
    art.fill(rail, "O")
    form(art, (side < 24) & art.rows(42, 45), "tOyY", depth=1)


def lit(frame: int) -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    reach = art.distance(X, Y, 48, 26)
    angle = np.arctan2(art.y - Y, art.x - X)
    art.fill((art.distance(X, Y, 1, 1) < 24 + frame % 2) & ((art.x + art.y) % 2 == 0), "t")
    art.ramp(art.distance(X, Y, 1, 1) < 21, (22 - art.distance(X, Y, 1, 1)) / 3, "tOo", 0.8)
    # Six beams turn through a sixth of a circle, so the loop has no seam.
    beam = np.cos((angle - frame * np.pi / 3 / FRAMES) * 6)
    fading = (1.02 - reach) * 6 > art.bayer + 0.5
    art.ramp((beam > -0.1) & fading, 2.4 + beam * 2.2 - reach * 2.4, "oyYw", 0.5)
    glass = art.rect(35, 16, 26, 20)
    art.ramp(glass, 4.6 + frame % 2 * 0.4 - art.distance(X, Y, 4.5, 4.5), "oyYw")
    art.swap(glass & (art.y % 3 == 0) & (abs(art.y - Y) > 4), "wY Yy yo")
    _house(art)
    art.stamp(spelled(_CAT), 43, 24)
    for index, (x, y) in enumerate(((12, 8), (80, 6), (88, 42), (7, 44), (26, 3), (72, 50))):
        spark = spelled(_SPARKS[(index + frame) % FRAMES])
        art.hang(spark, x, y - spark.height // 2)
    return art


def dark() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    art.ramp(art.ellipse(78, 11, 7, 7) & ~art.ellipse(75, 9, 6, 6), (art.x + art.y) / 6 - 14, "Bb")
    for x, y, radius in ((82, 18, 9), (72, 20, 6), (13, 15, 9), (22, 17, 6)):
        puff(art, x, y, radius, 2, "NiI")
    glass = art.rect(35, 16, 26, 20)
    art.fill(glass, "n")
    art.fill(glass & np.isin(art.x + art.y, (56, 57, 60, 88, 89)), "i")
    house = Canvas(WIDTH, HEIGHT)
    _house(house)
    art.stamp(house.recoloured("rI Ri mN qb wb eI li SN Yb yI OI oi ti"), 0, 0)
    form(art, art.ellipse(X, 35, 4, 2) & art.rows(0, 36), "sSlB", depth=1)
    art.fill(art.line(*curve((47, 31), (41, 26), (55, 23), (47, 18))), "l")
    art.dot(47, 32, "R")
    for x, y, radius in ((14, 51, 11), (81, 50, 12), (28, 53, 11), (66, 53, 11)):
        puff(art, x, y, radius, 2, "NiIb")
    return art
