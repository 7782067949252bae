"""The charms of Nine Lives: every grid in figures/grids/charms.txt becomes the sprite `charm-NAME`."""

from PIL import Image

from .figures.layers import outlined
from .figures.stencils import Stencils
from .packing import Sheet, Sprite

SIZE = 18
# An outline would make the empty place look like one more charm.
SLOT = "slot"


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


def sheet() -> Sheet:
    charms = _Charms("charms", (SIZE, SIZE))
    return {f"charm-{name}": Sprite([charms.picture(name)]) for name in charms.names()}
