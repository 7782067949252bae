"""The number game's title, one letter to a key."""

from PIL import Image

from ..grid import blank, grid
from .layers import moved, stack
from .stencils import Stencils

LETTERS = Stencils("letters", (8, 8))
# 1 is the lit edge, 2 the face, and 3 and 4 the sides.
CAP = "\n".join(
    ["..kkkkkkkkkk..", ".k1111111111k.", *["k122222222223k"] * 10, "k312222222234k", "k333333333344k"]
    + ["k333333333344k", "k433333334444k", ".k4444444444k.", "..kkkkkkkkkk.."]
)
# The cap's four tones, then its letter's.
IVORY, PUMPKIN, VIOLET = "wwelp", "YyOtu", "VvPpw"
# Keys sit unevenly, as if unseen fingers were on them.
DROPS = (0, 2, 1, 2, 0, 1, 2, 0, 1, 2, 0)
PITCH, WORD_GAP = 15, 6


def _key(letter: str, tones: str) -> Image.Image:
    ink = dict(zip("1234#", tones, strict=True))
    cap = grid(CAP, ink)
    return stack(cap, moved(LETTERS.draw(letter, ink=ink), 3, 3, cap.size))


def title() -> Image.Image:
    keys = [_key(letter, IVORY) for letter in "WHAT"] + [_key(letter, PUMPKIN) for letter in "NUMBER"]
    picture = blank(170, 20)
    for index, (key, drop) in enumerate(zip([*keys, _key("?", VIOLET)], DROPS, strict=True)):
        picture.alpha_composite(key, (index * PITCH + WORD_GAP * (index >= len("WHAT")), drop))
    return picture
