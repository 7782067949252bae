"""The cauldron: four frames each of calm, bubbling and boiling over."""

import math

from PIL import Image, ImageDraw

from ..collage import Piece, centred, collage, outlined, strip, symmetric
from ..grid import blank, grid
from ..packing import Sheet, Sprite
from ..palette import PALETTE

WIDTH, HEIGHT = 52, 56
FRAMES = 4
# A bubble swells, and then bursts.
BUBBLES = """
    ....... ....... ..ggg.. ...L...
    ....... ..ggg.. .gwLLg. .L...L.
    ...L... .gwLLg. gwLLLgG .......
    ..LwL.. .gLLgG. gLLLggG .LGGGL.
    ..GgG.. ..GGG.. .GgggG. ..LLL..
"""
FLOATERS = (".LL. Lw.g L..g .gg.", ".L. Lwg .g.", "Lg gG", "g")
SKULL = "..lll .llll lllll lddll lddll Sllld ..lll ..ldl"
HANDLE = ".yyo. y...O o...O o...t .OOt."
# The left half.
LOGS = """
    ..........tttUU..........
    ...OttttttUUUUUuuuUUUUUUU
    .eOttUUUUUuuuuuttttttUUUU
    .OtUUUuuuu..uttUUUUUUuuuu
"""
DRIP = "LLLLg gLLgG .Lgg. .LgG."
# Mounds of froth, from the back to the front.
HEAPS = ((19, 15), (26, 16), (11, 18), (32, 18), (7, 20), (22, 20))
# Per level: where bubbles swell on the surface, the columns in which they float up, and the height of the fire.
SURFACE = (((19, 23), (32, 24)), ((14, 23), (23, 21), (29, 24), (37, 22)), ((12, 20), (21, 16), (30, 17), (39, 20)))
COLUMNS = ((27,), (17, 34, 25), (9, 18, 27, 35, 43))
FIRE = (7, 10, 14)


def _oval(box: tuple[int, int, int, int], letter: str) -> Piece:
    picture = blank(WIDTH, HEIGHT)
    ImageDraw.Draw(picture).ellipse(box, PALETTE[letter])
    return picture, 0, 0


def _pot(level: int) -> Image.Image:
    belly = _oval((4, 19, 46, 48), "d")[0]
    # Nested ovals make bands of firelight below and of moonlight above.
    bands = (
        ((4, 19, 46, 48), "tOo"[level]),
        ((3, 15, 47, 46), "uUt"[level]),
        ((2, 12, 48, 44), "p"),
        ((3, 14, 42, 42), "i"),
        ((6, 24, 20, 38), "I"),
        ((9, 22, 26, 38), "i"),
        ((6, 20, 44, 31), "d"),
    )
    belly.paste(collage(WIDTH, HEIGHT, *(_oval(*band) for band in bands)), mask=belly.copy())
    rim = (((5, 17, 45, 29), "i"), ((5, 16, 45, 28), "I"), ((6, 17, 44, 26), "SGg"[level]))
    brew = (((8, 18, 42, 25), "d"), ((9, 20, 41, 25), "GGg"[level]), ((12, 21, 38, 25), "ggL"[level]))
    feet = [(grid("iip iip ip. ip."), 10, 45), (grid("ppd ppd .pd .pd"), 38, 45)]
    handles = [(grid(HANDLE), 1, 28), (grid(HANDLE), 45, 28)]
    skull = centred(symmetric(SKULL, {"d": "p"}), 25, 37)
    pot = collage(WIDTH, HEIGHT, *feet, (belly, 0, 0), *(_oval(*band) for band in rim + brew), *handles, skull)
    return outlined(pot).crop((1, 1, WIDTH + 1, HEIGHT + 1))


def _fire(level: int, frame: int) -> Image.Image:
    picture = blank(WIDTH, HEIGHT)
    pen = ImageDraw.Draw(picture)
    for letter, scale, half_width in (("R", 1.0, 4), ("o", 0.8, 3), ("y", 0.55, 2), ("Y", 0.3, 1)):
        for tongue, x in enumerate((15, 20, 25, 30, 35)):
            height = round((FIRE[level] + (2, 0, -2, 1)[(frame + tongue * 3) % FRAMES] - abs(tongue - 2)) * scale)
            lean = (1, 0, -1, 0)[(frame + tongue) % FRAMES]
            waist = 52 - height // 3
            flame = [(x - half_width + 1, 53), (x - half_width, waist), (x + lean, 52 - height)]
            pen.polygon([*flame, (x + half_width, waist), (x + half_width - 1, 53)], PALETTE[letter])
    return picture


def _glow(frame: int) -> Image.Image:
    picture = blank(WIDTH, HEIGHT)
    for y in range(26):
        for x in range(WIDTH):
            reach = math.hypot((x - 25) / 25, (y - 21) / (20 + frame % 2))
            if reach < 0.75 or (reach < 1 and (x + y) % 2):
                picture.putpixel((x, y), PALETTE["G" if reach < 0.55 or (reach < 0.7 and (x + y) % 2) else "f"])
    return picture


def _froth(frame: int) -> list[Piece]:
    heaps = [(x, y - (frame + n) % FRAMES // 2) for n, (x, y) in enumerate(HEAPS)]
    pieces = []
    for n, x in enumerate((9, 17, 35)):
        length = (frame + n * 3) % FRAMES * 2 + 1
        pieces.append((grid(f"{DRIP} {'.LgG ' * length} .wLg. .LLg. ..G.."), x, 24 + (n > 0)))
    for x, y in heaps:
        pieces += [_oval((x, y, x + 11, y + 7), "g"), _oval((x, y, x + 10, y + 5), "L"), (grid(".ww w"), x + 2, y + 1)]
    return pieces


def _frame(level: int, frame: int) -> Image.Image:
    boiling = level == 2
    bubbles = strip(BUBBLES)
    surface = [centred(bubbles[(frame + n * 3) % FRAMES], x, y - 1) for n, (x, y) in enumerate(SURFACE[level])]
    floaters = []
    for n, x in enumerate(COLUMNS[level]):
        age = (frame + n * 3) % FRAMES
        size = min(age + (level == 0), FRAMES - 1)
        floaters.append(centred(grid(FLOATERS[size]), x + age % 2, 15 - level - age * (2 + level)))
    return collage(
        WIDTH,
        HEIGHT,
        *([(_glow(frame), 0, 0)] if boiling else []),
        (_pot(level), 0, 0),
        (_fire(level, frame), 0, 0),
        centred(outlined(symmetric(LOGS)), 25, 53),
        *(_froth(frame) if boiling else []),
        *surface,
        *floaters,
    )


def sprites() -> Sheet:
    return {"cauldron": Sprite([_frame(level, frame) for level in range(len(FIRE)) for frame in range(FRAMES)])}
