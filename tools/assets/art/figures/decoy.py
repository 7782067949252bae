"""The jack-o'-lantern that pops up in a cat's place."""

from PIL import Image, ImageDraw

from ..grid import blank
from ..packing import Sheet, Sprite
from .layers import moved, outlined, shaded, stack
from .stencils import Stencils

SIZE = (44, 44)
PARTS = Stencils("decoy", SIZE)
CANDLELIGHT = ({"1": "y", "2": "Y", "3": "w"}, {"1": "o", "2": "y", "3": "Y"})
# From the back to the front.
LOBES = ((2, 15, 20, 41), (23, 15, 41, 41), (7, 13, 25, 43), (18, 13, 36, 43), (14, 14, 29, 43))


def _lobe(box: tuple[int, int, int, int]) -> Image.Image:
    shape = blank(*SIZE)
    ImageDraw.Draw(shape).ellipse(box, fill="black")
    return shaded(shape, "O", ((-2, -4, "o"), (2, 3, "t"), (-1, 0, "t"), (1, 0, "t"), (0, -1, "y")))


def sprites() -> Sheet:
    rind = outlined(stack(*map(_lobe, LOBES), PARTS.draw("stalk")), "u")
    up = [moved(stack(rind, PARTS.draw("face", ink=light)), 0, frame) for frame, light in enumerate(CANDLELIGHT)]
    hit = [outlined(PARTS.draw("splat", f"bits-{frame}", ink=light), "u") for frame, light in enumerate(CANDLELIGHT)]
    return {"decoy-up": Sprite(up), "decoy-hit": Sprite(hit)}
