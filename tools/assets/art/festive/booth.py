"""Party Night's place on the menu: a striped booth with four friends on a sofa."""

from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from .decorations import PAPERS, balloon
from .shading import cushion, rounded

# A pumpkin, a ghost, a witch and a cat.
_FRIENDS = (
    """
    ......... ......... ....gG... ..yoGoO.. .yoooooO. youoouooO oouoouooO ooooooooO oouuuuuOO .OoouoOt. ..OOOtt..
    ..gggG... .ogggGO.. ..gggG... ..G..G... ..y..y...
    """,
    """
    ......... ......... ......... ..wwwB... .wwwwwB.. wwwwwwwB. wwkwwkwB. wwkwwkwB. wqwwwwqB. wwwkkwwB. .wwwwwB..
    wwwwwwBB. .wwwwwB.. .wwwwBB.. .w.wB.B.. .........
    """,
    """
    ....Vv... ...VvP... ...VvP... ..ooYOO.. VVvvvvvPP .OGGGGGt. .OgkgkgO. oOgkgkgOt oOgggggOt O.gffgG.t ...ggG...
    ..VvvvP.. .gvvvvPg. ..vvvPP.. ...o.o... ..UU.UU..
    """,
    """
    ......... ......... .b.....I. .bq...qI. .bIIIIIi. bIiiiiiii IYYiiiYYi IYkiiikYi Iiiiqiiii .iiwiwii. ..rryRR..
    ..IiiiN.. .bIiwiNb. ..IiiiN.. ..I..i... ..B..B...
    """,
)


def _roof(booth: Canvas, frame: int) -> None:
    for index, (x, top, paper) in enumerate(((6, 1, 2), (41, 0, 4), (13, 0, 0), (35, 3, 1))):
        lift = (frame + index) % 4 // 2
        booth.fill(booth.line((x, top + 10), (8 if x < 24 else 39, 21)), "e")
        booth.hang(balloon(4, "k" + PAPERS[paper][1:]), x, top + lift)
    booth.fill(booth.rect(23, 2, 1, 8), "y")
    booth.stamp(spelled(("YYy.. Yyyyo yoo..", "YY.yo Yyyo. y.o..")[frame % 2]).outlined("k"), 23, 1)
    half = booth.polygon((23, 8), (19, 13), (11, 18), (1, 21), (1, 24), (23, 24))
    roof = half | half[:, ::-1]
    booth.fill(booth.grown(roof), "k")
    stripe = ((booth.x - 23.5) / (booth.y.clip(0, 21) - 6.5) * 2.3 + 0.5) // 1 % 2 == 0
    booth.fill(roof, "w")
    booth.fill(roof & stripe, "r")
    booth.swap(roof & ((booth.x > 30) | (booth.y == 24)), "we rR")
    booth.swap(booth.rim(roof, 0, -1) & (booth.x < 24), "rq")


def _stall(booth: Canvas, frame: int) -> None:
    booth.fill(booth.rect(0, 47, 48, 61), "k")
    booth.ramp(booth.rect(1, 48, 46, 36), 3.5 - booth.distance(23.5, 68, 13, 9), "dpPv", 0.5)
    for x in (1, 44):
        post = booth.rect(x, 48, 3, 58)
        booth.fill(post, "w")
        booth.fill(post & ((booth.x + booth.y) // 3 % 2 == 0), "r")
        booth.swap(post & (booth.x == x + 2), "we rR")
    for index, drop in enumerate((0, 1, 2, 2, 1, 0)):
        _, shadow, body, lit = tuple(PAPERS[index % 5])
        flag = f"{lit * 5} {body * 4}{shadow} .{body * 2}{shadow}. ..{shadow}.."
        booth.stamp(spelled(flag).outlined("d"), 3 + index * 7, 48 + drop)
    rounded(booth, cushion(booth, 5, 67, 38, 14, 3), "kmRr")
    rounded(booth, cushion(booth, 5, 77, 38, 6, 1), "kRrq", 3)
    for x in (2, 42):
        rounded(booth, cushion(booth, x, 73, 4, 10, 1), "kRrq", 1)
    for seat in (0, 2, 3, 1):
        booth.stamp(spelled(_FRIENDS[seat]).outlined("k"), 5 + seat * 9, 63 - 2 * (seat == frame))


def _booth(frame: int) -> Canvas:
    booth = Canvas(48, 110)
    _roof(booth, frame)
    _stall(booth, frame)
    booth.fill(booth.rect(0, 24, 48, 25), "k")
    booth.bevel(booth.rect(1, 25, 46, 23), "Ooy")
    bulbs = booth.border(booth.rect(1, 25, 46, 23)) & ((booth.x + booth.y + frame // 2 * 2) % 4 == 0)
    booth.fill(bulbs, "w")
    booth.fill(booth.rect(2, 26, 44, 21), "d")
    booth.fill(booth.rows(83, 88), "k")
    for top in (84, 105):
        valance = booth.rect(1, top, 46, 3)
        booth.fill(valance, "w")
        booth.fill(valance & ((booth.x + 2) // 4 % 2 == 0), "r")
        booth.swap(valance & (booth.y == top + 2), "we rR")
    booth.fill(booth.rect(3, 88, 42, 17), "k")
    for x in (2, 39):
        booth.bevel(booth.rect(x, 108, 7, 2), "kkc")
    return booth


def sprites() -> Sheet:
    return {"cabinet-party": Sprite([_booth(frame).image() for frame in range(4)])}
