"""The moving parts of a backdrop, which the game lays over it at four frames a second.

A prop is named `backdrop/prop`, and each frame's anchor is where its top left corner goes.
"""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from ..packing import Sheet, Sprite
from .canvas import Canvas, Mask, from_pixels, spelled
from .props import FLAME

# Each covers the painted flame, whose tip is in the third row.
_FLICKERS = (
    "..... ..... ..o.. ..y.. .oYo. .yYy. .ywy. .oYo.",
    "..... ..o.. ..y.. .oYo. .yYy. .ywy. .ywy. .oYo.",
    ".o... .oo.. .oy.. .yYo. .yYy. .ywy. .ywy. .oYo.",
    "..... ...o. ..oo. ..yy. .oYy. .yYy. .ywy. .oYo.",
)
_FOG_FRAMES = 96


def _box(mask: Mask) -> tuple[int, int, int, int]:
    columns, rows = np.flatnonzero(mask.any(0)), np.flatnonzero(mask.any(1))
    return int(columns[0]), int(rows[0]), int(columns[-1] + 1 - columns[0]), int(rows[-1] + 1 - rows[0])


def overlay(scene: Canvas, frames: Iterable[Canvas], within: Mask | None = None, roams: bool = False) -> Sprite:
    """Keeps what differs from the scene in repainted copies of it. A prop that roams is cropped frame by frame."""
    allowed = scene.everywhere if within is None else within
    changes = [from_pixels(np.where((f.pixels != scene.pixels) & allowed, f.pixels, ord("."))) for f in frames]
    masks = [change.solid() for change in changes]
    boxes = [_box(mask) for mask in masks] if roams else [_box(np.logical_or.reduce(masks))] * len(masks)
    width, height = max(box[2] for box in boxes), max(box[3] for box in boxes)
    corners = [(left, top) for left, top, _, _ in boxes]
    pictures = [c.image().crop((x, y, x + width, y + height)) for c, (x, y) in zip(changes, corners, strict=True)]
    return Sprite(pictures, anchors=corners)


def in_place(pictures: Sequence[Canvas], left: int, top: int) -> Sprite:
    return Sprite([picture.image() for picture in pictures], anchors=[(left, top)] * len(pictures))


def _places(scene: Canvas, picture: Canvas) -> list[tuple[int, int]]:
    found = scene.everywhere.copy()
    for y, x in np.argwhere(picture.solid()):
        found &= scene.moved(scene.pixels == picture.pixels[y, x], -x, -y)
    return [(int(x), int(y)) for y, x in np.argwhere(found)]


def flames(scene: Canvas) -> Sheet:
    """Finds every candle in plain view, and gives each a flicker of its own."""
    dice, flickers, props = Random(1), [spelled(text) for text in _FLICKERS], {}
    for index, (x, y) in enumerate(_places(scene, spelled(FLAME))):
        order = [step for _ in range(4) for step in (0, 1, dice.choice((1, 2, 3)), dice.choice((0, 1, 3)))]
        start = dice.randrange(len(order))
        props[f"flame-{index:02}"] = in_place([flickers[step] for step in order[start:] + order[:start]], x, y - 2)
    return props


def fog(x: int, y: int, width: int, sway: int, seed: int, inks: str) -> Sprite:
    """Makes a low bank that drifts to and fro. Its dither keeps still, since a crawling one would shimmer."""
    bank = Canvas(width, 13)
    wisps = (bank.noise(seed, 16, 1.5) - 0.5) * 0.9
    density = 1 - bank.distance(width / 2, 6, width / 2, 6)
    density = density + wisps * (density * 4).clip(0, 1)
    pictures = []
    for parity in range(2):
        bank.fill(bank.everywhere, ".")
        checked = (bank.x + bank.y + parity) % 2 == 0
        bank.fill(checked & (density > 0.08) & (bank.y % 2 == 0), inks[0])
        bank.fill(checked & (density > 0.3), inks[0])
        bank.fill(checked & (density > 0.72), inks[1])
        pictures.append(bank.image())
    turns = np.arange(_FOG_FRAMES) * 2 * np.pi / _FOG_FRAMES + seed
    lefts = [x - width // 2 + round(sway * np.sin(turn)) for turn in turns]
    return Sprite([pictures[left % 2] for left in lefts], anchors=[(left, y - 6) for left in lefts])
