"""The living room's furniture and its party food."""

import numpy as np

from ..scenery.canvas import Canvas, mirrored, spelled
from ..scenery.plants import tree
from ..scenery.props import FLAME
from ..scenery.sky import moon
from .decorations import PAPERS
from .shading import cushion, rounded

SWEETS = ("w.qr.w wwrRww w.rR.w", "..w.. .ooO. Yyyyo", "e.Lg.e eegGee e.gG.e", ".VV. VwvP .vP.")
_BAT = "d....... dd....d. dddd..dd ddddddYd .ddddddd .d.d..dd .......d"
_GHOST = "..www .wwww wwwww wwdww wwdww wwwww wwwwd wwwww w.ww."


def sofa() -> Canvas:
    seat = Canvas(212, 84)
    for x in (14, 190):
        rounded(seat, seat.rect(x, 74, 8, 9), "dUtO")
    back = cushion(seat, 14, 12, 184, 50, 12) | seat.ellipse(105.5, 22, 66, 19)
    rounded(seat, seat.grown(back, 2), "dUtO", 1)
    rounded(seat, back, "umRr", 4)
    buttoned = ~seat.grown(~back, 5)
    across, down = seat.x - 106, (seat.y - 4) * 11 // 8
    seat.fill(buttoned & (((across + down) % 22 == 0) | ((across - down) % 22 == 0)), "m")
    for row in range(1, 6):
        for x in range(18 + row % 2 * 11, 200, 22):
            if buttoned[4 + row * 8, x]:
                seat.hang(spelled(".u. uOu .r."), x, 3 + row * 8)
    seat.swap(back & (seat.y + seat.bayer * 6 > 44), "Rm mu")
    rounded(seat, cushion(seat, 10, 62, 192, 14, 2), "dumR", 3)
    seat.fill(seat.rect(12, 73, 188, 4) & (seat.x % 2 == 0), "O")
    seat.fill(seat.rect(12, 72, 188, 1), "o")
    for index in range(4):
        pad = cushion(seat, 23 + index * 42, 50, 41, 15, 4)
        rounded(seat, pad, "umRr", 3)
        seat.fill(pad & seat.rows(55, 56), "r")
    for x, paper, motif in ((27, 0, _BAT), (159, 1, _GHOST)):
        rounded(seat, cushion(seat, x, 29, 26, 23, 5), "u" + PAPERS[paper][1:], 3)
        seat.hang(mirrored(motif), x + 12, 36)
    for x in (12, 199):
        rounded(seat, seat.ellipse(x, 45, 11, 10) | seat.rect(x - 8, 45, 17, 30), "dmRr", 3)
        seat.fill(seat.border(seat.ellipse(x, 45, 6, 5) | seat.rect(x - 3, 45, 7, 26)), "m")
        seat.hang(spelled("Yo oO"), x, 44)
    return seat


def window() -> Canvas:
    view = Canvas(76, 92)
    glass = view.rect(12, 8, 52, 70)
    view.ramp(glass, 3.5 - view.distance(36, 28, 17, 17), "NiI", 0.6)
    for x, y in ((52, 16), (55, 44), (23, 52), (44, 56), (30, 62)):
        view.dot(x, y, "B")
    moon(view, 36, 28, 13, "leww")
    view.fill(glass & view.ellipse(30, 82, 40, 11), "n")
    view.stand(tree(22, 2, "nnn"), 46, 74)
    view.bevel(view.grown(glass, 3) & ~glass | view.rect(12, 47, 52, 2) | view.rect(37, 47, 2, 31), "uUt")
    view.bevel(view.rect(6, 79, 64, 4), "UtO")
    reach = np.interp(view.y, (4, 30, 56, 62, 90), (20, 16, 8, 8, 12))
    drape = (view.x >= 1) & (view.x < reach) & view.rows(4, 90)
    folds = np.sin(view.x / reach * 17) + 2
    for flip in (1, -1):
        view.fill(view.grown(drape[:, ::flip]), "d")
        view.ramp(drape[:, ::flip], folds[:, ::flip] * 0.8, "nfG")
        view.bevel((drape & view.rows(57, 60))[:, ::flip], "Ooy")
    view.bevel(view.rows(2, 5), "tOy")
    return view.outlined("d")


def cake() -> Canvas:
    tiers = Canvas(41, 50)
    rounded(tiers, tiers.rect(17, 44, 7, 4) | tiers.rect(11, 47, 19, 2) | tiers.rect(1, 42, 39, 2), "dSlw", 1)
    for left, top, width, sponge, icing in ((4, 28, 33, "dPvV", "gL"), (10, 16, 21, "dOoy", "ww")):
        tier = cushion(tiers, left, top, width, 13, 1)
        rounded(tiers, tier, sponge, 3)
        drips = tier & (tiers.y < top + 3 + np.array([0, 2, 3, 0, 0, 1, 1])[tiers.x % 7])
        tiers.bevel(drips, ("G" if icing == "gL" else "e") + icing)
    for x in range(7, 34, 5):
        tiers.stamp(spelled("Yy yo"), x, 37)
    tiers.hang(mirrored(".u... uu... ..... u.u.u .uuuu"), 20, 22)
    for x, top in ((14, 10), (20, 8), (26, 10)):
        tiers.fill(tiers.rect(x - 1, top, 2, 16 - top), "w")
        tiers.swap(tiers.rect(x - 1, top, 2, 16 - top) & ((tiers.x + tiers.y) % 3 == 0), "wr")
        tiers.hang(spelled(FLAME), x, top - 7)
    return tiers


def bowl(inks: str) -> Canvas:
    dish = Canvas(27, 19)
    heap = ((10, 0, 3), (5, 3, 2), (15, 3, 0), (10, 4, 1), (2, 6, 0), (7, 7, 4), (13, 7, 2), (18, 6, 3))
    for x, y, paper in heap:
        rounded(dish, dish.ellipse(x + 3, y + 3, 2, 2), PAPERS[paper], 1)
        dish.dot(x + 2, y + 2, "w")
    rounded(dish, dish.ellipse(13, 10, 12, 7) & (dish.y >= 10), inks)
    dish.fill(dish.rect(5, 13, 17, 1) & (dish.x % 3 == 1), inks[3])
    return dish


def table(width: int) -> Canvas:
    stand = Canvas(width, 46)
    for x in (6, width - 10):
        rounded(stand, stand.rect(x, 20, 4, 25) | stand.ellipse(x + 1.5, 33, 2.5, 2), "duUt", 1)
    hem = 23 + abs(np.sin(stand.x * np.pi / 12)) * 4
    cloth = cushion(stand, 1, 1, width - 2, 30, 3) & (stand.y < hem)
    rounded(stand, cloth, "dUtO", 1)
    stand.fill(cloth & stand.rows(2, 11), "O")
    stand.swap(cloth & (stand.x // 4 % 2 == 0), "Oo tO")
    stand.swap(cloth & (stand.y // 3 % 2 == 0), "oO Ot tU")
    stand.fill(stand.rim(cloth, 0, 2), "e")
    return stand


def present(width: int, height: int, inks: str) -> Canvas:
    box = Canvas(width + 4, height + 7)
    rounded(box, box.rect(2, 7, width, height - 1), inks)
    rounded(box, box.rect(1, 6, width + 2, 4), inks, 1)
    box.bevel(box.rect(width // 2 + 1, 6, 3, height), "oyY")
    box.hang(mirrored("YY... Y.Yy. .yyoy").outlined("d"), width // 2 + 2, 1)
    return box
