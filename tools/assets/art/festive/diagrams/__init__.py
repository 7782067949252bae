"""A wordless moving picture of how to play each game."""

from ...packing import Sheet
from . import cards, cat, number


def sprites() -> Sheet:
    return {f"how-{game}": film for part in (cat, cards, number) for game, film in part.films().items()}
