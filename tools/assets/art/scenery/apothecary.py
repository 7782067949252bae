"""The witch's bottles, books and herbs."""

from random import Random

from .canvas import Canvas, mirrored, spelled

# The liquid is spelled in greens, and recoloured for each brew.
_BOTTLES = (
    """....tOt.... ....UtU.... ...SlllS... ....lnS.... ....lnS.... ..SlnnnSS.. .lBnnnnnnS. lBLLLLLLLgS lwggggLggGS
       lgggggggGGS lggLggggGGS .SgggggGGS. ..SSSSSSS..""",
    """.tOt. .UtU. SlllS .lnS. .lnS. .lnS. lBnnS lLLgS lwgGS lwgGS lggGS leeeS leueS leeeS lgGGS .SSS.""",
    """.UtttttU. .uUUUUUu. .lnnnnnS. lBLLLLLgS lwgwwwgGS lgwwkrwGS lgwwkkeGS lggweeGGS lgggRGGGS lggRGGGGS .SSSSSSS.""",
    """...tOt... ...lnS... ...lnS... ...lnS... ..lBnnS.. ..lLLgS.. .lwggggS. .lgLggGS. lgggggGGS lgggLGGGS .SSSSSSS.""",
)
_BREWS = ("", "LV gv GP", "Lq gr GR", "LB gb GI", "LY go GO")
_HERBS = """
    ....t.... ....t.... ...G.G... ...eee... ...GfG... ..GGfGf.. ..gGfGG.. .gGfGfGf. .GfgGfGf. gGfGGfGGf Gf.gGf.Gf
    g.gGfG.f. ..G.Gf.G. ..g.G.... ....g....
"""
GARLIC = """
    ....t.... ....t.... ....e.... ...wel... .wwewel.. wwewwell. wwewwell. .eeleell. ...tUt... ....e.... ....wel..
    ..wwewel. .wwewwell .wwewwell ..eeleel. ....tU...
"""
CRYSTALS = """
    .......w...... ......wVv..... ......wVvP.... ......VVvP..V. .V....VVvP.wVv wVv...VVvP.VvP .VvP..VvvPVVvP
    .VVvP.VvvPVvP. ..VvPpVvPpVvP. ..vvPpvvPpvP.. .SlSSsSSssSss. SSssssscssccsc
"""
MORTAR = """
    ............tO. ...........tOU. ..........tOU.. ..lllllSStOUS.. .lfGgGGgGtUffS. .llfGGgGGffSSs. .lllllSSSSSSss.
    ..lllSSSSSSss.. ...lSSSSSsss... .....Sssss..... ....lSSSsss....
"""
TOAD = """
    ..gg....gg...... .gykg..gykG..... .gyygggGyyGG.... gggggggGGGGGGf.. gffffffffGGgGGf. .LLLLLLggGGGGGGf
    .LLLLLggGGgGGfGf ..LLLggGfGGGfGGf ..Gf.ffGf.fGGGf. .gGG..gGG.gGGGG.
"""
QUILL = """
    .........VV .......VVVv ......VVVv. .....VVvvP. ....VVvvP.. ....VvvP... ...VvP..... ...e....... ...e.......
    ..lSS...... ..IiN...... .bIiNN..... IbIiNNN.... IIiiNNN.... .iNNNN.....
"""
_GRIMOIRE = """
    .......eeewwww...... .....eewwwwwwwwwe... ....ewwwtttwttwwwwel ....ewwwwwwwwwttwwel ...ewwwttwtttwwwwwel
    ...ewwwwwwwwwwttwwel ...ewwtttttwtwwwwwel ..ewwwwwwwwwwwttwwel ..ewwttwttttwwwwwwel ..ewwwwwwwwwwttwwwel
    .ewwwwwwwwwwwwwwwwel .eeeeeelllleeewwwwel mlllllmmmmmlllleeelS RRRRRRRRRRRRRmmllSSm ommmmmmmmmmmmRRRRRRR
    .............mmmmmmm
"""


def bottle(shape: int, brew: int) -> Canvas:
    return spelled(_BOTTLES[shape]).recoloured(_BREWS[brew]).outlined("d")


def herbs(kind: int) -> Canvas:
    return spelled(_HERBS).recoloured(("", "gV Gv fP", "gO Gt fU")[kind % 3]).outlined("d")


def books(count: int, seed: int) -> Canvas:
    dice, row, x = Random(seed), Canvas(count * 6, 18), 0
    for index in range(count):
        width, height = dice.choice((4, 4, 5, 6)), dice.randrange(12, 19)
        row.bevel(row.rect(x, 18 - height, width, height + 1), ("umR", "NiI", "UtO", "nfG", "pPv")[(index + seed) % 5])
        for y in (20 - height, 15):
            row.fill(row.rect(x, y, width - 1, 1), "O")
        row.fill(row.rect(x + 1, 23 - height, width - 3, dice.randrange(2, 5)), dice.choice("ye"))
        x += width
    trimmed = Canvas(x, 18)
    trimmed.stamp(row, 0, 0)
    return trimmed.outlined("d")


def book_pile() -> Canvas:
    pile = Canvas(30, 18)
    for index, (x, width, cover) in enumerate(((4, 22, "pPv"), (1, 25, "umR"), (2, 28, "NiI"))):
        pile.bevel(pile.rect(x, index * 6, width, 6), cover)
        pile.ramp(pile.rect(x + 4, index * 6 + 2, width - 4, 3), pile.y - index * 6 - 2, "lel")
        pile.dot(x + 1, index * 6 + 3, "y")
    return pile.outlined("d")


def grimoire() -> Canvas:
    book = mirrored(_GRIMOIRE).recoloured("we el lS")
    book.fill(book.rect(22, 2, 13, 8) & book.where("t"), "e")
    book.hang(mirrored("..RRR .R..R R.RRR R..R. R.R.R .R... ..RRR"), 28, 3)
    return book.outlined("d")
