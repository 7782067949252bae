"""Broom Tug's broom and line, the Witch's call, and a pounce."""

import math

from PIL import Image

from ..collage import outlined, strip
from ..figures.large_paws import both
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, Mask, spelled
from .shading import rounded

# Its point is the middle of the broom.
RIBBON = """
    .qq....qr. qwqr..qrrR qqrrqqrrrR .rrRqrRRR. ...RrrR... ...qrrR... ...qrrR... ...qrrR... .qqqrrrrR.
    ..qrrrrR.. ...rrrR... ....rR....
"""
MARKS = """
    ... wYy
    ... Yyo
    wwe .e.
    wel qrR
    wel wwe
    ell qrR
    ... wwe
"""


def broom(frame: int) -> Image.Image:
    stick = Canvas(64, 20)
    handle = stick.rect(5, 8, 40, 4) | stick.line((2, 7), (6, 9), width=3) | stick.ellipse(3, 7, 2, 2)
    rounded(stick, handle, "ktOo", 1)
    for x in (11, 19, 38):
        stick.fill(stick.rect(x, 10, 3, 1), "t")
    ragged = stick.x < 63 - (stick.y + frame) % 3 * 1.5
    straw = stick.polygon((43, 7), (49, 4), (62, 2 + frame), (62, 16), (49, 15), (43, 12)) & ragged
    rounded(stick, straw, "kOyY")
    for start, end in ((7, 5), (9, 8), (11, 12), (13, 14)):
        stick.fill(stick.line((50 + start % 4, start), (61, end + frame)) & straw, "o")
    rounded(stick, stick.rect(44, 6, 3, 8), "kPvV", 1)
    stick.stamp(spelled(RIBBON).outlined("k"), 26, 4)
    return stick.image()


def call_arrow(up: bool) -> Image.Image:
    arrow = Canvas(26, 30)
    shape = both(arrow.polygon((12, 1), (1, 12), (1, 15), (7, 15), (7, 28), (12, 28)))
    shape = shape if up else shape[::-1]
    rounded(arrow, shape, "kGgL" if up else "kIbB")
    arrow.fill(arrow.line((11, 5), (5, 11)) if up else arrow.line((9, 3), (9, 11)), "w")
    return arrow.image()


def spikes(canvas: Canvas, inner: float, outer: float, points: int = 10) -> Mask:
    """Returns a burst in the middle of the canvas."""
    x, y = (canvas.width - 1) / 2, (canvas.height - 1) / 2
    corners = [((outer, inner)[step % 2], math.pi * step / points) for step in range(2 * points)]
    return canvas.polygon(*((x + reach * math.sin(turn), y - reach * math.cos(turn)) for reach, turn in corners))


def _pounce(frame: int) -> Image.Image:
    """The burst is orange, so that it shows on the face of a card."""
    slap = Canvas(36, 36)
    if frame == 1:
        rounded(slap, spikes(slap, 12.5, 17, 12), "kOoy", 1)
    if frame == 2:
        slap.fill(spikes(slap, 7, 19, 12) & (slap.distance(17.5, 17.5, 1, 1) > 13.5), "o")
    size, y = ((1.25, 17), (1, 19), (0.9, 19))[frame]
    toes = [(17.5 - across * size, y - up * size) for across, up in ((3.4, 7.5), (8, 2.5))]
    fur = slap.ellipse(17.5, y + size, 8.5 * size, 7 * size)
    beans = slap.ellipse(17.5, y + 1.5 * size, 2.6 * size, 2.6 * size)
    beans |= both(slap.ellipse(17.5 - 2.4 * size, y + 3.6 * size, 2.2 * size, 1.7 * size))
    for toe_x, toe_y in toes:
        fur |= both(slap.ellipse(toe_x, toe_y, 3.2 * size, 3.6 * size))
        beans |= both(slap.ellipse(toe_x, toe_y, 1.3 * size, 1.7 * size))
    if frame == 0:
        fur |= slap.rect(11, 24, 14, 11)
    rounded(slap, fur, "keww")
    slap.bevel(beans, "Rqq")
    return slap.image()


def sprites() -> Sheet:
    return {
        "broom": Sprite([broom(frame) for frame in range(2)]),
        "tug-mark": Sprite([outlined(mark) for mark in strip(MARKS)]),
        "call-arrow": Sprite([call_arrow(up=True), call_arrow(up=False)]),
        "pounce": Sprite([_pounce(frame) for frame in range(3)]),
    }
