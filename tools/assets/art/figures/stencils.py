"""Reads a file of named pixel grids that share one canvas.

A grid starts with `@name x y`, its top left corner on the canvas. With `mirror` after that, it is also reflected
about the middle of the canvas. A name may head several grids. Lines that start with `;` are comments.
"""

from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from ..grid import blank, grid
from .layers import Point, moved

# Maps the signs in a grid to palette letters, so that one drawing serves several colourings.
Ink = dict[str, str]


class _Grid(NamedTuple):
    corner: Point
    mirror: bool
    rows: str


class Stencils:
    def __init__(self, file: str, size: Point) -> None:
        self.size = size
        self._grids: dict[str, list[_Grid]] = {}
        lines = (Path(__file__).parent / "grids" / f"{file}.txt").read_text().splitlines()
        for block in "\n".join(line for line in lines if not line.startswith(";")).split("@")[1:]:
            heading, rows = block.split("\n", 1)
            name, x, y, *flags = heading.split()
            self._grids.setdefault(name, []).append(_Grid((int(x), int(y)), "mirror" in flags, rows))

    def draw(self, *names: str, ink: Ink | None = None) -> Image.Image:
        """Later names cover earlier ones. `#` marks a silhouette that is to be shaded afterwards."""
        canvas = blank(*self.size)
        for name in names:
            for corner, mirror, rows in self._grids[name]:
                layer = moved(grid(rows, {"#": "k"} | (ink or {})), *corner, self.size)
                canvas.alpha_composite(layer)
                if mirror:
                    canvas.alpha_composite(ImageOps.mirror(layer))
        return canvas
