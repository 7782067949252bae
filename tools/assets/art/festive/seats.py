"""A seat's card, whose pale border the game tints with that person's colour."""

from ..packing import Sheet, Sprite
from ..ui.nine_slice import widened

CARD = """
    ..kkkkk..
    .kwwwwek.
    kwedddelk
    kwdddddek
    kwdddddek
    kwdddddek
    keedddelk
    .kleeelk.
    ..kkkkk..
"""
LIT_CARD = """
    .kkkkkkk.
    kwwwwwwwk
    kwwwwwwwk
    kwwSSSwwk
    kwwSdSwwk
    kwwSSSwwk
    kwwwwwwwk
    kewwwwwek
    .kkkkkkk.
"""


def sprites() -> Sheet:
    return {"seat-card": Sprite([widened(card, 12) for card in (CARD, LIT_CARD)], border=4)}
