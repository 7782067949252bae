"""Sweets for a new best, and the spark of a hit."""

from ..collage import outlined, strip
from ..packing import Sheet, Sprite

# Candy corn, a toffee, a lolly, a mint, a jelly pumpkin and a bar of chocolate.
SWEETS = """
    ...w... ....... ..VwV.. ..wgg.. ...g... .OtOtU.
    ..wwe.. q.qqr.q .VvvwV. .wwggw. .yoGoO. .tUtUU.
    ..wwe.. rqwrrRr .wVwvV. ggwgwwe yoooooO .OtOtU.
    .ooooO. rRrrrRr .VvvVv. gggwggG ykoookO .wBwBl.
    .oyooO. RrrrRRR ..VwV.. wwwgwGG ooooooO .bbbbI.
    yYyyyyo R.RRR.R ...e... .wgGee. ookkkOO .bYYbI.
    .yyyoo. ....... ...e... ..GGe.. .OOOOO. .bbbII.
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
