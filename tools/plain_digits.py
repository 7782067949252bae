"""Redraws the digits of a small pixel font that could be taken for letters."""

from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont

from bold_pixels import BASELINE, EM, LEFT, trace

# Both fonts have this many pixels to the em.
GRID = 8
# The letters of both fonts are round, so square corners are what mark a digit out. Rows run from the top.
SILKSCREEN_DIGITS = {
    "0": "#### #..# #..# #..# ####",
    "4": "#..# #..# #### ...# ...#",
    "5": "#### #... #### ...# ###.",
    "9": "#### #..# #### ...# ...#",
}
TINY5_DIGITS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
}


def redraw(path: Path, digits: dict[str, str]) -> TTFont:
    """Returns the font with these digits, each of which keeps its advance and its left bearing."""
    font = TTFont(path, recalcTimestamp=False)
    unit = font["head"].unitsPerEm // GRID
    for digit, rows in digits.items():
        name = font.getBestCmap()[ord(digit)]
        ink = np.array([[sign == "#" for sign in row] for row in rows.split()])
        left = LEFT + font["hmtx"][name][1] // unit
        mask = np.zeros((3 * EM, 3 * EM), bool)
        mask[BASELINE - len(ink) : BASELINE, left : left + ink.shape[1]] = ink
        font["glyf"][name] = trace(mask, unit).glyph()
    version = f"{font['name'].getDebugName(5)}; digits redrawn for Black Cat Arcade"
    font["name"].removeNames(nameID=5)
    font["name"].setName(version, 5, platformID=3, platEncID=1, langID=0x409)
    return font
