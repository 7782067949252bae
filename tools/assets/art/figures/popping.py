"""A cat popping out of a hole."""

from PIL import Image

from ..packing import Sheet, Sprite
from . import head
from .fur import GOLD, furred
from .head import CROWN, PARTS
from .layers import moved, stack
from .stencils import Ink

SQUASHED_CROWN = (22, 22)


def _with_body(coat: Ink, face: Image.Image, frame: int) -> Image.Image:
    chest = stack(furred(PARTS.draw("chest"), coat), PARTS.draw("glow", "bib", ink=coat))
    paws = PARTS.draw("paws", ink=coat)
    if coat is GOLD:
        return stack(chest, paws, PARTS.draw("collar"), face, PARTS.draw(f"sparkles-{frame % 2}"))
    return stack(chest, paws, face)


def sprites(name: str, coat: Ink) -> Sheet:
    up = [
        head.looking(coat, 0),
        head.pulling(coat, "eyes-shut", "smile"),
        head.looking(coat, -1),
        head.looking(coat, 1),
    ]
    taunt = [moved(head.pulling(coat, "eyes-wink", f"tongue-{frame}"), 0, frame) for frame in range(2)]
    caught = [moved(head.squashed(coat, frame), 0, frame) for frame in range(2)]

    def sprite(faces: list[Image.Image], crown: tuple[int, int], nod: int) -> Sprite:
        return Sprite(
            [_with_body(coat, face, frame) for frame, face in enumerate(faces)],
            anchors=[(crown[0], crown[1] + nod * frame) for frame in range(len(faces))],
        )

    return {
        f"{name}-up": sprite(up, CROWN, 0),
        f"{name}-taunt": sprite(taunt, CROWN, 1),
        f"{name}-caught": sprite(caught, SQUASHED_CROWN, 1),
    }
