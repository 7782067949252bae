"""The application's icon: a black cat's face on an orange moon."""

from .packing import Sheet, Sprite
from .scenery.canvas import Canvas, spelled

_HALF_FACE = """
    ...k......... ..kkk........ ..kkkk....... ..kmkkk...... ..kRmkkk..... ..kRRmkkk.... ..kRmkkkkkkkk ..kmkkkkkNNNN
    ..kkkkkkkkkNN .kkkkkkkkkkkk .kkkkkkkkkkkk .kkyyyyykkkkk .kkyYwkYykkkk kkkyYYkYyykkk kkkoyykyyykkk .kkkoykyyokkk
    kkkkkooookkkk .llllkkkkkkkq .kkkkkkkkkkkR ..klllkkkikki ...kkkkkkkiik ....kkkkkkwkk ......kkkkkkk .....kkkkkkkk
    .....kkkkkkkk ....kkkkkkkkk ....kkkkkkkkk
"""


def sheet() -> Sheet:
    icon = Canvas(32, 32)
    disc = icon.ellipse(15.5, 15.5, 15.5, 15.5)
    icon.ramp(disc, icon.distance(13, 10, 6.2, 6.2), "yyoO")
    for x, y, radius in ((15, 5, 2), (19, 8, 1), (28, 13, 1), (3, 13, 1)):
        icon.swap(icon.ellipse(x, y, radius, radius), "yo oO")
    half = spelled(_HALF_FACE)
    icon.stamp(half, 3, 5)
    icon.stamp(half.flipped(), 16, 5)
    icon.fill(icon.rim(disc, 0, 1) | icon.rim(disc, 1, 0) & ~icon.where("k"), "t")
    icon.fill(~disc & (icon.y > 15), ".")
    return {"icon": Sprite([icon.image()])}
