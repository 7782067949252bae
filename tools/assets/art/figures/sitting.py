"""The whole cat, sitting up to pass judgement on a result."""

from PIL import Image, ImageOps

from ..packing import Sheet, Sprite
from . import head
from .fur import BLACK, furred, limb
from .layers import moved, stack
from .stencils import Stencils

SIZE = (48, 56)
PARTS = Stencils("sitting", SIZE)
HEAD_LEFT = 2
RAISED_TAILS = (((34, 50), (48, 50), (36, 38), (42, 34)), ((34, 50), (44, 51), (45, 42), (40, 35)))
LOW_TAILS = (((34, 51), (40, 51), (42, 51), (43, 50)), ((34, 51), (41, 52), (43, 50), (42, 44)))
# How far down the head sits in each frame.
CHEER_DROPS, SMUG_DROPS, SULK_DROPS = (4, 1), (3, 2), (7, 8)


def _cat(tail: Image.Image, body: Image.Image, face: Image.Image, drop: int, *extras: Image.Image) -> Image.Image:
    return stack(furred(tail, BLACK), body, moved(face, HEAD_LEFT, drop, SIZE), *extras)


def _body(*details: str) -> Image.Image:
    return stack(furred(PARTS.draw("body"), BLACK), PARTS.draw(*details, ink=BLACK))


def _cheer(frame: int) -> Image.Image:
    drop = CHEER_DROPS[frame]
    reach = 7 - 5 * frame
    arm = limb(SIZE, ((15, 36), (8, 36), (3, 28 + reach), (3, 24 + reach)), 5)
    body = stack(
        furred(stack(PARTS.draw("body"), arm, ImageOps.mirror(arm)), BLACK), PARTS.draw("belly", "bib", ink=BLACK)
    )
    paws = moved(PARTS.draw("paw-up", ink=BLACK), 0, reach)
    tail = limb(SIZE, LOW_TAILS[frame], 4)
    return _cat(tail, body, head.pulling(BLACK, "eyes-glad", "grin"), drop, paws)


def _smug(frame: int) -> Image.Image:
    face = head.pulling(BLACK, "eyes-smug", "smirk")
    tail = limb(SIZE, RAISED_TAILS[frame], 4)
    return _cat(tail, _body("forelegs", "bib"), face, SMUG_DROPS[frame], PARTS.draw(f"twinkle-{frame}"))


def _sulk(frame: int) -> Image.Image:
    tail = limb(SIZE, LOW_TAILS[frame], 4)
    huff = moved(PARTS.draw(f"huff-{frame}"), 38, 6)
    return _cat(tail, _body("forelegs"), head.sulking(BLACK), SULK_DROPS[frame], huff)


def sprites() -> Sheet:
    moods = {"cat-cheer": (_cheer, CHEER_DROPS), "cat-smug": (_smug, SMUG_DROPS), "cat-sulk": (_sulk, SULK_DROPS)}
    x, y = head.CROWN
    return {
        name: Sprite([draw(0), draw(1)], anchors=[(x + HEAD_LEFT, y + drop) for drop in drops])
        for name, (draw, drops) in moods.items()
    }
