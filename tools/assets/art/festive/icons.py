"""Icons for the party's devices and choices, and the bag of sweets that means banking."""

from ..collage import outlined, strip
from ..packing import Sheet, Sprite

ICONS = {
    "party helping pad letters arrows": """
        g...w...q ..ww.ww.. ......... .wwwwwww. ....w....
        ...wYy... ..we.we.. .wwwwwwe. wwkwwwkwe ...www...
        .b..r.... ww.....ww wwkwwwrwe wwkwwwkwe ....w....
        ...qrR..y we.....we wkkkwbwge wwkwkwkwe .w..w..w.
        ...YYy... ..qq.rr.. wwkwwwowe wwkwkwkwe wwwwwwwee
        ..Yyrrr.. .qwqrrrR. wwwwwwwee wwwkwkwwe .e..w..e.
        ..qrrYy.. .qrrrrRR. wwe...wee wwwwwwwee ....w....
        .qrYYyoR. ..rrrRR.. we.....el eeeeeeeee ...wee...
        .VVvVvvP. ...rRR... ......... .SSSSSSS. ....e....
    """,
    "pointer pass plus bank": """
        .w....... ..LLLg.L. ...LLg... ..q.Y.g..
        .ww...... .Lg..gLg. ...LgG... .OrOyOGt.
        .www..... Lg...Lgg. ...LgG... ..OoOOt..
        .wwww.... g...LggG. LLLLggggg ...rrRr..
        .wwwww... ......... LgggggggG ..oooOtR.
        .wwwwee.. .YYYy...y gGGgggGGG .oYooOOt.
        .weewe... .Yyy...yo ...LgG... oYoooOOOt
        .e..wwe.. .yyo..yo. ...LgG... ooooOOOtt
        .....ee.. .o.yooo.. ...gGG... .OOOtttt.
    """,
    "alone sides together bell": """
        ....w.... qq.....Bb ....Y.... ....Y....
        w...Y...Y qqq...BBb ...YYy... ...YYy...
        YY.YYy.yo qqqq.BBbb ...Ywy... ..YwYyo..
        YYYYyyyyo qqqqwBbbb qqqYYybbb ..YwYyo..
        YYyyryyyo qqqqwbbbb .qqYyybb. ..YYyyo..
        YyyrrRyyo qqqRwbbbb ..qLyVb.. .YYYyyoO.
        yyyyRyyoo qqRR.Ibbb ..LggVV.. YYyyyyooO
        ooooooooO qRR...IIb .Lgg.VVv. .ttttttt.
        .OOOOOOO. RR.....II .gG...vv. ...woO...
    """,
}
BAG = """
    ....qr..ww.gg...
    ...qwrRYYygwgG..
    ..oOrROyyoOGGOt.
    ...oooOoOOOtOt..
    .....OOOOttt....
    .....qrrrRRr....
    ....ooOOrOttr...
    ...ooooOrOOOR...
    ..oYoooooOOOOt..
    .oYooooqrOOOOOt.
    .oYowoqwrrOwOOt.
    ooowwwqrrRwwwOtt
    oooowoorRROwOOtt
    OooooOOOOOOOOttt
    .OOOOOOOOOOtttU.
    ...tttttttttU...
"""


def sprites() -> Sheet:
    return {
        f"icon-{name}": Sprite([outlined(picture)])
        for names, text in ICONS.items()
        for name, picture in zip(names.split(), strip(text), strict=True)
    }
