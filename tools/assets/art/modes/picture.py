"""Lays out a mode's picture."""

from PIL import Image

from ..collage import Piece, collage, outlined

WIDTH, HEIGHT = 32, 24


def picture(*pieces: Piece) -> Image.Image:
    """Each piece gets a black outline, whose top left corner is the place given."""
    return collage(WIDTH, HEIGHT, *((outlined(piece), x, y) for piece, x, y in pieces))
