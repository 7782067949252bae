"""The shape of each character: a drawn capital with its accent, or a character of the pixel font."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

import translations

from ..scenery.canvas import Mask
from .capitals import MARKS_ABOVE, MARKS_BELOW, TURNED, TWINS

Cut = dict[str, str]

IDEOGRAPH = 11
_EM = 12
# The font is drawn large and sampled in the middle of each pixel, so that no rasteriser's hinting can move one.
_ZOOM = 8
# A character with more ink than this is dark enough, and would clog if it were thickened.
_CROWDED = 40


class UnknownLetter(Exception):
    pass


@dataclass(frozen=True)
class Shape:
    mask: Mask
    # The rows above the top of a capital.
    rise: int = 0

    @property
    def width(self) -> int:
        return int(self.mask.shape[1])

    @property
    def depth(self) -> int:
        """Returns the number of rows from the top of a capital down."""
        return len(self.mask) - self.rise


def _mask(rows: str) -> Mask:
    return np.array([[sign == "#" for sign in row] for row in rows.split()])


def _piled(*masks: Mask, flush_right: bool = False) -> Mask:
    width = max(mask.shape[1] for mask in masks)
    spares = [width - mask.shape[1] for mask in masks]
    sides = [(spare, 0) if flush_right else (spare - spare // 2, spare // 2) for spare in spares]
    return np.vstack([np.pad(mask, ((0, 0), side)) for mask, side in zip(masks, sides, strict=True)])


def _shortened(mask: Mask, rows: int) -> Mask:
    """Drops the rows that will be missed least: those most like the next, and then those nearest the middle."""
    for _ in range(rows):
        change = (mask[1:] != mask[:-1]).sum(axis=1)
        off_centre = abs(np.arange(len(change)) - len(change) / 2)
        mask = np.delete(mask, np.lexsort((off_centre, change))[0], axis=0)
    return mask


def capital(letter: str, cut: Cut, stoop: int = 0) -> Shape:
    """A letter stoops by this many rows under an accent, where there is no room above the line."""
    if letter in TURNED:
        return Shape(_mask(cut[TURNED[letter]])[::-1, ::-1])
    parts = unicodedata.normalize("NFD", letter)
    base, mark = TWINS.get(parts[0], parts[0]), parts[1:]
    if base not in cut or (mark and mark not in MARKS_ABOVE | MARKS_BELOW):
        raise UnknownLetter(f"there is no {letter!r} (U+{ord(letter):04X}) in tools/assets/art/writing/capitals.py")
    body = _mask(cut[base])
    if not mark:
        return Shape(body)
    if mark in MARKS_BELOW:
        return Shape(_piled(body, _mask(MARKS_BELOW[mark]), flush_right=True))
    accent = _mask(MARKS_ABOVE[mark])
    if accent.shape[1] == 6 and body.shape[1] < 6:
        accent = np.delete(accent, 2, axis=1)
    mask = _piled(accent, np.zeros((1, 1), bool), _shortened(body, stoop))
    return Shape(mask, len(mask) - len(body))


@cache
def _font(language: str) -> tuple[ImageFont.FreeTypeFont, set[int]]:
    path = translations.ROOT / f"assets/fonts/FusionPixel-{'JP' if language == 'ja' else 'SC'}.ttf"
    return ImageFont.truetype(path, _EM * _ZOOM), set(TTFont(path).getBestCmap())


def _thickened(mask: Mask) -> Mask:
    """Doubles the upright strokes to match the capitals, where that neither closes a gap nor widens the character."""
    if mask.sum() > _CROWDED:
        return mask
    thick = mask.copy()
    for y, x in np.argwhere(mask):
        if x + 1 < mask.shape[1]:
            thick[y, x + 1] |= not mask[y, x + 2 : x + 3].any()
    for y in np.flatnonzero(mask[:, -1]):
        thick[y, -2:] |= not thick[y, -3:-2].any()
    return thick


def ideograph(letter: str, language: str) -> Shape:
    """Returns the shape of any character of a Japanese or Chinese sign, trimmed to its ink on the left and right."""
    font, known = _font(language)
    if ord(letter) not in known:
        raise UnknownLetter(f"there is no {letter!r} (U+{ord(letter):04X}) in the pixel font: run scripts/fonts")
    picture = Image.new("L", (_EM * _ZOOM, IDEOGRAPH * _ZOOM))
    ImageDraw.Draw(picture).text((0, (IDEOGRAPH - 1) * _ZOOM), letter, 255, font, anchor="ls")
    mask = np.asarray(picture)[_ZOOM // 2 :: _ZOOM, _ZOOM // 2 :: _ZOOM] > 127
    inked = np.flatnonzero(mask.any(axis=0))
    return Shape(_thickened(mask[:, inked[0] : inked[-1] + 1]) if inked.size else mask[:, :2])


def joined(shapes: Sequence[Shape], gap: int = 1) -> Shape:
    rise, depth = max(shape.rise for shape in shapes), max(shape.depth for shape in shapes)
    mask = np.hstack([np.pad(it.mask, ((rise - it.rise, depth - it.depth), (gap, 0))) for it in shapes])
    return Shape(mask[:, gap:], rise)
