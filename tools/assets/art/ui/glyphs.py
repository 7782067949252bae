"""Pictures of keys, gamepad controls and pointers, for hint lines."""

from PIL import Image

from ..collage import centred, collage, outlined, strip
from ..grid import grid
from ..packing import Sheet, Sprite
from .nine_slice import widened
from .panels import KEY

# Positions rather than letters, since makers disagree on where A and B go.
FACE_BUTTONS = {"north": (5, 2), "west": (2, 5), "east": (8, 5), "south": (5, 8)}
LIT = ".kkk. kYYyk kYyyk kyyok .kkk."
UNLIT = "..k.. .klk. klSlk .klk. ..k.."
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
ARROW = "..d.. .ddd. ddddd ..d.. ..d.."
TURNS = {"up": 0, "left": 90, "down": 180, "right": 270}


def _face_buttons(lit: str) -> Image.Image:
    others = [centred(grid(UNLIT), *place) for name, place in FACE_BUTTONS.items() if name != lit]
    return collage(11, 11, *others, centred(grid(LIT), *FACE_BUTTONS[lit]))


def sprites() -> Sheet:
    pictures = {f"pad-{name}": _face_buttons(name) for name in FACE_BUTTONS}
    for name, turn in TURNS.items():
        pictures[f"pad-{name}"] = outlined(grid(DPAD_UP).rotate(turn))
        pictures[f"key-{name}"] = collage(11, 11, (widened(KEY, 11), 0, 0), (grid(ARROW).rotate(turn), 3, 3))
    pictures |= dict(zip(CONTROL_NAMES, map(outlined, strip(CONTROLS)), strict=True))
    return {name: Sprite([picture]) for name, picture in pictures.items()}
