"""The game's name, with the cat peering over a ribbon between the two words."""

import numpy as np

from ..scenery.canvas import Canvas, from_pixels, mirrored, spelled
from .lettering import lettered

# Drawn at half size, then doubled with the corners rounded.
_CAPITALS = {
    "B": "wwwwwwww. .wwwwwwww .www..wwww .www..wwww .wwwwwww .wwwwwwww .www..wwww .www...www .www..wwww .wwwwwwww "
    "wwwwwwww",
    "L": "wwwww .www .www .www .www .www .www .www....w .www...ww .wwwwwwww wwwwwwwww",
    "A": "...wwww ....wwww ...wwwww ...wwwwww ..www.www ..ww..wwww .www...www .wwwwwwwww .wwwwwwwww .www...www "
    "wwwww.wwwww",
    "C": "...wwwww.w ..wwwwwwww .wwww..www wwww....ww wwww wwww wwww wwww.....w .wwww..www .wwwwwwww ...wwwww",
    "K": "wwwww.wwwww .www...www .www..www .www.www .wwwwww .wwwwww .wwwwwww .www.wwww .www..wwww .www...www "
    "wwwww..wwww",
    "T": "wwwwwwwwww wwwwwwwwww ww.wwww.ww w..wwww..w ...wwww ...wwww ...wwww ...wwww ...wwww ...wwww ..wwwwww",
}
_HEAD = """
    ..b............ .bkb........... .bkkb.......... .bkmkb......... .bkRmkb........ .bkRRmkb....... .bkRRmkkb......
    .bkRmmkkkbbbbbb .bkmkkkkkkNNNNN .bkkkkkkkkkkNkN .Ikkkkkkkkkkkkk Ikkkkkkkkkkkkkk Ikkyyyykkkkkkkk IkkyYwkyykkkkkk
    IkkyYYkYyykkkkk Ikkoyykyyykkkkk Ikkkoykyyokkkkk Ikkkkooookkkkkk .Illkkkkkkkkkqq Ikkkllkkkkkkkkq .Ikkkkkkkkkkkki
    .illlkkkkkikkik ..ikkkkkkkkiikk ...iikkkkkkwkkk .....ikkkkkkkkk ......ikkkkkkkk ......ikkkkkkkk
"""
_TAIL = """
    ..............................bbbbb...
    ............................bbkkkkkb..
    ...........................bkkkkkkkkb.
    ...........................Ikkkiikkkkb
    bbbbbbbb....................iii..Ikkkb
    kkkkkkkkbbb......................bkkkI
    kkkkkkkkkkkkkbb.................bkkkkI
    iiiiiiikkkkkkkkbb.............bbkkkkI.
    .......iiikkkkkkkbbb.......bbbkkkkkkI.
    ..........iikkkkkkkkbbbbbbbkkkkkkkkI..
    ............iikkkkkkkkkkkkkkkkkkiii...
    ..............iikkkkkkkkkkkkkkkii.....
    ................iiikkkkkkkkkiii.......
    ...................iiiiiiiii..........
"""
_PAW = ".IIIII. IkkkkkI IkkkkkI kkikikk .kikik."
_SPARKLE = "...w... ...w... ..YwY.. wwwwwww ..YwY.. ...w... ...w..."
_WIDTH, _HEIGHT = 230, 46


def _doubled(glyph: Canvas) -> Canvas:
    """Doubles the size with the Scale2x algorithm, which keeps diagonals smooth."""
    padded = np.pad(glyph.pixels, 1, constant_values=ord("."))
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    large = glyph.pixels.repeat(2, 0).repeat(2, 1)
    corner = (up != down) & (left != right)
    for row, vertical in enumerate((up, down)):
        for column, side in enumerate((left, right)):
            large[row::2, column::2] = np.where(corner & (vertical == side), side, glyph.pixels)
    return from_pixels(large)


def _title(glint: int) -> Canvas:
    title = Canvas(_WIDTH, _HEIGHT)
    places = (
        ("B", 8, 3),
        ("L", 30, 5),
        ("A", 50, 3),
        ("C", 73, 5),
        ("K", 95, 3),
        ("C", 154, 3),
        ("A", 176, 5),
        ("T", 198, 3),
    )
    for letter, x, y in places:
        layer = Canvas(_WIDTH, _HEIGHT)
        layer.stamp(_doubled(spelled(_CAPITALS[letter])), x, y)
        face = layer.solid()
        for depth, ink in ((4, "m"), (3, "m"), (2, "R"), (1, "t")):
            layer.fill(layer.moved(face, depth // 3, depth), ink)
        # The orange rises in a wave, like sauce on a toffee apple.
        layer.ramp(face, (layer.y - y + 3 + np.sin(layer.x * 0.55) * 1.2) / 8, "Yyoo")
        layer.fill(layer.rim(face, 1, 0) | layer.rim(face, 0, 1), "O")
        layer.fill(layer.rim(face, 0, -1), "w")
        layer.swap(face & np.isin(layer.x + layer.y - glint, (0, 1, 2, 5)), "Yw yw oY")
        title.stamp(layer.outlined("d"), -1, -1)
    return title


def _ribbon() -> Canvas:
    ribbon = Canvas(_WIDTH, _HEIGHT)
    tail = ribbon.polygon((52, 34), (72, 34), (72, 43), (52, 43), (57, 39))
    ribbon.bevel(tail | tail[:, ::-1], "pPP")
    ribbon.fill(ribbon.rect(63, 34, 104, 10), "p")
    ribbon.bevel(ribbon.rect(66, 31, 98, 13), "pPv")
    for index, letter in enumerate("ARCADE"):
        ribbon.hang(lettered(letter, "wY").outlined("d"), 90 + index * 10, 33)
    for x in (76, 153):
        ribbon.hang(mirrored("..o ..y oyw ..y ..o"), x, 35)
    return ribbon.outlined("d")


def logo(frame: int) -> Canvas:
    picture = Canvas(_WIDTH, _HEIGHT)
    picture.stamp(spelled(_TAIL).outlined("d"), 171, 30)
    picture.stamp(_title((34, 182)[frame]), 0, 0)
    picture.hang(mirrored(_HEAD).outlined("d"), 135, 2)
    picture.stamp(_ribbon(), -1, -1)
    for x in (124, 146):
        picture.hang(spelled(_PAW), x, 28)
    picture.hang(spelled(_SPARKLE), (23, 170)[frame], 1)
    return picture
