"""The Witch from the waist up, in four moods of two frames."""

from PIL import Image, ImageOps

from ..collage import Piece, collage, outlined, symmetric
from ..grid import grid
from ..packing import Sheet, Sprite

WIDTH, HEIGHT = 52, 64
HAT = """
    ...........................VVvvv
    .........................VVvvvvvvP
    .......................VVvvvvvPPvvP
    ......................VvvvvvPPppPPvP
    .....................VvvvvvPPp...pPvP
    ....................VvvvvvvPPp.....PP
    ....................VvvvvvvPPp......P
    ...................VvvvPPvvvPPp.....y
    ...................VvvvvvPPPPPp....yYy
    ..................VvvvvvvvvvPPPp....y
    ..................VvvvvvvvbbBbPp
    .................VvvvvvvvvbIbIPPp
    ................VvvvvvvvvvvIIIPPp
    ................yoovYYYyyvvvPPPOtt
    ...............yyoooYuuuyooooOOOOt
    ...............yooooYuyyyoooOOOOttt
    .........VVVVvvOOOOOyyyooOOOOOttttPvvvv
    ....VVVVVvvvvvPPPPPPPPPPPPPPPPPppPPvvvvvvvP
    .VVVvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvPPPPPP
    VvvvvvvvvPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPp
    vvPPPPPpppppppppppppppppppppppppppppppppppPPPpp
    .PPpppp..................................ppppp
"""
# Left halves.
HAIR = """
    .......tttUUUUUUUUUU
    ......OOOttUUUUUUUUU
    .....OooOOtUUUUUUUUU
    .....oyoOOtUUUUUUUUU
    ....OoyoOttUUUUUUUUU
    ....oyooOtOUUUUUUUUU
    ...OoyoOOtOUUUUUUUUU
    ...oyooOtOOUUUUUUUUU
    .OOoooOOtOOUUUUUUUUU
    ..OOOOOtOoOUUUUUUUUU
    ....tttOooOUUUUUUUUU
    ...OooOoyoOUUUUUUUUU
    ..OoyoOoyoOtUUUUUUUU
    ..oyooOoooOtUUUUUUUU
    .OoyoOtOoOOtUUUUUUUU
    OOoooOtOoOttUUUUUUUU
    .OOOOtOooOtUUUUUUUUU
    ...ttOooOOtUUUUUUUUU
    ...OooyoOttUUUUUUUUU
    ..OOooOOOt.tUUUUUUUU
    ....OOOtt...tUUUUUUU
"""
BODY = """
    .................GGGG
    ............Vv..kGGGG
    ...........VvvvkkGggg
    ........VVVkVvvvvkGgg
    ......VVvvvPkVvvvvkyY
    .....VvvvvPPPkvvvvyqr
    ....VvvvvPPPPPkvvkyrr
    ....VvvvPPPPPPPkkpkoy
    ...VvvvvPPPPPPPpkppkk
    ...VvvvPPpPPPPPpkpppp
    ..VvvvvPPpPPPPPpkpOoo
    ..VvvvPPPpPPPPPpkpppp
    ..VvvvPPpdPPPPPpkpppp
    .VvvvvPPpdPPPPPpkpOoo
    .VvvvPPPpdPPPPPpkpppp
    .vvvvPPPpdPPPPPpkpppp
    VvvvPPPppdPPPPPpkpOoo
    vvvvPPPppdpPPPppkpppp
    vvvPPPpppdppppppkpppp
    PPPPPppppdppppppkpppp
"""
FACE = """
    .GGGGGGGGGGGGGGGGGGGGG.
    GGGGGGGGGGGGGGGGGGGGGGG
    GgggggggggggggggggggGGG
    ggggggggggggggggggggggG
    ggggggggggggggggggggggG
    ggggggggggggggggggggggG
    gggggggggggLggggggggggG
    gggggggggggLggggggggggG
    ggggggggggLLGgggggggggG
    gLLgggggggLgGgggggggggG
    gLLLgggggLLggGggggggggG
    ggggggggLLgggGgggggggGG
    GgggggggLgggGGggggggGGG
    .GgggggggfffGgggggggGG.
    .GggggggggggggggggggGG.
    ..GggggggggggggggggGG..
    ...GgggggggggggggggG...
    ....GGgggggggggggGG....
    ......GgggggggfgGG.....
    .......GggLLgggGG......
    ........GgggggGG.......
    .........GGGGGG........
"""
FRINGE = """
    OooyoOOtOooOtOtOoooOOOt
    ooyoOOtOooOtOOOtOOooOOt
    oOt.................tOt
    Ot...................tt
    Ot...................tt
    t.....................t
"""
EYES = {
    "sly": """
        ..UUU..................
        .U...UU.........UUUUU..
        ...............U.......
        .kkkkkkk.......kkkkkkk.
        ..kwwkky.......wwkkyk..
        ...wwkky.......wwkky...
        ...Gwyyw.......wwyyG...
    """,
    "up": """
        ................UUUU...
        ...............U....U..
        ..UUUUUU........kkkkk..
        ..kkkkkk.......kwwkkyk.
        .kwwwkky.......wwwkkyk.
        ..wwwyyy.......wwwyyw..
        ...GGGG.........wwww...
    """,
    "aside": """
        ................UUUU...
        ...............U....U..
        ..UUUUUU........kkkkk..
        ..kkkkkk.......kykkwwk.
        .kykkwww.......wykkwwk.
        ..yyywww.......wwyyww..
        ...GGGG.........wwww...
    """,
    "merry": """
        ...UUUU.........UUUU...
        ..U....U.......U....U..
        .......................
        ....kkk.........kkk....
        ...kkkkk.......kkkkk...
        ..kk...kk.....kk...kk..
        .......................
        .qqq...............qqq.
    """,
    "glare": """
        .UU.................UU.
        ..UUU.............UUU..
        ...UUUU.........UUUU...
        ..kkkUUUU.....UUUUkkk..
        ..wwwrkkUU...UUkkrwww..
        ..wwwrkr.......rkrwww..
        ...GGGGG.......GGGGG...
    """,
}
MOUTHS = {
    "smirk": """
        ..............m.
        .m...........mm.
        ..mm.......mmw..
        ...mmmmmmmmww...
        .....w.RRRR.....
    """,
    "pursed": """
        ................
        ................
        ................
        ......mmmmm.....
        .......RRR.m....
    """,
    "grin": """
        m.............m.
        mmm.........mmm.
        .mwwwmwwwwwwwm..
        ..mmmmmmmmmmm...
        ...mmmqqqmmm....
        .....mmmmm......
    """,
    "cackle": """
        m.............m.
        mmm.........mmm.
        .mwwwmwwwwwwwm..
        .mmmmmmmmmmmmm..
        ..mmmmmmmmmmm...
        ...mmqqqqqmm....
        .....mmmmm
    """,
    "scowl": """
        ................
        ................
        ....mmmmmmm.....
        ...mwwmwwmwm....
        ..mmmmmmmmmmm...
    """,
    "snarl": """
        ................
        ................
        ...mmmmmmmmm....
        ..mwwwmwwmwwm...
        ..mwwmwwmwwwm...
        ..mmmmmmmmmmm...
    """,
}
STEEPLED = """
    ..............r
    ............rLg
    ..........rLgGL
    .........LgGLgG
    .....ooLLggggG.
    ..VVvyoLggggG..
    VVvvvyoGggGG...
    vvvvvoOGGG.....
    vvvvPoO........
    vvPPPOO........
    PPPP...........
"""
CHIN = """
    .r........
    .Lg.......
    .Lg.......
    .LgLLg....
    .LgGgGLg..
    LLggggggG.
    LgggggggG.
    .GggggGG..
    ..yyoooO..
    .yooooOOt.
    .VvvvvPPp.
    .VvvvvvPPp
    ..VvvvvPPPp
    ..VvvvvvPPp
    ...vvvvvPPp
    ...PPPPPPp.
"""
RAISED = """
    ..r.r....
    r.L.L.r..
    L.L.g.g..
    LgLgggg..
    .Lggggg.r
    .LgggggLg
    ..ggggGG.
    ..GggGG..
    .yyoooO..
    yooooOOt.
    VvvvvPPp.
    VvvvvPPPp
    .VvvvvPPp
    .VvvvvPPPp
    ..vvvvvPPp
    ...PPPPPp.
"""
FOLDED = """
    .......................rLLg........
    .VVVv.........VVVVVVyoLLggGg.vvvP..
    VvvvvvVVVVVVVVvvvvvvyogggGgGvvvvPP.
    VvvvvvvvvvvvvvvvvvvPoOGggGGkvvvvPPp
    vvvvvvvvvvvvvvPPPPPPOOkkkkkvvvvPPPp
    vvvvvvPPPPPPPPkkkkkkkkvvvvvvvvPPPpp
    .PPPPPPkkkkkkkooVvvvvvvvvvvPPPPPpp.
    ..ppppkrLLgggGOOPPPPPPPPPPPPPpppp..
    ........gGgGG.ttppppppppppppp......
"""
TWINKLE = "..y.. ..Y.. yYwYy ..Y.. ..y.."
QUERY = ".BBB. BB.BB ...BB ..BB. ..B.. ..... ..B.."
STEAM = ".ww.. wwwwe wwwee .eee. ..... ...e."


