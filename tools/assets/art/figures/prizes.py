"""The hats, pointers and flames of the prize counter."""

from ..packing import Sheet, Sprite
from . import large_prize_paws, prize_paws
from .layers import outlined
from .stencils import Stencils

HATS = Stencils("prize_hats", (28, 20))
FLAMES = Stencils("prize_flames", (10, 14))
HAT_NAMES = "party sailor toadstool ice-cream pirate jester seagull octopus cauldron carousel"
FLAME_NAMES = "heart ghost sparkler rainbow"


def sprites() -> Sheet:
    sheet = {f"hat-{name}": Sprite([outlined(HATS.draw(name), "k")]) for name in HAT_NAMES.split()}
    for name in prize_paws.DRAWINGS:
        sheet[f"paw-{name}"] = Sprite(prize_paws.frames(name))
        sheet[f"paw-{name}-large"] = Sprite(large_prize_paws.frames(name))
    for name in FLAME_NAMES.split():
        sheet[f"flame-{name}"] = Sprite([FLAMES.draw(f"{name}-{frame}") for frame in range(4)])
    return sheet
