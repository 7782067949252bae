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
# The shaft from its depths up to the rim.
SHAFT = "YyoOtUu"
# Per multiplier from 2 up: the shaft, the far lip, the earth behind it, and the height of the flames.
HEATS = (("wYyyoOt", "O", "U", 0), ("wwYYyyo", "o", "t", 3), ("wwwYYYy", "y", "O", 6), ("wwwwwwY", "Y", "o", 10))
TONGUES = (8, 14, 21, 30, 38, 45, 51)
EMBERS = ((5, 7), (54, 6), (13, 4), (47, 3))


def _radius(x: int, y: float, centre_y: float, half_width: float, half_height: float) -> float:
    """Returns a distance that is under 1 inside an ellipse that is centred across the sprite."""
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


def _shaft(x: int, y: int, flicker: float, tones: str) -> str:
    """The light comes from below, so the far wall brightens with depth."""
    if _mouth(x, y) >= 1:
        return "."
    dither = 0.4 if (x + y) % 2 else -0.4
    for depth, letter in zip((12, 9.5, 7, 4.5, 2.5, 1), tones, strict=False):
        if _radius(x, y + (flicker + dither) * (depth > 3), MOUTH_Y + depth, 23 - depth / 2, 7.6) < 1 or (
            y > MOUTH_Y + depth
        ):
            return letter
    return tones[-1]


def _whole(flicker: float) -> Image.Image:
    shaft = painted(SIZE, lambda x, y: _shaft(x, y, flicker, SHAFT))
    return stack(outlined(stack(shaft, painted(SIZE, _earth)), "d"), DETAILS.draw("back", "wall", "front"))


def _flame(x: int, y: int, height: int, frame: int) -> str:
    """Tongues stand along the far lip, and are short in the middle, where the cat is and the sprite ends."""
    room = -1.0
    for index, root in enumerate(TONGUES):
        foot = MOUTH_Y + 1 - 7.6 * math.sqrt(1 - ((root + 0.5 - SIZE[0] / 2) / 23) ** 2)
        tall = min(height + 1, foot + 1) * (1, 0.65, 0.85)[(frame + index) % 3]
        rise = (foot - y) / tall
        if 0 <= rise < 1:
            sway = rise**2 * (1.4, -1.4, 0)[(frame + index * 2) % 3]
            room = max(room, (1.6 + height / 4.5) * (1 - rise**1.3) - abs(x - root - sway))
    return "." if room <= 0 else "r" if room < 0.7 else "o" if room < 1.5 else "y" if room < 2.3 else "Y"


def _hot(level: int, frame: int) -> Image.Image:
    """Only what the lip leaves in view changes."""
    shaft, lip, earth, height = HEATS[level]

    def letter_at(x: int, y: int) -> str:
        if height and (flame := _flame(x, y, height, frame)) != ".":
            return flame
        if _mouth(x, y) < 1:
            return _shaft(x, y, FLICKER[frame], shaft)
        if any((x, y) == (ex + frame % 2, ey - (frame + n) % 3 * 2 + 1) for n, (ex, ey) in enumerate(EMBERS)):
            return "Y"
        return {"t": lip, "U": earth}.get(_earth(x, y), ".")

    return stack(_whole(0), painted(SIZE, letter_at), _lip())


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
        "hole-hot": Sprite([_hot(level, frame) for level in range(len(HEATS)) for frame in range(len(FLICKER))]),
        "hole-lip": Sprite([_lip()]),
    }
