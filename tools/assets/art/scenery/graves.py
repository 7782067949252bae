"""The graveyard's stonework."""

from .canvas import Canvas, Mask, mirrored, spelled
from .light import DARK

_EPITAPHS = (
    "NN..N.NN. N.N.N.N.N NN..N.NN. N.N.N.N.. N.N.N.N..",
    ".NNNNN. NNNNNNN N..N..N N..N..N NNN.NNN .NNNNN. .N.N.N.",
    "..N.. ..N.. NNNNN ..N.. ..N.. ..N.. ..N..",
)
OWL = """
    .P.......p. .PPp...ppp. .PPPPpppppd .PyyyPyyypd .PykyPykypd .PyyyoyyyPd PPPppOppppd PPpvpppvppd PPppvpvpppd
    PPpvpvpvpdd .Pppvpvppd. .Ppppppppd. ..ppppppd.. ...o...o...
"""
CROW = "...bb...... ..bkkI..... ookykI..... ..IkkkbbI.. ..IkkkkkkII ...Ikkiikkk ....kkkk.kk ....o.o...."
BONY_HAND = (
    "...w.w... .w.w.w... .e.e.e.w. .l.l.l.e. .eeeeel.. w.eeel... leeel.... ..el..... ..el..... ..eS..... .nnnnn..."
)


def _carved(stone: Canvas, shape: Mask, seed: int) -> None:
    """Gives a silhouette a thickness, a moonlit edge, stains and moss."""
    stone.fill(stone.moved(shape, 1, 0) | stone.moved(shape, 2, 0) | stone.moved(shape, 3, 1), "N")
    stone.ramp(shape, 2.1 - stone.y / stone.height * 1.6 + (stone.noise(seed, 2, 9) - 0.5) * 0.7, "iII")
    stone.fill(stone.rim(shape, -1, -1) & (stone.y < stone.height * 0.6), "b")
    moss = shape & (stone.noise(seed + 1, 3, 3) + stone.y / stone.height > 1.38)
    stone.fill(moss, "f")
    stone.fill(stone.rim(moss, 0, -1), "G")


def _planted(stone: Canvas, lean: int) -> Canvas:
    """Tilts a stone, in steps that miss its epitaph, and grows grass against its foot."""
    tilted = Canvas(stone.width + abs(lean), stone.height)
    for y, row in enumerate(stone.pixels):
        share = max(0, y - 8) / (stone.height - 8)
        x = round(abs(lean) * (1 - share if lean > 0 else share))
        tilted.pixels[y, x : x + stone.width] = row
    tilted = tilted.outlined("n")
    grass = tilted.y > tilted.height - 1.5 - tilted.noise(stone.height, 1, 900) ** 2 * 7
    tilted.fill(grass, "f")
    tilted.fill(tilted.rim(grass, 0, -1) & (tilted.y < tilted.height - 3), "G")
    return tilted


def headstone(width: int, height: int, style: int, lean: int = 0) -> Canvas:
    stone = Canvas(width + 7, height)
    middle = 2 + (width - 1) / 2
    head = width / 2 - (2 if style % 2 else 0)
    slab = stone.ellipse(middle, head - 0.5, head - 0.5, head - 0.5) | stone.rect(2, width // 2 - 2, width, height)
    _carved(stone, slab & ~stone.ellipse(width + 1, width // 2 + 3, 1, 1), style)
    if width > 12:
        stone.hang(spelled(_EPITAPHS[style % 3]), int(middle), 5)
        for y in range(15, height - 7, 3):
            stone.fill(stone.rect(6, y, width - 8, 1) & (stone.noise(y, 2, 1) > 0.25), "N")
        stone.fill(stone.line((width - 3, 2), (width - 4, 5), (width - 2, 7)) & slab, "N")
    stone.bevel(stone.rect(0, height - 3, width + 6, 3), "NiI")
    return _planted(stone, lean)


def cross(height: int, lean: int = 0) -> Canvas:
    arm = height // 4 + 1
    stone = Canvas(arm * 2 + 8, height)
    middle = arm + 2
    shape = stone.rect(middle - 2, 0, 5, height) | stone.rect(1, arm - 1, arm * 2 + 3, 5)
    shape |= stone.ellipse(middle, arm + 1, arm - 1, arm - 1) & ~stone.ellipse(middle, arm + 1, arm - 3, arm - 3)
    _carved(stone, shape, height)
    stone.bevel(stone.rect(middle - 4, height - 7, 10, 4), "NiI")
    stone.bevel(stone.rect(middle - 7, height - 3, 16, 3), "NiI")
    return _planted(stone, lean)


def crypt() -> Canvas:
    tomb = Canvas(57, 56)
    wall = tomb.rect(6, 22, 45, 30)
    tomb.fill(wall, "i")
    tomb.fill(wall & ((tomb.y % 5 == 2) | ((tomb.x + (tomb.y + 2) // 5 * 4) % 9 == 0)), "N")
    door = tomb.rect(21, 35, 15, 16) | tomb.ellipse(28, 35, 7, 7)
    tomb.bevel(tomb.grown(door, 2), "NII")
    tomb.ramp(door, 4 - tomb.distance(28, 50, 5, 6), "fGgL", 0.7)
    tomb.fill(door & ((tomb.x % 3 == 1) & (abs(tomb.x - 28) > 1) | (tomb.y == 36)), "n")
    for x in (7, 44):
        tomb.ramp(tomb.rect(x, 24, 6, 26), tomb.x - x, "bIiIiN")
        tomb.bevel(tomb.rect(x - 1, 25, 8, 2) | tomb.rect(x - 1, 48, 8, 2), "iIb")
    tomb.swap(tomb.rows(22, 26), DARK)
    roof = tomb.polygon((2, 20), (28, 7), (54, 20), (54, 22), (2, 22)) | tomb.rect(27, 0, 3, 9) | tomb.rect(24, 2, 9, 2)
    tomb.bevel(roof, "NIb")
    tomb.fill(tomb.polygon((11, 19), (28, 11), (45, 19)), "N")
    tomb.hang(mirrored(".ll lll lgl .ll .l."), 28, 14)
    tomb.bevel(tomb.rect(3, 50, 51, 3), "NiI")
    tomb.bevel(tomb.rect(0, 53, 57, 3), "NiI")
    tomb.swap(tomb.rows(50, 56) & (abs(tomb.x - 28) < tomb.y - 42), "Ig iG Nf")
    ivy = tomb.solid() & (tomb.noise(4, 2, 3) + tomb.distance(52, 22, 14, 26) < 1.15)
    tomb.fill(ivy, "f")
    tomb.fill(tomb.rim(ivy, -1, -1), "G")
    return tomb.outlined("n")
