"""The witch's table: her deck, her cauldron and those who sit at it."""

from translations import ENGLISH

from ..packing import Sheet
from . import backs, cauldron, children, crone, faces, pot, prize_backs, witch


def sheet() -> Sheet:
    table = faces.sprites(ENGLISH) | backs.sprites() | cauldron.sprites() | pot.sprites()
    return table | witch.sprites() | crone.sprites() | children.sprites() | prize_backs.sprites()
