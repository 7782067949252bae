"""Sweets for a new best, and the spark of a hit."""

from ..collage import outlined, strip
from ..packing import Sheet, Sprite

# Candy corn, a toffee, a lolly, a mint, a jelly pumpkin and a bar of chocolate.
SWEETS = """
    ...w... ....ww. ..VwV.. ..wgg.. ...g... .OtOtU.
    ..wwe.. ..qrrww .VvvwV. .wwggw. .yoGoO. .tUtUU.
    ..wwe.. .qwrrR. .wVwvV. ggwgwwe yoooooO .OtOtU.
    .ooooO. .rrrrR. .VvvVv. gggwggG ykoookO .wBwBl.
    .oyooO. .rrrRR. ..VwV.. wwwgwGG ooooooO .bbbbI.
    yYyyyyo wwRRR.. ...e... .wgGee. ookkkOO .bYYbI.
    .yyyoo. .ww.... ...e... ..GGe.. .OOOOO. .bbbII.
"""
SPARK = """
    ....... ...Y... ...y... ...o...
    ....... ...w... .y.Y.y. .O...O.
    ...Y... ..YwY.. ....... .......
    ..YwY.. YwwwwwY yY.w.Yy o.....o
    ...Y... ..YwY.. ....... .......
    ....... ...w... .y.Y.y. .O...O.
    ....... ...Y... ...y... ...o...
"""


def sprites() -> Sheet:
    return {"sweet": Sprite([outlined(sweet) for sweet in strip(SWEETS)]), "spark": Sprite(strip(SPARK))}
