"""Bronze, silver, gold and an empty place. Each metal has its own shape and number of stars."""

import numpy as np

from ..collage import outlined, strip
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, Mask, mirrored

SMALL = """
    .gG.Gg. .bI.Ib. .rR.Rr. .I...I.
    ..gGg.. ..bIb.. ..rYr.. ..I.I..
    ..ooO.. wwwwwwl ..YYy.. ..III..
    .oOOOt. wBBBBBS YYYwyyy .IdddI.
    oOOOOOt wBNBNBS YYwyyyo IdddddI
    oOOuOOt wBNBNBS .Yyyyo. IdddddI
    oOOOOOt .BBBBS. .Yyyyo. IdddddI
    .OOOOt. ..BBS.. Yyyoyoo .IdddI.
    ..ttt.. ...S... yo...oO ..III..
"""
# Left halves.
BIG_STAR = ".....w ....ww ....ww wwwwww .wwwww ..wwww ..wwww .wwww. .ww..."
STAR = "...w ..ww wwww .www ..ww .ww."
MIDDLE_X, MIDDLE_Y = 14.5, 23
# From the shadow up to the glint.
METALS = ("UtOOo", "iSlBw", "OoyyY")
# The sunken field, then the face, edge and shadow of a star.
FIELDS = ("UoOu", "SwBs", "owwt")
RIBBONS = ("fGg", "iIb", "mRr")
# The top left corner of each star.
STARS = (((9, 19),), ((7, 19), (16, 19)), ((11, 15), (7, 22), (16, 22)))


def _ribbon(medal: Canvas, tones: str) -> None:
    left = medal.polygon((3, 0), (11, 0), (18, 13), (11, 13))
    stripe = medal.line((7, 0), (14, 13), width=2)
    medal.bevel(left[:, ::-1], tones[0] + tones[1] * 2)
    medal.fill(stripe[:, ::-1], "l")
    medal.bevel(left, tones[0] + tones[2] * 2)
    medal.fill(stripe, "w")


def _shape(medal: Canvas, rank: int) -> tuple[Mask, Mask]:
    """Returns the shapes of a disc, a shield or a sunburst, and the field that is sunk into it."""
    reach = medal.distance(MIDDLE_X, MIDDLE_Y + 0.5, 1, 1)
    if rank == 0:
        return reach < 12, reach < 9.3
    if rank == 1:
        half = medal.polygon((14, 10), (9, 12), (2, 12), (2, 25), (5, 31), (14, 37))
        shield = half | half[:, ::-1]
        return shield, ~medal.grown(~shield, 3)
    angle = np.arctan2(medal.x - MIDDLE_X, medal.y - MIDDLE_Y - 0.5)
    return reach < 13.7 + 1.3 * np.cos(angle * 12), reach < 10.8


def _large(rank: int) -> Canvas:
    medal, tones = Canvas(30, 38), METALS[rank]
    _ribbon(medal, RIBBONS[rank])
    whole, field = _shape(medal, rank)
    medal.fill(medal.grown(whole), "k")
    slope = (medal.x - MIDDLE_X + medal.y - MIDDLE_Y) / 12
    medal.ramp(whole, 3.4 - slope * 0.8, tones[:4])
    medal.fill(medal.rim(whole, -1, -1) & (slope < 0.3), tones[4])
    medal.fill(medal.rim(whole, 1, 1) & (slope > -0.3), tones[1])
    sunk, face, edge, shadow = tuple(FIELDS[rank])
    medal.fill(field, sunk)
    medal.fill(medal.rim(field, -1, -1), tones[0])
    star = mirrored(STAR if rank else BIG_STAR)
    star.fill(star.solid(), face)
    star.fill(star.rim(star.solid(), 1, 1), edge)
    for x, y in STARS[rank]:
        medal.stamp(star.recoloured(f"{face}{shadow} {edge}{shadow}"), x + 1, y + 1)
        medal.stamp(star, x, y)
    return medal.outlined("k")


def _empty() -> Canvas:
    medal = Canvas(30, 38)
    _ribbon(medal, "ddd")
    ribbon, (disc, field) = medal.solid(), _shape(medal, 0)
    for shape in (ribbon, disc):
        medal.fill(shape, "d")
        medal.fill(medal.border(shape) | medal.rim(shape, 0, -1), "I")
    medal.fill(medal.border(field) & ((medal.x + medal.y) % 2 == 0), "i")
    medal.stamp(mirrored(BIG_STAR).recoloured("wN"), *STARS[0][0])
    return medal.outlined("k")


def sprites() -> Sheet:
    return {
        "medal-large": Sprite([medal.image() for medal in (*map(_large, range(3)), _empty())]),
        "medal-small": Sprite([outlined(medal) for medal in strip(SMALL)]),
    }
