"""The cat game's modes: a snail's pace, lightning, and a golden cat at midnight."""

from PIL import Image

from ..collage import collage, inks, symmetric
from ..grid import grid
from .picture import picture

# Left halves. 1 is the rim of light and 2 the fur.
HEAD = """
    .1....... 121...... 1q21..... 1qq21.... 1qq221111 122222222 122222222 122222222 122222222 122222222 122222222
    12222222q .12222222 ..1122222 ....11111
"""
CALM = "....... .yy.... y..y... y..y..."
CALM_MOUTH = "V.V.V .V.V."
FIERCE = "yy..... yYyy... yYkyy.. .ykyy.. ....... ....... ....wRR ....w.R"
BRIGHT = ".kkk... kwkkk.. kkkkk.. kkkgk.. .kkk..."
HOLE = "....UUttttt .UUtOOooooo UtOooyyyYYY UtOoyyYYYYY UttOOoooooo .UUtttttttt ...UUUUUUUU"
SNAIL = """
    ........w..w ..qqqr..L..L .qwqqrr.g..g qqRRRqrRLLLg qqRqRqrRLkLk qrRqqqRRLLLg .rrRRRR.LLg. .LLLLLLLLgg. LggggggggG..
"""
BOLT = """
    .....wYYYy ....wYYYy. ....YYYy.. ...wYYy... ...YYYy... ..wYYy.... ..YYYYYYYy .wYYYYYYy. .yyyyYYy.. ....YYy...
    ....YYy... ...YYy.... ...Yy..... ..Yy...... ..y....... .y........
"""
MOON = """
    ....wwwB... ..wwwB..... .wwwB...... .wwB....... wwwB....... wwwB....... wewB....... wwwwB...... wwwwwB....B
    .wwewwBBBB. .BwwwwwwB.. ...BBBB....
"""
HEART = "qr.rr rrrrR .rrR. ..R.."


def _head(tones: str, face: str) -> Image.Image:
    return collage(17, 15, (symmetric(HEAD, inks("12", tones)), 0, 0), (symmetric(face), 2, 6))


def pictures() -> dict[str, Image.Image]:
    calm = collage(17, 15, (_head("bd", CALM), 0, 0), (grid(CALM_MOUTH), 6, 12))
    streaks = [(grid("w" * length), x, y) for x, y, length in ((0, 8, 3), (0, 12, 2), (0, 16, 4))]
    hearts = [(grid(HEART), 6 + 7 * index, 18) for index in range(3)]
    return {
        "easy": picture((symmetric(HOLE), 0, 14), (calm, 2, 2), (grid(SNAIL), 18, 13)),
        "hard": picture(*streaks, (_head("rd", FIERCE), 4, 4), (grid(BOLT), 20, 3)),
        "midnight": picture((grid(MOON), 0, 0), (_head("Yy", BRIGHT), 12, 1), *hearts),
    }
