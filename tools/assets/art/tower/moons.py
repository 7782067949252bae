"""The five moons, alone and over the lighthouse."""

from PIL import Image

from ..modes.picture import picture
from ..scenery.canvas import Canvas, Mask, mirrored, spelled

COUNT = 5
# Each face, and its top left corner.
_FACES = (
    ("t..t.... .tt..... ......YY .q....Yy ........ ..t..... ...tt...", 2, 8),
    (".ttt.... ........ .uwu.... .uuu.... .uuu.... q......Y q......y ..t..... ...tttt.", 5, 6),
    ("ttt....ttt .......... uwu....uuu uuu....... uuu....... .......... q.......qq ..t....t.. ...tttt...", 5, 7),
    (
        ".uu......uu. uwuu....uwuu uuuu....uuuu .uu......uu. qq........qq ...uuuuuu... ...uuqquu... ....uqqu....",
        6,
        8,
    ),
    (
        """uu..........uu .uuu......uuu. .YYuuu..uuuYY. .YYkYu..uYkYY. ..yky....yky.. ..............
        .............. ....uuuuuu.... ...uwwuuwwu... ..uu.w..w.uu..""",
        5,
        7,
    ),
)
_SMALL_FACES = (
    ("tt. ... ... ..t", 1, 6),
    ("u.. u.. ... .tt", 4, 5),
    ("u...u u...u ..... .ttt.", 3, 5),
    (".u...u. .u...u. q.....q ..uuu.. ...u...", 4, 5),
    ("uu...uu .Yu.uY. ....... ..uuu.. .u...u.", 4, 5),
)
_TOWER = """
    .....r ....qr ...qrr ....Yw ....Yw ..llll ....ww ....ww ....qr ...qrr ...wwy ...www ...qrr ..qrrr ..wwwu ..wwwu
    .SllSS SSsSss
"""


def _disc(art: Canvas, phase: int, radius: float) -> Mask:
    middle = (art.width - 1) / 2
    disc = art.ellipse(middle, middle, radius, radius)
    if phase == 0:
        return disc & ~art.ellipse(middle + radius * 0.45, middle - 0.5, radius * 0.85, radius * 0.85)
    if phase == 1:
        return disc & (art.x <= middle + 0.5)
    if phase == 2:
        return disc & art.ellipse(middle - radius * 0.7, middle, radius * 1.2, radius * 1.3)
    return disc


def _ball(size: int, phase: int, margin: int) -> Canvas:
    art = Canvas(size, size)
    radius = (size - 1) / 2 - margin
    lit = _disc(art, phase, radius)
    level = 4.3 - art.distance(size * 0.36, size * 0.34, size, size) * 4.6
    art.ramp(lit, level, "mRrq" if phase == COUNT - 1 else "oyYw")
    return art


def moon(phase: int) -> Canvas:
    art = _ball(24, phase, 1)
    for x, y, radius in ((16, 4, 1), (19.5, 14.5, 1), (8.5, 19.5, 1), (7.5, 3.5, 0.6)):
        art.swap(art.ellipse(x, y, radius, radius), "wY Yy yo qr rR Rm")
    face, x, y = _FACES[phase]
    art.stamp(spelled(face), x, y)
    lit = art.solid()
    # The unlit part is drawn too, so that the phases read as one moon filling up.
    whole = _disc(art, COUNT, 10.5)
    art.fill(whole & ~lit, "N")
    art.fill(art.border(whole) & ~lit, "i")
    art.fill(art.grown(whole) & ~whole, "k")
    return art


def mode(phase: int) -> Image.Image:
    small = _ball(15, phase, 0)
    face, x, y = _SMALL_FACES[phase]
    small.stamp(spelled(face), x, y)
    small.fill(_disc(small, COUNT, 7) & ~small.solid(), "i")
    tower = mirrored(_TOWER)
    tower.swap(tower.rim(tower.solid(), 2, 0) & (tower.y > 5) | (tower.x > 6), "we rR qR")
    sea = Canvas(30, 4)
    sea.ramp(sea.y >= abs(sea.x % 6 - 2) // 2, sea.y, "qRmm" if phase == COUNT - 1 else "BbII")
    beam = spelled("yY.... yYYYY. yYYYww yYY... y.....")
    return picture((sea.image(), 0, 18), (beam.image(), 0, 3), (small.image(), 15, 0), (tower.image(), 2, 2))
