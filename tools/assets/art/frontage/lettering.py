"""The bold capitals of the marquees."""

from ..scenery.canvas import Canvas, spelled

_GLYPHS = {
    "A": ".wwww. ww..ww ww..ww wwwwww ww..ww ww..ww ww..ww",
    "B": "wwwww. ww..ww ww..ww wwwww. ww..ww ww..ww wwwww.",
    "C": ".wwww. ww..ww ww.... ww.... ww.... ww..ww .wwww.",
    "D": "wwwww. ww..ww ww..ww ww..ww ww..ww ww..ww wwwww.",
    "E": "wwwww ww... ww... wwww. ww... ww... wwwww",
    "G": ".wwww. ww..ww ww.... ww.www ww..ww ww..ww .wwwww",
    "H": "ww..ww ww..ww ww..ww wwwwww ww..ww ww..ww ww..ww",
    "I": "ww ww ww ww ww ww ww",
    "L": "ww... ww... ww... ww... ww... ww... wwwww",
    "M": "ww...ww www.www wwwwwww ww.w.ww ww...ww ww...ww ww...ww",
    "N": "ww..ww www.ww wwwwww ww.www ww..ww ww..ww ww..ww",
    "O": ".wwww. ww..ww ww..ww ww..ww ww..ww ww..ww .wwww.",
    "R": "wwwww. ww..ww ww..ww wwwww. ww.ww. ww..ww ww..ww",
    "T": "wwwwww ..ww.. ..ww.. ..ww.. ..ww.. ..ww.. ..ww..",
    "U": "ww..ww ww..ww ww..ww ww..ww ww..ww ww..ww .wwww.",
    "W": "ww...ww ww...ww ww...ww ww.w.ww wwwwwww www.www ww...ww",
    "?": ".wwww. ww..ww ....ww ..www. ..ww.. ...... ..ww..",
    " ": "..",
}


def lettered(text: str, inks: str) -> Canvas:
    """Inks are the colours of the upper and lower halves."""
    glyphs = [spelled(_GLYPHS[letter]) for letter in text]
    line = Canvas(sum(glyph.width + 1 for glyph in glyphs) - 1, 7)
    x = 0
    for glyph in glyphs:
        line.stamp(glyph, x, 0)
        x += glyph.width + 1
    line.ramp(line.solid(), line.y / 4, inks)
    return line
