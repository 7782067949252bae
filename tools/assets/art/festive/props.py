"""Small paws, cats, holes and cards, from which the party's pictures are made."""

from PIL import Image

from ..cards import marks
from ..cards.stock import rounded as card_shape
from ..collage import centred, collage, inks, outlined, strip, symmetric
from ..figures.layers import shaded, stack
from ..grid import grid
from ..modes.number import QUERY
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from ..ui.particles import SWEETS
from .shading import cushion, rounded

# A player's colour: highlight, fur, shadow and beans.
PINK, BLUE, GREEN, YELLOW, PURPLE = "qqRw", "BbIw", "LgGw", "YyOt", "VVvw"
# Left halves.
PAW = "....kkk. ...kkkkk ...kkkkk .kkkkkkk kkkkkkkk kkkkkkkk kkkkkkkk kkkkkkkk .kkkkkkk .kkkkkkk ..kkkkkk ...kkkkk"
LEG = " ....kkkk"
BEANS = "........ .......2 ....11.2 ....11.. ........ .11..... .11...11 .....111 ....1111 ....1111 .....11."
TINY_PAW = "..11.11.. ..12.23.. 11.....23 12.122.23 ..12222.. .1222223. .2223233."
CAT = """
    .bb........ .bqb....... .bqqb...... .bqqdb.bbbb .bqdddbpppp .bddddddddd bdddddddddd bdddddddddd bdddddddddd
    bdddddddddd bdddddddddd bdddddddddq .bddddddVdV ..bIdddddVd ....IIddddd .....Iddddd ....bdddddB ....bdddddd
    ...bdbbbddd ...bbpppIdd ...bbdIdIdd
"""
EYES = {
    "open": ".ooo..... oywky.... yykky.... yykky.... .YYY.....",
    "glad": "......... .YYY..... Yy.yY.... y...y....",
    "dizzy": "YY....... ..YY..... ...YYY... ..YY..... YY.......",
}
COLLAR = "11...... 22111111 32222222 .3322222 ...33333"
FAT_CAT = """
    ....ee......... ....eqe........ ....eqqe..eeeee ....eqlleelSllS ...ellllllllSlS ...elllllllllll ..ellllllllllll
    .elllllllllllll eSSllllllllllll ellllllllllwwwq eSSlllllllwwwwS elllllllllwwSSw .Sllllllllwwwww ..SSlllllllwwww
    ..eSSSSSSSSSSSS .elllllllwwwwww ellllllwwwwwwww eSSlllwwwwwwwww elllllwwwwwwwww eSSllwwwwwwwwww ellllwwwwwwwwww
    .Slllwwwwwwwwww
"""
FAT_EYES = {"open": "kkkkk... gLkkg... .ggg....", "dizzy": "kkk..... ..kkk... kkk....."}


def paw(colour: str, leg: int = 2) -> Image.Image:
    lit, fur, shadow, bean = tuple(colour)
    coat = shaded(symmetric(PAW + LEG * leg), fur, ((-1, 0, lit), (0, -1, lit), (1, 0, shadow), (0, 1, shadow)))
    return outlined(stack(coat, symmetric(BEANS, {"1": bean, "2": shadow})))


def tiny_paw(colour: str) -> Image.Image:
    return grid(TINY_PAW, inks("1234", colour))


def cat(eyes: str = "open", collar: str | None = None) -> Image.Image:
    pieces = [(symmetric(CAT), 0, 0), (symmetric(EYES[eyes]), 2, 6)]
    if collar:
        pieces.append((symmetric(COLLAR, inks("1234", collar)), 3, 14))
    return outlined(collage(21, 21, *pieces))


def fat_cat(eyes: str = "open") -> Image.Image:
    return outlined(collage(29, 22, (symmetric(FAT_CAT), 0, 0), (symmetric(FAT_EYES[eyes]), 7, 6)))


def hole(width: int, height: int = 14) -> Canvas:
    mound = Canvas(width, height)
    x, y = (width - 1) / 2, (height - 1) / 2
    earth = mound.distance(x, y, x - 0.6, y - 0.4) <= 1
    earth |= cushion(mound, 2, 3, width - 4, height - 6, 3)
    mouth = mound.ellipse(x, y - 1, x - 4, y - 3.6) | cushion(mound, 5, 4, width - 10, height - 10, 1)
    rounded(mound, earth, "duUt", 1)
    mound.fill(mound.grown(mouth) & earth, "t")
    mound.fill(mound.grown(mouth) & (mound.y > y - 1), "O")
    mound.ramp(mouth, mound.distance(x, y + 2, x - 1, height / 2) * 5.2 - 0.8, "YyoOtU")
    for across, ink in ((0.3, "S"), (0.62, "G"), (0.7, "S")):
        mound.dot(width * across, height - 3, ink)
    return mound


def card(rank: int | None) -> Image.Image:
    """Draws a card that shows only its rank, or its back."""
    if rank is None:
        back = ((card_shape(15, 19, "o", 1), 0, 0), (card_shape(13, 17, "P", 1), 1, 1), centred(grid(QUERY), 7, 9))
        return outlined(collage(15, 19, *back))
    stock = ((card_shape(15, 19, "e", 1), 0, 0), (card_shape(15, 18, "w", 1), 0, 0))
    return outlined(collage(15, 19, *stock, centred(marks.index(str(rank), "d" if rank % 2 else "R"), 7, 8)))


def sweet() -> Image.Image:
    return outlined(strip(SWEETS)[1])


def _eyes_closed(frame: int) -> Image.Image:
    """A cat shuts its eyes, and then puts its paws over them."""
    face = Canvas(32, 24)
    ear = face.polygon((4, 10), (4, 1), (6, 1), (12, 6))
    head = face.ellipse(15.5, 13.5, 13, 8) | ear | ear[:, ::-1]
    rounded(face, head, "kIpb", 1)
    lid = face.line((6, 11), (8, 13), (11, 13), (13, 11)) | face.line((6, 12), (8, 14), (11, 14), (13, 12))
    inner = face.polygon((6, 7), (6, 3), (9, 6))
    smile = face.line((12, 18), (13, 19), (14, 19), (15, 18))
    for mask, ink in ((lid, "Y"), (inner, "q"), (smile, "V"), (face.rect(15, 16, 1, 2), "q")):
        face.fill(mask | mask[:, ::-1], ink)
    if frame:
        for x, elbow in ((9, 4), (22, 27)):
            rounded(face, face.ellipse(x, 12, 4, 3) | face.line((x, 13), (elbow, 20), width=6), "keww", 1)
            face.fill(face.rect(x - 2, 9, 1, 3) | face.rect(x + 1, 9, 1, 3), "l")
    return face.image()


def sprites() -> Sheet:
    return {
        "practice-hole": Sprite([hole(26).image()]),
        "eyes-closed": Sprite([_eyes_closed(frame) for frame in range(2)]),
    }
