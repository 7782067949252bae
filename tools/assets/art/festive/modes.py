"""Pictures of the evenings on offer: three balloons, six balloons, and each game alone."""

from PIL import Image

from ..collage import collage, inks, symmetric
from ..grid import grid
from ..modes.cat import HEAD
from ..modes.number import QUERY
from ..modes.picture import HEIGHT, WIDTH, picture
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from . import curse
from .decorations import PAPERS, balloon
from .seats import TONES, small_badge

_EYES = ".yyy... yYkyy.. yykyy.. .yyy..."
_PAW = "..11.. 1.11.2 11..22 ..12.. .1222. .2223. .2233."
_CANDLE = "..o.. .oyo. .yYy. ..u.. wYYYe wwwwe wwwwe wwwee"
_STUB = "..S.. ...S. ..l.. bIIIi IIIii IIIii IIiiN"


def _bunch(radius: int, places: tuple[tuple[int, int], ...]) -> Image.Image:
    bunch = Canvas(WIDTH, HEIGHT)
    for x, top in places:
        bunch.fill(bunch.line((x, top + radius * 2 + 5), (15, 23)), "e")
    for index, (x, top) in enumerate(places):
        bunch.hang(balloon(radius, "k" + PAPERS[index % 5][1:]), x, top)
    return bunch.image()


def _scramble() -> Image.Image:
    cat = collage(17, 15, (symmetric(HEAD, inks("12", "bd")), 0, 0), (symmetric(_EYES), 2, 6))
    places = ((0, 2), (0, 14), (24, 2), (24, 14))
    paws = [(grid(_PAW, inks("1234", tones)), x, y) for tones, (x, y) in zip(TONES, places, strict=True)]
    return picture((cat, 6, 3), *paws)


def _coven() -> Image.Image:
    face = collage(13, 16, (grid("wwwwwwwwwwwwe " * 16), 0, 0), (symmetric(".rr. rrrr rrrr .rrr ..rr ...R"), 2, 4))
    back = collage(13, 16, (grid("o" * 13 + " oPPPPPPPPPPPO" * 14 + " " + "O" * 13), 0, 0), (grid(QUERY), 3, 2))
    badges = [(small_badge(seat), x, 15) for seat, x in ((0, 0), (2, 15), (1, 7), (3, 23))]
    return collage(WIDTH, HEIGHT, (picture((face, 1, 0), (back, 15, 0)), 0, 0), *badges)


def _cursed() -> Image.Image:
    candles = picture((grid(_STUB), 0, 15), (grid(_CANDLE), 25, 14))
    return collage(WIDTH, HEIGHT, (curse.cloud(0), 4, 0), (candles, 0, 0))


def sprites() -> Sheet:
    pictures = {
        "three": _bunch(4, ((5, 3), (25, 3), (15, 0))),
        "six": _bunch(3, ((6, 0), (15, 0), (24, 0), (5, 9), (25, 9), (15, 9))),
        "scramble": _scramble(),
        "coven": _coven(),
        "cursed": _cursed(),
    }
    return {f"mode-party-{name}": Sprite([drawn]) for name, drawn in pictures.items()}
