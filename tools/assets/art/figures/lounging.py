"""The cat lying on a cabinet in the menu."""

from PIL import Image

from ..packing import Sheet, Sprite
from .fur import BLACK, furred, limb
from .layers import moved, stack
from .stencils import Stencils

SIZE = (56, 32)
BODY = Stencils("lounging", SIZE)
HEAD = Stencils("small_head", (34, 26))
HEAD_TOP, ASLEEP_HEAD_TOP = 3, 5
CROWN = (17, 9)
EYE_SPACING = 12
SWISH = (
    ((44, 25), (57, 22), (42, 10), (50, 5)),
    ((44, 25), (53, 22), (50, 12), (47, 5)),
    ((44, 25), (52, 22), (53, 6), (42, 6)),
    ((44, 25), (55, 22), (47, 14), (45, 6)),
)
RESTING_TAIL = ((45, 22), (54, 22), (54, 28), (40, 27))


def _head(eyes: str, top: int) -> Image.Image:
    return moved(stack(furred(HEAD.draw("head"), BLACK), HEAD.draw("face", eyes, ink=BLACK)), 0, top, SIZE)


def _body(breath: int = 0) -> Image.Image:
    shape = BODY.draw("body")
    return stack(furred(stack(shape, moved(shape, 0, -breath)), BLACK), BODY.draw("haunch", ink=BLACK))


def _awake(eyes: str, frame: int) -> Image.Image:
    tail = furred(limb(SIZE, SWISH[frame], 5), BLACK)
    return stack(tail, _body(), _head(eyes, HEAD_TOP), BODY.draw("paws", ink=BLACK))


def _asleep(frame: int) -> Image.Image:
    return stack(
        _body(breath=frame),
        furred(limb(SIZE, RESTING_TAIL, 4), BLACK),
        _head("eyes-asleep", ASLEEP_HEAD_TOP),
        BODY.draw("paws", f"snore-{frame}", ink=BLACK),
    )


def _pupils(column: int, row: int) -> Image.Image:
    """A pupil travels less towards the nose, where it would otherwise merge with the fur."""
    pupil = HEAD.draw("pupil")
    left, right = min(2 * column, 1), EYE_SPACING + max(2 * column, -1)
    return stack(*(moved(pupil, dx, HEAD_TOP + row, SIZE) for dx in (left, right)))


def sprites() -> Sheet:
    x, y = CROWN
    return {
        "cat-lounge": Sprite([_awake("eyes", frame) for frame in range(4)], anchors=[(x, y + HEAD_TOP)] * 4),
        "cat-lounge-blink": Sprite([_awake("eyes-shut", 0)], anchors=[(x, y + HEAD_TOP)]),
        "cat-asleep": Sprite([_asleep(0), _asleep(1)], anchors=[(x, y + ASLEEP_HEAD_TOP)] * 2),
        "cat-pupils": Sprite([_pupils(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)]),
    }
