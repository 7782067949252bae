"""The card backs of the prize counter."""

import math

import numpy as np

from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, curve, mirrored, spelled
from .backs import HEIGHT, STAR, WIDTH, X, Y, framed

CORN = "...w... ..wwe.. ..wwe.. .ooooO. .ooooO. YyyyyyO Yyyyyyo .yyyoo."
TOFFEE = "g...qqr...g Lg.qwqrr.gG LggqqwrrggG Lg.qrrwR.gG g...rRR...G"
GHOST = """
    .........wwwwww.........
    .......wwwwwwwwwB.......
    ......wwwwwwwwwwwB......
    .....wwwwwwwwwwwwBB.....
    .....wwwwwwwwwwwwwB.....
    ....wwwwddwwwwddwwBB....
    ....wwwdwddwwdwddwBB....
    ....wwwddddwwddddwBB....
    ww..wwwwddwwwwddwwBB..wB
    www.wwqqwwwwwwwwqqBB.wwB
    wwwwwwwwwwddddwwwwBBwwBB
    .wwwwwwwwwdqqdwwwwwwwBB.
    ..BwwwwwwwwqqwwwwwwBBB..
    ...BwwwwwwwwwwwwwwBBb...
    ....wwwwwwwwwwwwwwBB....
    ....wwwwwwwwwwwwwwBB....
    ....wwwwwwwwwwwwwBBB....
    ...wwwwwwwwwwwwwwBBBb...
    ...wwwwBwwwwwBwwwBBBb...
    ...wwwwBwwwwwBwwBBBBb...
    ..wwwwBBwwwwBBwwBBBBbb..
    ..wwwBBbBwwwBbBBBbBBBb..
    ..BBBB...BBBB..BBb..bb..
"""
# Left half.
LAMP = """
    ......y
    .....rr
    ...rrrr
    ..RRRRR
    ...dYYw
    ...dYww
    ...dYww
    ...dyYY
    .dddddd
    .d.d.d.
    .dddddd
"""
CAR = ".111. 11111 Yw1wY 11111 22222"
SKULL = ".ddddd. ddddddd dLLdLLd dLLdLLd dddLddd .ddddd. .d.d.d."
CRESCENT = "..YYy... .YYy.... YYYy.... YYYy.... YYYyy... YYYYyyyo .yYYyyo. ..yyoo.."
HULL = """
    .............................yY..
    ............................yyyyo
    y...........................tUUUu
    .yy......................yyyUYUYu
    ...yyyyyy...............ytUUUUUUu
    ....ttUUUyyyyyyyyyyyyyyytUUUUUUu.
    .....tUUUUUUUUUUUUUUUUUUUUUUUUUu.
    ......tUULgUULgUULgUULgUULgUUUu..
    .......tUggUUggUUggUUggUUggUUUu..
    .......OOOOOOOOOOOtttttttttttt...
    ........tUUUUUUUUUUUUUUUUUUuu....
    .........uuuuuuuuuuuuuuuuuuu.....
"""


def _sky(inks: str, horizon: int) -> Canvas:
    card = Canvas(WIDTH, HEIGHT)
    card.ramp(card.everywhere, card.y * len(inks) / horizon, inks, 0.5)
    return card


def _waves(card: Canvas, top: int, *rows: str) -> None:
    """Each row is the ink of its crest and then of its water."""
    for step, inks in enumerate(rows):
        swell = np.array((0, 1, 2, 2, 2, 2, 1, 0, -1))[(card.x + 4 * step) % 9]
        water = card.y >= top + 4 * step + swell
        card.fill(water, inks[1])
        card.fill(card.rim(water, 0, -1), inks[0])


