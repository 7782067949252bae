"""The prize counter's pointers at the size of the wardrobe's preview."""

from PIL import Image

from ..scenery.canvas import Canvas, Mask, curve, spelled
from .large_paws import MIDDLE, POSES, SIZE, beans, both, creases, finished, silhouette

EYE = ".YYYY. YYYYYY YYwkYY YYkkYY yYkkYy .yyyy."
BOLT = "BBl.... BllBBBB Bllllll BlSSSSS lSS...."
GEM = "..rr.. .rwqr. rqqrrR rrrrRR .rRRm. ..Rm.."
CLAW = ".w... .ww.. wwwe. wwwe. wwwee .wee."
GLINT = "..Y.. ..w.. YwwwY ..w.. ..Y.."


def _coat(paw: Canvas, frame: int, tones: str, patch: Mask | None = None) -> None:
    """Tones run from the highlight to the deepest shade."""
    light, fur, shade, deep = tuple(tones)
    shape, shadow = silhouette(paw, frame)
    region = shape if patch is None else shape & patch
    far, near = paw.rim(shape, 1, 0) | paw.rim(shape, 0, 1), paw.rim(shape, -1, 0) | paw.rim(shape, 0, -1)
    for part, ink in ((shape, fur), (shadow, shade), (far, deep), (near, light), (creases(paw, frame), shade)):
        paw.fill(part & region, ink)


def _candy(paw: Canvas, frame: int) -> None:
    _coat(paw, frame, "wwel")
    _coat(paw, frame, "LgGf", (paw.x + paw.y - 2 * frame) % 12 < 5)
    beans(paw, frame, "r", "R")


def _mummy(paw: Canvas, frame: int) -> None:
    _coat(paw, frame, "wwel")
    shape, (_, palm) = paw.solid(), POSES[frame]
    # Each turn of bandage covers the ones above it.
    for turn, top in enumerate(range(palm - 21, 56, 6)):
        lean = 4 if turn % 2 else -4
        band = paw.polygon((0, top - lean), (45, top + lean), (45, 70), (0, 70)) & shape
        _coat(paw, frame, "wwel", band)
        edge = paw.line((0, top - lean), (45, top + lean))
        paw.swap(paw.moved(edge, 0, 1), "we el")
        paw.fill(edge & shape, "l")
    gap = paw.polygon((6, palm - 3), (16, palm - 7), (30, palm - 7), (39, palm - 2), (30, palm + 3), (15, palm + 3))
    paw.fill(paw.moved(gap, 0, 1), "e")
    paw.fill(gap, "u")
    for x in (15, 25):
        paw.stamp(spelled(EYE), x, palm - 4)
    paw.bevel(paw.line(*curve((34, 43), (44, 44), (36, 51), (42, 55)), width=4), "eww")


def _patchwork(paw: Canvas, frame: int) -> None:
    _, palm = POSES[frame]
    wrist = palm + 19 - 2 * frame
    _coat(paw, frame, "LgGf")
    _coat(paw, frame, "VVvP", paw.x > MIDDLE)
    _coat(paw, frame, "BbIi", paw.y > wrist)
    seams = paw.rect(22, 0, 1, wrist) | paw.rows(wrist, wrist + 1)
    for x in range(14, 33, 4):
        seams |= paw.rect(x, wrist - 2, 1, 5)
    for y in (palm - 12, palm - 9, palm + 10, palm + 13):
        seams |= paw.rect(20, y, 5, 1)
    paw.fill(seams & paw.solid(), "d")
    beans(paw, frame, "P", "p")
    paw.stamp(spelled(BOLT), 5, wrist + 2)
    paw.stamp(spelled(BOLT).flipped(), 34, wrist + 2)


