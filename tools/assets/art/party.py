"""Party Night: its seats, players, props and prizes, its booth on the menu, and its moving pictures."""

from .festive import booth, curse, diagrams, flights, icons, modes, players, prizes, props, seats, stairs, tug, watch
from .packing import Sheet


def sheet() -> Sheet:
    parts = (booth, curse, flights, icons, modes, players, prizes, props, seats, stairs, tug, watch)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}


def sheets() -> dict[str, Sheet]:
    return {"party_diagrams": diagrams.sprites()}
