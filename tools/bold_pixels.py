"""Makes a bold face from a pixel font whose strokes are one pixel wide."""

from pathlib import Path

import numpy as np
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.bool_]

EM = 12
# A glyph is drawn in a square of three ems, with its origin this many pixels from the left and from the top.
LEFT, BASELINE = EM, 2 * EM
# The font is drawn large and sampled in the middle of each pixel, so that no rasteriser's hinting can move one.
ZOOM = 8


def _pixels(character: str, font: ImageFont.FreeTypeFont) -> Mask:
    picture = Image.new("L", (3 * EM * ZOOM, 3 * EM * ZOOM))
    ImageDraw.Draw(picture).text((LEFT * ZOOM, BASELINE * ZOOM), character, 255, font, anchor="ls")
    return np.asarray(picture)[ZOOM // 2 :: ZOOM, ZOOM // 2 :: ZOOM] > 127


def _thickened(mask: Mask) -> Mask:
    """Widens every stroke by a pixel to the right, unless that would close a gap and clog the character."""
    return mask | (np.roll(mask, 1, axis=1) & ~np.roll(mask, -1, axis=1))


def trace(mask: Mask, unit: int) -> TTGlyphPen:
    """Draws a rectangle for each run of pixels in a row, down through the rows that repeat it."""
    runs = [[tuple(run) for run in (np.flatnonzero(np.diff(row)) + 1).reshape(-1, 2).tolist()] for row in mask]
    pen = TTGlyphPen(None)
    for top, row in enumerate(runs):
        for left, right in (run for run in row if run not in runs[top - 1]):
            bottom = next(y for y in range(top, len(runs)) if (left, right) not in runs[y])
            corners = ((left, bottom), (left, top), (right, top), (right, bottom))
            first, *rest = (((x - LEFT) * unit, (BASELINE - y) * unit) for x, y in corners)
            pen.moveTo(first)
            for corner in rest:
                pen.lineTo(corner)
            pen.closePath()
    return pen


def embolden(path: Path) -> TTFont:
    """Returns the font with thicker strokes, and with each character a pixel wider to keep them apart."""
    font = TTFont(path, recalcTimestamp=False)
    drawn = ImageFont.truetype(path, EM * ZOOM, layout_engine=ImageFont.Layout.BASIC)
    unit = font["head"].unitsPerEm // EM
    characters = {name: chr(code) for code, name in font.getBestCmap().items()}
    for name, character in characters.items():
        glyph = font["glyf"][name] = trace(_thickened(_pixels(character, drawn)), unit).glyph()
        glyph.recalcBounds(font["glyf"])
        advance, _ = font["hmtx"][name]
        font["hmtx"][name] = (advance + unit if advance else 0, glyph.xMin)
    return font
