"""The four-frame attract scene on each cabinet's screen."""

from ..scenery.canvas import Canvas, mirrored, spelled
from ..scenery.light import glow
from ..scenery.props import candle
from .lettering import lettered

WIDTH, HEIGHT = 60, 40

_CAT = """
    .k...... .kk..... .kqk.... .kqkkkkk .kkkkkkk kkkkkkkk kkYYkkkk kkYkYkkk kkyyykkk kkkkkkkq .kkkkkkk ..kkkkkk
    ..kkkkkk ..kkkkkk
"""
_HEART = ".rr.. rqrrr rrrrr rrrrr .rrrr ..rrr ...rr ....r"
_SEVEN = "RRR ..R .R. .R. .R."
_NINE = "kkk k.k kkk ..k kkk"
_SPADE = "....k ...kk ..kkk .kkkk kkkkk kkkkk .kk.k ...kk"
_UP, _DOWN = "....L ...Lg ..Lgg .Lggg GGGgg ...gg ...gg ...GG", "...BB ...bb ...bb BBBbb .Ibbb ..Ibb ...Ib ....I"
_GHOST = """
    ......wwwww...... ....wwwwwwwwB.... ...wwwwwwwwwwB... ..wwwwwwwwwwwwB.. ..wwwnnwwwnnwwB.. ..wwwnnwwwnnwwB..
    ..wwwnnwwwnnwwB.. ..wwqwwwwwwwqwB.. w.wwwwwnnnwwwwB.B wwwwwwwnqnwwwwBBB .wwwwwwwwwwwwBBb. ..wwwwwwwwwwwBb..
    ..wwwwwwwwwwBBb.. ..BwwwwwwwwBBBb.. ..BBwBBBwBBBBbb.. ..BB.BBb.BBb.bb.. ..B...b...b...b..
"""


def cat_screen(frame: int) -> Canvas:
    screen = Canvas(WIDTH, HEIGHT)
    screen.ramp(screen.everywhere, screen.y / 7.5, "pPv", 0.6)
    screen.bevel(screen.ellipse(48, 8, 5, 5), "eww")
    for x, y in ((5, 4), (19, 2), (33, 6), (57, 2)):
        screen.dot(x, y, "Y")
    screen.fill(screen.rows(17, 23) & ((screen.x % 4 == 0) | (screen.y == 19)), "p")
    screen.stand(spelled(".ppp. ppPpp pPPPp ppPpp ppPpp ppppp ppppp ppppp ppppp"), 7, 22)
    screen.bevel(screen.ellipse(30, 40, 62, 18), "fsG")
    for x in (11, 30, 49):
        screen.fill(screen.ellipse(x, 31, 8, 3), "O")
        screen.fill(screen.ellipse(x, 31, 7, 2), "y")
        screen.fill(screen.ellipse(x, 32, 6, 1), "u")
    x, rise = ((11, 15), (30, 10), (30, 15), (49, 15))[frame]
    popping = Canvas(17, rise + 1)
    popping.stamp(mirrored(_CAT).outlined("o"), 0, 0)
    screen.stand(popping, x, 33)
    for x in (20, 40):
        screen.stand(spelled("...G. .OoOO OooOt OOOtt"), x, 39)
    return screen


def _card(width: int, face: tuple[str, str] | None) -> Canvas:
    card = Canvas(width, 23, "w")
    card.fill(card.rim(card.everywhere, 1, 1), "e")
    if face:
        card.stamp(spelled(face[0]), 2, 2)
        card.hang(mirrored(face[1]), width // 2, 9)
    else:
        card.ramp(card.rect(1, 1, width - 2, 21), ((card.x + card.y) % 4 == 0) | ((card.x - card.y) % 4 == 0), "Pv")
        if width > 9:
            card.hang(lettered("?", "Yy").outlined("p"), width // 2, 7)
    card.fill(((card.x == 0) | (card.x == width - 1)) & ((card.y == 0) | (card.y == 22)), ".")
    return card.outlined("n")


def cards_screen(frame: int) -> Canvas:
    screen = Canvas(WIDTH, HEIGHT)
    screen.ramp(screen.everywhere, 2.3 - screen.distance(30, 20, 22, 16), "nfG", 0.6)
    screen.stand(_card(16, (_SEVEN, _HEART)), 12, 33)
    screen.stand(_card((16, 16, 6, 16)[frame], (_NINE, _SPADE) if frame == 3 else None), 48, 33 - frame // 2 * 2)
    screen.hang(mirrored(_UP).outlined("n"), 30, 8 - frame % 2 * 2)
    screen.hang(mirrored(_DOWN).outlined("n"), 30, 22)
    for index in range(5):
        screen.fill(screen.rect(19 + index * 5, 36, 3, 2), "y" if index <= frame else "n")
    return screen


def number_screen(frame: int) -> Canvas:
    screen = Canvas(WIDTH, HEIGHT, "N")
    glow(screen, 30, 13, 27, "Ni iI")
    screen.hang(spelled(_GHOST).outlined("i"), 30, (3, 2, 3, 4)[frame])
    for x, phase in ((11, 0), (49, 2)):
        screen.hang(lettered("?", "Bb").outlined("n"), x, (6, 5, 6, 7)[(frame + phase) % 4])
    screen.bevel(screen.rows(36, 41), "PPv")
    for index, x in enumerate(range(6, 60, 12)):
        wax = candle(7 - index % 2 * 2)
        if abs(index - 2) > 2 - (frame + 1) // 2:
            wax.fill(wax.rows(0, 6), ".")
            wax.stamp(spelled(".S S. S. .S"), 3, 1)
            wax = wax.recoloured("Yl wl eS ls")
        screen.stand(wax, x, 38)
    return screen
