"""What is laid over the cauldron: the sweets at stake, and the froth that sweeps them away."""

from random import Random

from PIL import Image

from ..collage import Piece, centred, collage, outlined, strip
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from ..ui.particles import SPARK, SWEETS
from .cauldron import HEIGHT, WIDTH

# The sweets that each frame adds to the heap.
LAYERS = (
    ((21, 22), (29, 22)),
    ((14, 21), (36, 21), (25, 18)),
    ((18, 16), (32, 16), (10, 19), (40, 19)),
    ((13, 14), (37, 14), (22, 12), (29, 12)),
    ((17, 9), (33, 9), (25, 8), (7, 16), (43, 16)),
    ((10, 10), (40, 10), (20, 5), (30, 5), (25, 4)),
)
SPILT = ((6, 24), (43, 26), (5, 47), (46, 47))
# Per frame: the height of the froth, how far it has run down the pot, and how far its drops have flown.
BOIL = ((9, 4, 0), (17, 13, 1), (12, 23, 2), (5, 28, 3))
# Each stream's column, half width and share of the run.
STREAMS = ((8, 2, 0.8), (16, 3, 1), (26, 2, 0.55), (34, 3, 0.95), (42, 2, 0.7))
DROPS = ((-1, 13, 10), (1, 14, 11), (-1, 7, 15), (1, 6, 16))


def _heap(size: int) -> Image.Image:
    sweets, dice = [outlined(sweet, "u") for sweet in strip(SWEETS)], Random(3)
    places = [place for layer in LAYERS[: size + 1] for place in layer]
    kinds = [(1, 0, 2, 4, 1, 3, 0, 5)[index % 8] for index in range(len(places))]
    turns = [dice.choice((0, 0, 90, 270)) if kind != 4 else 0 for kind in kinds]
    pieces: list[Piece] = [centred(sweets[k].rotate(t), *at) for k, t, at in zip(kinds, turns, places, strict=True)]
    pieces.sort(key=lambda piece: piece[2])
    if size == len(LAYERS) - 1:
        pieces += [centred(sweets[index], *at) for index, at in enumerate(SPILT)]
        pieces += [centred(strip(SPARK)[1], *at) for at in ((6, 4), (46, 3))]
    return collage(WIDTH, HEIGHT, *pieces)


def _boil(height: int, run: int, flight: int) -> Image.Image:
    froth, dice = Canvas(WIDTH - 2, HEIGHT - 2), Random(flight)
    streams = froth.ellipse(24, 23, 20, 5)
    for x, half, share in STREAMS:
        end = 24 + round(run * share)
        streams |= froth.rect(x - half, 24, half * 2 - 1, end - 24) | froth.ellipse(x - 1, end - 1, half, half)
    if run > 20:
        streams |= froth.ellipse(14, 51, run - 17, 2) | froth.ellipse(35, 51, run - 18, 2)
    froth.bevel(streams, "GgL")
    puffs = [(24 + dx, 22 - height * (1 - (dx / 20) ** 2) + 4) for dx in (0, -7, 7, -13, 13)]
    puffs += [(24 + dx, 23 - height * 0.35) for dx in (-9, 9, 0)] + [(x, 22) for x in (8, 40, 16, 32, 24)]
    for x, y in puffs:
        size = dice.choice((4, 5)) + height // 12
        puff = froth.ellipse(x, round(y), size, size - 1)
        froth.fill(puff, "L")
        froth.fill(froth.rim(puff, 1, 2), "g")
        froth.fill(froth.rim(puff, 0, 1) & (froth.x > x), "G")
        froth.fill(froth.rim(puff, 1, -1) & (froth.x > x), "g")
        froth.stamp(spelled(".ww w.."), x - 3, round(y) - size + 2)
    for side, out, up in DROPS if flight else ():
        size = 2 if flight < 3 else 1
        drop = froth.ellipse(24 + side * (out + flight * 3), 18 - up + (flight - 1) ** 2 * 2, size, size)
        froth.bevel(drop, "gLw")
    return froth.outlined("f").image()


def sprites() -> Sheet:
    return {
        "cauldron-sweets": Sprite([_heap(size) for size in range(len(LAYERS))]),
        "cauldron-boil": Sprite([_boil(*stage) for stage in BOIL]),
    }
