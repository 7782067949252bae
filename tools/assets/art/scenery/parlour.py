"""The séance parlour's portraits and ornaments."""

import numpy as np

from .canvas import Canvas, curve, mirrored, spelled
from .props import candle

# Left halves of the sitters.
COUNT = """
    .......kkkk .....kkkkkk ....kkNNkkk ....kklkkkk ....kleelkk ....kleeeek ...lkkkeeee ...lleekkee ....lewrlee
    ....lelllee m...Sleeeel Rm...leeeeS RRm..Sleeee RRRm.Slekkk mRRRm.Slwee kmRRRm.Slee kkmRRRmSSSS kkkmRRmweee
    kkkkkmmkwwR kkNkkkkkeRy kNkkkkkkkwR kNkkkkkkkew kNkkkkkkkke
"""
WIDOW = """
    ........ppp .......pPPv ..V...pPPPP ...V..pPPPP ...vV.RRRRR .ppPPPPPPPP pPPPvvvvPPP .ppppSSSSSS ....plewwww
    ....pledkee ....plkgkee ....plekeee ....ppleeek .....p.leee .......lwSw ........lel .........Sl ......ewewe
    ...pPPPeweg ..pPvPPPPeP .pPvPPpPPPP .pPPPPpPPPe .pPPPppPPPP
"""
CAT = """
    ..k....... ..kk...... ..kqk..... ..kqkkkkkk .kkkkkkkkk .kkkkkkkkk .kkkYkYkkk .kkkykykkk kkkkkkkkkq .llkkkkkkk
    ..kkkkkkki ...kkkkkkk ....kRRkkk ....kRRRRy ...kkRRkkw ...kkkkkww ..kkkkkkww ..kkkkkkkw
"""
MIRROR_CREST = """
    ...................OOO .O................Oooo .tO......Ot......OouuO ..tOOt..OttO..OOtOouuo ...ttOOOtUUtOOttUtOoou
    ....UtttOOtUUttUUUtOoO ......UUtttOOOttOUUOuO .........UUUtttOttUUtt
"""
ROSES = """
    ....RRm...... ...RrRRm..... ...RRmRm.RRm. .Rm.mmm.RrRRm RrRm.G..mRmm. mRmmGG..Gmm.. .mm.G.GG..... ...GfG.G..GG.
    ..G.GGf..G... .....Gf...... ....BbbI..... .....bI...... ....BbII..... ...BwbbII.... ...BbbIIi.... ...bbIIIi....
    ....IIii..... ...bIIiii....
"""
_FLOURISH = ".......y .....yoO ..oy.OtY .Ot.oOoO OtOOttOt"
DAMASK = """
    .........P ........PP .......PP. ........PP .....P...P ....PP.P.P ...PP..PPP ...P..PP.P ....PPP..P .P.....P.P
    PP..PP.PPP P..PPPP.PP PP.P..PP.P .PPP.PP..P ..P..P..PP .....PP.P. ......P.PP ...PP....P ..P..P.P.P ..PP.PPP.P
    ......P.PP ........PP .........P .........P
"""
PLANCHETTE = "......O ....OOt ...Ottt ..Ottee .Otteib .Ottebb Ottttee OtUtttt OttttUU .UUUU.."
TEACUP = "....S..... .....S.... ....S..... .......... wwttttee.. wwwwweelel .wbwbelS.l .wwweelll. ..weel.... eewweellS."


def portrait(sitter: str, backing: str, oval: bool) -> Canvas:
    figure = mirrored(sitter)
    width, height = figure.width + 14, figure.height + 19
    picture = Canvas(width, height)
    x, y = width // 2, height // 2 + 2
    outer = picture.ellipse(x, y, x, height / 2 - 3) if oval else picture.rect(0, 4, width, height - 4)
    inner = picture.ellipse(x, y, x - 4, height / 2 - 7) if oval else picture.rect(4, 8, width - 8, height - 12)
    picture.ramp(outer, 2.6 - picture.distance(x, y - 2, 8, 10), backing)
    picture.stand(figure, x, height - 4)
    picture.fill(~outer, ".")
    picture.bevel(outer & ~inner, "UtO")
    picture.fill(picture.border(picture.grown(inner, 3)) & ((picture.x + picture.y) % 3 == 0), "y")
    for corner_x in () if oval else (2, width - 3):
        for corner_y in (6, height - 3):
            picture.bevel(picture.ellipse(corner_x, corner_y, 2, 2), "tOy")
    picture.hang(mirrored(_FLOURISH), x, 0)
    return picture.outlined("k")


def candelabrum(height: int) -> Canvas:
    brass = Canvas(31, height + 18)
    foot = brass.height
    arms = brass.line(*curve((4, 20), (3, 34), (27, 34), (26, 20)), width=2) | brass.rect(14, 16, 3, height)
    knops = brass.ellipse(15, 30, 3, 2) | brass.ellipse(15, foot - 12, 3, 4) | brass.ellipse(15, foot, 8, 5)
    brass.bevel(arms, "tOo")
    brass.bevel(knops, "UtO")
    brass.fill(brass.rim(knops, -1, -1) & (brass.x < 15), "y")
    for x, y in ((4, 20), (15, 16), (26, 20)):
        brass.stand(candle(8), x, y)
        brass.hang(mirrored("yyoo .tOO"), x, y)
    return brass


def crystal_ball(turn: float = 0) -> Canvas:
    ball = Canvas(27, 33)
    globe = ball.ellipse(13, 12, 12, 12)
    reach = ball.distance(13, 12, 12, 12)
    # Two arms of mist wind out from the heart.
    arms = np.sin(2 * np.arctan2(ball.y - 12, ball.x - 13) + reach * 7 - turn * 4 * np.pi)
    ball.ramp(globe, 3.7 - reach * 3.1 + arms * (reach * 3).clip(0, 0.9), "iIbB", 0.3)
    ball.fill(ball.border(globe), "b")
    ball.stamp(spelled("..ww .ww. ww.. w..."), 5, 4)
    ball.stand(
        mirrored(".y........ .oy....... ..Oooy...y ...tOOoooo .....ttOOO ......UttO ....yoooyy ..yooOOOOO yOOttttttt"),
        13,
        30,
    )
    return ball.outlined("k")
