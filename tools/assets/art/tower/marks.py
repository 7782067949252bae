"""The smallest pictures: the bosses' badges, the pips of the climb, and icons."""

from ..collage import outlined, strip
from ..packing import Sheet, Sprite

_BADGES = {
    "fog pumpkins headless": """
        ......BbbB.. ..Y..YY..y.. .Y..YY..y...
        ....BbbI..b. ..YyYqryyo.. .YyYqryyo...
        ...BvvvvI... ..yyyyyooo.. .yyyyyooo...
        BBbbbbbbbbII .ooOooooOOt. wYYYYYYYel..
        .vIIIBBIIIv. ooouoooouOOt wYwkYYwkel..
        VVYkYBBYkYVv oouuuoouuuOt wYYYqrYYelrR
        VvBBBwBBBBVv ooooooooOOOt wwwwwwwwwlrR
        .vBwwBbBBNv. ouoooooooOut .wwlmmlwlyrR
        VVvIIINNNBVv OOuuYuuYuutt bwwwwwwwlyrR
        VvPBBwNqBbvP .tOuuuuuutt. bIwwwwllryRm
        .wwBbbbbwwBb VvgGttttgGPP YYIwwllrryRm
        ..BbwwBbBbb. VvvvvwevvPPP YewwkwwkwweI
    """,
    "magpie frost jester": """
        .......b.b.. ..w..w.r..r. .Vvv....ggG.
        .....bbIbI.. w.wB.Bor.or. VvvvvP.gggGG
        ....bIIiiii. wBBwwwYyoor. v.vvvPggGG.G
        ....bYYYiiiN .wwBBByyyoO. Y.yyyyyyoo.Y
        .BBllYkYiiiN .wBBBByyyoO. ..wwwwwwwB..
        BllSSyyyiiiN .wBNwByuwoO. .wwNNwwwwwB.
        wwweSiiiiiN. .wBNNByuuoO. .wwNNwwNNwB.
        rwre.IiiwwbI BwBBBByyyoOo .qwwwwwwwqB.
        rrre.wwwbbbI .wBBNNuuooO. .wwNNNNNNwB.
        wrwe.wwwebII .wBBBBoqoOR. .wwwwwqrwBb.
        eeee.wwweeIG .BbBbbOOOOR. .wwBwwwBBBb.
        ......o.o.gG .B.B.b.RR.R. .wB.wBB.Bb..
    """,
}
# A room to come, a room done, the cat's room, a boss to come and a boss beaten.
_PIPS = """
    ....... ....... V.....V .wwwwe. ...Y...
    ..lll.. ..LLg.. Vv...vV wwwwwee ..YYy..
    .lNNNS. .LwLgg. vvvvvvv wkkwkke YYYwyyo
    .lNNNS. .LLggG. vYYPYYv wrkwkre .YYyyo.
    .lNNNS. .gggGG. vYkPkYv wwwkwee ..yyy..
    ..SSS.. ..GGG.. vPPqPPv .wwwee. .yyooO.
    ....... ....... .PPPPP. .w.e.e. .o...O.
"""
_ICONS = """
    ...qrR... ..qrrrr..
    Yy.YwY.yY .qwwwwwR.
    ..bbbII.. qwwrrrweR
    ...wwe... rwrrYrreR
    ...rrR... rwrYwyReR
    ...wwe... rwrryRReR
    ..qrrRR.. rwwrRReeR
    ..wwuwe.. .RweeeeR.
    .lllSSSS. ..RRRRR..
"""


def sprites() -> Sheet:
    badges = {
        f"boss-{name}-small": Sprite([outlined(picture)])
        for names, text in _BADGES.items()
        for name, picture in zip(names.split(), strip(text), strict=True)
    }
    lighthouse, target = strip(_ICONS)
    return badges | {
        "stair": Sprite([outlined(pip) for pip in strip(_PIPS)]),
        "icon-lighthouse": Sprite([outlined(lighthouse)]),
        "icon-target": Sprite([outlined(target)]),
    }
