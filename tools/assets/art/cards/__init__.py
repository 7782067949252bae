"""The witch's table: her deck, her cauldron, her candle and herself."""

from ..packing import Sheet
from . import backs, candle, cauldron, faces, witch


def sheet() -> Sheet:
    return faces.sprites() | backs.sprites() | cauldron.sprites() | candle.sprites() | witch.sprites()
