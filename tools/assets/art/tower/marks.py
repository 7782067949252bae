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
        Oo........Ot .V..VVvv..v. ...wwwwe....
        .OoOOOOOOtt. V..VvrrvP..v ..wwwwelel..
        .weeOOOOeee. V..Vvrrvp..v .wlllwwwwee.
        wYYYeOOeYYYe .V.vvvvPp.v. .wwwwlllwee.
        wYwkYeeYwkye ..V.PPPp.v.. .ddddwwwlll.
        wYkkYyoYkkye VV.VvvvvP.vv .dLLdddwwee.
        .eyyeyoeyye. ..VYYvvYYv.. .dLgddgdlee.
        OteeeOOeeetU .V.YkvvkYP.v .wwwwwwwwel.
        OtteweeweUtU V..vvvvPP..v .lllddddeeew
        OttetwetetUU V.V.w..w.v.v ..wwwdwdel.e
        .tteeeeeetU. ..V.w..w.v.. ...weeeel..e
        ...yo..yo... ..V......v.. .wwwlllwwe.l
    """,
    "sandman toad miser": """
        ...bbbbI.... ...Y.Yy.y... ...vvPPPp...
        ..bbYbIIII.. ...YYyyyo... ...vPPPPp...
        .bbbbIYIi.I. .LL.yrro.gg. ...yyyyoo...
        wwwwwwwBB.Yy LYYkggggkyyG .vvvPPPPppp.
        .Idddddddi.o LYrkggggkryG ..wwwwwwwe..
        .IYYdddYYi.. LggggGGggggG r.wkkwwkke.r
        .IdyydyydI.. ggkkkkkkkkgG rrwkrwwkreRR
        .IwwdddwwI.. gkwYYYYYYwkG rrwwwkkwweRR
        bIwwwwwwBIi. ggYYYYYYeeGG .RkwwwwwekR.
        bIiwwwwBiIYy LggeYYYeeGgG ..PwkwkweP..
        bIiiwwBiiiyo LgGGeeeeGLgG .PPPPPPPPPp.
        IIiiiwiiiYyo gGgG....gGgG qrrkLggkYyyo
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
        ...qrR... ..qrrrr.. ......... ......w.. ....L....
        Yy.YwY.yY .qwwwwwR. .....bb.. YYYYYwww. ..LLLL...
        ..bbbII.. qwwrrrweR B...BBBb. YwyyyywO. .LLgggg..
        ...wwe... rwrrYrreR BB.BBBBBb YyuuuuyO. LLg.gG...
        ...rrR... rwrYwyReR .BbBBBwkb YyuVvuyO. Lg..G..Lg
        ...wwe... rwrryRReR .bbbbbbbb YyuvPuyO. Lg.....gG
        ..qrrRR.. rwwrRReeR bb.Iwwww. YyuuuuyO. ggg...ggG
        ..wwuwe.. .RweeeeR. I...IBB.. YyyyyyoO. .gggggGG.
        .lllSSSS. ..RRRRR.. ......... oOOOOOOO. ..GGGGG..
    """,
    "fourth haunted rare leave endless": """
        VVv.VVv.. ..wwww... ......... oOOOt.... .Y.......
        VvP.VvP.. .wwwwwB.. ..wVVVv.. oUUUt.w.. YYy...www
        vPP.vPP.. .wkwwkB.. .wwVwVvv. oUuuu.ww. .y....bbb
        ......... .wkwwkB.w wVVwVVvvP oUwwwwwww .o....bII
        VVv...L.. wwwwwwBwB VvvVVvPPP oUeeeeeee ...wwwbII
        VvP...L.. BwwkkwBB. .VvVVvPP. oUuuu.ee. ...bbbIII
        vPP.LLwgg .wwwwwBb. ..VvVPP.. oUUUt.e.. ...bIIIIi
        ......g.. .wwBwwBb. ...VvP... oUUUt.... wwwbIIIii
        ......g.. .w..B..b. ....v.... OtttU.... bbbIIIiii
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
_STAMP = ".#######. ######### ######### ######### ######### ######### ######### ######### .#######."
_STAMP_INKS = "BgVyq"
_NUMERALS = """
    ..n.. .nnn. .nnn. ...n. nnnnn
    .nn.. n...n n...n ..nn. n....
    ..n.. ....n ....n .n.n. nnnn.
    ..n.. ...n. ..nn. n..n. ....n
    ..n.. ..n.. ....n nnnnn ....n
    ..n.. .n... n...n ...n. n...n
    .nnn. nnnnn .nnn. ...n. .nnn.
"""


def _stamps() -> Sprite:
    blots = [grid(_STAMP, {"#": ink}) for ink in _STAMP_INKS]
    pairs = zip(blots, strip(_NUMERALS), strict=True)
    return Sprite([collage(9, 9, (blot, 0, 0), (numeral, 2, 1)) for blot, numeral in pairs])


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
