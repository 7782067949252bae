"""The charms of Nine Lives: every grid in figures/grids/charms.txt becomes the sprite `charm-NAME`."""

import numpy as np
from PIL import Image

from .figures.layers import outlined
from .figures.stencils import Stencils
from .packing import Sheet, Sprite
from .scenery.canvas import Canvas, spelled

SIZE = 18
# An outline would make the empty place look like one more charm.
SLOT = "slot"
_CORNER = "YYYy YwyO YyO. yO.."
_GLINT = "..w.. ..w.. wwwww ..w.. ..w.."


class _Charms(Stencils):
    def names(self) -> list[str]:
        return list(self._grids)

    def picture(self, name: str) -> Image.Image:
        drawing = self.draw(name)
        if name == SLOT:
            return drawing
        box = drawing.getbbox()
        if box is None or min(box) < 1 or max(box) > SIZE - 1:
            raise ValueError(f"the charm {name} is empty or leaves no room for its outline")
        return outlined(drawing, "k")


def _gilt(frame: int) -> Image.Image:
    """Draws the gold frame that is laid over a gilded charm."""
    art = Canvas(SIZE, SIZE)
    art.ramp(~art.rect(1, 1, SIZE - 2, SIZE - 2), (art.x + art.y + frame * 6) // 3 % 4, "oyYy")
    for _ in range(4):
        art.stamp(spelled(_CORNER), 0, 0)
        art.pixels = np.rot90(art.pixels).copy()
    art.stamp(spelled(_GLINT), *((0, 0), (SIZE - 5, SIZE - 5))[frame])
    art.stamp(spelled(".w. www .w."), *((SIZE - 3, 9), (6, 0))[frame])
    return art.image()


def sheet() -> Sheet:
    charms = _Charms("charms", (SIZE, SIZE))
    drawn = {f"charm-{name}": Sprite([charms.picture(name)]) for name in charms.names()}
    return drawn | {"charm-gilt": Sprite([_gilt(0), _gilt(1)])}
