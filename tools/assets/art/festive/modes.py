"""Pictures of the evenings on offer, and of each game alone."""

from PIL import Image

from ..cards import marks
from ..collage import centred, collage, inks, outlined, symmetric
from ..grid import grid
from ..modes.cat import HEAD
from ..modes.number import QUERY
from ..modes.picture import HEIGHT, WIDTH, picture
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from . import curse
from .decorations import PAPERS, balloon
from .flights import bat, trap
from .prizes import small_star, star
from .props import BLUE, GREEN, PINK, YELLOW, cat, fat_cat, hole, tiny_paw
from .shading import rounded

_EYES = ".yyy... yYkyy.. yykyy.. .yyy..."
_PAW = "..11.. 1.11.2 11..22 ..12.. .1222. .2223. .2233."
_CANDLE = "..o.. .oyo. .yYy. ..u.. wYYYe wwwwe wwwwe wwwee"
_STUB = "..S.. ...S. ..l.. bIIIi IIIii IIIii IIiiN"
_BROOM = """
    .....................V...YYYy. .............qr......VYYYyyy.. oo..........qrrR.....vYyoooyyo
    OOoooooooooooqroooooovyyyyyo.. .ttttttttttttrRttttttvyoooyyyo .............rR......PooyyyO..
    .....................P..OOOOO.
"""
_TUGS = "..1... .12222 122222 .22333 ..3..."
# A cat, a card and a candle, for the tiles of the grid.
_EMBLEMS = (
    "k....k kk..kk kkkkkk kykkyk kkkkkk .kkkk.",
    ".wwww. .wwww. .wrrw. .wrrw. .wwww. .eeee.",
    "..o... ..yo.. ..Yy.. .wwwe. .wwwe. .wwwe.",
)


def _paw(colour: str) -> Image.Image:
    return grid(_PAW, inks("1234", colour))


def _bunch(radius: int, places: tuple[tuple[int, int], ...]) -> Image.Image:
    bunch = Canvas(WIDTH, HEIGHT)
    for x, top in places:
        bunch.fill(bunch.line((x, top + radius * 2 + 5), (15, 23)), "e")
    for index, (x, top) in enumerate(places):
        bunch.hang(balloon(radius, "k" + PAPERS[index % 5][1:]), x, top)
    return bunch.image()


def _together() -> Image.Image:
    stars = (small_star(won=True), 0, 12), (small_star(won=True), 21, 12), (star(won=True), 6, 0)
    return collage(WIDTH, HEIGHT, *stars)


def _single() -> Image.Image:
    tiles = Canvas(WIDTH, HEIGHT)
    emblems = []
    for index in range(6):
        x, y = 1 + index % 3 * 10, 2 + index // 3 * 11
        rounded(tiles, tiles.rect(x, y, 9, 9), "koyY" if index == 0 else "kPvV", 1)
        emblems.append((grid(_EMBLEMS[(index + index // 3) % 3]), x + 2, y + 2))
    return collage(WIDTH, HEIGHT, (tiles.image(), 0, 0), *emblems)


def _scramble() -> Image.Image:
    head = collage(17, 15, (symmetric(HEAD, inks("12", "bd")), 0, 0), (symmetric(_EYES), 2, 6))
    places = ((YELLOW, 0, 2), (BLUE, 0, 14), (PINK, 24, 2), (GREEN, 24, 14))
    return picture((head, 6, 3), *((_paw(colour), x, y) for colour, x, y in places))


def _hide_and_seek() -> Image.Image:
    peeking = cat().crop((0, 0, 23, 13))
    return collage(WIDTH, HEIGHT, (hole(29).image(), 0, 10), (peeking, 3, 5), (outlined(grid(QUERY)), 23, 0))


def _night_watch() -> Image.Image:
    return collage(WIDTH, HEIGHT, (fat_cat(), 0, 0), (picture((tiny_paw(PINK), 0, 15), (tiny_paw(BLUE), 20, 15)), 0, 0))


def _coven() -> Image.Image:
    face = collage(13, 16, (grid("wwwwwwwwwwwwe " * 16), 0, 0), (symmetric(".rr. rrrr rrrr .rrr ..rr ...R"), 2, 4))
    back = collage(13, 16, (grid("o" * 13 + " oPPPPPPPPPPPO" * 14 + " " + "O" * 13), 0, 0), (grid(QUERY), 3, 2))
    paws = [(_paw(colour), 8 * index, 15) for index, colour in enumerate((YELLOW, BLUE, PINK, GREEN))]
    return picture((face, 1, 0), (back, 15, 0), *paws)


def _broom_tug() -> Image.Image:
    left, right = grid(_TUGS, inks("1234", PINK)), grid(_TUGS, inks("1234", BLUE)).rotate(180)
    paws = (tiny_paw(PINK), 1, 15), (tiny_paw(BLUE), 20, 15)
    return picture((grid(_BROOM), 0, 6), (left, 3, 0), (right, 21, 0), *paws)


def _staircase() -> Image.Image:
    steps = Canvas(WIDTH, HEIGHT)
    cards = []
    for index, rank in enumerate("258"):
        x, y = 1 + 10 * index, 21 - 4 * index
        rounded(steps, steps.rect(x, y, 10, 23 - y), "ksSl", 1)
        face = collage(9, 11, (grid("wwwwwwwww " * 11), 0, 0), centred(marks.small_index(rank, "dRd"[index]), 4, 5))
        cards.append((outlined(face), x - 1, y - 13))
    return collage(WIDTH, HEIGHT, (steps.image(), 0, 0), *cards)


def _cursed() -> Image.Image:
    candles = picture((grid(_STUB), 0, 15), (grid(_CANDLE), 25, 14))
    return collage(WIDTH, HEIGHT, (curse.cloud(0), 4, 0), (candles, 0, 0))


def _bat_count() -> Image.Image:
    return collage(WIDTH, HEIGHT, (bat(1), 0, 0), (bat(2), 10, 10), (outlined(grid(QUERY)), 23, 0))


def _ghost_hunt() -> Image.Image:
    return collage(WIDTH, HEIGHT, (trap(2), 1, 0), (small_star(won=True), 21, 13))


def sprites() -> Sheet:
    pictures = {
        "short": _bunch(3, ((11, 0), (20, 0), (5, 7), (26, 7))),
        "long": _bunch(3, ((4, 1), (12, 0), (19, 0), (27, 1), (4, 9), (27, 9), (12, 8), (19, 8))),
        "together": _together(),
        "single": _single(),
        "scramble": _scramble(),
        "hide-and-seek": _hide_and_seek(),
        "night-watch": _night_watch(),
        "coven": _coven(),
        "broom-tug": _broom_tug(),
        "staircase": _staircase(),
        "cursed": _cursed(),
        "bat-count": _bat_count(),
        "ghost-hunt": _ghost_hunt(),
    }
    return {f"mode-party-{name}": Sprite([drawn]) for name, drawn in pictures.items()}
