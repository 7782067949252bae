"""Portraits of the three clockwork players."""

from ..collage import outlined, strip
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from .shading import rounded

SMALL = """
    ...Yy.yo.. ...iIIi... Y...qr...o
    .wl.yo.lS. ..IbIIIi.. Yy.YrRo.yO
    wqql.olqqS Y.IIwwIi.. YtyYyyyotO
    lqqBBBlqqS yyIwrkIYy. YYyyyyyyoO
    .lBBBBBlS. o.IIwwYyyo yLLgyyLLgO
    .BkwBBkwS. .iIIIiooOO yLkgyyLkgO
    .BkkBBkkS. .IbIiiN... oyyyttyyoO
    w.lBBBlS.w IbIiyiiN.. .oytYYtoO.
    ...lrRS... IIiykyiN.. ..oooOOO..
    ....ww.... .iiiyiN... .RrrgGrRR.
"""
_KEY = ".YYy....YYo. Yy.yy..Yy.yo Yy.yyYyyy.oO .yoo.yo.ooO. .....yo..... .....yO..... ....YyoO...."
_COG = "...y.y... .y.YyyyO. ..Yyyyo.. yYyuuuyoO .Yyuwuyo. yyyuuuooO ..yyooO.. .o.ooO.O. ...O.O..."


def _pair(face: Canvas, text: str, x: int, y: int) -> None:
    left = spelled(text)
    face.stamp(left, x, y)
    face.stamp(left.flipped(), face.width - x - left.width, y)


def _mouse() -> Canvas:
    face = Canvas(30, 30)
    face.stamp(spelled(_KEY), 9, 1)
    face.fill(face.rect(14, 7, 2, 4), "o")
    for x in (5, 24):
        rounded(face, face.ellipse(x, 11, 5, 5), "kSlw", 1)
        face.bevel(face.ellipse(x, 11, 3, 3), "qqR")
    head = face.ellipse(14.5, 18, 10, 7) | face.polygon((6, 21), (23, 21), (17, 28), (12, 28))
    rounded(face, head, "klBw")
    face.fill(face.rim(head, 1, 1), "S")
    face.fill(face.rect(14, 11, 1, 8), "l")
    for y in (12, 15):
        face.dot(16, y, "S")
    for x in (8, 17):
        face.stamp(spelled(".kkk. kwwkk kwkkk kkkIk .kkk."), x, 16)
    _pair(face, "qq", 7, 21)
    _pair(face, "ww..... ..www.. ....... ...www. www....", 0, 22)
    face.stamp(spelled("...qwrR... s..rrRR..s .s..RR..s. ..ssssss.. ...wwwe... ...wewe..."), 10, 22)
    return face


def _crow() -> Canvas:
    face = Canvas(30, 30)
    face.stamp(spelled(".YYy.. Yy.yo. Yy.yo. .yyo.. ..yyyy ..yooO .Yyo.. Yy.yo. yy.oO. .ooO.."), 0, 15)
    rounded(face, face.ellipse(15, 27, 9, 9), "kNiI")
    for x, y in ((8, 26), (11, 27), (7, 22)):
        face.stamp(spelled("b..N b..N .IN."), x, y)
    face.stamp(spelled(_COG).outlined("k"), 13, 19)
    crest = face.polygon((11, 5), (6, 0), (14, 3)) | face.polygon((8, 9), (2, 4), (11, 5))
    crest |= face.polygon((13, 4), (12, 0), (17, 3))
    rounded(face, face.ellipse(13, 11, 8, 8) | crest, "kiIb", 3)
    rounded(face, face.polygon((19, 15), (27, 16), (23, 18), (18, 18)), "ktOo", 1)
    rounded(face, face.polygon((19, 8), (23, 8), (27, 10), (29, 14), (18, 13)), "koyY", 1)
    face.dot(22, 10, "t")
    eye = "..YYyy.. .Yuuuuo. YuwwwwuO YuwrkwuO yuwkkwuO yuwwweuO .ouuuuO. ..OOOO.."
    face.stamp(spelled(eye).outlined("N"), 8, 5)
    for x, y in ((7, 13), (9, 16), (13, 17)):
        face.dot(x, y, "B")
    face.stamp(spelled("Yy yO"), 16, 14)
    return face


def _cat() -> Canvas:
    face = Canvas(30, 30)
    rounded(face, face.ellipse(14.5, 29, 12, 4), "kmRr", 1)
    ear = face.polygon((2, 12), (2, 1), (4, 1), (11, 8))
    head = face.ellipse(14.5, 16, 13, 9) | ear | ear[:, ::-1]
    rounded(face, head, "koyY", 3)
    face.fill(face.rim(head, 1, 1) & (face.y > 8), "O")
    _pair(face, "U... UU.. UtU. UttU Ut..", 4, 4)
    crown = "w...ww...Y Yy.YYyy.yo YyyyqryyyO yyyyrRyyoO OOOOOOOOtt"
    face.stamp(spelled(crown).outlined("u"), 9, 1)
    _pair(face, "...O ...O .t.O ...O ...O", 10, 8)
    _pair(face, ".uuuuu.. uLLLkLu. uLwLkLgu uLLLkggu tuggkgGu .tuuuuu.", 5, 12)
    _pair(face, ".....Y ....RR ..YYYR .uYYYu ..uuuY ...OYY ...OYY", 9, 17)
    _pair(face, "wwwww.. ....... ..wwww. ww.....", 0, 19)
    _pair(face, "t", 4, 10)
    _pair(face, "wl lS", 7, 21)
    face.stamp(spelled(".Yyyo. YyLgoO yygGoO .oOOO.").outlined("u"), 11, 25)
    _pair(face, "Yy.y yo.o", 5, 27)
    return face


def _finished(face: Canvas) -> Canvas:
    """Outlines the parts that have no outline yet."""
    whole = Canvas(32, 32)
    whole.stamp(face, 1, 1)
    whole.fill(whole.grown(~whole.where(".k")) & whole.where("."), "k")
    return whole


def sprites() -> Sheet:
    faces = {"clockwork-1": _mouse(), "clockwork-2": _crow(), "clockwork-3": _cat()}
    sheet: Sheet = {}
    for (name, face), small in zip(faces.items(), strip(SMALL), strict=True):
        sheet[f"face-{name}"] = Sprite([_finished(face).image()])
        sheet[f"face-{name}-small"] = Sprite([outlined(small)])
    return sheet
