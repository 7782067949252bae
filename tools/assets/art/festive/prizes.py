"""The podium's blocks, the stars, and the track that the standings climb."""

from PIL import Image

from ..collage import inks, outlined, strip
from ..packing import Sheet, Sprite
from ..scenery.canvas import mirrored, spelled
from ..ui.nine_slice import widened

BLOCK = """
    kkkkkkkkkkk
    kww1111112k
    k122222223k
    k333333334k
    k123555534k
    k123666534k
    k123666534k
    k123666534k
    k123333334k
    k344444444k
    kkkkkkkkkkk
"""
# Gold, silver, bronze and wood: four tones of trim from light to dark, then the face's edge and the face.
MATERIALS = ("YyoOuU", "wBlSNi", "oOtUuU", "ttUudu")
# The left half.
STAR = """
    ........y .......yy .......yy ......yyy ......yyy yyyyyyyyy yyyyyyyyy .yyyyyyyy ..yyyyyyy ...yyyyyy ....yyyyy
    ...yyyyyy ...yyyyyy ..yyyyyyy ..yyyyy.. ..yyy.... ..y......
"""
STAR_FACE = ".u...u. .u...u. q.....q ..u.u.. ...u..."
SMALL_STARS = """
    ....l.... ....Y....
    ...ldl... ...YYy...
    ...ldl... ...Ywy...
    llldddlll YYYYYyyyo
    .ldddddl. .yYYyyyo.
    ..ldddl.. ..yyyyo..
    ..ldldl.. ..yyoyo..
    .lll.lll. .yyo.ooO.
    .ll...ll. .oO...OO.
"""
STEPS = """
    .llll. .wYYY.
    lSSSSs YYyyyo
    SSSSss yyyyoO
    .ssss. .oOOO.
"""
FLAGS = """
    Yy........ Yy........
    yo........ yo........
    ewwii..... e....iwwi.
    ewwiiwwii. ewwiiiwwi.
    eiiwwwwii. ewwiiwiiw.
    eiiwwiiww. eiiwwwiiw.
    ewwiiiiww. eiiwwiwwi.
    ewwiiwwii. ewwiiiwwi.
    e....wwii. ewwii.....
    e......... e.........
    e......... e.........
    e......... e.........
    l......... l.........
    lS........ lS........
"""


def star(won: bool) -> Image.Image:
    shape = mirrored(STAR)
    solid = shape.solid()
    if won:
        shape.fill(shape.rim(solid, 2, 0) | shape.rim(solid, 0, 2), "o")
        shape.fill(shape.rim(solid, 1, 0) | shape.rim(solid, 0, 1), "O")
        shape.fill(shape.rim(solid, -1, 0) | shape.rim(solid, 0, -1), "Y")
        shape.stamp(spelled("..w ..w .w. ww."), 6, 2)
        shape.stamp(spelled(STAR_FACE), 5, 6)
    else:
        shape.fill(solid, "d")
        shape.fill(shape.border(solid) | (solid & ((shape.x % 16 == 0) | (shape.y % 16 == 0))), "l")
    return shape.outlined("k").image()


def small_star(won: bool) -> Image.Image:
    return outlined(strip(SMALL_STARS)[won])


def sprites() -> Sheet:
    blocks = [widened(BLOCK, 14, inks("123456", tones)) for tones in MATERIALS]
    return {
        "podium": Sprite(blocks, border=5),
        "party-star": Sprite([star(won=False), star(won=True)]),
        "track-step": Sprite([outlined(step) for step in strip(STEPS)]),
        "track-flag": Sprite([outlined(flag) for flag in strip(FLAGS)]),
    }
