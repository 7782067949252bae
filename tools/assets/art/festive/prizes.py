"""The podium's blocks and the rosette."""

from ..collage import inks
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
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
# The left half, and the shadows that the right half takes.
ROSETTE = """
    .....qr ..qq.qr ..qrrRR qq.rRYY qrrRYww .rRYwYY qrRYYYY qrRYYYY .rRyYYY rrrRyYY rr.rRyy ..rrrRR ..RR.rr
    ...kkkk ..bBbI. ..bBb.. .bBbI.. .b..I..
"""
SHADOWS = "qr rR Rm wY Yy yo"
JEWEL = ".Bb. BwbI bbbI .II."


def _rosette() -> Canvas:
    half, rosette = spelled(ROSETTE), Canvas(14, 18)
    rosette.stamp(half, 0, 0)
    rosette.stamp(half.flipped().recoloured(SHADOWS), 7, 0)
    rosette.stamp(spelled(JEWEL), 5, 5)
    return rosette.outlined("k")


def sprites() -> Sheet:
    blocks = [widened(BLOCK, 14, inks("123456", tones)) for tones in MATERIALS]
    return {"podium": Sprite(blocks, border=5), "award": Sprite([_rosette().image()])}
