"""An upright arcade cabinet, dressed for one game."""

from collections.abc import Callable
from dataclasses import dataclass

from ..scenery.canvas import Canvas, mirrored, spelled
from ..writing.sign import Sign
from . import screens
from .lettering import Board, paint_sign


@dataclass(frozen=True)
class Livery:
    # Five tones of paint, from dark to light.
    paint: str
    # Two tones each, the lighter first.
    neon: str
    letters: str
    emblems: tuple[str, str]
    screen: Callable[[int], Canvas]


_PAW = "..o.o.. o.o.o.o o.....o ..ooo.. .ooooo. .oo.oo."
_ARROWS = ("...g... ..ggg.. .ggggg. ggggggg ..ggg.. ..ggg..", "..bbb.. ..bbb.. bbbbbbb .bbbbb. ..bbb.. ...b...")
_SKULL = ".BBBBB. BBBBBBB B..B..B BBBBBBB .BB.BB. .B.B.B."

CAT = Livery("uUtOo", "Yy", "wY", (_PAW, _PAW), screens.cat_screen)
CARDS = Livery("dpPvV", "Lg", "wL", _ARROWS, screens.cards_screen)
NUMBER = Livery("nNiIb", "wB", "wB", (_SKULL, _SKULL), screens.number_screen)

_BOARD = Board(width=68, rows=range(2, 21), tops=(4, 13), ornament_line=0, ornament_x=13)
_STICK = ".rrr. rwqrR rqrrR rrrRR .RRR. ..l.. ..S.."
_BUTTON = ".qqq. qwqqq RqqqR kRRRk"


def cabinet(livery: Livery, title: Sign, frame: int) -> Canvas:
    body = Canvas(80, 110)
    _carcass(body, livery)
    _screen(body, livery, frame)
    _marquee(body, livery, title, frame)
    _controls(body, livery, frame)
    return body


def _carcass(body: Canvas, livery: Livery) -> None:
    shadow, dark, mid, bright, lit = tuple(livery.paint)
    body.fill(body.rect(2, 0, 76, 108), "k")
    body.fill(body.rect(3, 24, 74, 83), dark)
    body.fill(body.rect(3, 85, 74, 22), mid)
    for x in (3, 73):
        body.ramp(
            body.rect(x, 24, 4, 83), body.x - x, bright + lit + mid + shadow if x < 40 else shadow + mid + lit + bright
        )
    for x in (4, 75):
        body.ramp(body.rect(x, 29, 1, 38), abs(body.y - 48) / 12, livery.neon)
    body.bevel(body.rect(7, 87, 66, 19), bright + shadow + shadow)
    body.fill(body.rect(8, 88, 64, 17), "k")
    body.fill(body.rect(3, 106, 74, 2), shadow)
    for x in (4, 66):
        body.bevel(body.rect(x, 107, 10, 3), "kkc")


def _screen(body: Canvas, livery: Livery, frame: int) -> None:
    shadow, dark, mid, _, _ = tuple(livery.paint)
    body.bevel(body.rect(7, 26, 66, 45), mid + shadow + "k")
    body.fill(body.rect(9, 27, 62, 42), "k")
    tube = livery.screen(frame)
    glare = (tube.x + tube.y).astype(int)
    tube.swap(((glare > 6) & (glare < 11)) | (glare == 13), "pP Pv nf fs Ni iI")
    corner = (abs(tube.x - 29.5) - 27).clip(0) + (abs(tube.y - 19.5) - 17).clip(0)
    tube.fill(corner > 3.5, "k")
    body.stamp(tube, 10, 28)
    body.fill(body.rect(3, 25, 74, 1), "k")
    body.swap(body.rect(3, 26, 74, 2), f"{mid}{shadow} {dark}{shadow}")


def _marquee(body: Canvas, livery: Livery, title: Sign, frame: int) -> None:
    shadow, dark, mid, bright, lit = tuple(livery.paint)
    body.fill(body.rect(0, 0, 80, 25), "k")
    body.bevel(body.rect(1, 0, 78, 24), mid + bright + lit)
    sign = body.rect(5, 2, 70, 20)
    body.ramp(sign, 2.7 - body.distance(39.5, 12, 27, 13), shadow + dark + mid, 0.5)
    body.fill(body.border(sign), shadow)
    paint_sign(body, title, _BOARD, livery.letters, shadow, (spelled(livery.emblems[0]), spelled(livery.emblems[1])))
    for index in range(5):
        for x in (2, 76):
            on = (index + frame) % 4 < 2
            body.stamp(spelled("wY Yy" if on else f"{mid}{dark} {dark}{dark}"), x, 3 + index * 4)


def _controls(body: Canvas, livery: Livery, frame: int) -> None:
    shadow, dark, mid, bright, lit = tuple(livery.paint)
    deck = body.polygon((6, 71), (73, 71), (78, 80), (1, 80))
    body.fill(body.grown(deck | body.rect(1, 80, 78, 5)), "k")
    body.ramp(deck, 2.5 - body.distance(39.5, 70, 26, 8), mid + bright + lit)
    body.fill(body.rect(1, 80, 78, 5), dark)
    body.fill(body.rect(1, 80, 78, 1), livery.neon[1])
    body.fill(body.rect(1, 81, 78, 3) & (abs(body.x % 6 - 2.5) < 84 - body.y), mid)
    body.fill(body.rect(3, 86, 74, 1), shadow)
    body.fill(body.rect(33, 81, 14, 4), "k")
    for x in (35, 41):
        body.stamp(spelled("rqkr RrkR"), x, 82)
    body.fill(body.ellipse(19, 77, 4, 1), shadow)
    body.stand(spelled(_STICK).outlined("k"), 19 + (0, 1, 0, -1)[frame], 78)
    for index, inks in enumerate(("", "qy RO", "qg RG")):
        body.hang(spelled(_BUTTON).recoloured(inks).outlined(shadow), 47 + index * 8, 73 + (frame == index + 1))
    body.hang(mirrored("ww ee").outlined(shadow), 33, 74)
