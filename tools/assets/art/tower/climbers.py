"""The portraits of the cats that climb."""

from ..figures.layers import outlined
from ..figures.stencils import Stencils
from ..packing import Sheet, Sprite

SIZE = 24
NAMES = ("sooty", "marmalade", "duchess", "smudge", "wisp", "patches")


def sprites() -> Sheet:
    cats = Stencils("climbers", (SIZE, SIZE))
    return {f"climber-{name}": Sprite([outlined(cats.draw(name), "k")]) for name in NAMES}
