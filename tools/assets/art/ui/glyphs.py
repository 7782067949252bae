"""Pictures of keys, gamepad controls and pointers, for hint lines."""

from PIL import Image

from ..collage import centred, collage, inks, outlined, strip
from ..grid import grid
from ..packing import Sheet, Sprite
from .nine_slice import widened
from .panels import KEY

# The face buttons, with their light, middle and dark tones. Discs cannot be mistaken for the d-pad, as a diamond is.
FACE_BUTTONS = {"south": "LgG", "east": "wqR", "west": "BbI", "north": "YyO"}
DISC = "..11112.. .1222222. 122222223 122222223 122222223 122222223 222222223 .2222233. ..33333.."
LETTERS = """
    .kkk. kkkk. k...k kk.kk
    kk.kk kk..k kk.kk kk.kk
    kkkkk kkkk. .kkk. .kkk.
    kk.kk kk..k kk.kk ..k..
    kk.kk kkkk. k...k ..k..
"""
# Nintendo swaps A with B and X with Y.
NINTENDO_LETTERS = (1, 0, 3, 2)
PLAYSTATION_SHAPES = """
    ....... ....... ....... .......
    .B...B. ..qqq.. .VVVVV. ...L...
    ..B.B.. .q...q. .V...V. ..L.L..
    ...B... .q...q. .V...V. ..L.L..
    ..B.B.. .q...q. .V...V. .L...L.
    .B...B. ..qqq.. .VVVVV. .LLLLL.
    ....... ....... ....... .......
"""
CONTROL_NAMES = ("pad-dpad", "pad-start", "pad-stick", "mouse", "touch")
CONTROLS = """
    ...wwe... ......... ..wwwwe.. ...ewe... ..ww.....
    ...wee... .wwwwwwe. .weeeeel. .yyykwwe. ..we.....
    ...wee... wwkkkkkee .weSSSel. .yyykwwe. ..we.....
    wwweeewwe weeeeeeel .leeeell. .yookwwe. ..wewe...
    weeeSeeee wekkkkkel ..SllSS.. .kkkkkkk. ..wewewe.
    llleeelll weeeeeeel ....l.... .wwwwwwe. wewwwwwe.
    ...wee... eekkkkkll .IIIlIII. .wwwwwwe. wwwwwwwe.
    ...wee... .lllllll. IbbbbbbbI .ewwwwel. .ewwwwee.
    ...lll... ......... .IIIIIII. ..eeell.. ..ooooO..
"""
DPAD_UP = "...YYy ...Yyy ...yyy SSSsysSSS SSSsssSSS SSSsssSSS ...SSS ...SSS ...SSS"
ARROW = "....... ...d... ..ddd.. .d.d.d. ...d... ...d... ......."
TURNS = {"up": 0, "left": 90, "down": 180, "right": 270}


def _face_button(tones: str, mark: Image.Image) -> Image.Image:
    return outlined(collage(9, 9, (grid(DISC, inks("123", tones)), 0, 0), centred(mark, 4, 4)))


def sprites() -> Sheet:
    letters, shapes = strip(LETTERS), strip(PLAYSTATION_SHAPES)
    pictures = {}
    for index, (name, tones) in enumerate(FACE_BUTTONS.items()):
        pictures[f"pad-{name}"] = pictures[f"xbox-{name}"] = _face_button(tones, letters[index])
        pictures[f"playstation-{name}"] = _face_button("bNI", shapes[index])
        pictures[f"nintendo-{name}"] = _face_button("weS", letters[NINTENDO_LETTERS[index]])
    for name, turn in TURNS.items():
        pictures[f"pad-{name}"] = outlined(grid(DPAD_UP).rotate(turn))
        pictures[f"key-{name}"] = collage(11, 11, (widened(KEY, 11), 0, 0), (grid(ARROW).rotate(turn), 2, 2))
    pictures |= dict(zip(CONTROL_NAMES, map(outlined, strip(CONTROLS)), strict=True))
    return {name: Sprite([picture]) for name, picture in pictures.items()}
