"""Moving, stacking, outlining and shading whole pictures."""

from collections.abc import Callable, Iterable

from PIL import Image, ImageChops

from ..grid import blank
from ..palette import PALETTE

Point = tuple[int, int]


def painted(size: Point, letter_at: Callable[[int, int], str]) -> Image.Image:
    picture = blank(*size)
    picture.putdata([PALETTE[letter_at(x, y)] for y in range(size[1]) for x in range(size[0])])
    return picture


def moved(picture: Image.Image, dx: int, dy: int, size: Point | None = None) -> Image.Image:
    canvas = blank(*(size or picture.size))
    canvas.paste(picture, (dx, dy))
    return canvas


def stack(bottom: Image.Image, *above: Image.Image) -> Image.Image:
    canvas = bottom.copy()
    for layer in above:
        canvas.alpha_composite(layer)
    return canvas


def within(picture: Image.Image, shape: Image.Image) -> Image.Image:
    return Image.composite(picture, blank(*picture.size), shape.getchannel("A"))


def filled(shape: Image.Image, letter: str) -> Image.Image:
    return within(Image.new("RGBA", shape.size, PALETTE[letter]), shape)


def outlined(picture: Image.Image, letter: str) -> Image.Image:
    neighbours = (moved(picture, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return stack(filled(stack(*neighbours), letter), picture)


def shaded(shape: Image.Image, base: str, edges: Iterable[tuple[int, int, str]]) -> Image.Image:
    """Each edge `(dx, dy, letter)` colours the pixels from which that step leaves the shape."""
    picture = filled(shape, base)
    for dx, dy, letter in edges:
        crescent = ImageChops.subtract(shape.getchannel("A"), moved(shape, -dx, -dy).getchannel("A"))
        picture.paste(PALETTE[letter], mask=crescent)
    return picture
