"""The blank card that faces and backs are printed on."""

from PIL import Image, ImageDraw

from ..collage import Piece, collage, outlined
from ..grid import blank
from ..palette import PALETTE

WIDTH, HEIGHT = 52, 72
# The last row and column show the card's thickness, which leaves an odd-sized face with a true middle pixel.
FACE = (WIDTH - 1, HEIGHT - 1)
MIDDLE_X, MIDDLE_Y = FACE[0] // 2, FACE[1] // 2
# The cards under the top one, from the table up: a colour and an offset each.
LEAVES = (("l", 3, 4), ("S", 2, 3), ("e", 2, 2), ("S", 1, 1), ("e", 0, 0))


def rounded(width: int, height: int, letter: str, radius: int = 2) -> Image.Image:
    picture = blank(width, height)
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, width - 1, height - 1), radius, PALETTE[letter])
    return picture


def printed(*pieces: Piece) -> Image.Image:
    edge, face = rounded(WIDTH - 2, HEIGHT - 2, "e"), rounded(WIDTH - 3, HEIGHT - 3, "w")
    return collage(WIDTH, HEIGHT, (outlined(edge, "d"), 0, 0), (face, 1, 1), *pieces)


def both_ways_up(*pieces: Piece) -> Piece:
    half = collage(*FACE, *pieces)
    return collage(*FACE, (half.rotate(180), 0, 0), (half, 0, 0)), 0, 0


def deck_edge() -> Image.Image:
    """Draws a stack of cards with its shadow, for a back that is drawn at the top left."""
    leaves = [(rounded(WIDTH - 2, HEIGHT - 2, letter), x, y) for letter, x, y in LEAVES]
    stack = outlined(collage(WIDTH + 1, HEIGHT + 2, *leaves), "d")
    return collage(WIDTH + 4, HEIGHT + 5, (rounded(WIDTH + 1, HEIGHT + 1, "d", 3), 3, 4), (stack, 0, 0))
