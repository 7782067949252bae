"""The arched doors between which the player picks, painted like the cabinets of their games."""

from typing import NamedTuple

import numpy as np

from ..frontage import cabinet
from ..scenery.canvas import Canvas, Mask, from_pixels, mirrored, spelled
from .shading import form, puff

_PAW = """
    ...YY.. ..YwYy. ..YYYy. ...yy.. YY..... wYy..YY YYy.YwY .y.YYYY ..YYYYY ..YYYYY ...yyy.
"""
_CARDS = """
    LLLLLLLg..... LGGGGGGg..... LGgGgkkkkkkkk LGGgGkwwwwwww LGgGgkwwwwwwe LGGgGkwrrwrre LGgGgkwrrrrre
    LGGgGkwrrrrRe LGGGGkwwrrRwe gggggkwwwRwwe .....kwwwwwwe .....kweeeeee
"""
_QUERY = """
    ..wwwww.. .wwBBBww. wwB...wwB wwB...wwB .....wwB. ....wwB.. ...wwB... ...wBB... ......... ...wwB... ...wBB...
"""
_SPOOK = """
    ......wwwww...... .....wwwwwwB..... ww..wwNwwwNwB..wB www.wwNwwwNwB.wwB .wwwwwwwwwwwBwwB. ..BwwwwNNNwwwBB..
    ....wwwNqNwwB.... ....wwwwwwwBB.... ....wBwwBwBBb.... ....B..B..B.b....
"""
_WISP = ("..L.. ..Lg. .LwL. gLwLg .gLg.", ".L... .gL.. .LwL. gwwLg .gLg.")


class Door(NamedTuple):
    # Five tones of paint, and three of the light behind, each from dark to light.
    paint: str
    glow: str
    emblem: Canvas


DOORS = {
    "cat": Door(cabinet.CAT.paint, "oyY", mirrored(_PAW)),
    "cards": Door(cabinet.CARDS.paint, "GgL", spelled(_CARDS)),
    "number": Door(cabinet.NUMBER.paint, "IbB", spelled(_QUERY)),
}


def _arch(art: Canvas, half: float) -> Mask:
    return np.asarray((art.ellipse(17.5, 17, half, half) | (abs(art.x - 17.5) <= half) & (art.y > 17)) & (art.y < 44))


def _leaf(style: Door) -> Canvas:
    shadow, dark, mid, bright, lit = tuple(style.paint)
    leaf = Canvas(36, 48)
    wood = _arch(leaf, 11.5)
    leaf.ramp(wood, (leaf.x - 6) % 6, lit + bright * 3 + mid + dark)
    leaf.swap(leaf.noise(3, 1, 5) > 0.8, bright + mid)
    leaf.swap(leaf.rim(wood, 0, -2) | leaf.rows(42, 44), f"{lit}{mid} {bright}{mid} {mid}{dark}")
    leaf.bevel(wood & leaf.rows(37, 40), "ksS")
    leaf.fill(wood & leaf.rows(38, 39) & (leaf.x % 5 == 3), "l")
    plate = leaf.ellipse(17, 20, 9, 9)
    leaf.fill(plate, shadow)
    leaf.ramp(leaf.border(plate), (leaf.x + leaf.y) / 13 - 1.5, style.glow[::-1])
    leaf.hang(style.emblem, 17, 20 - style.emblem.height // 2)
    leaf.stamp(spelled(".Y. YuO .O.").outlined(shadow), 24, 30)
    return leaf


def door(style: Door, ajar: bool) -> Canvas:
    art = Canvas(36, 48)
    stone, gap = _arch(art, 16), _arch(art, 11.5)
    form(art, stone, "csSl", depth=1)
    joints = (art.y > 17) & (art.y % 7 == 4)
    for turn in np.radians((0, 28, 54, 78, 102, 126, 152, 180)):
        joints = joints | art.line((17.5, 17), (17.5 + 18 * np.cos(turn), 17 - 18 * np.sin(turn)))
    art.swap(art.moved(joints, 0, 1), "Sl")
    art.fill(stone & joints, "c")
    art.fill(art.grown(gap), "k")
    form(art, art.rect(1, 44, 34, 3), "csSl", depth=1)
    leaf = _leaf(style)
    if not ajar:
        art.stamp(leaf, 0, 0)
        return art
    dim, mid, bright = tuple(style.glow)
    art.ramp(gap, 4.2 - art.distance(25, 32, 7, 11), dim + mid + bright + "w", 0.6)
    art.swap(art.grown(gap, 3) & (art.x > 20), f"S{mid} l{bright} s{dim}")
    art.ramp(art.polygon((21, 43), (30, 43), (35, 47), (15, 47)), 3.4 - art.distance(25, 43, 5, 3), style.glow, 0.6)
    # Dropping columns foreshortens the leaf as it swings on its left hinges.
    swung = from_pixels(leaf.pixels[:, [6, 8, 9, 11, 12, 14, 15, 16, 17, 18, 19, 20, 22, 23, 25, 26]])
    art.stamp(swung, 6, 0)
    art.fill(gap & art.rect(22, 0, 1, 44), style.paint[0])
    return art


def haunting(frame: int) -> Canvas:
    """Draws what is laid over a haunted door. It leaves the door's emblem in view."""
    art = Canvas(36, 48)
    drips = 12 + 9 * (art.x % 4 < 2) * np.abs(np.sin(art.x * 1.3)) + frame * (art.x % 4 < 2)
    ooze = _arch(art, 16) & ~_arch(art, 11.5) & (art.y < drips + abs(art.x - 17.5) / 2)
    form(art, ooze, "GggL", "f", 1)
    for index, (x, y, radius) in enumerate(((3, 42, 3), (32, 42, 3), (9, 44, 5), (26, 44, 5), (17, 45, 5))):
        puff(art, x + (frame if index % 2 else -frame) * (index > 1), y, radius, 2.5, "vVBw")
    art.hang(spelled(_SPOOK).outlined("N"), 18, frame)
    art.stamp(spelled(_WISP[frame]).outlined("f"), 0, 30 - frame)
    art.stamp(spelled(_WISP[1 - frame]).outlined("f"), 29, 29 + frame)
    return art
