"""The court: a pumpkin-headed jack, a witch queen and a skeleton king, robed in their suit's colour (slots 1 to 3)."""

from PIL import Image, ImageDraw

from ..collage import collage, inks, outlined, symmetric
from ..grid import blank, grid
from ..palette import PALETTE
from .marks import Ink
from .stock import FACE, MIDDLE_X, MIDDLE_Y, both_ways_up

JACK = """
    ............gG.........
    ...........gG..ww......
    ......11122GG.wwwe.....
    ....11222222221wee.....
    ...1222222222222e33....
    ...3333yyyyyyyy33333...
    ....OOOOOOOOOOOOOtt....
    ...oyyoOoyyooooOooOt...
    ..oyouuooooooooouuOOt..
    ..yoouuuuooooouuuuOOt..
    .oyoouuYuuooouuYuuoOOt.
    .oyoouuuuuooouuuuuoOOt.
    .oyoOoooooouoooooOoOOt.
    .ooouooooouuuooooouOOt.
    .ooouuooooooooooouuOOt.
    .OooouuuoouuuuuuuuoOOt.
    ..OoouuuuuuuuoouuuOOt..
    ..OOooouuuuuuoouoOOtt..
    ...OOOOoooooooOOOOtt...
    .....tOOtOOOOOtOtt.....
"""
QUEEN = """
    ............1122.......
    ...........122233......
    ..........12223.33.....
    .........122223..y.....
    .........1222233.......
    ........Y12Y22Y3.......
    .......1yyyyryyo3......
    .111112oooooooooO32223.
    12222222222222222222333
    .333333333333333333333.
    ...OooOGGGGGGGGGOoOt...
    ..OoooGkkgggggkkGooOt..
    ..OooOgwkkgggkkwgOoOt..
    ..oyoOgwwkgLgkwwgOoOt..
    .OoyoOgggggLgggggOooOt.
    .OooOOgLLggLGggggOOoOt.
    .OooOtGggggGGgggGtOoOt.
    ..OooOtggRgggRggtOoOt..
    .OooOOtGggrrrggGtOooOt.
    .OoOOt.tGgggggGt.tOoOt.
    ..OOt....GGGGG....tOt..
"""
KING = """
    ...........Y...........
    ....Y..Y..Yyo..y..o....
    ....yy.Yy.Yyo.yo.oO....
    ....YyyYyyy1yyyoyoO....
    ....Y2yy2y222y2yo2O....
    ....oooooooooooOOOO....
    ....eeeeeeeeeeeeell....
    ...ewwwwwwwwwkwwwwel...
    ...wwwwwwwwwwwkwwwel...
    ...wwkkkwwwwwwwkkkel...
    ...wkkkkkkwwwkkkkkkl...
    ...wkkk1kkwwwkk1kkkl...
    ...wkkk2kkwwwkk2kkkl...
    ...ewkkkkwwkwwkkkkel...
    ...eewwwwwkkkwwwweel...
    .....lewwwwwwwwwel.....
    ......kwkwkwkwkwk......
    ......ekkkkkkkkkl......
    ......ewkwkwkwkel......
    .......eeeeeeell.......
"""
# Left halves.
DOUBLET = """
    .........wewwewwewwe
    ........wwewwewwewwe
    ......11.ewweewweeww
    ....112223eekkeekkee
    ...1221223y222223333
    ..12212233y2122233yy
    ..12212233y2122233oo
    .122122333y212223333
    .333333333y2122233yy
    .yyyyyyooko2222233oo
    .122222233o333333333
"""
GOWN = """
    ........11......GGGG
    .......1223....ygggg
    ......122233w..gyggg
    ....11222223wwgggyyy
    ...1222222223wwgggy1
    ..122232222223wwggg2
    ..1223322122223wwwww
    .122233221222223d3dd
    .122233212222223dyyy
    .wwewwe212222223dddd
    .122233222222223dyyy
"""
ROBE = """
    .......wwwww.....lee
    .....wwwwkwwww...dle
    ....wwwwwwwwwwwddlee
    ...wwkwwwwwwkwwwdddd
    ..ewwwwwwwwwwwwwyoyY
    ..eeewwwkwwwwkwwdyo1
    .1233eeewwwwwwwedddy
    .1222333eeewwwweeeee
    .1221222333wkwwedddd
    .1221222223wwwwedeee
    .1221222223wwkwedddd
"""
SCYTHE = """
    ...BBBBt.
    .BBwwllt.
    Bwll...t.
    wl.....t.
    l......t.
"""
BROOM = """
    y.Y.y
    yYYyo
    yYyyo
    yYyoo
    .yyo.
    .222.
    .yoO.
"""
SCEPTRE = """
    ..Y..
    .121.
    1w223
    12223
    .233.
    YyyoO
    .yoO.
"""
# A head, a body, the top of a staff, the column and colour of its shaft, and the colours of the hand on it.
FIGURES = (
    (JACK, DOUBLET, SCYTHE, 7, "t", "gG"),
    (QUEEN, GOWN, BROOM, 2, "t", "gG"),
    (KING, ROBE, SCEPTRE, 2, "y", "we"),
)
HAND = "1112 2222 1112"
STAFF_X = 42
# The picture steps round the corner index.
WINDOW = ((12, 3), (47, 3), (47, 47), (38, 47), (38, 67), (3, 67), (3, 23), (12, 23))


def _staff(top: Image.Image, column: int, letter: str) -> Image.Image:
    return outlined(collage(top.width, 27, (grid(f"{letter} " * 27), column, 0), (top, 0, 0)))


def court(figure: int, ink: Ink) -> Image.Image:
    head, body, staff_top, column, staff_letter, skin = FIGURES[figure]
    robe = inks("123", ink.robe)
    window = blank(*FACE)
    ImageDraw.Draw(window).polygon(WINDOW, PALETTE[ink.sky], PALETTE["o"])
    shoulders, face = outlined(symmetric(body, robe)), outlined(grid(head, robe))
    people = both_ways_up(
        (shoulders, MIDDLE_X - shoulders.width // 2, 23),
        (face, MIDDLE_X - face.width // 2, 4),
        (_staff(grid(staff_top, robe), column, staff_letter), STAFF_X - column - 1, 5),
        (outlined(grid(HAND, inks("12", skin))), STAFF_X - 3, 23),
    )
    return collage(*FACE, (window, 0, 0), people, (grid("yo" * 22 + "y"), 3, MIDDLE_Y))
