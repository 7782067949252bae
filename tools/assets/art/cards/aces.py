"""The aces: one great pip each, with a face in it, inside a gilt ring."""

from PIL import Image, ImageDraw

from ..collage import centred, collage, outlined, symmetric
from ..grid import blank, grid
from ..palette import PALETTE
from .marks import Ink
from .stock import FACE, MIDDLE_X, MIDDLE_Y

# Left halves: a club with a cat's face, a diamond with an eye, a carved heart and a spade with a skull.
GREAT_PIPS = (
    """
    ...........222
    .........22222
    ........222222
    ........222222
    .......2222222
    .......2222222
    .......2222222
    .......2222222
    ........222222
    ........222222
    ...2222..22222
    .22222222.2222
    .2222222222222
    222222y2222222
    222222yyyk2222
    222222yyyky222
    2222222yyky222
    22222222222222
    .22222222222qq
    .222222222.22q
    ...22222...222
    ...........222
    ..........2222
    ..........2222
    .........22222
    .......2222222
    """,
    """
    .............2
    ............22
    ............22
    ...........222
    ..........2222
    .........22222
    .........22222
    ........222222
    .......2222222
    ......22222222
    .....222222kkk
    ....22222kkwyy
    ...22222kwwyyk
    ..22222kwwyyyk
    .22222kwwwyyyk
    ..22222kwwyyyk
    ...22222kwwyyk
    ....22222kkwyy
    .....222222kkk
    ......22222222
    .......2222222
    ........222222
    .........22222
    .........22222
    ..........2222
    ...........222
    ............22
    ............22
    .............2
    """,
    """
    ....22222.....
    ..222222222...
    .22222222222..
    .222222222222.
    22222222222222
    22222222222222
    222222k2222222
    222222Ykk22222
    222222YYykk222
    2222222Yyyy222
    .2222222222222
    .222222222222Y
    ..222k22222222
    ..222Ykk22kk2k
    ...222YYkkYYkY
    ....222yYYYYYY
    .....222yy2yyy
    ......222222yy
    .......2222222
    ........222222
    .........22222
    ..........2222
    ...........222
    ............22
    .............2
    """,
    """
    .............2
    ............22
    ...........222
    ..........2222
    .........22222
    ........222222
    ......22222222
    .....222222222
    ....222222wwww
    ...222222wwwww
    ..222222wwwwww
    .2222222wwwwww
    .2222222w222ww
    22222222w222ww
    22222222e222ww
    22222222ewwww2
    222222222eewww
    2222222222w2w2
    .222222222e2e2
    .2222222222222
    ..22222222.222
    ....22222...22
    ............22
    ...........222
    ..........2222
    ........222222
    """,
)
TWINKLE = "...o... ...y... ..yyy.. oyyYyyo ..yyy.. ...y... ...o..."


def _bevelled(shape: Image.Image, ink: Ink) -> Image.Image:
    """Lights the upper left of a flat pip, and shades its lower right."""

    def outside(x: int, y: int) -> bool:
        return not (0 <= x < shape.width and 0 <= y < shape.height) or shape.getpixel((x, y)) == PALETTE["."]

    light, body, shade = (PALETTE[letter] for letter in ink.pip)
    picture = shape.copy()
    for y in range(shape.height):
        for x in range(shape.width):
            if shape.getpixel((x, y)) != body:
                continue
            if outside(x + 1, y + 1) or outside(x + 2, y + 1):
                picture.putpixel((x, y), shade)
            elif outside(x - 1, y - 1):
                picture.putpixel((x, y), light)
    return picture


def ace(suit: int, ink: Ink) -> Image.Image:
    ring = blank(39, 39)
    ImageDraw.Draw(ring).ellipse((0, 0, 38, 38), outline=PALETTE["o"])
    ImageDraw.Draw(ring).ellipse((2, 2, 36, 36), fill=PALETTE["Y"])
    emblem = outlined(_bevelled(symmetric(GREAT_PIPS[suit], {"2": ink.pip[1]}), ink), "d")
    stars = [centred(outlined(grid(TWINKLE), "w"), MIDDLE_X, MIDDLE_Y + offset) for offset in (-22, 22)]
    return collage(*FACE, centred(ring, MIDDLE_X, MIDDLE_Y), *stars, centred(emblem, MIDDLE_X, MIDDLE_Y))
