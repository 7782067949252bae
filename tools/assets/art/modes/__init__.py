"""A small picture for each mode, which shows without words what is special about it."""

from ..packing import Sheet, Sprite
from . import cards, cat, number


def sheet() -> Sheet:
    games = {"cat": cat.pictures(), "cards": cards.pictures(), "number": number.pictures()}
    return {
        f"mode-{game}-{mode}": Sprite([picture])
        for game, pictures in games.items()
        for mode, picture in pictures.items()
    }
