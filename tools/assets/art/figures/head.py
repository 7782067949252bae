"""The cat's head, in each of its moods."""

from PIL import Image

from .fur import GOLD, furred
from .layers import moved, stack, within
from .stencils import Ink, Stencils

PARTS = Stencils("head", (44, 44))
# Where a hat sits: just inside the top of the skull, so that its brim does not float.
CROWN = (22, 13)


def _skull(coat: Ink) -> Image.Image:
    if coat is GOLD:
        return stack(furred(PARTS.draw("head", "tufts"), coat), PARTS.draw("ears", "blaze", ink=coat))
    return stack(furred(PARTS.draw("head"), coat), PARTS.draw("ears", "whiskers", ink=coat))


def pulling(coat: Ink, eyes: str, mouth: str) -> Image.Image:
    return stack(_skull(coat), PARTS.draw(eyes, mouth, "nose", ink=coat))


def looking(coat: Ink, side: int) -> Image.Image:
    """The whole face shifts with the pupils, so that the head seems to turn."""
    eyes = PARTS.draw("eyes", ink=coat)
    pupils = within(moved(PARTS.draw("pupils", "glints"), 2 * side, 0), eyes)
    face = stack(eyes, pupils, PARTS.draw("smile", "nose", ink=coat))
    return stack(_skull(coat), moved(face, 2 * side, 0))


def sulking(coat: Ink) -> Image.Image:
    face = PARTS.draw("ears-flat", "whiskers", "eyes-cross", "frown", "nose", ink=coat)
    return stack(furred(PARTS.draw("head-flat"), coat), face)


def squashed(coat: Ink, frame: int) -> Image.Image:
    return stack(
        furred(PARTS.draw("head-squashed"), coat),
        PARTS.draw("ears-squashed", f"dizzy-{frame}", "groan", ink=coat),
        moved(PARTS.draw("nose"), 0, 5),
        moved(PARTS.draw("whiskers", ink=coat), 0, 7),
    )
