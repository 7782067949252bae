"""Builds nine-slices whose edges are uniform by construction, so that stretching them never shows."""

from PIL import Image

from ..grid import grid


def widened(text: str, size: int, recolour: dict[str, str] | None = None) -> Image.Image:
    """Repeats the middle row and column of an odd, square grid until it is `size` pixels each way."""
    rows = text.split()
    border = len(rows) // 2
    middle = size - 2 * border
    rows = [row[:border] + row[border] * middle + row[border + 1 :] for row in rows]
    return grid(" ".join(rows[:border] + [rows[border]] * middle + rows[border + 1 :]), recolour)
