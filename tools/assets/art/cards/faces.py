"""The faces of the deck, at full size and in miniature. A frame's number is suit * 13 + rank - 1."""

from collections.abc import Callable

from PIL import Image

from ..collage import Piece, centred, collage, outlined
from ..packing import Sheet, Sprite
from . import marks
from .aces import ace
from .courts import court
from .marks import Ink
from .stock import MIDDLE_X, MIDDLE_Y, both_ways_up, printed, rounded

JACK = 11
COLUMN = 9
# The heights above the middle at which pips stand: in the two outer columns, and in the middle one.
LAYOUTS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (23, -23)),
    3: ((), (23, 0, -23)),
    4: ((23, -23), ()),
    5: ((23, -23), (0,)),
    6: ((23, 0, -23), ()),
    7: ((23, 0, -23), (12,)),
    8: ((23, 0, -23), (12, -12)),
    9: ((23, 8, -8, -23), (0,)),
    10: ((23, 8, -8, -23), (15, -15)),
}


def _pips(suit: int, rank: int, ink: Ink) -> list[Piece]:
    outer, middle = LAYOUTS[rank]
    places = [(x, y) for y in outer for x in (-COLUMN, COLUMN)] + [(0, y) for y in middle]
    pip = marks.pip(suit, ink)
    return [centred(pip.rotate(180) if y < 0 else pip, MIDDLE_X + x, MIDDLE_Y - y) for x, y in places]


def _card(suit: int, rank: int, mark: str, ink: Ink) -> Image.Image:
    if rank == 1:
        picture = [(ace(suit, ink), 0, 0)]
    elif rank >= JACK:
        picture = [(court(rank - JACK, ink), 0, 0)]
    else:
        picture = _pips(suit, rank, ink)
    return printed(
        *picture, both_ways_up(centred(marks.index(mark, ink.index), 6, 8), (marks.small_pip(suit, ink.index), 3, 15))
    )


def _miniature(suit: int, rank: int, mark: str, ink: Ink) -> Image.Image:
    numeral = marks.small_index(mark, ink.index)
    stock = outlined(collage(15, 21, (rounded(15, 21, "e", 1), 0, 0), (rounded(15, 20, "w", 1), 0, 0)), "d")
    return collage(17, 23, (stock, 0, 0), centred(numeral, 8, 6), centred(marks.small_pip(suit, ink.pip[1]), 8, 16))


def sprites(language: str) -> Sheet:
    ranks = marks.ranks(language)

    def deck(draw: Callable[[int, int, str, Ink], Image.Image], suits: tuple[Ink, ...]) -> Sprite:
        return Sprite(
            [draw(suit, rank, mark, ink) for suit, ink in enumerate(suits) for rank, mark in enumerate(ranks, 1)]
        )

    return {
        "card": deck(_card, marks.TWO_COLOURS),
        "card-four": deck(_card, marks.FOUR_COLOURS),
        "card-mini": deck(_miniature, marks.TWO_COLOURS),
        "card-mini-four": deck(_miniature, marks.FOUR_COLOURS),
        "rank": Sprite([collage(11, 9, centred(marks.small_index(mark, "w"), 5, 4)) for mark in ranks]),
    }
