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
    2: ((), (20, -20)),
    3: ((), (20, 0, -20)),
    4: ((20, -20), ()),
    5: ((20, -20), (0,)),
    6: ((20, 0, -20), ()),
    7: ((20, 0, -20), (10,)),
    8: ((20, 0, -20), (10, -10)),
    9: ((21, 7, -7, -21), (0,)),
    10: ((21, 7, -7, -21), (14, -14)),
}


def _pips(suit: int, rank: int, ink: Ink) -> list[Piece]:
    outer, middle = LAYOUTS[rank]
    places = [(x, y) for y in outer for x in (-COLUMN, COLUMN)] + [(0, y) for y in middle]
    pip = marks.pip(suit, ink)
    return [centred(pip.rotate(180) if y < 0 else pip, MIDDLE_X + x, MIDDLE_Y - y) for x, y in places]


def _card(suit: int, rank: int, numeral: Image.Image, ink: Ink) -> Image.Image:
    if rank == 1:
        picture = [(ace(suit, ink), 0, 0)]
    elif rank >= JACK:
        picture = [(court(rank - JACK, ink), 0, 0)]
    else:
        picture = _pips(suit, rank, ink)
    return printed(*picture, both_ways_up((numeral, 3, 3), (marks.small_pip(suit, ink.pip[1]), 3, 14)))


def _miniature(suit: int, _rank: int, numeral: Image.Image, ink: Ink) -> Image.Image:
    stock = outlined(collage(15, 21, (rounded(15, 21, "e", 1), 0, 0), (rounded(15, 20, "w", 1), 0, 0)), "d")
    return collage(17, 23, (stock, 0, 0), centred(numeral, 8, 6), centred(marks.small_pip(suit, ink.pip[1]), 8, 16))


def _deck(draw: Callable[[int, int, Image.Image, Ink], Image.Image], suits: tuple[Ink, ...]) -> Sprite:
    return Sprite(
        [
            draw(suit, rank, numeral, ink)
            for suit, ink in enumerate(suits)
            for rank, numeral in enumerate(marks.ranks(ink.index), start=1)
        ]
    )


def sprites() -> Sheet:
    return {
        "card": _deck(_card, marks.TWO_COLOURS),
        "card-four": _deck(_card, marks.FOUR_COLOURS),
        "card-mini": _deck(_miniature, marks.TWO_COLOURS),
        "card-mini-four": _deck(_miniature, marks.FOUR_COLOURS),
        "rank": Sprite([collage(11, 9, centred(numeral, 5, 4)) for numeral in marks.ranks("w")]),
    }
