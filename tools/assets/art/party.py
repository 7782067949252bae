"""Party Night: its seats, players, diagrams and prizes, and its booth on the menu."""

from .festive import booth, curse, diagrams, icons, modes, players, prizes, seats
from .packing import Sheet


def sheet() -> Sheet:
    parts = (booth, curse, diagrams, icons, modes, players, prizes, seats)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}
