"""Puts pictures together from smaller ones."""

from PIL import Image, ImageOps

from .grid import blank, grid
from .palette import PALETTE

# A picture, and where its top left corner goes.
Piece = tuple[Image.Image, int, int]


def collage(width: int, height: int, *pieces: Piece) -> Image.Image:
    """Later pieces cover earlier ones."""
    picture = blank(width, height)
    for piece, x, y in pieces:
        picture.paste(piece, (x, y), piece)
    return picture


def centred(piece: Image.Image, x: int, y: int) -> Piece:
    return piece, x - piece.width // 2, y - piece.height // 2


def silhouette(picture: Image.Image, letter: str) -> Image.Image:
    flat = blank(*picture.size)
    flat.paste(PALETTE[letter], mask=picture)
    return flat


def outlined(picture: Image.Image, letter: str = "k") -> Image.Image:
    """Grows the picture by one pixel on every side."""
    shadow = silhouette(picture, letter)
    around = [(shadow, x, y) for x, y in ((1, 0), (0, 1), (2, 1), (1, 2))]
    return collage(picture.width + 2, picture.height + 2, *around, (picture, 1, 1))


def symmetric(left_half: str, recolour: dict[str, str] | None = None) -> Image.Image:
    """Mirrors a grid about its last column."""
    left = grid(left_half, recolour)
    return collage(2 * left.width - 1, left.height, (left, 0, 0), (ImageOps.mirror(left), left.width - 1, 0))


def strip(text: str, recolour: dict[str, str] | None = None) -> list[Image.Image]:
    """Reads grids that are written side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column), recolour) for column in zip(*rows, strict=True)]


def inks(slots: str, letters: str) -> dict[str, str]:
    """Says which colour fills each slot of a grid that is drawn in several colour schemes."""
    return dict(zip(slots, letters, strict=True))
