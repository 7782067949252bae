"""Icons. Each gets a black outline, so that it reads on the night and on a bright button alike."""

from PIL import ImageOps

from ..collage import inks, outlined, strip
from ..grid import grid
from ..packing import Sheet, Sprite

ICONS = {
    "pause play fast left right check cross": """
        ......... .ww...... ......... .....ww.. ..ww..... ......... .qq...qq.
        .www.www. .wwww.... w...w.... ....wwe.. ..www.... .......LL qrrq.qrrR
        .wwe.wwe. .wwwww... ww..ww... ...wwe... ...www... ......LLg .rrrqrrR.
        .wwe.wwe. .wwwwwww. www.wwww. ..wwe.... ....www.. LL...LLgG ..rrrrR..
        .wwe.wwe. .wwwwwwwe wwwewwwwe .wwe..... .....wwe. gLL.LLgG. ...rrr...
        .wwe.wwe. .wwwwwee. wwe.wwee. ..www.... ....wwe.. GgLLLgG.. ..qrrrr..
        .wwe.wwe. .wwwee... we..we... ...www... ...wwe... .GgggG... .qrrRrrr.
        .eee.eee. .wwee.... e...e.... ....www.. ..wwe.... ..GgG.... qrrR.RrrR
        ......... .ee...... ......... .....ee.. ..ee..... ...G..... .RR...RR.
    """,
    "lock trophy gear player hat book door": """
        ...wel... ..YYYyo.. ..ww.we.. ...wwe... ....Vvv.. .www.wwe. ..tOOOt..
        ..w...l.. yyYwyyoyo ..wwwee.. ..wwwwe.. ...VvP.P. wwwwewwwe .tOYYYYt.
        ..e...l.. y.Ywyyo.o wwweeeeee ..wwwwe.. ...VvP... wSSwewSSe .OtUYYYt.
        .YYYYYyo. .yYyyyoO. wweekeeel ..ewwee.. ..VvvvP.. wwwwewwwe .OtUYYyt.
        .Yyykyyo. ...yyo... .wekkkel. ...eee... ..VvvvP.. wSSwewSSe .OtUYyyt.
        .Yykkkyo. ....o.... weeekeell ......... ..ooYoO.. wwwwewwwe .OywYyyt.
        .yyykyyo. ...yyo... eeeeeelll .BBBbbbI. VVvvvvvvP eeeeleeee .OtUyyot.
        .yyykyoO. ..OtttU.. ..eelll.. BBbbbbbbI .vvPPPPP. rrrRRRrrR .OtUyoot.
        .oooOOOO. ..tUUUU.. ..el.ll.. bbbbbbIII ......... ...RRR... lllllllSS
    """,
    "ticket moon star clock warning mail more": """
        ......... ...YYy... ....Y.... ..Yyyyo.. ....Y.... ......... .........
        YYYYYYYYy .YYYy.... ...YYy... .ywwkwwo. ...YYy... ewwwwwwwe .........
        yooooooOO .YwY..... ...Ywy... Ywwwkwweo ...Yky... wSwwwwwSe .........
        yowwwoUoO YwYy..... YYYYYyyyo ywwwkwweo ..Yykyo.. wwSwwwSwe .........
        .ooooooO. YYYy..... .yYYyyyo. ywwwkkkeO ..Yykyo.. wwwSrSwwe ww.ww.ww.
        yowwooUoO YYYyy...y ..yyyyo.. ywwwwwweO .Yyykyyo. wwwrrRwwe we.we.we.
        yooooooOO .yYYyyyo. ..yyoyo.. owwwwweeO .Yyyyyyo. wwwwRwwwe .........
        OOOOOOOOO .oyyyyoo. .yyo.ooO. .oeeeeeO. Yyyykyyyo eeeeeeeee .........
        ......... ...ooo... .oO...OO. ..oOOOO.. ooooooooO ......... .........
    """,
    "globe": """
        ..BBBbb..
        .BLLgBbb.
        BBLggbLgb
        BBBgbbggb
        BBbbbbbgb
        bBLgbbbbn
        bbgggbbnn
        .bbgbbnn.
        ..bbnnn..
    """,
    "flag folder chart share": """
        Ywwiiwwii ......... ......YYy ......LLg
        ywwiiwwii yyyo..... ......Yyo .....wLgG
        yiiwwiiww yooooooO. ...LLgYyo ....w.gGG
        yiiwwiiww ywwwwwwO. ...LgGYyo BBbw.....
        ywwiiwwii yYYYYYYYy ...LgGYyo BbI......
        owwiiwwii yYyyyyyyo BBbLgGYyo bIIw.....
        o........ oYyyyyyyo BbILgGYyo ....w.YYy
        o........ Yyyyyyyo. BbILgGYyo .....wYyo
        O........ oooooooO. wwwwwwwwe ......yoO
    """,
}
HEARTS = """
    .qqr.rrR. .SSS.SSS.
    qwwrrrrrR SdddSdddS
    qwrrrrrrR SdddddddS
    rrrrrrrrR SdddddddS
    rrrrrrrRR SdddddddS
    .rrrrrRR. .SdddddS.
    ..rrrRR.. ..SdddS..
    ...rRR... ...SdS...
    ....R.... ....S....
"""
# The place is struck on each medal, so that its metal is not the only sign.
MEDALS = """
    ..11112.. ..11112.. ..11112..
    .1222223. .1222223. .1222223.
    122442223 122444223 122444223
    122242223 122224223 122224223
    122242223 122444223 122244223
    122242223 122422223 122224223
    222444233 222444233 222444233
    .3222233. .3222233. .3222233.
    ..33333.. ..33333.. ..33333..
"""
METALS = ("YyOu", "wBSN", "oOtk")
ARROW = """
    .....1.....
    ....112....
    ...11222...
    ..1122222..
    .112222222.
    11222222223
    33312223333
    ...12223...
    ...12223...
    ...12223...
    ...33333...
"""


def sprites() -> Sheet:
    icons = {
        f"icon-{name}": Sprite([outlined(picture)])
        for names, text in ICONS.items()
        for name, picture in zip(names.split(), strip(text), strict=True)
    }
    medals = [outlined(strip(MEDALS, inks("1234", metal))[place]) for place, metal in enumerate(METALS)]
    return icons | {
        "icon-heart": Sprite([outlined(heart) for heart in strip(HEARTS)]),
        "medal": Sprite(medals),
        "arrow-up": Sprite([outlined(grid(ARROW, inks("123", "wgG")))]),
        "arrow-down": Sprite([outlined(ImageOps.flip(grid(ARROW, inks("123", "wbI"))))]),
    }
