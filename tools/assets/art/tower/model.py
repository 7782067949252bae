"""The lighthouse from outside: the model that stands on the menu, and its lamp."""

import numpy as np

from ..scenery.canvas import Canvas, mirrored, spelled
from ..scenery.light import DARK
from .shading import form, ink_round

_CLIMBER = (
    "......k...k .k....kk.kk k.....kkkkk k.....kykyk .kkkkkkkkkk ..kkkkkkkk. ..kkkkkk... .kk...k.k.. .k....k....",
    "......k...k k.....kk.kk k.....kkkkk k.....kykyk .kkkkkkkkkk ..kkkkkkkk. ..kkkkkk... ..kk..kk... ...k.......",
)
_WINDOW = ".yy. yYYy YwwY yYYy oyyo"
_GHOST = ".www. wwwwB wkwkB wwwwB wwwBB w.B.b"


def lamp(frame: int) -> Canvas:
    art = Canvas(40, 40)
    reach = art.distance(19.5, 20, 1, 1)
    rays = np.cos(np.arctan2(art.y - 20, art.x - 19.5) * 12 + frame * np.pi)
    art.fill((reach < 18) & ((art.x + art.y) % 2 == 0), "t")
    art.ramp((reach < 13.5) | (reach < 19.8) & (rays > (reach - 14.5) / 7), (22 - reach) / 3, "ooyY")
    glass = art.rect(12, 13, 16, 16)
    art.fill(art.grown(glass), "u")
    art.ramp(glass, 4.2 + frame * 0.5 - art.distance(19.5, 20.5, 3.4, 3.8), "oyYw")
    art.swap(glass & (art.y % 3 == 0) & (abs(art.y - 20.5) > 3), "wY Yy yo")
    art.fill(glass & (abs(art.x - 19.5) == 5.5), "t")
    form(art, art.ellipse(19.5, 3, 1.5, 1.5), "OoyY", depth=1)
    form(art, (art.ellipse(19.5, 12, 8, 7) | art.rect(10, 11, 20, 2)) & art.rows(0, 13), "mRrq")
    form(art, art.rect(12, 32, 16, 4), "mRrq")
    form(art, art.rect(9, 29, 22, 3) | art.rect(10, 36, 20, 3), "tOyY", depth=1)
    return art


def _tower(art: Canvas, frame: int) -> None:
    half = 9.5 + (art.y - 24) / 8
    side = (art.x - 23.5) / half
    wall = (abs(side) <= 1) & art.rows(24, 85)
    red = np.isin((art.y - np.round(2 * np.sqrt((1 - side**2).clip(0))) + 2) // 6, (4, 7, 11, 13))
    level = 4 - abs(side + 0.3) * 2.3
    art.ramp(wall, level, "Slew")
    art.ramp(wall & red, level, "mRrr")
    art.swap(art.rows(24, 27) | art.rows(67, 70), DARK)
    for index, (x, y) in enumerate(((14, 25), (11, 71), (31, 71))):
        art.stamp(spelled(_WINDOW).recoloured("yo Yy wY" if frame == index else "").outlined("u"), x, y)
    doorway = art.ellipse(23.5, 75, 3.5, 4) | art.rect(20, 75, 8, 9)
    art.fill(art.grown(doorway), "u")
    art.ramp(doorway, 3.8 - art.distance(23.5, 82, 4, 4), "fGgL", 0.5)
    art.stamp(spelled(_GHOST).outlined("f"), 20 + frame // 2, 73 + frame % 2)
    treads = (art.y - 44 + (art.x - 8) // 4 >= 0) & (art.y - 44 + (art.x - 8) // 4 < 3) & art.rect(8, 0, 32, 46)
    form(art, treads, "iIIb", depth=1)


def _lantern(art: Canvas, frame: int) -> None:
    glass = art.rect(17, 10, 14, 10)
    art.ramp(glass, 4.2 - art.distance(23.5 + (-4, 0, 4, 0)[frame], 14, 3, 3) - (frame == 3), "OoyYw")
    art.fill(glass & ((abs(art.x - 23.5) == 6.5) | (abs(art.x - 23.5) == 2.5) & (frame != 1)), "U")
    form(art, (art.ellipse(23.5, 9, 7, 5) | art.rect(14, 8, 20, 2)) & art.rows(0, 10), "mRrq")
    art.stamp(mirrored("Yw").outlined("k"), 21, 1)
    art.fill(art.rect(23, 3, 2, 1), "o")
    form(art, art.rect(10, 21, 28, 3), "NiIb", depth=1)
    art.fill(art.rect(10, 17, 28, 4) & ((art.y == 17) | (art.x % 3 == 1)), "I")


def _beam(art: Canvas, frame: int) -> None:
    out = (23.5 - art.x, abs(art.x - 23.5) * 2, art.x - 23.5, art.x * 0)[frame]
    cone = (out > 6) & (abs(art.y - 13) < np.minimum(out, 24) / 3.4) & ~art.solid()
    art.ramp(cone & ((31 - out) / 14 > art.bayer + 0.5), 3.3 - out / 9, "yYw")


def cabinet(frame: int) -> Canvas:
    art = Canvas(48, 110)
    _tower(art, frame)
    _lantern(art, frame)
    art.stamp(spelled(_CLIMBER[frame % 2]), 17 + frame, 32 - frame // 2)
    for x, y in ((5, 83), (42, 83), (11, 84), (36, 84)):
        form(art, art.ellipse(x, y, 4, 3), "csSl")
    art.bevel(art.rect(1, 85, 46, 22), "mRr")
    art.bevel(art.rect(1, 84, 46, 3), "lew")
    art.fill(art.rect(3, 88, 42, 17), "k")
    art.bevel(art.rect(1, 105, 46, 3) | art.rect(2, 107, 8, 3) | art.rect(38, 107, 8, 3), "umR")
    art.bevel(art.rect(1, 45, 46, 23), "tOy")
    art.fill(art.rect(2, 46, 44, 21), "d")
    ink_round(art)
    _beam(art, frame)
    return art
