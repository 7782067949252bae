"""The number game's modes: a ghost with a secret, a crowd of candles, and a masked liar."""

from PIL import Image

from ..collage import collage, symmetric
from ..grid import grid
from .picture import picture

# Left halves.
GHOST = """
    .....Bwww ...Bwwwww ..Bwwwwww .Bwwwwwww .Bwwwwwww BwwwNNwww BwwwNNwww BwwwNNwww Bwqqwwwww BwwwwwwNw BwwwwwwwN
    Bwwwwwwww Bwwwwwwww Bwwwwwwww Bwwwwwwww BBwwBwwwB BBBBBBwBB BB..BBB..
"""
MASK = "..q....... ..rr...... ..rrR..... ...R...... .......... vvvvvvvv.. .PPPPPPPvv .PPPwwwkPP .PPPwwwkPP ..PPPPPPP."
QUERY = ".YYYYy. YYyyyYy Yyo.Yyo ....Yyo ..YYyo. ..Yyo.. ..yoo.. ....... ..YYy.. ..yoo.."
NOSE = ".............LLg ............LLgG ............gG.. ooooooooooooOoooOO OOOOOOOOOOtttttt.. ttttt"
SMIRK = "N...... .N..... ..NNNNN"
FLAME = "..o .oy .yw .oY"


def _candle(height: int, width: int = 3) -> Image.Image:
    wax = grid(" ".join(["Y" * width] + ["w" * (width - 1) + "e"] * (height - 1)))
    flame = symmetric(FLAME if width > 3 else ".o .y oY oY")
    return collage(width, flame.height + 1 + height, (flame, 0, 0), (wax, 0, flame.height + 1))


def pictures() -> dict[str, Image.Image]:
    ghost = symmetric(GHOST)
    back = [(_candle(8 - abs(index - 3)), 1 + index * 4, abs(index - 3)) for index in range(7)]
    front = [(_candle(4 + index % 2), index * 5 + 1, 13 - index % 2) for index in range(6)]
    blank_mouth = (grid("wwwwwwwwwwwww " * 3), 3, 10)
    liar = collage(
        19, 21, (ghost, 1, 3), blank_mouth, (grid("www www"), 8, 12), (symmetric(MASK), 0, 0), (grid(SMIRK), 4, 15)
    )
    return {
        "classic": picture((ghost, 1, 2), (grid(QUERY), 22, 0), (_candle(4, 5), 23, 13)),
        "hard": picture(*back, *front),
        "liar": picture((liar, 1, 1), (grid(NOSE), 11, 8)),
    }
