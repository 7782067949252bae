"""How to play Cursed, Bat Count and Ghost Hunt."""

from collections.abc import Container

from ...cards import marks
from ...collage import Piece, centred, outlined
from ...packing import Sheet, Sprite
from ...scenery.canvas import Canvas
from .. import curse
from ..flights import bat, ghost, trap
from ..prizes import star
from ..props import BLUE, GREEN, PINK, paw
from .film import Shot, arrow, backdrop, film, points, query, sparkles, verdict

NUMBERS = range(1, 8)
ANGRY, SNUFFED = 2, 4


def _room() -> Canvas:
    view = backdrop("dpp")
    view.fill(view.rows(40, 56), "u")
    view.bevel(view.rows(39, 43), "uUt")
    return view


def _x(number: int) -> int:
    return 19 * number - 4


def _candles(lit: Container[int] = NUMBERS, cursed: int | None = None) -> Shot:
    shot = []
    for number in NUMBERS:
        frame = ANGRY if number == cursed else number % 2 if number in lit else SNUFFED
        figure = marks.small_index(str(number), "b" if frame == SNUFFED else "d")
        shot += [(curse.candle(frame), _x(number) - 8, 20), centred(figure, _x(number), 34)]
    return shot


def _picking(colour: str, number: int) -> Piece:
    return centred(paw(colour), _x(number), 47)


def _hint(number: int, secret: int) -> Piece:
    """The arrow points along the row, towards the secret."""
    return centred(arrow("LgG", 3) if number < secret else arrow("BbI", 1), _x(number), 13)


def _cursed() -> Sprite:
    secret = 4
    shots: list[Shot] = []
    lit = NUMBERS
    for colour, number in ((PINK, 7), (GREEN, 2), (BLUE, 6)):
        shots.append([*_candles(lit), _picking(colour, number)])
        lit = range(number + 1, lit.stop) if number < secret else range(lit.start, number)
        shots.append([*_candles(lit), _picking(colour, number), _hint(number, secret)])
    shots.append([*_candles(lit), _picking(PINK, secret), query(_x(secret), 13)])
    safe = [_picking(GREEN, 2), points(1, GREEN, _x(2) - 16, 48), _picking(BLUE, 6), points(1, BLUE, _x(6) + 16, 48)]
    struck = [*_candles(lit, secret), _picking(PINK, secret), verdict(False, _x(secret) + 14, 48), *safe]
    hints = [_hint(2, secret), _hint(6, secret)]
    shots += [[*struck, *hints, centred(curse.cloud(frame % 2), _x(secret), 15)] for frame in range(3)]
    return film(_room(), shots, still=7)


def _bat_count() -> Sprite:
    def flight(x: int, beat: int) -> Shot:
        places = ((0, 11), (30, 14), (58, 10))
        return [centred(bat((beat + index) % 4), x + dx, y) for index, (dx, y) in enumerate(places)]

    def counted(count: int, beat: int) -> Shot:
        bats = [centred(bat((index + beat) % 4), 33 + 43 * index, 11) for index in range(3)]
        figures = [outlined(marks.small_index(str(index + 1), "Y")) for index in range(count)]
        return bats + [centred(figure, 17 + 43 * index, 11) for index, figure in enumerate(figures)]

    picks = [_picking(PINK, 3), _picking(BLUE, 5)]
    answer = [*_candles([3]), *picks, points(2, PINK, _x(3) - 16, 48), verdict(True, _x(3) + 14, 48)]
    shots = [[*_candles(), *flight(x, beat)] for beat, x in enumerate((-30, 20, 70, 118))]
    shots += [[*_candles(), query(72, 12)], [*_candles(), query(72, 12), *picks]]
    shots += [[*_candles(), *picks, *counted(count, count)] for count in (1, 2)]
    shots += [[*answer, *counted(3, beat)] for beat in (0, 1, 2)]
    return film(_room(), shots, still=8)


def _ghost_hunt() -> Sprite:
    secret = 4
    volley = ((PINK, 2), (BLUE, 5))
    paws = [_picking(colour, number) for colour, number in volley]
    hints = [_hint(number, secret) for _, number in volley]
    closing = [_picking(PINK, 3), _picking(BLUE, 4)]
    between = (_x(3) + _x(4)) // 2

    def lurking(x: int, frame: int) -> Piece:
        return centred(ghost(frame).image(), x, 12)

    netted = [*_candles([secret]), *closing]
    hunt = [
        [*_candles(), lurking(24, 0), query(40, 12)],
        [*_candles(), lurking(84, 1), query(100, 12)],
        [*_candles(), *paws, query(between, 12)],
        [*_candles(), *paws, *hints],
        [*_candles([3, 4]), *paws, *hints, lurking(between, 0)],
        [*_candles([3, 4]), *closing, lurking(between, 1)],
        [*netted, centred(trap(0), _x(secret), 14)],
        [*netted, centred(trap(1), _x(secret), 14)],
    ]
    won = [*netted, centred(trap(2), _x(secret), 14), centred(star(won=True), 128, 13)]
    shots = [[*shot, centred(star(won=False), 128, 13)] for shot in hunt]
    return film(_room(), [*shots, won, [*won, *sparkles((112, 8), (106, 16), (52, 10))]], still=4)


def films() -> Sheet:
    return {"cursed": _cursed(), "bat-count": _bat_count(), "ghost-hunt": _ghost_hunt()}
