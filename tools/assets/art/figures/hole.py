"""The lit hole in its mound, and the lip that hides the cat's lower edge."""

import math

from PIL import Image

from ..packing import Sheet, Sprite
from .layers import outlined, painted, stack
from .stencils import Stencils

SIZE = (60, 28)
DETAILS = Stencils("hole", SIZE)
MOUTH_Y = 10.5
FLICKER = (0.0, 0.9, -0.7)


def _radius(x: int, y: float, centre_y: float, half_width: float, half_height: float) -> float:
    """Under 1 inside an ellipse that is centred across the sprite."""
    return math.hypot((x + 0.5 - SIZE[0] / 2) / half_width, (y + 0.5 - centre_y) / half_height)


def _mouth(x: int, y: float) -> float:
    return _radius(x, y, MOUTH_Y, 23, 7.6)


def _earth(x: int, y: int) -> str:
    clods = 0.5 * math.sin(x * 0.9) + 0.5 * math.sin(x * 0.37 + 1)
    if _mouth(x, y) < 1:
        return "."
    if _radius(x, y, MOUTH_Y, 24.4, 8.6) < 1:
        return "o" if y >= MOUTH_Y and clods > -0.5 else "O" if y >= MOUTH_Y else "t"
    if _radius(x, y - 0.8 * clods * (y > MOUTH_Y), 11.5, 26.5, 10) < 1:
        return "t" if y > MOUTH_Y else "U"
    if _radius(x, y - clods, 13, 28, 12) < 1 and y > 0:
        return "U"
    return "u" if _radius(x, y, 16, 29, 11) < 1 else "."


def _shaft(x: int, y: int, flicker: float) -> str:
    """The light comes from below, so the far wall brightens with depth."""
    if _mouth(x, y) >= 1:
        return "."
    dither = 0.4 if (x + y) % 2 else -0.4
    for depth, letter in ((12, "Y"), (9.5, "y"), (7, "o"), (4.5, "O"), (2.5, "t"), (1, "U")):
        if _radius(x, y + (flicker + dither) * (depth > 3), MOUTH_Y + depth, 23 - depth / 2, 7.6) < 1 or (
            y > MOUTH_Y + depth
        ):
            return letter
    return "u"


def _whole(flicker: float) -> Image.Image:
    shaft = painted(SIZE, lambda x, y: _shaft(x, y, flicker))
    return stack(outlined(stack(shaft, painted(SIZE, _earth)), "d"), DETAILS.draw("back", "wall", "front"))


def _lip() -> Image.Image:
    lip = _whole(0)
    for y in range(SIZE[1]):
        for x in range(SIZE[0]):
            if y < MOUTH_Y or _mouth(x, y) < 1:
                lip.putpixel((x, y), (0, 0, 0, 0))
    return lip


def sprites() -> Sheet:
    return {
        "hole": Sprite([_whole(flicker) for flicker in FLICKER]),
        "hole-lip": Sprite([_lip()]),
    }
