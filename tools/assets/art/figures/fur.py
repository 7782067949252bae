"""The cats' coats, and the moonlight on them."""

from PIL import Image, ImageDraw

from ..grid import blank
from .layers import Point, outlined, shaded
from .stencils import Ink

# Grids spell a coat in digits: 0 outline, 1 shadow, 2 fur, 3 sheen, 4 far rim, 5 moonlit rim, 6 whiskers,
# 7 lines of the face. 8, 9 and + are the iris from its dark top to its bright bottom; = and * are a shut eye.
_SIGNS = "0123456789+=*"
BLACK: Ink = dict(zip(_SIGNS, "kkdpIbBVoyYyY", strict=True))
GOLD: Ink = dict(zip(_SIGNS, "UoyYOwwUGgLUt", strict=True))


def furred(shape: Image.Image, coat: Ink) -> Image.Image:
    """The rim goes all the way round, because a black cat has no other edge against the night."""
    edges = ((-2, -3, "3"), (2, 3, "1"), (1, 0, "4"), (0, 1, "4"), (-1, 0, "5"), (0, -1, "5"))
    return outlined(shaded(shape, coat["2"], [(dx, dy, coat[sign]) for dx, dy, sign in edges]), coat["0"])


def limb(size: Point, curve: tuple[Point, Point, Point, Point], width: int) -> Image.Image:
    """Draws the silhouette of a tail or a leg along a cubic Bézier curve, which gives the brush's top left corner."""
    shape = blank(*size)
    pen = ImageDraw.Draw(shape)
    steps = 32
    for step in range(steps + 1):
        rest = steps - step
        weights = (rest**3, 3 * rest**2 * step, 3 * rest * step**2, step**3)
        x, y = (round(sum(w * p[axis] for w, p in zip(weights, curve, strict=True)) / steps**3) for axis in (0, 1))
        pen.ellipse((x, y, x + width - 1, y + width - 1), fill="black")
    return shape