def _portrait(eyes: str, mouth: str, *extras: Piece, nod: int = 0, hat: int = 0) -> Image.Image:
    face = collage(
        23, 22, (grid(FACE), 0, 0), (grid(FRINGE), 0, 0), (grid(EYES[eyes]), 0, 3), (grid(MOUTHS[mouth]), 4, 13)
    )
    return collage(
        WIDTH,
        HEIGHT,
        (outlined(symmetric(BODY)), 4, 42),
        (outlined(symmetric(HAIR)), 5, 21 + nod),
        (outlined(face, "u"), 13, 21 + nod),
        (outlined(grid(HAT)), 1, 1 + nod + hat),
        *extras,
    )


def _both_sides(piece: Image.Image, x: int, y: int) -> list[Piece]:
    return [(piece, x, y), (ImageOps.mirror(piece), WIDTH - 1 - x - piece.width, y)]


def sprites() -> Sheet:
    steepled, chin, raised, folded = (outlined(grid(arms)) for arms in (STEEPLED, CHIN, RAISED, FOLDED))
    twinkle, query, steam = grid(TWINKLE), outlined(grid(QUERY)), outlined(grid(STEAM))
    moods = {
        "witch": [
            _portrait("sly", "smirk", *_both_sides(steepled, 8, 50)),
            _portrait("sly", "smirk", *_both_sides(steepled, 9, 50), nod=1),
        ],
        "witch-think": [
            _portrait("up", "pursed", (chin, 26, 40), (query, 43, 4)),
            _portrait("aside", "pursed", (chin, 26, 41), (query, 43, 3)),
        ],
        "witch-glad": [
            _portrait("merry", "grin", *_both_sides(raised, 1, 40), (twinkle, 4, 8), (twinkle, 44, 4)),
            _portrait("merry", "cackle", *_both_sides(raised, 0, 38), (twinkle, 9, 3), (twinkle, 45, 10), nod=-1),
        ],
        "witch-cross": [
            _portrait("glare", "scowl", (folded, 7, 51), *_both_sides(steam, 3, 10), nod=1),
            _portrait("glare", "snarl", (folded, 7, 51), *_both_sides(steam, 1, 7), nod=1, hat=-1),
        ],
    }
    return {name: Sprite(frames) for name, frames in moods.items()}
