"""Pictures for a player who cannot read: the ghostly paw's lessons, numbers as dots, and more buttons' icons."""

from PIL import Image

from .cards.marks import NUMBERS
from .collage import centred, collage, inks, outlined, strip, symmetric
from .grid import grid
from .modes.picture import picture
from .packing import Sheet, Sprite

ICONS = """
    ..wwww..w ....r.... ...w.....
    .wweeww.w ...qrr... ..ww.....
    ww....www ..qrrrR.. .wwwwwww.
    we...wwww .qrrrrrR. wwwwwwwww
    we....... rrrrrrRRR .ewweeeww
    we.....ww .wwwwwwe. ..ew...we
    ww.....we .wwUUwwe. ...e...we
    .www.wwe. .wwUUwwe. ...wwwwwe
    ..eeeee.. .eeUUeee. ...eeeee.
"""
HAT = """
    ......Yyy....
    .....Yyo.yo..
    .....Yyo.....
    ....Yyyoo....
    ....Yyyoo....
    ...Yyyyooo...
    ...rrrwrRR...
    YYYyyyyyooooO
    .ooooooOOOOO.
"""
# The left half of a gamepad, whose d-pad and buttons the game lays on top.
PAD = """
    .......wwwwwwwwwwwwwww..............
    .....wwllllllllllllllwwwwwwwwwwwwwww
    ...wwlllllllllllllllllllllllllllllll
    ..wlllllllllllllllllllllllllllllllll
    ..wlllllllllllllllllllllllllllllllll
    .wllllllllllllllllllllllllllllllllll
    .wllllllllllllllllllllllllllllllllll
    .lllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    lllllllllllllllllllllllllllllllsssll
    lllllllllllllllllllllllllllllllSSSll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    llllllllllllllllllllllllllllllllllll
    lllllllllllllllllllllllSSSSSSSSSSSSS
    llllllllllllllllllllSSSsssssssssssss
    llllllllllllllllllSSsss.............
    SllllllllllllllllSss................
    SlllllllllllllllSs..................
    sSlllllllllllllSs...................
    .sSlllllllllllSs....................
    .sSSlllllllllSs.....................
    ..ssSSSSSSSSSs......................
    ....sssssssss.......................
"""
FACE_BUTTON = "..sss.. .sSSSs. sSSSSSs sSSSSSs sSSSSSs .sSSSs. ..sss.."
# The top arm of a d-pad, with an arrowhead that points outward.
ARM = "111111111 122242223 122444223 124444423 144444443 122222223 122222223 122222223"
HUB = "SSSSSSSSS " * 9
ARMS = {(0, -1): (0, 8, 0), (-1, 0): (90, 0, 8), (0, 1): (180, 8, 17), (1, 0): (270, 17, 8)}
PUSHES = ("top-left", "top", "top-right", "left", "none", "right", "bottom-left", "bottom", "bottom-right")
HOLE = """
    ......OOOOOOO
    ..OOOOooooooo
    .OooooUUUUUUU
    OooUUUuuuuuuu
    OoUuuukkkkkkk
    OooUuuukkkkkk
    .OOooooUUUUUU
    ...OOOOoooooo
    .......OOOOOO
"""
CAT = """
    .b.......
    bkb......
    bqkb.....
    bqqkbbbbb
    bkkkkkkkk
    bkkkkkkkk
    bkYYykkkk
    bkYkykkkk
    bkykykkkk
    bkkyykkkk
    wwkkkkkqq
    bkkkkkkkq
    wwkkkkwkk
    .bkkkkkkk
"""
GROWN_UP = """
    ..ttt .tttt .teee .eeke .eeee ..eeR ...ee .Bbbb Bbbbb Bbbbb BbIbb BbIbb BbIbb eeIbb ..III ..III ..II. ..II. ..II.
    ..II. ..II. .UUU.
"""
CHILD = "..ooo .oooo ooeee .eeke .qeee ..eeR .LLgg Lgggg e.ggg ..II. .rrr."
BALLOON = ".qqrr. qwqrrR qqrrrR rrrrRR .rrRR. ..rR.. ..w... ..w... ..w... .w.... .w.... w..... w....."
BOOK = ".wwww.wwwe. wwwwwewwwwe wSSSwewSSSe wwwwwewwwwe wSSSwewSSSe wwwwwewwwwe eeeeeleeeee rrrrRRRrrrR"
CANDLE = "...o... ..oyo.. ..ywy.. ..oYo.. ...k... YYYYYYY " + "wwwwwwe " * 9 + "eeeeeee"
DOT = "Pp pp"
LIT_DOT = "wwY wYY YYy"
# Narrow enough to stand before another digit on the strip of ranks.
NARROW_ONE = ".22 222 .22 .22 .22 .22 .22 .22 .22"


def _push(across: int, down: int) -> Image.Image:
    """Draws a d-pad on which the arms of this direction are lit."""
    arms = [
        (grid(ARM, inks("1234", "YyoU" if x * across + y * down > 0 else "SSSs")).rotate(turn, expand=True), left, top)
        for (x, y), (turn, left, top) in ARMS.items()
    ]
    return outlined(collage(25, 25, (grid(HUB), 8, 8), *arms))


def _pad() -> Image.Image:
    buttons = [centred(grid(FACE_BUTTON), 54 + x, 16 + y) for x, y in ((0, -8), (-8, 0), (8, 0), (0, 8))]
    return outlined(collage(71, 40, (symmetric(PAD), 0, 0), *buttons))


def _dots(count: int) -> Image.Image:
    """Sets the dots in rows of five, as a child learns to count them."""
    dots = [(grid(LIT_DOT), 2 + place % 5 * 4, 1 + place // 5 * 4) for place in range(count)]
    return outlined(collage(23, 9, (grid(("p" * 23 + " ") * 9), 0, 0), *dots), "t")


def _dotted_candle(count: int) -> Image.Image:
    return collage(7, 16, (grid(CANDLE), 0, 0), *((grid(DOT), 2, 13 - 3 * place) for place in range(count)))


def _rank_numbers() -> list[Image.Image]:
    white = inks("2", "w")
    digits = strip(NUMBERS, white)
    teens = [collage(11, 9, (grid(NARROW_ONE, white), 0, 0), (digit, 4, 0)) for digit in digits[:3]]
    return [collage(11, 9, centred(digit, 5, 4)) for digit in digits] + teens


def sheet() -> Sheet:
    icons = zip(("again", "home", "back"), strip(ICONS), strict=True)
    pictures = {f"icon-{name}": outlined(icon) for name, icon in icons}
    pictures |= {f"push-{name}": _push(place % 3 - 1, place // 3 - 1) for place, name in enumerate(PUSHES)}
    pictures |= {
        "icon-wardrobe": outlined(grid(HAT)),
        "demo-pad": _pad(),
        "demo-hole": outlined(symmetric(HOLE)),
        "demo-cat": outlined(symmetric(CAT)),
        "player-big": picture((symmetric(GROWN_UP), 3, 0), (grid(BOOK), 15, 6)),
        "player-little": picture((grid(BALLOON), 17, 3), (symmetric(CHILD), 7, 11)),
        "mode-number-little": picture(*((_dotted_candle(count), 10 * count - 9, 9 - 2 * count) for count in (1, 2, 3))),
    }
    return {name: Sprite([image]) for name, image in pictures.items()} | {
        "candle-dots": Sprite([_dots(count) for count in range(1, 11)]),
        "rank-number": Sprite(_rank_numbers()),
    }
