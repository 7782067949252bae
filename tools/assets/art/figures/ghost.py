"""The ghost that holds the secret. Its head and slate never move, since the game draws over both."""

import math

from PIL import Image, ImageOps

from ..packing import Sheet, Sprite
from .fur import limb
from .layers import filled, moved, outlined, painted, shaded, stack, within
from .stencils import Stencils

SIZE = (56, 60)
PARTS = Stencils("ghost", SIZE)
SHOULDER = 30
SLATE_BOX = (12, 31, 44, 53)


def _skirt(phase: float) -> Image.Image:
    def letter_at(x: int, y: int) -> str:
        half_width = 18 - (y - SHOULDER) / 24
        hem = 56.4 + 1.9 * math.sin(x * math.tau / 10.5 + phase * math.tau)
        return "k" if SHOULDER <= y < hem and abs(x + 0.5 - SIZE[0] / 2) < half_width else "."

    return painted(SIZE, letter_at)


def _linen(shape: Image.Image) -> Image.Image:
    return outlined(shaded(shape, "w", ((3, 2, "B"), (-1, 0, "B"), (1, 0, "b"), (0, 1, "b"))), "I")


def _ghost(phase: float, arms: list[Image.Image], *details: Image.Image) -> Image.Image:
    body = _linen(stack(_skirt(phase), PARTS.draw("head", "curl"), *arms))
    shadow = filled(moved(PARTS.draw("slate"), 1, 1), "B")
    return stack(body, shadow, PARTS.draw("slate", "cheeks"), *details)


def _holding(phase: float, *face: str) -> Image.Image:
    hand = PARTS.draw("hand")
    return _ghost(phase, [], hand, ImageOps.mirror(hand), PARTS.draw(*face))


def _higher(frame: int) -> Image.Image:
    arm = limb(SIZE, ((42, 31), (47, 31), (48, 28), (48, 24)), 5)
    pointer = stack(PARTS.draw("point-up"), outlined(PARTS.draw("arrow-up"), "k"))
    return _ghost(frame / 2, [arm], PARTS.draw("hand", "eyes-up", "oh"), moved(pointer, 1, 1 - 2 * frame))


def _lower(frame: int) -> Image.Image:
    arm = limb(SIZE, ((42, 27), (47, 27), (48, 30), (48, 33)), 5)
    pointer = stack(PARTS.draw("point-down"), outlined(PARTS.draw("arrow-down"), "k"))
    return _ghost(frame / 2, [arm], PARTS.draw("hand", "eyes-down", "hmm"), moved(pointer, 1, 2 * frame - 1))


def _happy(frame: int) -> Image.Image:
    arm = limb(SIZE, ((9, 29), (5, 28), (3, 25), (2 + frame, 21 - 3 * frame)), 6)
    return _ghost(frame / 2, [arm, ImageOps.mirror(arm)], PARTS.draw("eyes-glad", "grin", f"sparkles-{frame}"))


def _card() -> list[Image.Image]:
    """Returns the slate's back and its face."""
    face = PARTS.draw("slate")
    lattice = painted(SIZE, lambda x, y: "v" if (x + y) % 6 == 1 or (x - y) % 6 == 0 else "P")
    back = stack(face, within(lattice, PARTS.draw("slate-field")), outlined(outlined(PARTS.draw("query"), "d"), "p"))
    return [side.crop(SLATE_BOX) for side in (back, stack(face, filled(PARTS.draw("slate-field"), "w")))]


def sprites() -> Sheet:
    return {
        "ghost": Sprite([_holding(frame / 4, "eyes", "smile") for frame in range(4)]),
        "ghost-higher": Sprite([_higher(0), _higher(1)]),
        "ghost-lower": Sprite([_lower(0), _lower(1)]),
        "ghost-happy": Sprite([_happy(0), _happy(1)]),
        "ghost-laugh": Sprite([_holding(n / 2, "eyes-tight", f"guffaw-{n}", f"tears-{n}") for n in range(2)]),
        "ghost-card": Sprite(_card()),
        "ghost-mask": Sprite([stack(outlined(PARTS.draw("horns"), "m"), PARTS.draw("mask"))]),
    }
