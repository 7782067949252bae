"""The Crone, hunched over her cane, in the Witch's four moods."""

from PIL import Image, ImageOps

from ..collage import inks
from ..figures.layers import moved, outlined, stack
from ..figures.stencils import Stencils
from ..grid import grid
from ..packing import Sheet, Sprite
from .moods import SIZE, with_signs
from .witch import CHIN, FOLDED, RAISED

PARTS = Stencils("crone", SIZE)
# She borrows the Witch's gestures, in her own skin and sleeves.
ARM_INKS = inks("LgGrVvPpyoOt", "welSrRmuyoOt")


def _part(*names: str) -> Image.Image:
    return outlined(PARTS.draw(*names), "k")


def _arm(text: str, x: int, y: int) -> Image.Image:
    return outlined(moved(grid(text, ARM_INKS), x, y, SIZE), "k")


def _portrait(eyes: str, mouth: str, *arms: Image.Image, nod: int = 0, hat: int = 0) -> Image.Image:
    face = outlined(PARTS.draw("face", f"eyes-{eyes}", mouth, "nose"), "u")
    head = stack(_part("hair"), face, moved(_part("hat"), 0, hat))
    return stack(_part("body"), moved(head, 0, nod), *arms)


def sprites() -> Sheet:
    cane, folded = stack(_part("cane"), _part("grip")), _arm(FOLDED, 8, 54)
    low, high = _arm(RAISED, 2, 44), _arm(RAISED, 1, 41)
    moods = {
        "": [_portrait("sly", "smirk", cane), _portrait("peer", "smirk", cane, nod=1)],
        "-glad": [
            _portrait("merry", "grin", low, ImageOps.mirror(low)),
            _portrait("merry", "cackle", high, ImageOps.mirror(high), nod=-1),
        ],
        "-cross": [_portrait("glare", "scowl", folded, nod=1), _portrait("glare", "snarl", folded, nod=1, hat=-1)],
        "-think": [_portrait("up", "pursed", _arm(CHIN, 28, 46)), _portrait("peer", "pursed", _arm(CHIN, 28, 47))],
    }
    return {f"crone{mood}": Sprite(with_signs(mood, frames)) for mood, frames in moods.items()}
