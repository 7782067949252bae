"""The number game's title, one letter to a key."""

from dataclasses import dataclass
from itertools import cycle

from PIL import Image

from ..grid import blank, grid
from ..palette import PALETTE
from ..writing.capitals import BOLD, SQUARE
from ..writing.glyphs import Cut, Shape
from ..writing.sign import Sign

WIDTH, HEIGHT = 170, 20
# The cap's four tones, then its letter's.
IVORY, PUMPKIN, VIOLET = "wwelp", "YyOtu", "VvPpw"
# Keys sit unevenly, as if unseen fingers were on them.
DROPS = (0, 2, 1, 2, 0, 1, 2, 0, 1, 2, 0, 2, 1)
MARKS = "?!¿¡？！"


@dataclass(frozen=True)
class Keys:
    cut: Cut
    width: int
    # Between keys; at -1 they share an outline.
    gap: int
    word_gap: int = 6
    height: int = 18
    letter_top: int = 3


# From the roomiest to the tightest.
FOR_CAPITALS = (
    Keys(SQUARE, 14, 1),
    Keys(SQUARE, 14, 0),
    Keys(SQUARE, 14, -1),
    Keys(BOLD, 12, 0, letter_top=4),
    Keys(BOLD, 12, -1, word_gap=5, letter_top=4),
)
FOR_IDEOGRAPHS = tuple(Keys({}, 17, gap, height=19, letter_top=2) for gap in (1, -1))


def _key(keys: Keys, letter: Shape, tones: str) -> Image.Image:
    # 1 is the lit edge, 2 the face, and 3 and 4 the sides. The fourth column is repeated to fill the width.
    rows = ["..kkkkk..", ".k11111k.", *["k1222223k"] * (keys.height - 8), "k3122234k", "k3333344k"]
    rows += ["k3333344k", "k4334444k", ".k44444k.", "..kkkkk.."]
    rows = [row[:3] + row[3] * (keys.width - 8) + row[4:] for row in rows]
    cap = grid("\n".join(rows), dict(zip("1234", tones[:4], strict=True)))
    corner = ((keys.width - letter.width) // 2, max(2, keys.letter_top - letter.rise))
    cap.paste(PALETTE[tones[4]], corner, Image.fromarray(letter.mask))
    return cap


def _words(sign: Sign) -> list[str]:
    words: list[str] = []
    for word in sign.lines(1)[0].split():
        # French sets a space before a question mark, which needs no gap on a key of its own colour.
        if words and word in MARKS:
            words[-1] += word
        else:
            words.append(word)
    return words


def _tones(words: list[str]) -> list[str]:
    """The last word is pumpkin, or the second half of a title that is all one word."""
    text = "".join(words)
    split = len(text) - len(words[-1]) if len(words) > 1 else len(text.rstrip(MARKS)) // 2
    return [VIOLET if letter in MARKS else IVORY if at < split else PUMPKIN for at, letter in enumerate(text)]


def title(sign: Sign) -> Image.Image:
    words = _words(sign)
    letters = [(letter, gaps) for gaps, word in enumerate(words) for letter in word]
    for keys in FOR_IDEOGRAPHS if sign.ideographic else FOR_CAPITALS:
        lefts = [at * (keys.width + keys.gap) + gaps * keys.word_gap for at, (_, gaps) in enumerate(letters)]
        width = lefts[-1] + keys.width
        if width <= WIDTH:
            break
    else:
        raise sign.error(f"is {width} pixels wide on the narrowest keys, and there is room for {WIDTH}")
    picture = blank(WIDTH, HEIGHT)
    for (letter, _), left, tones, drop in zip(letters, lefts, _tones(words), cycle(DROPS), strict=False):
        key = _key(keys, sign.shape(letter, keys.cut, stoop=1), tones)
        picture.alpha_composite(key, ((WIDTH - width) // 2 + left, drop * (HEIGHT - keys.height) // 2))
    return picture
