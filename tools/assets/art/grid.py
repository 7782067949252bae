"""Pictures spelled as text, one palette letter a pixel."""

from PIL import Image

from .palette import CLEAR, PALETTE


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height), CLEAR)


def grid(text: str, recolour: dict[str, str] | None = None) -> Image.Image:
    """Rows are separated by white space, and short rows are padded on the right."""
    rows = text.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.putpixel((x, y), PALETTE[(recolour or {}).get(letter, letter)])
    return picture
