"""The two card backs."""

import math

from PIL import Image, ImageDraw, ImageOps

from assets.art.cards.backs import CORNER, HEIGHT, WIDTH, X, Y
from assets.art.cards.stock import printed
from assets.art.collage import Piece, centred, collage, outlined, symmetric
from assets.art.figures.layers import painted
from assets.art.grid import grid
from assets.art.palette import PALETTE

FROSTED = {"y": "B", "Y": "w", "o": "b"}
SPARK = ".b. bwb .b."
# The top left quarter, with the middle row and column.
FLAKE = """
    ................w
    ...............Bw
    ................w
    .............w..w
    ..............w.w
    ...............Bw
    ......w....w....w
    ......w.....w...w
    .ww...w..w...B..w
    ..wwB.w..w....B.w
    ....wwB..B.....Bw
    ......wwBB.....ww
    ...wwB..wwB..wwBB
    .......BB.wwwBBbb
    .....ww....wBbbII
    ...........wBbIIB
    ...........wBbIBw
"""
SNOW_CAT = """
    ....ww.............ww......
    ....www...........wwB......
    ....wqww.........wwqB......
    ....wqqww.......wwqqB......
    ....wqqwwwwwwwwwwwqqB......
    ....wwwwwwwwwwwwwwwBB......
    ...wwwwwwwwwwwwwwwwwBB.....
    ...wwwwNNwwwwwwwNNwwBB.....
    ...wwwNwNNwwwwwNwNNwBB.....
    tt.wwwNNNNwwwwwNNNNwBB.tt..
    ..twwwwNNwwooOwwNNwwBBt....
    .ttwwqqwwwwwOwwwwwqqBbtt...
    ...BwwwwwwIwIwIwwwBBBb.....
    ....BwwwwwwIwIwwwBBBb......
    .....BBwwwwwwwwBBBbb.......
    .....qqrrrrrrrrRRRRm.......
    ....qrrrrrrrrrrrRRRRm......
    .....RRRRRRRRRqrRmmm.......
    .....BBBBBBBBBqrRbbb.......
    ....wwwwwwwwwwqrRbBBb...wB.
    ...wwwwwwwNNwwyyobBBBb..wwB
    ...wwwwwwwNIwwqrRBwBBb...wB
    ..wwwwwwwwwwwwyyoBwBBBb..wB
    ..wwwwwwwwNNwwrwRBwBBBb..wB
    ..wwwwwwwwNIwwwwwwwBBBb.wwb
    ..wwwwwwwwwwwwwwwwBBBBbwwBb
    ..BwwwwwbwwwbwwwbBBBBbbBBb.
    ...BBwwwbwwwbwwBbBBBbbbbb..
    ....BBBBbBBBbBBBbbbbb......
"""
SHADOW = "bbbbbbbbbbbbbbbbbbbbbbbbbbb ..bbbbbbbbbbbbbbbbbbbbbbb.."
FIR = """
    ....B....
    ....BG...
    ...BBf...
    ..BGGff..
    ...Gff...
    ..BBBGf..
    .BBGGfff.
    ..GGfff..
    .BBBGBff.
    BBGGGffff
    .GGffffff
    ....u....
"""


def _back(*pieces: Piece) -> Image.Image:
    """The built-in backs' frame, in ice instead of gold."""
    field = collage(WIDTH, HEIGHT, *pieces)
    pen = ImageDraw.Draw(field)
    pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=PALETTE["d"])
    pen.rectangle((1, 1, WIDTH - 2, HEIGHT - 2), outline=PALETTE["b"])
    corners = collage(WIDTH, HEIGHT, (grid(CORNER, FROSTED), 1, 1))
    corners.alpha_composite(ImageOps.mirror(corners))
    return printed((field, 3, 3), (corners, 3, 3), (ImageOps.flip(corners), 3, 3))


def _jumper(x: int, y: int) -> str:
    across, down = abs(x - X), abs(y - Y)
    radius = math.hypot(across, down)
    for limit, letter in ((9.5, "I"), (15.5, "i"), (18.5, "N"), (19.7, "B"), (20.7, "d")):
        if radius < limit:
            return letter
    if 23 <= down <= 27:
        diamond = abs((across + 3) % 6 - 3) + abs(down - 25)
        return {0: "y", 2: "w"}.get(diamond, "m")
    if down > 20:
        return "r" if down in (21, 29) else "m"
    return "r" if (across % 4, y % 4) in ((1, 0), (3, 0), (0, 1)) else "R"


def _snowflake() -> Image.Image:
    top = symmetric(FLAKE)
    flake = collage(top.width, 2 * top.height - 1, (top, 0, 0), (ImageOps.flip(top), 0, top.height - 1))
    return _back((painted((WIDTH, HEIGHT), _jumper), 0, 0), centred(flake, X, Y))


def _night(x: int, y: int) -> str:
    drift = y - round(55 + 1.5 * math.sin(x / 6 + 2))
    if drift >= 0:
        # The snow darkens towards the viewer, so that the pale frame still shows.
        shade = y - round(60 + math.sin(x / 4))
        return "w" if drift == 0 else "B" if shade < 0 else "b" if shade == 0 else "I"
    hill = y - round(45 + 2 * math.sin(x / 7))
    if hill >= 0:
        return "b" if hill < 2 else "I"
    above_hem = round(19 - x / 7 + 3 * math.sin(x / 5)) - y
    if 0 <= above_hem < 7 + (0, 2, 1, 3, 0)[x % 5]:
        return "LggGGGffff"[above_hem]
    return "nNi"[min(2, (y + 2 * ((x + y) % 2)) // 17)]


def _snow_cat() -> Image.Image:
    falling = ((5, 27), (40, 29), (6, 34), (15, 24), (8, 7), (17, 4), (22, 27), (27, 20))
    return _back(
        (painted((WIDTH, HEIGHT), _night), 0, 0),
        *((grid("B"), x, y) for x, y in falling),
        (grid(SPARK), 36, 22),
        (grid(SHADOW), X - 12, 56),
        (grid(FIR), 2, 39),
        (grid(FIR), 35, 33),
        (outlined(grid(SNOW_CAT), "N"), X - 13, 27),
    )


def pictures() -> dict[str, Image.Image]:
    return {"snowflake": _snowflake(), "snow-cat": _snow_cat()}
