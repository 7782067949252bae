"""The hats that are won in Nine Lives."""

from .figures.layers import outlined
from .figures.stencils import Stencils
from .packing import Sheet, Sprite

HATS = Stencils("lighthouse_hats", (28, 20))


def sheet() -> Sheet:
    return {f"hat-{name}": Sprite([outlined(HATS.draw(name), "k")]) for name in ("keeper", "lamp", "moon")}