def _crab(paw: Canvas, frame: int) -> None:
    def shell(part: Mask) -> None:
        paw.fill(paw.grown(part) & paw.solid(), "m")
        paw.fill(part, "r")
        paw.fill(paw.rim(part, 4, 3), "R")
        paw.fill(paw.rim(part, 1, 1), "m")
        paw.fill(paw.rim(part, -1, -1), "q")

    top = 6 * frame
    shell(paw.ellipse(MIDDLE, 52, 9, 5))
    shell(paw.ellipse(MIDDLE, 44, 11, 5))
    side = curve((20, top), (12 * frame, top + 2), (6 * frame - 6, 37), (22, 41))
    pincers = both(paw.polygon(*side, (22, top)))
    gape = paw.ellipse(MIDDLE, 13, 7, 11) | paw.rect(20, 0, 6, 4) if frame == 0 else paw.rect(22, 0, 2, 26)
    thumb = (paw.x > MIDDLE) & (paw.y < 14 + paw.x / 2)
    shell(pincers & ~gape & thumb)
    shell(pincers & ~gape & ~thumb)
    paw.swap(paw.ellipse(MIDDLE, top, 9, 5), "rw qw Re ml")
    for y in (9, 14, 19):
        root = 21 if frame else 16
        tooth = paw.polygon((root - 1, y + top // 2), (root + 2, y + 1 + top // 2), (root - 1, y + 3 + top // 2))
        paw.fill(tooth, "w")
        paw.fill(paw.moved(tooth[:, ::-1], 0, 2 * frame), "e")
    for x, y in ((12, 28), (16, 32), (15, 26), (23, 31), (21, 36), (29, 34), (32, 22)):
        paw.fill(paw.rect(x, y, 2, 2), "R")
        paw.fill(paw.rect(x, y, 2, 1), "q")
    paw.fill(paw.line(*curve((11 + 4 * frame, 10 + top), (8 + 4 * frame, 14 + top), (8 + 4 * frame, 18 + top))), "w")


def _dragon(paw: Canvas, frame: int) -> None:
    toes, palm = POSES[frame]
    _coat(paw, frame, "YyoO")
    # The toes give up their tips, so that the claws stand clear of them.
    for x, y in toes:
        paw.fill(both(paw.rect(x - 6, 0, 13 if y < 16 else 10, y - 4)), ".")
    column, row = (paw.x + 3 * (paw.y // 4)) % 6, paw.y % 4
    curves = (
        (column == 0) & (row < 2) | ((column == 1) | (column == 5)) & (row == 2) | (abs(column - 3) < 2) & (row == 3)
    )
    paw.swap(curves & (paw.y > palm - 13), "yo oO")
    paw.swap((column == 2) & (row == 1) & (paw.y > palm - 13), "yY oy")
    beans(paw, frame, "G", "f")
    paw.fill(paw.rim(paw.where("Gfw"), -1, -1), "g")
    for x, y in toes:
        claw, top = spelled(CLAW).outlined("U"), y - 9
        paw.stamp(claw, x - 3, top)
        paw.stamp(claw.flipped(), paw.width - x + 3 - claw.width, top)
    band = paw.rect(10, 45, 26, 6)
    paw.fill(paw.moved(band, 0, 1) & paw.solid(), "t")
    paw.bevel(band, "lBw")
    paw.fill(both(paw.rect(13, 47, 3, 2)), "R")
    paw.fill(paw.ellipse(MIDDLE, 47.5, 4, 4), "w")
    paw.stamp(spelled(GEM), 20, 45)
    for x, y in ((2, 42), (39, 48)) if frame else ((3, 48), (39, 40)):
        paw.stamp(spelled(GLINT), x, y)


DRAWINGS = {"candy": _candy, "mummy": _mummy, "patchwork": _patchwork, "crab": _crab, "dragon": _dragon}


def frames(name: str) -> list[Image.Image]:
    def pose(frame: int) -> Image.Image:
        paw = Canvas(*SIZE)
        DRAWINGS[name](paw, frame)
        return finished(paw, frame, "u").image()

    return [pose(frame) for frame in range(len(POSES))]
