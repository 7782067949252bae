"""The cat in all its poses, with the holes, decoys and effects of its game."""

from .figures import decoy, effects, hole, lounging, popping, sitting
from .figures.fur import BLACK, GOLD
from .packing import Sheet


def sheet() -> Sheet:
    cats = popping.sprites("cat", BLACK) | popping.sprites("gold", GOLD) | lounging.sprites() | sitting.sprites()
    return cats | hole.sprites() | decoy.sprites() | effects.sprites()
