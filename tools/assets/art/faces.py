"""The players' portraits, the plates that they sit on, and the prize ticket."""

from PIL import Image, ImageChops

from . import collage
from .figures.layers import moved, outlined, stack
from .figures.stencils import Stencils
from .grid import blank, grid
from .packing import Sheet, Sprite
from .palette import PALETTE

NAMES = ("cat", "pumpkin", "ghost", "witch", "vampire", "mummy", "skull", "bat", "owl", "wolf", "frog", "monster")
LARGE = Stencils("faces", (32, 32))
SMALL = Stencils("small_faces", (12, 12))
# The lit colours, and then their shadows in the same order.
SHADOWS = {
    "cat": "bIir IiNR",
    "pumpkin": "yoO oOt",
    "ghost": "wB Bb",
    "witch": "oOt OtU",
    "vampire": "wVrRvPiI BvRmPpNi",
    "mummy": "wet elU",
    "skull": "we el",
    "bat": "V v",
    "owl": "OtUw tUue",
    "wolf": "lSw Sse",
    "frog": "gLG Ggf",
    "monster": "LgwlP gGlSp",
}
SHADOW_WIDTH = 3
# True greys, not the palette's, which would shift the hue of the player's colour that multiplies them.
GREYS = {"1": 255, "2": 228, "3": 196, "4": 150, "5": 110}
# A plate grows to its size by repeating its middle row and column.
PLATE = """
    ....kkkkk....
    ..kk11111kk..
    .k111111112k.
    .k113333323k.
    k11332222213k
    k11322222213k
    k11322222213k
    k11322222213k
    k11322222113k
    .k121111113k.
    .k233333334k.
    ..kk44444kk..
    ....kkkkk....
"""
# A small face hides most of its plate, so the outline takes a dark shade of the player's colour too.
SMALL_PLATE = """
    .555.
    51115
    51115
    51125
    .555.
"""
TICKET = """
    .........
    qqqqqqqqr
    qrrrrrwrR
    .rrYrrrR.
    .qYwYrwR.
    .qrYrrrR.
    qrrrrrwrR
    RRRRRRRRR
    .........
"""


def _face(name: str) -> Image.Image:
    face = LARGE.draw(name)
    shadows = dict(zip(*SHADOWS[name].split(), strict=True))
    far_side = ImageChops.subtract(face.getchannel("A"), moved(face, -SHADOW_WIDTH, -1).getchannel("A"))
    # Ears and wings on the lit side have a right edge too, but are too thin to shade.
    far_side.paste(0, (0, 0, face.width // 2, face.height))
    face.paste(LARGE.draw(name, ink=shadows), mask=far_side)
    return outlined(stack(face, LARGE.draw(f"{name}-marks")), "k")


def _plate(text: str, size: int) -> Image.Image:
    colours = PALETTE | {sign: (grey, grey, grey, 255) for sign, grey in GREYS.items()}
    rows = text.split()
    middle = len(rows) // 2
    steps = [*range(middle), *[middle] * (size - 2 * middle), *range(middle + 1, len(rows))]
    plate = blank(size, size)
    plate.putdata([colours[rows[y][x]] for y in steps for x in steps])
    return plate


def sheet() -> Sheet:
    pictures = {
        **{f"face-{name}": _face(name) for name in NAMES},
        **{f"face-{name}-small": outlined(SMALL.draw(name), "k") for name in NAMES},
        "face-plate": _plate(PLATE, 36),
        "face-plate-small": _plate(SMALL_PLATE, 14),
        "icon-prize-ticket": collage.outlined(grid(TICKET)),
    }
    return {name: Sprite([picture]) for name, picture in pictures.items()}
