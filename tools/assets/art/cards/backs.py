"""The card backs that goals unlock, their frame, and the stack that they lie on."""

import math
from itertools import pairwise

from PIL import Image, ImageDraw, ImageOps

from ..collage import Piece, centred, collage, outlined, symmetric
from ..grid import blank, grid
from ..packing import Sheet, Sprite
from ..palette import PALETTE
from .stock import deck_edge, printed, rounded

# The printed field, inside the cream margin.
WIDTH, HEIGHT = 45, 65
X, Y = WIDTH // 2, HEIGHT // 2
CORNER = "yyyyy yY..o y.y.. y.... oo..."
LATTICE = "1....... .1.....1 ..1...1. ...1.1.. ....2... ...1.1.. ..1...1. .1.....1"
STAR = "..o.. ..y.. oyYyo ..y.. ..o.."
# Left halves.
CAT = """
    ..k...........
    ..kk..........
    ..kkk.........
    ..kPkk........
    ..kPvkk.......
    ..kPvPkk......
    ..kPPPkkkkkkkk
    ..kkkkkkkkkkkk
    ..kkkkkkkkkkkk
    ..kkkkkkkkkkkk
    .kkkYYYYkkkkkk
    .kkkYwYkyykkkk
    .kkkYYykyyykkk
    .kkkkyykyyykkk
    kkkkkkyyyokkkk
    .kkkkkkkkkkkqq
    kkkkkkkkkkkkkq
    ..kkkkkkkkvkkv
    ...kkkkkkkkvvk
    .....kkkkkkkkk
    .......kkkkkkk
    .......RRrrrrr
    .......kkkkkyY
    ......kkkkkkoy
    ......kkkkkkkk
    .....kkkkkkkkk
    .....kkkkkkkkk
    .......kkkkkkk
    ..........kkkk
"""
SPIDER = """
    ..k.......
    ..k..k....
    ..k..k.kkk
    k..k..kkkk
    k...kkkPkk
    .k...kkkrr
    ..kkkkkkkr
    .....kkkrr
    ..kkkkkkkk
    .k...kkkkk
    k...kkkkkk
    k..k..kykk
    ...k..kkkk
    ...k...kw.
"""
BAT = """
    .....kk.......k..
    ...kkkkk......kk.
    ..kkkkkkk.....kkk
    .kkkkkkkkkk..kkkk
    .kkkkkkkkkkk.kykk
    kkkkkkkkkkkkkkkkk
    kkkkkkkkkkkkkkkwk
    kk..kkkkkkkkkkkkk
    k....kk...kkkkkkk
    .....k.....kk.kkk
    ...........k...kk
    ...............k.
"""
SMALL_BAT = "..O...O. .OOO..OO OOOOO.YO OOOOOOOO O..OO.OO ....O..O"
SLEEPER = """
    ..........
    O...O.....
    .OOO......
    ..........
    qq........
    ..........
    ..........
    ..O.......
    ...OOO....
"""


def _disc(diameter: int, letter: str) -> Image.Image:
    picture = blank(diameter, diameter)
    ImageDraw.Draw(picture).ellipse((0, 0, diameter - 1, diameter - 1), PALETTE[letter])
    return picture


def _rings(*rings: tuple[int, str]) -> list[Piece]:
    return [centred(_disc(diameter, letter), X, Y) for diameter, letter in rings]


def framed(ground: str, *pieces: Piece) -> Image.Image:
    border = collage(WIDTH, HEIGHT, (grid(CORNER), 1, 1))
    ImageDraw.Draw(border).rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=PALETTE["d"])
    border = collage(WIDTH, HEIGHT, (border, 0, 0), (ImageOps.mirror(border), 0, 0))
    field = collage(WIDTH, HEIGHT, (rounded(WIDTH, HEIGHT, ground, 0), 0, 0), *pieces)
    ImageDraw.Draw(field).rectangle((1, 1, WIDTH - 2, HEIGHT - 2), outline=PALETTE["O"])
    return printed((field, 3, 3), (border, 3, 3), (ImageOps.flip(border), 3, 3))


def _cat() -> Image.Image:
    tile = grid(LATTICE, {"1": "P", "2": "v"})
    lattice = [(tile, x, y) for x in range(-2, WIDTH, 8) for y in range(0, HEIGHT, 8)]
    stars = [centred(outlined(grid(STAR), "p"), X, Y + offset) for offset in (-24, 24)]
    moon = _rings((39, "d"), (37, "O"), (35, "o"), (29, "y"))
    return framed("p", *lattice, *moon, *stars, centred(symmetric(CAT), X, Y + 3))


def _web() -> Image.Image:
    def knot(angle: float, radius: float) -> tuple[int, int]:
        return X + round(radius * math.sin(math.radians(angle))), Y + round(radius * math.cos(math.radians(angle)))

    web = blank(WIDTH, HEIGHT)
    pen = ImageDraw.Draw(web)
    for left, right in pairwise(range(0, 181, 45)):
        for radius in (19, 27, 35):
            sag = [
                (angle, radius * pull) for angle, pull in ((left, 1), (left + 15, 0.86), (right - 15, 0.86), (right, 1))
            ]
            pen.line([knot(*point) for point in sag], PALETTE["G"])
    for angle in range(0, 181, 45):
        pen.line([(X, Y), knot(angle, 40)], PALETTE["g"])
    lamp = _rings((27, "f"), (25, "G"), (23, "g"), (17, "L"))
    return framed("f", (web, 0, 0), (ImageOps.mirror(web), 0, 0), *lamp, centred(symmetric(SPIDER), X, Y))


def _moon() -> Image.Image:
    shadow = centred(_disc(23, "i"), X + 7, Y - 4)
    crescent = [*_rings((39, "I"), (37, "i"), (31, "y")), centred(_disc(29, "Y"), X + 1, Y - 1), shadow]
    stars = [centred(grid(STAR), x, y) for x, y in ((X + 7, Y - 4), (X, 7), (X, HEIGHT - 8))]
    dust = ((5, 12), (11, 8), (15, 4), (30, 10), (34, 5), (39, 14), (4, 19))
    specks = [(grid("B"), *place) for x, y in dust for place in ((x, y), (WIDTH - 1 - x, HEIGHT - 1 - y))]
    return framed("N", *specks, *crescent, *stars, (grid(SLEEPER), X - 11, Y + 1))


def _bats() -> Image.Image:
    flock = [centred(symmetric(SMALL_BAT), X + x, Y + y) for x, y in ((-9, -24), (9, -24))]
    flock += [(bat, x, HEIGHT - y - bat.height) for bat, x, y in flock]
    moon = _rings((39, "R"), (31, "r"), (27, "O"), (23, "o"))
    return framed("m", *moon, *flock, centred(symmetric(BAT), X, Y))


def sprites() -> Sheet:
    backs = {"back": _cat(), "back-web": _web(), "back-moon": _moon(), "back-bats": _bats(), "deck-edge": deck_edge()}
    return {name: Sprite([picture]) for name, picture in backs.items()}
