"""The pointers at the size of the wardrobe's preview: open, and then pressing."""

import numpy as np

from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, Mask, curve

SIZE = (46, 58)
MIDDLE = 22.5
# Per frame: the left toes' centres, and the height of the palm's.
POSES = ((((6, 18), (16, 8)), 27), (((9, 21), (17, 14)), 30))
TAPS = (((4, 11), (1, 8)), ((10, 5), (7, 2)), ((18, 3), (18, 0)))


def both(half: Mask) -> Mask:
    return half | half[:, ::-1]


def _leg(paw: Canvas, ghostly: bool) -> Mask:
    if not ghostly:
        return paw.rect(12, 30, 22, 24) | paw.ellipse(MIDDLE, 53, 10.5, 4)
    wisp = curve((22, 33), (17, 50), (30, 59), (41, 50))
    return np.asarray(np.any([paw.distance(x, y, 1, 1) < 13 - step / 2 for step, (x, y) in enumerate(wisp)], axis=0))


def beans(paw: Canvas, frame: int, bean: str, shade: str) -> None:
    toes, palm = POSES[frame]
    pad = paw.ellipse(MIDDLE, palm - 1, 5.5, 5) | both(paw.ellipse(17, palm + 4, 4, 4))
    pad |= paw.ellipse(MIDDLE, palm + 3, 6, 4)
    for shape in (pad, *(both(paw.ellipse(x + 1, y + 1, 3, 4 - frame)) for x, y in toes)):
        paw.fill(shape, bean)
        paw.fill(paw.rim(shape, 1, 2), shade)
    for x, y in (*toes, *((43 - x, y) for x, y in toes), (20, palm - 2)):
        paw.fill(paw.rect(x, y - 1, 1, 2), "V" if bean == "v" else "w")


def _bones(paw: Canvas, frame: int) -> None:
    toes, palm = POSES[frame]
    bones = [both(paw.ellipse(x + 1, y, 2, 3 - frame)) for x, y in toes]
    for (x, y), wrist in zip(toes, (15, 20), strict=True):
        ends = ((x + 2, y + 7 - frame), (wrist, palm + 4))
        bones.append(both(paw.line(*ends, width=2) | paw.ellipse(*ends[0], 2, 1) | paw.ellipse(*ends[1], 1, 1)))
    bones += [both(paw.ellipse(x, palm + y, 1.4, 1.4)) for x, y in ((17, 8), (21, 9))]
    knuckles = paw.ellipse(20, palm + 14, 2, 1.4) | paw.ellipse(20, 53, 2, 2)
    bones.append(both(knuckles | paw.rect(21, palm + 14, 2, 39 - palm)))
    for bone in bones:
        paw.fill(paw.moved(bone, 1, 1) & paw.where("pP"), "d")
        paw.bevel(bone, "eww")


def silhouette(paw: Canvas, frame: int, ghostly: bool = False) -> tuple[Mask, Mask]:
    """Returns the whole paw, and the part of it that lies in shade."""
    toes, palm = POSES[frame]
    hand = paw.ellipse(MIDDLE, palm - 1, 19 - frame, 14 - frame)
    digits = [paw.ellipse(x + 0.5, y + 0.5, 6, 8 - frame) for x, y in toes]
    shape = hand | _leg(paw, ghostly) | both(digits[0] | digits[1])
    return shape, paw.rim(shape, 3, 2) | paw.moved(hand, 1, 3) & shape & ~hand & (paw.y > palm)


def creases(paw: Canvas, frame: int) -> Mask:
    (outer_x, outer_y), (_, inner_y) = POSES[frame][0]
    return both(paw.line((outer_x + 4, outer_y - 7), (outer_x + 7, outer_y - 2))) | paw.rect(22, inner_y - 4, 1, 9)


def finished(paw: Canvas, frame: int, outline: str) -> Canvas:
    for tap in TAPS if frame else ():
        paw.fill(both(paw.line(*tap) | paw.moved(paw.line(*tap), 1, 0)), "Y")
    return paw.outlined(outline)


def _paw(name: str, tones: str, frame: int) -> Canvas:
    light, fur, shade, bean, bean_shade, outline = tuple(tones)
    paw, (_, palm) = Canvas(*SIZE), POSES[frame]
    shape, shadow = silhouette(paw, frame, name == "paw-ghost")
    paw.fill(shape, fur)
    paw.fill(shadow, shade)
    if name == "paw-ginger":
        for y in range(palm + 18, 56, 5):
            paw.fill(both(paw.polygon((10, y - 1), (20, y + 1), (10, y + 2))) & shape, shade)
        paw.fill(both(paw.polygon((3, palm + 1), (10, palm + 2), (5, palm + 4))) & shape, shade)
    deep = {"paw-ginger": "t", "paw-bone": "v", "paw-ghost": "I"}[name]
    paw.fill(paw.rim(shape, 1, 0) | paw.rim(shape, 0, 1), deep)
    paw.fill(paw.rim(shape, -1, 0) | paw.rim(shape, 0, -1), light)
    paw.fill(creases(paw, frame) & shape, shade)
    if name == "paw-bone":
        _bones(paw, frame)
    else:
        beans(paw, frame, *(("w", "Y") if name == "paw-ginger" else (bean, bean_shade)))
    return finished(paw, frame, outline)


def sprites(tones: dict[str, str]) -> Sheet:
    return {
        f"{name}-large": Sprite([_paw(name, tones[name], frame).image() for frame in range(len(POSES))])
        for name in ("paw-ginger", "paw-bone", "paw-ghost")
    }