def _sweets() -> Canvas:
    card = Canvas(WIDTH, HEIGHT, "P")
    card.fill((card.x + card.y) % 8 < 3, "p")
    for row in range(5):
        for column in range(3):
            sweet = spelled(TOFFEE if (row + column) % 2 else CORN).outlined("d")
            card.stamp(sweet, X + 12 * (column - 1) - sweet.width // 2, Y + 11 * (row - 2) - sweet.height // 2)
    return card


def _big_top() -> Canvas:
    card = Canvas(WIDTH, HEIGHT, "m")
    rays = np.floor(np.arctan2(card.x - X, card.y - Y) * 8 / math.pi + 0.5) % 2 == 0
    card.fill(rays, "R")
    card.fill(card.ellipse(X, Y + 3, 18, 18), "O")
    card.fill(card.ellipse(X, Y + 3, 17, 17), "y")
    card.fill(card.ellipse(X, Y + 3, 15, 15), "p")
    card.fill(card.ellipse(X, Y + 3, 12, 12), "P")
    for bulb in range(16):
        card.dot(X + 16.5 * math.sin(bulb * math.pi / 8), Y + 3 + 16.5 * math.cos(bulb * math.pi / 8), "w")
    card.stamp(spelled(GHOST).outlined("d"), X - 13, Y - 10)
    for stripe, x in enumerate(range(X - 21, WIDTH, 7)):
        flap = card.rect(x - 3, 0, 7, 9) | card.ellipse(x, 8, 3, 3)
        card.fill(card.moved(flap, 0, 2) & ~flap & card.rows(9, 20), "d")
        card.fill(flap, "wr"[stripe % 2])
        card.fill(card.rim(flap, 0, 2), "eR"[stripe % 2])
    card.stamp(spelled(STAR).outlined("m"), X - 3, HEIGHT - 10)
    return card


def _lighthouse() -> Canvas:
    card = _sky("nNiI", 54)
    for spread, ink in ((9, "I"), (6, "b"), (3, "B")):
        card.fill(abs(card.y - 15) <= abs(card.x - X) * spread / X, ink)
    card.fill((abs(card.y - 15) <= 1) & (abs(card.x - X) < 12), "Y")
    for x, y in ((10, 5), (32, 4), (6, 31), (11, 37), (37, 29), (34, 40)):
        card.dot(x, y, "B")
    tower = card.polygon((X - 4, 21), (X + 4, 21), (X + 7, 51), (X - 7, 51))
    card.fill(card.grown(tower), "d")
    card.fill(tower, "w")
    card.fill(tower & ((card.y + card.x // 2) % 12 < 6), "r")
    card.swap(card.rim(tower, 3, 0), "we rR")
    card.swap(card.rim(tower, 1, 0), "el Rm")
    for y in (26, 36):
        card.stamp(spelled(".d. dYd dyd ddd"), X - 1, y)
    card.stamp(spelled(".ddd. dtUUd dtUUd dtUyd dtUUd"), X - 2, 46)
    card.hang(mirrored(LAMP), X, 10)
    _waves(card, 50, "bi")
    for x, top, half in ((X - 9, 48, 6), (X + 10, 49, 6), (X + 3, 52, 7), (X - 5, 52, 6)):
        rock = card.polygon((x - half, 60), (x - half + 2, top + 2), (x - 1, top), (x + 3, top + 1), (x + half, 60))
        card.fill(card.grown(rock), "d")
        card.bevel(rock, "sSl")
        card.fill(rock & (card.x > x + 1), "s")
    _waves(card, 57, "wI", "bi")
    return card


def _wheel() -> Canvas:
    card, hub = _sky("dpPvqo", 60), 33
    for x, y, radius, inks in ((11, 10, 6, "gL"), (33, 9, 5, "qw")):
        for spark in range(8):
            dx, dy = math.sin(spark * math.pi / 4), math.cos(spark * math.pi / 4)
            card.fill(card.line((x + 3 * dx, y + 3 * dy), (x + radius * dx, y + radius * dy)), inks[0])
            card.dot(x + radius * dx, y + radius * dy, inks[1])
        card.dot(x, y, "w")
    ends = [(X + 15 * math.sin(spoke * math.pi / 4), hub + 15 * math.cos(spoke * math.pi / 4)) for spoke in range(8)]
    for end in ends:
        card.fill(card.line((X, hub), end), "d")
    rims = card.ellipse(X, hub, 16, 16) & ~card.ellipse(X, hub, 13, 13) | card.border(card.ellipse(X, hub, 8, 8))
    card.fill(rims, "d")
    card.fill(card.border(card.ellipse(X, hub, 15, 15)), "Y")
    legs = card.line((X, hub), (X - 9, 55), width=2)
    card.fill(legs | legs[:, ::-1], "d")
    for car, (across, down) in enumerate(ends):
        light, shade = tuple(("rR", "bI", "gG", "oO")[car % 4])
        cabin = spelled(CAR.replace("1", light).replace("2", shade)).outlined("d")
        card.hang(cabin, round(across), round(down) - 1)
    card.hang(spelled(".yyo. yYwyo ywwyo oyyoO .ooO.").outlined("d"), X, hub - 3)
    card.fill(card.rows(56, HEIGHT), "p")
    for y, width in ((59, 13), (61, 7)):
        card.fill(card.rect(X - width // 2, y, width, 1), "q")
    card.fill(card.rows(55, 58) | (card.x % 7 == 1) & (card.y > 55), "d")
    card.fill(card.rows(56, 57) & (card.x % 3 == 1), "y")
    return card


def _ship() -> Canvas:
    card = _sky("dnNf", 50)
    for radius, ink in ((19, "i"), (16, "I")):
        card.fill(card.ellipse(X, 27, radius, radius), ink)
    card.stamp(spelled(CRESCENT), 32, 7)
    for x, y in ((6, 15), (10, 8), (14, 4), (40, 24), (4, 24)):
        card.dot(x, y, "B")
    card.fill(card.line((6, 43), (12, 22), (X, 9), (33, 25), (38, 41)), "S")
    for x, top in ((12, 21), (X, 5), (33, 24)):
        card.fill(card.rect(x, top, 1, 46 - top), "t")
    card.stamp(spelled("rrr..r rrrrR. RR.R.."), X + 1, 5)
    for x, top, half, height in ((33, 27, 4, 11), (12, 25, 4, 7), (11, 33, 5, 8), (X, 12, 5, 9), (X, 23, 7, 18)):
        left, right = (
            curve((side, top), (side - 3, top + height / 2), (side, top + height)) for side in (x - half, x + half)
        )
        sail = card.polygon(*left, *reversed(right)) & ~(card.rows(top + height - 1, HEIGHT) & (card.x % 4 == 1))
        card.fill(card.grown(sail), "n")
        card.fill(sail, "L")
        card.fill(card.rim(sail, 3, 2), "g")
        card.fill(card.rim(sail, 1, 0), "G")
        card.fill(card.rim(sail, -1, 0), "w")
        card.fill(card.rect(x - half - 1, top, 2 * half + 3, 1), "O")
    card.hang(spelled(SKULL), X - 2, 28)
    _waves(card, 48, "Gf")
    card.hang(spelled(HULL).outlined("d"), X, 40)
    _waves(card, 52, "LG", "gf", "Gn")
    return card


def sprites() -> Sheet:
    fields = {"sweets": _sweets, "big-top": _big_top, "lighthouse": _lighthouse, "wheel": _wheel, "ship": _ship}
    return {f"back-{name}": Sprite([framed("d", (draw().image(), 0, 0))]) for name, draw in fields.items()}
