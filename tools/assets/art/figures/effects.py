"""Stars, dust and claw marks."""

import math

from PIL import Image, ImageDraw

from ..grid import blank, grid
from ..packing import Sheet, Sprite
from .layers import moved, outlined, painted, shaded, stack

NEAR_STAR = "...Y... ..YwY.. YYYwYyy .yYYyo. ..yyy.. .yo.oo."
FAR_STAR = ".y. yYo .o."
# Each frame's puffs, as centre and radius.
PUFFS = (
    ((8, 12, 2), (15, 12, 2), (12, 11, 3)),
    ((12, 6, 4), (5, 10, 3), (18, 10, 3), (11, 10, 4)),
    ((12, 4, 3), (4, 8, 3), (19, 8, 3), (9, 12, 1), (15, 12, 1)),
    ((12, 2, 1), (2, 6, 1), (21, 5, 1)),
)
# How far along its path each frame's slash starts and ends, and its half width.
SLASHES = ((0.0, 0.6, 1.7), (0.0, 1.0, 2.5), (0.5, 1.0, 1.2))


def _stars(frame: int) -> Image.Image:
    """Three stars turn a third of a circle in four frames, so the loop has no seam."""
    picture = blank(32, 12)
    for index in range(3):
        angle = math.tau * (index + frame / 4) / 3 + 0.1
        star = grid(NEAR_STAR if math.sin(angle) > -0.3 else FAR_STAR)
        x, y = 16 + 11.5 * math.cos(angle), 5.4 + 2.6 * math.sin(angle)
        picture.alpha_composite(star, (round(x - star.width / 2), round(y - star.height / 2)))
    return outlined(picture, "u")


def _puff(x: int, y: int, radius: int) -> Image.Image:
    shape = blank(24, 16)
    ImageDraw.Draw(shape).ellipse((x - radius, y - radius, x + radius, y + radius), fill="black")
    return shaded(shape, "e", ((1, 2, "l"), (0, -1, "w")))


def _slash(start: float, end: float, width: float) -> Image.Image:
    def letter_at(x: int, y: int) -> str:
        along = (y - x) / 48 + 0.5
        if not start < along < end:
            return "."
        bow = 3 * (1 - (2 * along - 1) ** 2)
        room = width * math.sin(math.pi * (along - start) / (end - start)) - abs(x + y - 36 + bow)
        return "w" if room > 0.6 else "B" if room > -0.3 else "."

    claw = painted((36, 36), letter_at)
    return outlined(stack(moved(claw, -5, -3), claw, moved(claw, 4, 4)), "R")


def sprites() -> Sheet:
    return {
        "stars": Sprite([_stars(frame) for frame in range(4)]),
        "dust": Sprite([outlined(stack(*(_puff(*puff) for puff in puffs)), "s") for puffs in PUFFS]),
        "swipe": Sprite([_slash(*slash) for slash in SLASHES]),
    }
