"""How to play Scramble, Hide and Seek, and Night Watch."""

from PIL import Image

from ...collage import Piece, centred, outlined
from ...grid import grid
from ...packing import Sheet, Sprite
from ...scenery.canvas import Canvas
from ..prizes import small_star
from ..props import BLUE, GREEN, PINK, YELLOW, cat, fat_cat, hole, paw, sweet
from .film import Shot, backdrop, bang, film, moon, points, query, sparkles, verdict

LEFT, MIDDLE, RIGHT = HOLES = (29, 72, 115)
# A cat is cut off at this height, which is the near edge of its hole.
BRINK = 39
PEEKING = 13
DIVING = """
    .........bbb... ........bdddb.. .......bddIdb.. .......bdI.I... .......bdI..... .bbb...bdI.bbb. bqdqb.bddIbqdqI
    bdqdbbbdddbdqdI .bddpppppppddI. .bddddddddddddI bdddddddddddddI bdddddddddddddI bdddddddddddddI bdddddddddddddI
"""


def _patch() -> Canvas:
    view = backdrop("dpP")
    moon(view, 10, 11)
    for x, y in ((36, 6), (47, 15), (101, 7), (126, 5), (136, 13)):
        view.dot(x, y, "v")
    view.fill((view.x % 4 == 1) & (view.y > 18) | (view.y == 21), "d")
    view.ramp(view.y > 24 + view.noise(1, 12, 90) * 3, 3.2 - view.distance(72, 40, 52, 22), "nfs", 0.4)
    for x in HOLES:
        view.hang(hole(37), x, BRINK - 9)
    return view


def _risen(figure: Image.Image, x: int, height: int | None = None) -> Piece:
    shown = figure.crop((0, 0, figure.width, height or figure.height - 1))
    return shown, x - shown.width // 2, BRINK - shown.height


def _paw(colour: str, x: int, y: int = 50) -> Piece:
    return centred(paw(colour), x, y)


def _slap(colour: str, x: int, y: int) -> Shot:
    return [bang(x, y - 1), _paw(colour, x, y)]


def _race(x: int, first: str, second: str, third: str) -> list[Shot]:
    homes = {PINK: 49, BLUE: 72, GREEN: 95}
    waiting = {colour: _paw(colour, home) for colour, home in homes.items()}
    won = [_risen(cat("dizzy"), x), *_slap(first, x - 19, 28), points(2, first, x - 19, 10)]
    tagged = [_paw(second, x + 17, 30), points(1, second, x + 17, 16)]
    return [
        [_risen(cat(), x, PEEKING), *waiting.values()],
        [_risen(cat(), x), *(_paw(colour, (home + x) // 2 + (home - 72) // 3, 46) for colour, home in homes.items())],
        [*won, _paw(second, x + 18, 42), _paw(third, x, 50)],
        [*won, *tagged, _paw(third, x, 45), points(1, third, x + 15, 48)],
        list(waiting.values()),
    ]


def _scramble() -> Sprite:
    return film(_patch(), [*_race(MIDDLE, PINK, BLUE, GREEN), *_race(RIGHT, GREEN, PINK, BLUE)], still=3)


def _sweets(count: int, x: int, y: int) -> Shot:
    return [centred(sweet(), x + 9 * index - 9 * (count - 1) // 2, y) for index in range(count)]


def _hide_and_seek() -> Sprite:
    one, two, three = (_sweets(count, x, 48) for count, x in enumerate(HOLES, 1))
    laid = [*one, *two, *three]
    hider, tail = cat(collar=PINK), outlined(grid(DIVING))
    seekers = [_paw(BLUE, 49, 16), query(63, 13), _paw(GREEN, 95, 16), query(81, 13)]

    def covering(blue: int, green: int) -> Shot:
        return [*laid, _paw(BLUE, blue, 32), _paw(GREEN, green, 32)]

    missed = [*one, *two, _paw(BLUE, LEFT, 32), _paw(GREEN, MIDDLE, 32)]
    missed += [verdict(False, LEFT, 17), verdict(False, MIDDLE, 17), _risen(cat("glad", PINK), RIGHT)]
    found = [*laid, _risen(cat("dizzy", PINK), MIDDLE), *_slap(BLUE, MIDDLE - 19, 29), _paw(GREEN, RIGHT, 32)]
    shots = [
        [*laid, centred(hider, RIGHT, 16)],
        [*laid, _risen(tail, RIGHT)],
        [*laid, *seekers],
        [*covering(LEFT, MIDDLE), query(LEFT, 15), query(MIDDLE, 15), _risen(hider, RIGHT, PEEKING)],
        [*missed, *three],
        [*missed, *_sweets(3, RIGHT, 10), *sparkles((98, 12), (135, 16))],
        [*laid, centred(hider, MIDDLE, 16)],
        [*laid, _risen(tail, MIDDLE)],
        [*laid, *seekers],
        covering(MIDDLE, RIGHT),
        [*found, verdict(True, MIDDLE - 19, 10)],
        [*found, *_sweets(2, MIDDLE - 19, 10), *sparkles((40, 11), (70, 8))],
    ]
    return film(_patch(), shots, still=3)


def _night_watch() -> Sprite:
    def stars(won: int) -> Shot:
        return [centred(small_star(index < won), 60 + 12 * index, 9) for index in range(3)]

    def cats(height: int | None) -> Shot:
        figures = (cat(collar=PINK), fat_cat(), cat(collar=BLUE))
        return [_risen(figure, x, height) for figure, x in zip(figures, HOLES, strict=True)]

    pink, fat, blue = cats(None)
    pink_caught = [_risen(cat("dizzy", PINK), LEFT), *_slap(PINK, LEFT - 14, 41)]
    blue_caught = [_risen(cat("dizzy", BLUE), RIGHT), *_slap(BLUE, RIGHT + 14, 41)]
    fat_caught = [_risen(fat_cat("dizzy"), MIDDLE), *_slap(GREEN, MIDDLE - 12, 42), *_slap(YELLOW, MIDDLE + 12, 42)]
    paws = [_paw(colour, x) for colour, x in ((PINK, 40), (GREEN, 61), (YELLOW, 83), (BLUE, 104))]
    matched = [pink_caught[0], _paw(PINK, LEFT - 14, 41), blue_caught[0], _paw(BLUE, RIGHT + 14, 41)]
    shots = [
        [*stars(0), *cats(PEEKING), *paws],
        [*stars(0), pink, fat, blue, *paws],
        [
            *stars(0),
            pink,
            fat,
            blue,
            _paw(PINK, RIGHT - 14, 41),
            verdict(False, RIGHT, 11),
            *paws[1:3],
            _paw(BLUE, 131),
        ],
        [*stars(1), *pink_caught, fat, blue, verdict(True, LEFT, 11), *paws[1:]],
        [*stars(2), *pink_caught, *blue_caught, fat, verdict(True, LEFT, 11), verdict(True, RIGHT, 11), *paws[1:3]],
        [*stars(2), *matched, fat, _paw(GREEN, MIDDLE - 12, 41), _paw(YELLOW, 92), query(95, 22)],
        [*stars(3), *matched, *fat_caught],
        [*stars(3), *matched, *fat_caught, *sparkles((48, 9), (96, 9))],
        [*stars(3), *paws, *sparkles((44, 12), (100, 12), (54, 19), (90, 19))],
    ]
    return film(_patch(), shots, still=6)


def films() -> Sheet:
    return {"scramble": _scramble(), "hide-and-seek": _hide_and_seek(), "night-watch": _night_watch()}
