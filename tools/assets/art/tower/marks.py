"""The smallest pictures: the bosses' badges, the pips of the climb, and icons."""

from ..collage import collage, outlined, strip
from ..grid import grid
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
    "owl spider mummy": """
        Oo........Ot ..V..ww..V.. ...wwwwe....
        .OoOOOOOOtt. .V..VVvv..v. ..wwwwelel..
        .weeOOOOeee. V..VvrrvP..v .wlllwwwwee.
        wYYYeOOeYYYe V.VVvvrPPv.v .wwwwlllwee.
        wYwkYeeYwkye .V.vvrrPP.v. .ddddwwwlll.
        wYkkYyoYkkye ..VVPPPPvv.. .dLLdddwwee.
        .eyyeyoeyye. VV.VvvvvP.vv .dLgddgdlee.
        OteeeOOeeetU ..VYwvvYwv.. .wwwwwwwwel.
        OtteweeweUtU .V.YkvvYkP.v .lllddddeeew
        OttetwetetUU V..vvPPPP..v ..wwwdwdel.e
        .tteeeeeetU. V...w..w...v ...weeeel..e
        ...yo..yo... ....w..w.... .wwwlllwwe.l
    """,
    "sandman toad miser": """
        ...bbbbI.... ...Y.Yy.y... ...vvPPPp...
        ..bbYbIIII.. .LL.yrro.gg. ...vPPPPp...
        .bbbbIYIi.I. LyrgggggGryG ...rrRRRm...
        wwwwwwwBB.Yy LrkggggggkrG .vvvPPPPppp.
        .Idddddddi.o LgggGggGgggG ..wwwwwYYo..
        .IYYdddYYi.. gggggggggggG ..wkkwYkrko.
        .IdyydyydI.. ffffffffffff ..wkrwwYoo..
        .IwwdddwwI.. gYYYYYYYYeeG ...wwkwel...
        bIwwwwwwBIi. ggYYYYYYeeGG ...wkwkwl.qr
        bIiwwwwBiIYy LggeYYYeeGgG .qrPwwwePYyr
        bIiiwwBiiiyo LgG.eeee.LgG YrRLgYyqrgGo
        IIiiiwiiiYyo g.gG....g.gG yobIgGoRRbIV
    """,
}
# A room to come, a room done, the cat's room, a boss to come, a boss beaten and a room where the cat fell short.
_PIPS = """
    ....... ....... V.....V .wwwwe. ...Y... .......
    ..lll.. ..LLg.. Vv...vV wwwwwee ..YYy.. qq...qr
    .lNNNS. .LwLgg. vvvvvvv wkkwkke YYYwyyo .qr.qr.
    .lNNNS. .LLggG. vYYPYYv wrkwkre .YYyyo. ..rrr..
    .lNNNS. .gggGG. vYkPkYv wwwkwee ..yyy.. .qr.rr.
    ..SSS.. ..GGG.. vPPqPPv .wwwee. .yyooO. qr...rR
    ....... ....... .PPPPP. .w.e.e. .o...O. .......
"""
_ICONS = {
    "lighthouse target fish gild reroll": """
        ...qrR... ..qrrrr.. ......... ......w.. ..LLLL..L
        Yy.YwY.yY .qwwwwwR. ....bb... .....www. .LggggLLg
        ..bbbII.. qwwrrrweR B..BBBBb. ......w.. Lg....Lgg
        ...wwe... rwrrYrreR BbBBBBwkb .Y....... Lg...LggG
        ...rrR... rwrYwyReR .bbbIbbbb ..YYYYYy. Lg.......
        ...wwe... rwrryRReR bIIwwwwB. .YwwYYyyo Lg.......
        ..qrrRR.. rwwrRReeR I..IBBB.. .yyyyyyoO gg.....gG
        ..wwuwe.. .RweeeeR. ....II... yyyyyyooO .ggggggG.
        .lllSSSS. ..RRRRR.. ......... ooooOOOO. ..GGGGG..
    """,
    "fourth haunted rare leave endless": """
        ......Lg. ..wwww... ......... oOOOt.... .Y.......
        .....LLgg .wwwwwB.. ..wVVVv.. oUUUt.w.. YYy....wB
        VVv..gggG .wkwwkB.. .wwVwVvv. oUuuu.ww. .y.....Bb
        vvP...gG. .wkwwkB.w wVVwVVvvP oUwwwwwww .y...wBbI
        ......... wwwwwwBwB VvvVVvPPP oUeeeeeee .o...BbbI
        VVv.VVv.. BwwkkwBB. .VvVVvPP. oUuuu.ee. ...wBbbII
        vvP.vvP.. .wwwwwBb. ..VvVPP.. oUUUt.e.. ...BbbIIi
        vPP.vPP.. .wwBwwBb. ...VvP... oUUUt.... .wBbbIIii
        ......... .w..B..b. ....v.... OtttU.... .BbbIIiii
    """,
}
# A door is safe, close or out of reach.
_FORECASTS = """
    LLLLLLggG ....Y.... ..qqqqr..
    LggggggwG ...YYy... .qqqqqrr.
    LgggggwwG ..YYkyy.. qqrrrrrrR
    LwwggwwgG .YYykyyo. qrrrrrrrR
    LgwwwwggG YYyykyyoO qwwwwwwwR
    .ggwwggG. .yyyyyoO. rwwwwwwwR
    .gggggGG. ..yykoO.. rrrrrrrRR
    ..gggGG.. ...ooO... .rrrrrRR.
    ....G.... ....O.... ..RRRRR..
"""
# Each moon's stamp is its number on a blot of its own ink.
_STAMP = ".#####. ####### ####### ####### ####### ####### .#####."
_STAMP_INKS = "BgVyq"
_NUMERALS = """
    .n. nn. nn. n.n nnn
    nn. ..n ..n n.n n..
    .n. .n. .n. nnn nnn
    .n. n.. ..n ..n ..n
    nnn nnn nn. ..n nn.
"""


def _stamps() -> Sprite:
    blots = [grid(_STAMP, {"#": ink}) for ink in _STAMP_INKS]
    pairs = zip(blots, strip(_NUMERALS), strict=True)
    return Sprite([outlined(collage(7, 7, (blot, 0, 0), (numeral, 2, 1))) for blot, numeral in pairs])


def _named(pattern: str, strips: dict[str, str]) -> Sheet:
    return {
        pattern.format(name): Sprite([outlined(picture)])
        for names, text in strips.items()
        for name, picture in zip(names.split(), strip(text), strict=True)
    }


def sprites() -> Sheet:
    series = {
        "stair": Sprite([outlined(pip) for pip in strip(_PIPS)]),
        "forecast": Sprite([outlined(sign) for sign in strip(_FORECASTS)]),
        "moon-stamp": _stamps(),
    }
    return _named("boss-{}-small", _BADGES) | _named("icon-{}", _ICONS) | series
