"""The backdrop of What Number?: a parlour laid for a séance."""

import numpy as np

from .packing import Sheet
from .scenery import apothecary, furniture, motion, parlour
from .scenery.backdrop import BAND, as_sheet, backdrop
from .scenery.canvas import Canvas, Field, Mask, mirrored, spelled
from .scenery.light import DARK, light, stand_with_shadow
from .scenery.props import SKULL, candle, cobweb, spider

_TABLE_BACK, _TABLE_FRONT, _FLOOR, _DADO, _PELMET = 240, 376, 300, 222, 112
_BALL = (144, 314)
# Invented signs, since several real runes have been taken up as hate symbols.
_RUNES = (
    ".vvv. v...v v.v.v v...v .vvv.", "..v.. ..v.. vv.vv ..v.. ..v..", ".vvv. vv... v..v. vv... .vvv.",
    "vvvvv .v.v. ..v.. .v.v. vvvvv", "v.v.v v.v.v .vvv. ..v.. .vvv.", "vvvv. ...v. .v.v. .vvv. .....",
    "..v.. .v.v. v.v.v .v.v. ..v..",
)  # fmt: skip
_TASSEL = "..y.. .yoO. .oOt. ..O.. .yoO. yoOOt y.O.t o.O.t o.t.U"


def _wall(scene: Canvas) -> None:
    motif = mirrored(parlour.DAMASK).recoloured("Pp")
    # Above the pelmet the pattern opens out, to repeat once in the top band, and the light stops short of that band.
    for row, y in enumerate((*range(0, _PELMET, BAND // 2), *range(124, _DADO, 20))):
        for x in range((row + (y > _PELMET)) % 2 * 16, scene.width, 32):
            scene.hang(motif, x, y)
    upper = np.where(scene.y < _PELMET, scene.distance(320, 98, 140, 50), scene.distance(320, 76, 130, 78))
    for distance in (scene.distance(320, 196, 130, 78), upper):
        light(scene, 1.9 - distance * 1.1, "dp pP", 0.35)
    scene.fill(scene.rows(_DADO, _FLOOR), "u")
    for x in range(3, scene.width, 32):
        scene.bevel(scene.rect(x, _DADO + 8, 26, 58), "Udk")
    scene.bevel(scene.rows(_DADO, _DADO + 4), "dUt")
    for x, y in ((156, 216), (484, 216)):
        light(scene, 2.6 - scene.distance(x, y, 20, 22), "du pU uU Ut Pt", 0.6)


def _mirror(scene: Canvas) -> None:
    """Paints a tall dark glass, which frames the ghost and holds its glow."""
    glass = scene.ellipse(320, 186, 40, 33) | scene.rect(280, 186, 81, 56)
    frame = scene.grown(glass, 5) & ~glass
    scene.fill(scene.grown(frame), "k")
    scene.bevel(frame, "uUt")
    scene.fill(scene.border(scene.grown(glass, 3)) & ((scene.x + scene.y) % 4 == 0), "O")
    scene.ramp(glass, 3.25 - scene.distance(320, 200, 19, 21), "nNi", 0.6)
    for x, width in ((0, 4), (8, 1)):
        scene.swap(glass & scene.line((282 + x, 192), (316 + x, 150), width=width), "nN")
    scene.stand(mirrored(parlour.MIRROR_CREST).outlined("k"), 320, 154)


def _gallery(scene: Canvas) -> None:
    scene.stamp(cobweb(30, "S"), 133, _PELMET + 14)
    scene.stamp(cobweb(28, "S").flipped(), 479, _PELMET + 14)
    for sitter, backing, oval, x, y in (
        (parlour.COUNT, "nfs", False, 150, 155),
        (parlour.WIDOW, "nNi", True, 490, 155),
        (parlour.CAT, "mtO", False, 320, 58),
        (parlour.COUNT, "umR", True, 236, 58),
        (parlour.WIDOW, "nfs", False, 404, 58),
        (parlour.CAT, "fGg", False, 24, 160),
        (parlour.WIDOW, "umR", True, 616, 160),
    ):
        picture = parlour.portrait(sitter, backing, oval)
        scene.fill(scene.line((x - 9, y + 8), (x, y - 9), (x + 9, y + 8)), "U")
        scene.dot(x, y - 9, "o")
        scene.hang(picture, x, y)
    for x in (204, 436):
        light(scene, 1.9 - scene.distance(x, 162, 20, 23), "du pU Pt", 0.6)
        scene.stand(candle(7), x, 172)
        scene.hang(mirrored("yyooo .tOOO ...tO ....O ...Oy ..tOo ...tO ....t"), x, 172)
    scene.hang(spider(30, "S").recoloured("kl PS"), 414, _PELMET + 16)


def _velvet(scene: Canvas, cloth: Mask, level: Field) -> None:
    scene.swap(scene.grown(cloth, 4), DARK)
    scene.fill(scene.grown(cloth), "k")
    scene.ramp(cloth, level, "dumR")


def _curtains(scene: Canvas) -> None:
    tie, out = 212, abs(scene.x - 319.5)
    gather = np.where(
        scene.y < tie, ((scene.y - _PELMET) / (tie - _PELMET)).clip(0) ** 2.4, 0.6 + 0.4 / (1 + abs(scene.y - tie) / 12)
    )
    inner, outer = 187 + gather * 16, 272 - gather * 22
    share = (out - inner) / (outer - inner)
    folds = np.sin(share * 46 + np.sin(share * 13) * 1.5)
    cloth = (share >= 0) & (share <= 1) & (scene.y >= _PELMET) & (scene.y < _FLOOR + 8 + folds * 2)
    _velvet(scene, cloth, 2.7 + folds * 0.8 - share * 0.7 - abs(scene.y - 195) / 170)
    scene.ramp(cloth & (out - inner < 2), scene.y % 3, "tOo")
    rope = cloth & (abs(scene.y - tie - 2 + share * 7) < 2)
    scene.ramp(rope, (scene.x + scene.y) % 4, "tOyo")
    for x in (114, 525):
        scene.fill(scene.rect(x, tie + 2, 1, 8), "o")
        scene.hang(spelled(_TASSEL).outlined("u"), x, tie + 8)


def _pelmet(scene: Canvas) -> None:
    droop = 13 + 13 * np.sqrt(1 - (scene.x % 64 / 32 - 1) ** 2)
    share = (scene.y - _PELMET) / droop
    _velvet(scene, (share >= 0) & (share < 1), 2.3 + np.sin(share * 19) * 0.9 + (droop - 24) / 16)
    below = scene.y - _PELMET - droop
    scene.fill((below >= 0) & (below < 1), "O")
    scene.fill((below >= 1) & (below < 4) & (scene.x % 2 == 0), "t")
    for x in range(0, scene.width, 64):
        scene.hang(spelled(_TASSEL).outlined("u"), x, _PELMET + 14)
    scene.bevel(scene.rows(_PELMET - 6, _PELMET + 1), "uUt")
    scene.fill(scene.rows(_PELMET - 4, _PELMET - 1) & (scene.x % 8 < 3), "t")


def _table(scene: Canvas) -> None:
    def inner(inset: int) -> Mask:
        return furniture.table_top(scene, _TABLE_BACK, _TABLE_FRONT, 194, inset)

    top = inner(0)
    furniture.skirt(scene, top, _TABLE_FRONT, "knN")
    scene.fill(scene.grown(top), "k")
    scene.ramp(top, 2.2 - scene.distance(320, 268, 160, 66), "nN", 0.3)
    scene.fill(scene.rim(top, 0, -1), "I")
    band = inner(2) & ~inner(13)
    scene.fill(band, "d")
    scene.fill(scene.border(band), "P")
    for index, (x, y) in enumerate(furniture.hem_places(_TABLE_BACK, _TABLE_FRONT, 194, 11)):
        below_ghost = abs(x - 320) < 40 and y < 300
        scene.hang(spelled(_RUNES[index * 3 % 7]).recoloured("vV" if below_ghost else ""), x, y)
    cloth = inner(17) & ~scene.ellipse(320, 300, 138, 46) & (scene.y < 342)
    u, v = (scene.x + scene.y // 10 * 10) % 20 - 10, scene.y % 10 - 5
    scene.swap(cloth & (abs(u) + abs(v) <= 1), "nN Ni")
    star = [(320 + 118 * np.sin(turn), 300 - 35 * np.cos(turn)) for turn in np.arange(8) * 6 * np.pi / 7]
    rings = scene.border(scene.ellipse(320, 300, 132, 41)) | scene.border(scene.ellipse(320, 300, 119, 35))
    scene.swap(rings | scene.line(*star), "nN Ni")


def _ornaments(scene: Canvas) -> None:
    for x in (152, 488):
        light(scene, 2.9 - scene.distance(x, 262, 14, 7), "nu Nu iU du uU pU Pt vO", 0.6, scene.y > _TABLE_BACK)
    light(scene, 2.5 - scene.distance(142, 310, 16, 8), "nN Ni iI", 0.6)
    for thing, x, ground in (
        (parlour.candelabrum(40), 152, 262),
        (parlour.candelabrum(40), 488, 262),
        (parlour.crystal_ball(), *_BALL),
        (spelled(parlour.ROSES).outlined("k"), 504, 292),
        (spelled(SKULL).outlined("k"), 486, 300),
        (spelled(parlour.TEACUP), 152, 338),
        (apothecary.book_pile(), 502, 332),
        (candle(5), 504, 314),
        (mirrored(parlour.PLANCHETTE).outlined("k"), 130, 334),
    ):
        stand_with_shadow(scene, thing, x, ground)


def sheet() -> Sheet:
    scene = backdrop("d")
    _wall(scene)
    furniture.floorboards(scene, _FLOOR)
    _mirror(scene)
    _gallery(scene)
    _curtains(scene)
    _pelmet(scene)
    _table(scene)
    _ornaments(scene)
    balls = [parlour.crystal_ball(step / 24) for step in range(12)]
    ball = motion.in_place(balls, _BALL[0] - balls[0].width // 2, _BALL[1] - balls[0].height)
    return as_sheet("scene-number", scene, motion.flames(scene) | {"ball": ball})
