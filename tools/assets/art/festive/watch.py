"""Night Watch's fat cat, and the collar that says whose cat is whose."""

from PIL import Image

from ..figures.large_paws import both
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from .shading import rounded

SIZE = 44
CROWN = (22, 10)
SQUASH = 6
# These are left halves.
COLLAR = """
    .kk...........
    kwwkk.........
    kwwwwkkk......
    kwwwwwwwkkkkkk
    klwwlwwwwwwwww
    .klwwwwwlwwwww
    ..kklwwwwwwwll
    ....kklllwwwww
    ......kkkkkkkk
"""
MUZZLE = "......qq ..wwwwwq .wwwwwws wwwswwws wwwwsssw .wwwwwww ...ewwww"
# The two prints on its belly say how many paws it takes.
PRINT = ".qq.qq. .qq.qq. q.....q q.qqq.q .qqqqq. .qqqqq."
EYES = {
    "ahead": "kkkkkkkkk kGGwkkGGk kggkkkggk .kLLkLLk. ..kkkkk..",
    "left": "kkkkkkkkk kwkkGGGGk kkkkggggk .kkLLLLk. ..kkkkk..",
    "right": "kkkkkkkkk kGGGGwkkk kggggkkkk .kLLLLkk. ..kkkkk..",
    "shut": "......... ......... kk.....kk .kkkkkkk. ...kkk...",
    "glad": "...kkk... .kkkkkkk. kkk...kkk k.......k",
    "dizzy": "..kkkkk.. .kwwwwwk. kwwkkkwwk kwkwwwkwk kwkwkkwwk .kwkwwwk. ..kkkkk..",
}
TONGUES = ("sRRRRs sqqRqs sqqRqs sqqqqs .sqqs. ..ss..", "sRRRRs. sqqRqqs .sqqRqs .sqqqqs ..ssss.")


def _pair(canvas: Canvas, text: str, x: int, y: int) -> None:
    left = spelled(text)
    canvas.stamp(left, x, y)
    canvas.stamp(left.flipped(), canvas.width - x - left.width, y)


def _body() -> Canvas:
    cat = Canvas(SIZE, SIZE)
    body = cat.ellipse(21.5, 35, 20, 11)
    rounded(cat, body, "kSlB")
    belly = cat.ellipse(21.5, 38, 12, 8)
    cat.fill(belly, "w")
    cat.fill(cat.rim(belly, 2, 0), "e")
    _pair(cat, "SSSS.. .SS... ...... SSSSS. SSS...", 2, 31)
    _pair(cat, PRINT, 13, 36)
    rounded(cat, both(cat.ellipse(7, 40, 4, 2)), "keww", 1)
    _pair(cat, "l.l l.l", 6, 41)
    return cat


def _fat(eyes: str, drop: int = 0, tongue: str = ".") -> Image.Image:
    """A head that has dropped far enough lays its ears flat."""
    head = Canvas(SIZE, SIZE)
    flat = drop >= SQUASH
    ear = head.polygon((2, 10), (13, 10), (8, 16)) if flat else head.polygon((8, 13), (8, 4), (10, 4), (16, 9))
    skull = head.ellipse(21.5, 16, 14, 7) | head.ellipse(21.5, 22, 19, 7) | both(ear)
    rounded(head, skull | head.ellipse(21.5, 26, 12, 6), "kSlB")
    chin = head.ellipse(21.5, 27, 10, 4)
    head.fill(chin, "w")
    head.fill(head.rim(chin, 0, 1) | head.rim(head.ellipse(21.5, 25, 7, 4), 0, 1) & (head.y > 27), "e")
    if flat:
        _pair(head, "qqqq ..qq", 6, 11)
    else:
        _pair(head, "q... qq.. qqq. qq..", 10, 6)
    _pair(head, "S..S SS.S .S.S ...S", 18, 10)
    _pair(head, "SSSSS ..... .SSSS", 3, 21)
    _pair(head, MUZZLE, 14, 21)
    _pair(head, ".qq qq.", 10, 22)
    for x in (10, 25):
        head.stamp(spelled(EYES[eyes]), x, 15 - flat)
    head.stamp(spelled(tongue), 19, 26)
    cat = _body()
    cat.stamp(head, 0, drop)
    return cat.image()


def sprites() -> Sheet:
    collar = Canvas(28, 9)
    _pair(collar, COLLAR, 0, 0)
    x, y = CROWN
    return {
        "fat-up": Sprite([_fat(eyes) for eyes in ("ahead", "shut", "left", "right")], anchors=[CROWN] * 4),
        "fat-taunt": Sprite([_fat("glad", nod, TONGUES[nod]) for nod in range(2)], anchors=[(x, y), (x, y + 1)]),
        "fat-caught": Sprite(
            [_fat("dizzy", SQUASH + nod, TONGUES[1]) for nod in range(2)],
            anchors=[(x, y + SQUASH + nod) for nod in range(2)],
        ),
        "collar": Sprite([collar.image()]),
    }
