"""The Staircase's steps, and the place for a card on one."""

from PIL import Image

from ..collage import inks
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from ..ui.nine_slice import widened
from .shading import cushion

STEP = """
    kkkkkkkkk
    k1111112k
    k2222223k
    k5555555k
    k3444445k
    k3444445k
    k3444445k
    k3555555k
    kkkkkkkkk
"""
# Free, lit and dim, each from the tread's edge down to its shadow.
STONES = ("wBlSs", "wYyOt", "IiiNn")


def slot(width: int, height: int, ink: str) -> Image.Image:
    dashes = Canvas(width, height)
    edge = cushion(dashes, 0, 0, width, height, 1) & ~dashes.rect(1, 1, width - 2, height - 2)
    across, down = abs(dashes.x - width // 2), abs(dashes.y - height // 2)
    gaps = ((across % 5 // 2 == 1) & (across < width // 2 - 1)) | ((down % 5 // 2 == 1) & (down < height // 2 - 1))
    dashes.fill(edge & ~gaps, ink)
    return dashes.image()


def sprites() -> Sheet:
    return {
        "stair-stone": Sprite([widened(STEP, 12, inks("12345", tones)) for tones in STONES], border=4),
        "stair-slot": Sprite([slot(17, 23, "w")]),
    }
