"""The cat lying on a cabinet in the menu."""

from PIL import Image

from ..packing import Sheet, Sprite
from .fur import BLACK, furred, limb
from .layers import moved, stack, within
from .stencils import Stencils

SIZE = (56, 32)
BODY = Stencils("lounging", SIZE)
HEAD = Stencils("small_head", (34, 26))
HEAD_TOP, ASLEEP_HEAD_TOP = 3, 5
CROWN = (17, 7)
SWISH = (
    ((45, 25), (56, 22), (45, 12), (50, 6)),
    ((45, 25), (54, 22), (51, 12), (47, 5)),
    ((45, 25), (53, 22), (54, 6), (42, 6)),
    ((45, 25), (56, 22), (48, 14), (45, 6)),
)
RESTING_TAIL = ((45, 22), (54, 22), (54, 28), (40, 27))


def _head(eyes: str, top: int) -> Image.Image:
    return moved(stack(furred(HEAD.draw("head"), BLACK), HEAD.draw("face", eyes, ink=BLACK)), 0, top, SIZE)


def _body() -> Image.Image:
    return stack(furred(BODY.draw("body"), BLACK), BODY.draw("haunch", ink=BLACK))


def _awake(eyes: str, frame: int) -> Image.Image:
    tail = furred(limb(SIZE, SWISH[frame], 4), BLACK)
    return stack(tail, _body(), _head(eyes, HEAD_TOP), BODY.draw("paws", ink=BLACK))


def _asleep(frame: int) -> Image.Image:
    return stack(
        moved(_body(), 0, -frame),
        _body() if frame == 0 else moved(_body().crop((0, 24, *SIZE)), 0, 24, SIZE),
        furred(limb(SIZE, RESTING_TAIL, 4), BLACK),
        _head("eyes-asleep", ASLEEP_HEAD_TOP),
        BODY.draw("paws", f"snore-{frame}", ink=BLACK),
    )


def _pupils(column: int, row: int) -> Image.Image:
    pupils = within(moved(HEAD.draw("pupils"), 2 * column, 2 * row), HEAD.draw("eyes", ink=BLACK))
    return moved(pupils, 0, HEAD_TOP, SIZE)


def sprites() -> Sheet:
    x, y = CROWN
    return {
        "cat-lounge": Sprite([_awake("eyes", frame) for frame in range(4)], anchors=[(x, y + HEAD_TOP)] * 4),
        "cat-lounge-blink": Sprite([_awake("eyes-shut", 0)], anchors=[(x, y + HEAD_TOP)]),
        "cat-asleep": Sprite([_asleep(0), _asleep(1)], anchors=[(x, y + ASLEEP_HEAD_TOP)] * 2),
        "cat-pupils": Sprite([_pupils(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)]),
    }
