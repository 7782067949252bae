"""The Novice, and the two children in costume who stand for people, in the Witch's four moods."""

from dataclasses import dataclass

from PIL import Image, ImageOps

from ..figures.fur import limb
from ..figures.layers import Point, moved, outlined, shaded, stack
from ..figures.stencils import Stencils
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas
from .moods import SIZE, with_signs

PARTS = Stencils("children", SIZE)


@dataclass(frozen=True)
class Child:
    name: str
    # The colours of the signs in the grids.
    face: str
    # From light to shade.
    sleeve: str
    # The optional grids that are drawn for this child.
    wears: tuple[str, ...]


@dataclass(frozen=True)
class Arm:
    """An arm is described as it lies on the left of the picture."""

    path: tuple[Point, Point, Point, Point]
    hand: str = "hand"


@dataclass(frozen=True)
class Pose:
    eyes: str
    mouth: str
    left: Arm
    right: Arm
    nod: int = 0
    # How far the Novice's hat slips.
    slip: int = 0
    toy: bool = False


CHILDREN = (
    Child("novice", "wLgvRqm", "BbI", ("hair", "hat", "toy")),
    Child("seat-one", "wetGUqm", "LgG", ("hat", "toy")),
    Child("seat-two", "OtUUuOu", "VvP", ("hair", "wings")),
)
DOWN = Arm(((16, 50), (12, 52), (12, 56), (13, 59)))
HOLDING = Arm(((16, 50), (14, 56), (12, 58), (9, 56)))
CHIN = Arm(((15, 51), (12, 60), (19, 57), (22, 47)))
FOLDED = (Arm(((15, 50), (9, 60), (20, 58), (31, 57))), Arm(((15, 50), (9, 57), (20, 55), (31, 53))))
RAISED = tuple(Arm(((16, 51), (10, 51), (7, 48), (x, y)), "open-hand") for x, y in ((6, 43), (5, 39)))
MOODS = {
    "": (Pose("wide", "smile", HOLDING, DOWN, toy=True), Pose("wide", "beam", HOLDING, DOWN, 1, 1, toy=True)),
    "-glad": (Pose("merry", "grin", RAISED[0], RAISED[0]), Pose("merry", "cheer", RAISED[1], RAISED[1], -1)),
    "-cross": (Pose("cross", "pout", *FOLDED, nod=1, slip=2), Pose("shut", "wail", *FOLDED, nod=1, slip=4)),
    "-think": (Pose("up", "hmm", DOWN, CHIN), Pose("aside", "hmm", DOWN, CHIN, slip=1)),
}


def _pumpkin_hood() -> Image.Image:
    hood = Canvas(*SIZE)
    for offset, girth, height in ((-11, 10, 14), (11, 10, 14), (-6, 9, 16), (6, 9, 16), (0, 5, 17)):
        lobe = hood.ellipse(25.5 + offset, 29, girth, height)
        level = 4.3 - hood.distance(23 + offset * 1.3, 20, girth * 1.2, 13) * 1.15 - offset / 30
        hood.ramp(lobe, level.clip(1), "UtOoy")
        hood.ramp(hood.border(lobe), level.clip(1, 3) - 0.7, "UtO")
    return hood.image()


def _arm(child: Child, arm: Arm, ink: dict[str, str]) -> Image.Image:
    light, cloth, shade = tuple(child.sleeve)
    sleeve = shaded(moved(limb(SIZE, arm.path, 5), -2, -2), cloth, ((0, 2, shade), (0, -1, light)))
    x, y = arm.path[-1]
    hand = moved(PARTS.draw(arm.hand, ink=ink), x - 2 - (arm.hand == "open-hand"), y - (2 if arm.hand == "hand" else 4))
    return stack(outlined(sleeve, "k"), outlined(hand, "u"))


def _portrait(child: Child, pose: Pose) -> Image.Image:
    ink = dict(zip("123456m", child.face, strict=True))

    def worn(part: str) -> Image.Image:
        return outlined(PARTS.draw(*([f"{child.name}-{part}"] if part in child.wears else []), ink=ink), "k")

    head = stack(
        outlined(_pumpkin_hood(), "k") if child.name == "seat-one" else worn("hair"),
        outlined(PARTS.draw("face", ink=ink), "u"),
        PARTS.draw(f"{child.name}-trim", f"eyes-{pose.eyes}", pose.mouth, ink=ink),
        moved(worn("hat"), 0, pose.slip if child.name == "novice" else 1 - (pose.nod < 0)),
    )
    return stack(
        moved(worn("wings"), 0, -3 * (pose.nod < 0)),
        outlined(PARTS.draw(f"{child.name}-body", ink=ink), "k"),
        moved(head, 0, pose.nod),
        *([worn("toy")] if pose.toy else []),
        _arm(child, pose.left, ink),
        ImageOps.mirror(_arm(child, pose.right, ink)),
    )


def sprites() -> Sheet:
    return {
        child.name + mood: Sprite(with_signs(mood, [_portrait(child, pose) for pose in poses]))
        for child in CHILDREN
        for mood, poses in MOODS.items()
    }
