"""The jack-o'-lantern that pops up in a cat's place."""

from PIL import Image, ImageDraw

from ..grid import blank
from ..packing import Sheet, Sprite
from .layers import moved, outlined, shaded, stack
from .stencils import Stencils

SIZE = (44, 44)
PARTS = Stencils("decoy", SIZE)
# The face is mostly dark, so that a glance cannot take it for the bright-eyed golden cat.
CANDLELIGHT = ({"1": "y", "2": "Y"}, {"1": "o", "2": "y"})
# From the back to the front.
LOBES = ((2, 15, 20, 41), (23, 15, 41, 41), (7, 13, 25, 43), (18, 13, 36, 43), (14, 14, 29, 43))
SQUASHED_LOBES = ((1, 26, 20, 41), (23, 26, 42, 41), (5, 24, 25, 43), (18, 24, 38, 43), (13, 24, 30, 43))


def _lobe(box: tuple[int, int, int, int]) -> Image.Image:
    shape = blank(*SIZE)
    ImageDraw.Draw(shape).ellipse(box, fill="black")
    return shaded(shape, "o", ((3, 6, "O"), (-1, 0, "O"), (1, 2, "t"), (0, -2, "y")))


def sprites() -> Sheet:
    rind = outlined(stack(*map(_lobe, LOBES), PARTS.draw("stalk")), "u")
    up = [moved(stack(rind, PARTS.draw("face", ink=light)), 0, frame) for frame, light in enumerate(CANDLELIGHT)]
    burst = stack(*map(_lobe, SQUASHED_LOBES), PARTS.draw("splat"))
    hit = [outlined(stack(moved(burst, 0, frame), PARTS.draw(f"bits-{frame}")), "u") for frame in range(2)]
    return {"decoy-up": Sprite(up), "decoy-hit": Sprite(hit)}
