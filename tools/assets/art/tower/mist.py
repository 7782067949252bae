"""What lies over the cat game's holes: a bank of fog, and eyes that give the next cat away."""

import numpy as np

from ..scenery.canvas import Canvas, spelled

FRAMES = 3
_OPAQUE_FROM = 15
# The centre and radius of each billow, from the back to the front.
_BILLOWS = (
    (11, 21, 10), (64, 21, 10), (29, 20, 12), (48, 21, 11), (8, 30, 8), (67, 30, 8), (22, 32, 12), (54, 31, 11),
    (38, 34, 11), (11, 38, 10), (64, 38, 10), (29, 40, 11), (48, 40, 10),
)  # fmt: skip
_EYES = (
    ".yy.......yy. yYkYy...yYkYy Ywkyy...Ywkyy yYkyo...yYkyo .ooo.....ooo.",
    "............. yyy.......yyy YwYky...YwYky yYyko...yYyko .ooo.....ooo.",
)


def fog_bank(frame: int) -> Canvas:
    """Both ends stand equally high and have no outline, so that neighbours merge."""
    bank = Canvas(76, 44)
    turn = frame * 2 * np.pi / FRAMES
    for index, x in enumerate((10, 28, 47, 65)):
        density = 1.25 - bank.distance(x + 2 * np.sin(turn + index), 14, 10, 11 - index % 2 * 2)
        bank.fill((density > bank.bayer + 0.5) & (bank.y < _OPAQUE_FROM + 4), "l")
    bank.fill(bank.rect(4, _OPAQUE_FROM, 68, 26) | bank.rect(14, 41, 48, 3), "l")
    for index, (x, y, radius) in enumerate(_BILLOWS):
        # The billows at the ends keep still, or the frame's edge would cut them.
        middle = x + (round(1.6 * np.sin(turn + index * 2)) if 12 < x < 63 else 0)
        height = min(radius * 0.7, 43 - y)
        billow = bank.ellipse(middle, y, radius, height)
        bank.ramp(billow, 2 - bank.distance(middle - 2, y - height, radius * 1.3, height * 1.45), "lB", 0.35)
        bank.fill(bank.rim(billow, 0, -1) & (abs(bank.x - middle + 2) < radius / 2), "w")
    bank.swap(bank.rim(bank.solid(), 0, 2) & (bank.y > 38), "lS Bl")
    return bank


def omen(frame: int) -> Canvas:
    """The eyes bring their own darkness, since the hole behind them is as bright as they are."""
    art = Canvas(15, 9)
    art.fill(art.ellipse(4, 4, 4, 4) | art.ellipse(10, 4, 4, 4) | art.rect(4, 1, 7, 8), "d")
    art.stamp(spelled(_EYES[frame]), 1, 2)
    return art
