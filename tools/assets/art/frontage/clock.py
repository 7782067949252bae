"""The haunted grandfather clock, stopped at midnight though its pendulum swings."""

import numpy as np

from ..scenery.canvas import Canvas, mirrored, spelled
from ..scenery.light import DARK, glow
from ..writing.sign import Sign
from .lettering import Board, paint_sign

_CREST = """
    .y......................ewww yoO................tOO.ewwww .O..............ttOOUUOekkww .t...........ttOOUUUuuuekrww
    tOt......tttOOUUUuuuuu..eewk tUUttttOOOUUUuuuuuuuuuuu.wew
"""
_BOARD = Board(width=50, rows=range(37, 54), tops=(38, 46), ornament_line=1, ornament_x=8)
_STAR = "..O ..y OyY ..y ..O"
_HANDS = "..k.. ..k.. .kkk. kkkkk ..k.. ..k.. ..k.. .kkk. .kRk. .kkk."
_BOB = "..yyy.. .yYYyo. yYwYyoO yYYyyoO yyyyooO .oooOO. ..OOO.."


def clock(title: Sign, frame: int) -> Canvas:
    case = Canvas(56, 110)
    _trunk(case, frame)
    _hood(case, frame)
    case.bevel(case.rect(2, 85, 52, 22), "uUt")
    case.bevel(case.rect(1, 84, 54, 3), "UtO")
    case.fill(case.rect(5, 88, 46, 17), "k")
    case.bevel(case.rect(1, 105, 54, 3) | case.rect(2, 107, 8, 3) | case.rect(46, 107, 8, 3), "uUt")
    case.bevel(case.rect(1, 35, 54, 21), "tOy")
    case.fill(case.rect(2, 36, 52, 19), "m")
    paint_sign(case, title, _BOARD, "wY", "u", (mirrored(_STAR), mirrored(_STAR)))
    case.fill(case.grown(case.solid()) & ~case.solid(), "k")
    return case


def _column(case: Canvas, x: int, top: int, height: int) -> None:
    shaft = case.rect(x, top, 4, height)
    case.ramp(shaft, case.x - x, "tOtU")
    case.swap(shaft & ((case.x + case.y) % 4 == 0), DARK)
    for y in (top, top + height - 2):
        case.bevel(case.rect(x - 1, y, 6, 2), "Ooy")


def _hood(case: Canvas, frame: int) -> None:
    case.bevel(case.rect(4, 6, 48, 30), "duU")
    case.bevel(case.rect(1, 6, 54, 2), "UtO")
    for x in (5, 47):
        _column(case, x, 8, 27)
    glow(case, 28, 21, 20 + frame % 2 * 2, "uf fG", 2)
    case.bevel(case.ellipse(28, 21, 13, 13), "tOy")
    dial = case.ellipse(28, 21, 11, 11)
    case.ramp(dial, case.distance(27, 20, 5.6, 5.6), "wLg")
    for hour in range(12):
        angle = hour * np.pi / 6
        for reach in (9, 10) if hour % 3 == 0 else (9.5,):
            case.dot(28 + reach * np.sin(angle), 21 - reach * np.cos(angle), "f")
    case.hang(spelled(_HANDS), 28, 13)
    case.stamp(mirrored(_CREST), 1, 0)


def _trunk(case: Canvas, frame: int) -> None:
    case.bevel(case.rect(8, 56, 40, 29), "uUt")
    for x in (8, 44):
        _column(case, x, 57, 27)
    glass = case.rect(15, 63, 26, 20) | case.ellipse(27.5, 63, 12.5, 5)
    case.fill(case.grown(glass), "O")
    case.ramp(glass, 3.1 - case.distance(28, 82, 12, 11), "nfG", 0.6)
    for x, drop in ((19, 8), (36, 5)):
        case.fill(case.rect(x, 60, 1, drop) | case.rect(x - 1, 60 + drop, 3, 6), "k")
    swing = (-7, 0, 7, 0)[frame]
    case.fill(case.line((28, 58), (28 + swing, 75)), "y")
    case.hang(spelled(_BOB).outlined("u"), 28 + swing, 73 - abs(swing) // 6)
