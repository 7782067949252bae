"""A picture held as palette letters, so that painting and lighting can never leave the palette."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ..palette import PALETTE

Mask = NDArray[np.bool_]
Field = NDArray[Any]
Point = tuple[float, float]

_CLEAR = ord(".")
_RGBA = np.array([PALETTE.get(chr(code), PALETTE["."]) for code in range(128)], np.uint8)
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


def _codes(inks: str) -> NDArray[np.uint8]:
    if unknown := set(inks) - set(PALETTE):
        raise ValueError(f"not in the palette: {sorted(unknown)}")
    return np.frombuffer(inks.encode(), np.uint8)


class Canvas:
    """Shapes are masks that combine with & | ~. On a canvas that wraps, what leaves one side enters the other."""

    def __init__(self, width: int, height: int, ink: str = ".", wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels = np.full((height, width), ord(ink), np.uint8)
        self.x: Field = np.arange(width)[None, :]
        self.y: Field = np.arange(height)[:, None]
        self.everywhere: Mask = np.ones((height, width), bool)
        self.bayer: Field = _BAYER[self.y % 4, self.x % 4]

    def solid(self) -> Mask:
        return ~self.where(".")

    def where(self, inks: str) -> Mask:
        return np.isin(self.pixels, _codes(inks))

    def across(self, x: float) -> Field:
        """Returns how far right of x each column lies, by the shorter way round."""
        return (self.x - x + self.width / 2) % self.width - self.width / 2 if self.wraps else self.x - x

    def rect(self, left: int, top: int, width: int, height: int) -> Mask:
        columns = (self.x - left) % self.width if self.wraps else self.x - left
        return np.asarray((columns >= 0) & (columns < width) & ((self.y >= top) & (self.y < top + height)))

    def rows(self, top: int, bottom: int) -> Mask:
        return self.rect(0, top, self.width, bottom - top)

    def distance(self, x: float, y: float, rx: float, ry: float) -> Field:
        """Returns a distance that is 0 at the centre of an ellipse and 1 on its edge."""
        return np.asarray(np.sqrt((self.across(x) / rx) ** 2 + ((self.y - y) / ry) ** 2))

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return np.asarray((self.across(x) / (rx + 0.4)) ** 2 + ((self.y - y) / (ry + 0.4)) ** 2 <= 1)

    def polygon(self, *points: Point) -> Mask:
        return self._drawn(points, lambda pen, moved: pen.polygon(moved, fill=1))

    def line(self, *points: Point, width: int = 1) -> Mask:
        return self._drawn(points, lambda pen, moved: pen.line(moved, fill=1, width=width))

    def _drawn(self, points: Sequence[Point], draw: Callable[[ImageDraw.ImageDraw, list[Point]], None]) -> Mask:
        sheet = Image.new("L", (self.width, self.height))
        for offset in (-self.width, 0, self.width) if self.wraps else (0,):
            draw(ImageDraw.Draw(sheet), [(round(x) + offset, round(y)) for x, y in points])
        return np.asarray(sheet) > 0

    def moved(self, mask: Mask, dx: int, dy: int) -> Mask:
        kept = (self.y - dy >= 0) & (self.y - dy < self.height)
        if not self.wraps:
            kept = kept & (self.x - dx >= 0) & (self.x - dx < self.width)
        return np.asarray(np.roll(mask, (dy, dx), (0, 1)) & kept)

    def rim(self, mask: Mask, dx: int, dy: int) -> Mask:
        """Returns the edge of a shape that faces the direction given."""
        return mask & ~self.moved(mask, -dx, -dy)

    def grown(self, mask: Mask, steps: int = 1) -> Mask:
        for _ in range(steps):
            mask = np.logical_or.reduce([self.moved(mask, *way) for way in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))])
        return mask

    def border(self, mask: Mask) -> Mask:
        return mask & self.grown(~mask)

    def noise(self, seed: int, cell_width: float, cell_height: float) -> Field:
        """Returns smooth noise from 0 to 1 that tiles from left to right."""
        columns = max(1, round(self.width / cell_width))
        knots = np.random.RandomState(seed).rand(int(self.height / cell_height) + 2, columns)
        u, v = self.x[0] * columns / self.width, self.y[:, 0] / cell_height
        left, top = u.astype(int), v.astype(int)
        wide = knots[:, left] * (1 - u % 1) + knots[:, (left + 1) % columns] * (u % 1)
        return np.asarray(wide[top] * (1 - v % 1)[:, None] + wide[top + 1] * (v % 1)[:, None])

    def fill(self, mask: Mask, ink: str) -> None:
        self.pixels[mask & self.everywhere] = _codes(ink)[0]

    def dot(self, x: float, y: float, ink: str) -> None:
        if 0 <= round(y) < self.height and (self.wraps or 0 <= round(x) < self.width):
            self.pixels[round(y), round(x) % self.width] = ord(ink)

    def ramp(self, mask: Mask, level: Field, inks: str, dither: float = 0) -> None:
        """Paints inks[level]. Dither is the share of each step that blends into the next."""
        mask = mask & self.everywhere
        steps = np.floor(level + self.bayer * dither)[mask].astype(int)
        self.pixels[mask] = _codes(inks)[steps.clip(0, len(inks) - 1)]

    def bevel(self, mask: Mask, inks: str) -> None:
        """Fills a shape lit from the top left; inks are its shadow, body and highlight."""
        self.fill(mask, inks[1])
        self.fill(self.rim(mask, 1, 0) | self.rim(mask, 0, 1), inks[0])
        self.fill(self.rim(mask, -1, 0) | self.rim(mask, 0, -1), inks[2])

    def swap(self, mask: Mask, pairs: str) -> None:
        """Recolours by pairs of letters: "uU Ut" turns u into U and U into t."""
        table = np.arange(128, dtype=np.uint8)
        for pair in pairs.split():
            before, after = _codes(pair)
            table[before] = after
        mask = mask & self.everywhere
        self.pixels[mask] = table[self.pixels[mask]]

    def stamp(self, prop: "Canvas", left: int, top: int) -> None:
        ys, xs = np.nonzero(prop.pixels != _CLEAR)
        to_x, to_y = (xs + left) % self.width if self.wraps else xs + left, ys + top
        inside = (to_x >= 0) & (to_x < self.width) & (to_y >= 0) & (to_y < self.height)
        self.pixels[to_y[inside], to_x[inside]] = prop.pixels[ys[inside], xs[inside]]

    def stand(self, prop: "Canvas", x: int, ground: int) -> None:
        self.stamp(prop, x - prop.width // 2, ground - prop.height)

    def hang(self, prop: "Canvas", x: int, top: int) -> None:
        self.stamp(prop, x - prop.width // 2, top)

    def copy(self) -> "Canvas":
        twin = from_pixels(self.pixels)
        twin.wraps = self.wraps
        return twin

    def flipped(self) -> "Canvas":
        return from_pixels(self.pixels[:, ::-1])

    def recoloured(self, pairs: str) -> "Canvas":
        copy = from_pixels(self.pixels)
        copy.swap(copy.everywhere, pairs)
        return copy

    def outlined(self, ink: str) -> "Canvas":
        """Returns an outlined copy, which is one pixel larger on every side."""
        copy = from_pixels(np.pad(self.pixels, 1, constant_values=_CLEAR))
        copy.fill(copy.grown(copy.solid()) & ~copy.solid(), ink)
        return copy

    def image(self) -> Image.Image:
        return Image.fromarray(_RGBA[self.pixels])


def from_pixels(pixels: NDArray[np.uint8]) -> Canvas:
    canvas = Canvas(pixels.shape[1], pixels.shape[0])
    canvas.pixels = pixels.copy()
    return canvas


def spelled(text: str) -> Canvas:
    """Reads a text grid: rows are separated by white space, and short rows are padded on the right."""
    rows = text.split()
    width = max(map(len, rows))
    return from_pixels(np.stack([_codes(row.ljust(width, ".")) for row in rows]))


def mirrored(text: str) -> Canvas:
    """Reads the left half of a symmetrical grid, whose last column is the middle."""
    half = spelled(text).pixels
    return from_pixels(np.hstack([half, half[:, -2::-1]]))


def curve(*points: Point, steps: int = 24) -> list[Point]:
    """Returns points along the Bézier curve with these control points."""
    t = np.linspace(0, 1, steps + 1)[:, None, None]
    path = np.array(points, float)[None]
    while path.shape[1] > 1:
        path = path[:, :-1] * (1 - t) + path[:, 1:] * t
    return [(float(x), float(y)) for x, y in path[:, 0]]
