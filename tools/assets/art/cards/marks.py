"""Ranks and suits, and the inks that they are printed in."""

from dataclasses import dataclass

from PIL import Image

from ..collage import inks, strip

RANKS = """
    ..222.. .22222. .22222. ...222. 2222222 .22222. 2222222 .22222. .22222. 22..2222. ...2222 .22222. 22...22
    .22222. 22...22 22...22 ..2222. 22..... 22...22 22...22 22...22 22...22 22.22..22 ....22. 22...22 22..22.
    22...22 .....22 .....22 .22.22. 22..... 22..... .....22 22...22 22...22 22.22..22 ....22. 22...22 22.22..
    22...22 ....222 .....22 22..22. 222222. 222222. ....22. 22...22 22...22 22.22..22 ....22. 22...22 2222...
    22...22 ...222. ..2222. 22..22. .....22 22...22 ....22. .22222. 22...22 22.22..22 ....22. 22...22 222....
    2222222 ..222.. .....22 2222222 .....22 22...22 ...22.. 22...22 .222222 22.22..22 ....22. 22.2.22 2222...
    22...22 .222... .....22 ....22. .....22 22...22 ...22.. 22...22 .....22 22.22..22 22..22. 22.2222 22.22..
    22...22 222.... 22...22 ....22. 22...22 22...22 ..22... 22...22 22...22 22.22..22 22..22. 22..22. 22..22.
    22...22 2222222 .22222. ....22. .22222. .22222. ..22... .22222. .22222. 22..2222. .2222.. .222.22 22...22
"""
SMALL_PIPS = """
    ..222.. ...2... .22.22. ...2...
    ..222.. ..222.. 2222222 ..222..
    22.2.22 .22222. 2222222 .22222.
    2222222 2222222 2222222 2222222
    22.2.22 .22222. .22222. 2222222
    ...2... ..222.. ..222.. 22.2.22
    ..222.. ...2... ...2... ..222..
"""
PIPS = """
    ...222... ....2.... .222.222. ....2....
    ..21222.. ...222... 221222222 ...222...
    ..22223.. ..21222.. 212222223 ..21222..
    ...223... .2122222. 222222223 .2122222.
    .22.2.22. 222222223 222222223 212222223
    212222223 .2222223. .2222223. 222222223
    222222223 ..22223.. ..22223.. 222222233
    .23.2.33. ...223... ...223... .23.2.33.
    ...223... ....3.... ....3.... ...223...
"""


@dataclass(frozen=True)
class Ink:
    """Runs of palette letters, from light to dark."""

    pip: str
    robe: str
    # The colour of the corner index, which has to read on cream.
    index: str
    # The sky behind a court figure.
    sky: str


BLACK = Ink(pip="Pdd", robe="VvP", index="d", sky="p")
SLATE = Ink(pip="Idd", robe="lSs", index="d", sky="N")
RED = Ink(pip="qrR", robe="qrR", index="R", sky="m")
GREEN = Ink(pip="gGG", robe="LgG", index="G", sky="f")
BLUE = Ink(pip="bII", robe="BbI", index="I", sky="i")
# Clubs, diamonds, hearts, spades.
TWO_COLOURS = (SLATE, RED, RED, BLACK)
FOUR_COLOURS = (GREEN, BLUE, RED, BLACK)


def ranks(letter: str) -> list[Image.Image]:
    return strip(RANKS, {"2": letter})


def small_pip(suit: int, letter: str) -> Image.Image:
    return strip(SMALL_PIPS, {"2": letter})[suit]


def pip(suit: int, ink: Ink) -> Image.Image:
    return strip(PIPS, inks("123", ink.pip))[suit]
