"""One wordless picture of how to play each game."""

from PIL import Image, ImageOps

from ..cards import marks
from ..cards.stock import rounded as card_shape
from ..collage import Piece, centred, collage, inks, outlined, strip, symmetric
from ..figures import hole, popping
from ..figures.fur import BLACK
from ..figures.layers import shaded, stack
from ..grid import grid
from ..modes.number import QUERY
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from ..ui.icons import ARROW
from ..wardrobe import PAWS
from . import curse
from .icons import BAG
from .seats import TONES, badge
from .shading import cushion, rounded

WIDTH, HEIGHT = 144, 64
POINTS = """
    .......11. ......1111.
    ..1...111. ..1......11
    ..1....11. ..1......11
    11111..11. 11111..111.
    ..1....11. ..1...11...
    ..1....11. ..1...11...
    ......1111 ......11111
"""
_HEART = ".rrr.. rqrrr. rrrrrr rrrrrr .rrrrr ..Rrrr ...Rrr ....Rr .....R"
_SECRET = ".PPPPPPP. PvvYYYvvP PvYvvvYvP PvvvvvYvP PvvvYYvvP PvvvYvvvP PvvvvvvvP PvvvYvvvP PvvvvvvvP .PPPPPPP."


def _ground(tones: str, x: int) -> Canvas:
    """Paints a pool of light that is centred on x."""
    view = Canvas(WIDTH, HEIGHT)
    view.ramp(view.everywhere, len(tones) + 0.2 - view.distance(x, 32, 44, 26), tones, 0.4)
    return view


def _framed(view: Canvas, *pieces: Piece) -> Sprite:
    frame = Canvas(WIDTH, HEIGHT)
    frame.fill(frame.everywhere, "k")
    frame.bevel(frame.rect(1, 1, WIDTH - 2, HEIGHT - 2), "tOy")
    frame.fill(frame.rect(3, 3, WIDTH - 6, HEIGHT - 6), "k")
    frame.fill(frame.rect(4, 4, WIDTH - 8, HEIGHT - 8), ".")
    studs = [(outlined(grid("wYy Yyo yoO")), x, y) for x in (0, WIDTH - 5) for y in (0, HEIGHT - 5)]
    return Sprite([collage(WIDTH, HEIGHT, (view.image(), 0, 0), *pieces, (frame.image(), 0, 0), *studs)])


def _reaching(seat: int, length: int) -> Image.Image:
    """Draws a paw of its seat's colour that points right."""
    lit, body, shadow, _ = tuple(TONES[seat])
    fur = shaded(PAWS.draw("fur-0"), "w", ((1, 1, "e"),))
    paw = outlined(stack(fur, PAWS.draw("beans-0", ink=inks("12", body + shadow))))
    sleeve = outlined(grid(" ".join(tone * length for tone in lit + body * 7 + shadow * 2)))
    return collage(length + 20, 22, (paw.rotate(-90, expand=True), length - 3, 0), (sleeve, 0, 5))


def _star() -> Image.Image:
    star = Canvas(23, 22)
    half = star.polygon((11, 0), (7, 6), (0, 7), (0, 8), (4, 14), (3, 21), (11, 18))
    star.bevel(half | half[:, ::-1], "oYw")
    return collage(25, 24, (star.outlined("k").image(), 0, 0), (strip(POINTS, {"1": "k"})[1], 7, 9))


def _scramble() -> Sprite:
    view = _ground("dpP", 72)
    view.ramp(view.y > 44 + view.noise(1, 12, 90) * 3, 2.6 - view.distance(72, 50, 44, 20), "nfs", 0.4)
    holes = hole.sprites()
    cat = popping.sprites("cat", BLACK)["cat-up"].frames[0]
    one = outlined(strip(POINTS, {"1": "w"})[0])
    pieces = [(holes["hole"].frames[0], 42, 35), (cat, 50, 6), (holes["hole-lip"].frames[0], 42, 35)]
    pieces += [
        (_reaching(0, 38), 0, 20),
        (_reaching(1, 22), 0, 41),
        (ImageOps.mirror(_reaching(2, 29)), 95, 12),
        (ImageOps.mirror(_reaching(3, 24)), 100, 40),
        (_star(), 18, 3),
        (one, 11, 38),
        (one, 114, 7),
        (one, 118, 35),
    ]
    places = ((5, 22), (4, 44), (124, 15), (124, 44))
    return _framed(view, *pieces, *((badge(seat), x, y) for seat, (x, y) in enumerate(places)))


def _doubled(picture: Image.Image) -> Image.Image:
    return picture.resize((picture.width * 2, picture.height * 2), Image.Resampling.NEAREST)


def _card(*pieces: Piece) -> Image.Image:
    return outlined(collage(27, 39, (card_shape(27, 39, "e"), 0, 0), (card_shape(26, 38, "w"), 0, 0), *pieces))


def _coven() -> Sprite:
    view = _ground("nff", 40)
    rounded(view, cushion(view, 70, 7, 67, 22, 7), "kBww", 1)
    for seat in range(4):
        rounded(view, view.rect(77 + seat * 17, 31, 3, 2), "kBww", 1)
    face = _card(centred(_doubled(marks.small_index("7", "R")), 13, 12), (symmetric(_HEART), 8, 25))
    back = _card((card_shape(23, 35, "o"), 2, 2), (card_shape(21, 33, "P"), 3, 3))
    pieces = [(face, 7, 12), (back, 38, 12), centred(outlined(_doubled(grid(QUERY))), 52, 32)]
    pieces += [
        (outlined(grid(ARROW, inks("123", "LgG"))), 75, 11),
        (outlined(ImageOps.flip(grid(ARROW, inks("123", "BbI")))), 94, 12),
        (outlined(grid(BAG)), 113, 9),
    ]
    for seat in range(4):
        pieces += [(outlined(grid(_SECRET)), 73 + seat * 17, 34), (badge(seat), 71 + seat * 17, 45)]
    return _framed(view, *pieces)


def _cursed() -> Sprite:
    view = _ground("nfs", 72)
    view.bevel(view.rows(55, 62), "uUt")
    for seat, flip in ((0, 1), (3, -1)):
        arrow = view.rect(20, 18, 16, 7) | view.polygon((35, 13), (43, 21), (35, 29))
        lit, body, shadow, _ = tuple(TONES[seat])
        rounded(view, arrow[:, ::flip], "k" + shadow + body + lit, 1)
    candles = [(curse.candle(frame), 7 + index * 19, 35) for index, frame in enumerate((4, 4, 0, 2, 1, 4, 4))]
    numbers = [
        centred(marks.small_index(str(index + 3), "d" if 2 <= index <= 4 else "b"), 15 + index * 19, 49)
        for index in range(7)
    ]
    return _framed(view, *candles, *numbers, (curse.cloud(0), 60, 9), (badge(0), 7, 14), (badge(3), 122, 14))


def sprites() -> Sheet:
    return {"how-scramble": _scramble(), "how-coven": _coven(), "how-cursed": _cursed()}
