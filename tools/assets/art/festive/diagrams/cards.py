"""How to play Coven, Broom Tug and Staircase."""

from PIL import Image

from ...collage import Piece, centred, collage, outlined
from ...grid import grid
from ...packing import Sheet, Sprite
from ...scenery.canvas import Canvas, curve, spelled
from ..icons import BAG
from ..prizes import star
from ..props import BLUE, PINK, PURPLE, YELLOW, card, paw, sweet
from ..shading import cushion, rounded
from ..stairs import slot
from ..tug import broom
from .film import HEIGHT, WIDTH, Shot, arrow, backdrop, bang, film, query, sparkles, verdict

CALLERS = ((PINK, 70), (YELLOW, 97), (PURPLE, 124))
STEPS = (2, 4, 7, 9, 10)


def _bubble(thought: Image.Image, x: int) -> Piece:
    bubble = Canvas(25, 27)
    rounded(bubble, cushion(bubble, 1, 1, 23, 21, 4) | bubble.polygon((9, 21), (15, 21), (12, 25)), "kBww", 1)
    return collage(25, 27, (bubble.image(), 0, 0), centred(thought, 12, 11)), x - 12, 4


def _coven() -> Sprite:
    up, down, bank = arrow("LgG"), arrow("BbI", 2), outlined(grid(BAG))
    paws = [centred(paw(colour, 12), x, 45) for colour, x in CALLERS]

    def table(shown: int, turned: int | None, *calls: Image.Image) -> Shot:
        bubbles = [_bubble(call, x) for call, (_, x) in zip(calls, CALLERS, strict=False)]
        return [centred(card(shown), 19, 28), centred(card(turned), 39, 28), *paws, *bubbles]

    def turn(shown: int, turned: int, *calls: Image.Image) -> list[Shot]:
        right = up if turned > shown else down
        made = [(call is right, x) for call, (_, x) in zip(calls, CALLERS, strict=True) if call is not bank]
        judged = [*table(shown, turned, *calls), centred(right, 39, 10)]
        judged += [verdict(won, x + 9, 26) for won, x in made]
        return [
            table(shown, None, *[query(0, 0)[0]] * 3),
            table(shown, None, *calls),
            [*table(shown, turned, *calls), centred(right, 39, 10)],
            judged,
            [*judged, *(centred(sweet(), x - 12, 47) for won, x in made if won)],
        ]

    view = backdrop("nff")
    rounded(view, cushion(view, 7, 15, 45, 27, 2), "Gnnn")
    return film(view, [*turn(5, 9, up, down, bank), *turn(9, 3, bank, down, up)], still=1)


def _broom_tug() -> Sprite:
    view = backdrop("dpp")
    view.ramp(view.rows(27, HEIGHT), 3 - view.distance(72, 40, 50, 26), "nff", 0.4)
    view.bevel(view.rows(24, 27), "uUt")
    for step in range(-5, 6):
        view.fill(view.rect(71 + 10 * step, 23, 2, 4), "w" if step else "y")

    def table(pull: int, higher: bool, turned: int | None, pouncer: str | None = None) -> Shot:
        left = 40 + 10 * pull
        ropes = Canvas(WIDTH, HEIGHT)
        for colour, span in ((PURPLE, ropes.x < left + 8), (PINK, ropes.x > left + 54)):
            ropes.ramp(ropes.rows(13, 15) & span, (ropes.x + ropes.y) % 4, colour[2] + 3 * colour[1])
        call = arrow("LgG") if higher else arrow("BbI", 2)
        shot = [(ropes.outlined("k").image(), -1, -1), (broom(pull % 2), left, 4)]
        shot += [(paw(PURPLE).rotate(-90, expand=True), 1, 5), (paw(PINK).rotate(90, expand=True), 127, 5)]
        shot += [bang(102, 39)] if pouncer else []
        shot += [centred(card(6), 52, 40), centred(call, 70, 40), centred(card(turned), 88, 40)]
        homes = ((PURPLE, 20), (PINK, 126))
        return shot + [centred(paw(it, 8), *((102, 44) if it == pouncer else (x, 48))) for it, x in homes]

    pulled = centred(arrow("wYo", 3), 122, 14)
    right, wrong = verdict(True, 121, 35), verdict(False, 119, 33)
    shots = [
        table(0, True, None),
        table(0, True, 2),
        table(0, True, 4),
        table(0, True, 9),
        [*table(0, True, 9, PINK), right],
        [*table(1, True, 9, PINK), right, pulled],
        table(1, False, None),
        table(1, False, 8),
        [*table(1, False, 8, PURPLE), wrong],
        [*table(2, False, 8, PURPLE), wrong],
    ]
    return film(view, shots, still=5)


def _step(rank: int) -> tuple[int, int]:
    """Returns the middle of the card that belongs on a step."""
    index = STEPS.index(rank)
    return 48 + 20 * index, 38 - 6 * index


def _staircase() -> Sprite:
    view = backdrop("dpp")
    for x, y in map(_step, STEPS):
        view.bevel(view.rect(x - 10, y + 11, 20, HEIGHT), "fsS")
        view.fill(view.rect(x - 10, y + 11, 20, 2), "l")
        for course in range(y + 18, HEIGHT, 6):
            view.fill(view.rect(x - 9, course, 18, 1) | view.rect(x - 4 + course % 12, course - 4, 1, 4), "f")

    def stairs(*laid: int) -> Shot:
        return [centred(card(rank) if rank in laid else slot(15, 19, "l"), *_step(rank)) for rank in STEPS]

    def offering(rank: int, colour: str) -> Shot:
        x, y = _step(rank)
        way = Canvas(WIDTH, HEIGHT)
        way.fill(way.rect(x - 10, y + 11, 20, 2), "y")
        top = max(y - 17, 6)
        way.fill(way.line(*curve((29, 15), (40, 4), (x, top - 7), (x, top))) & (way.x % 4 < 2), "Y")
        way.hang(spelled("YYYYYYY .YYYYY. ..YYY.. ...Y..."), x, top + 1)
        held = [centred(paw(colour, 12), 19, 43), centred(card(rank), 19, 22)]
        return [(way.image(), 0, 0), centred(slot(15, 19, "Y"), x, y), *held]

    shots: list[Shot] = []
    laid = [10]
    for rank, colour in ((2, PINK), (9, BLUE), (7, PINK), (4, BLUE)):
        shots.append([*stairs(*laid), *offering(rank, colour)])
        laid.append(rank)
        x, y = _step(rank)
        shots.append([*stairs(*laid), centred(paw(colour, 12), 19, 43), *sparkles((x - 11, y - 11), (x + 2, y - 15))])
    cheer = [
        *stairs(*laid),
        centred(star(won=True), 21, 18),
        centred(paw(PINK, 8), 12, 44),
        centred(paw(BLUE, 8), 29, 44),
    ]
    return film(view, [*shots, cheer, [*cheer, *sparkles((8, 9), (35, 10), (47, 18), (66, 11))]], still=4)


def films() -> Sheet:
    return {"coven": _coven(), "broom-tug": _broom_tug(), "staircase": _staircase()}
