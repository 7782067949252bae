"""Each seat's badge and card. A seat has a shape and a digit, so that its colour is never the only sign."""

from PIL import Image

from ..collage import inks, outlined, strip
from ..packing import Sheet, Sprite
from ..ui.nine_slice import widened

# The highlight, body, shadow and deep shadow of each seat.
TONES = ("Yytu", "BbIi", "qrRm", "LgGf")
BADGES = """
    ....YYYYY.... ......B...... ............. ......L......
    ..YYyyyyyyy.. .....BBb..... wwqqqqqqqqqr. .....LLg.....
    .YwyyyyyyyyO. .....Bbb..... wqqqqqqqqqqr. ....LLggg....
    .YyyyykkyyyO. ....BBbbb.... qqqkkkkkqqqr. ...LLgkkgg...
    YyyyykkkyyyyO ....Bbbbb.... qqqqqqqkkqqr. ..LLgkkkggg..
    YyyykkkkyyyyO ...Bkkkkbb... qqqqqqqkkqqr. .LLgkgkkgggg.
    YyyyyykkyyyyO ...Bbbbkkb... qqqqkkkkqqqr. LLgkggkkggggG
    YyyyyykkyyyyO ..BBbbbkkbb.. qqqqqqqkkqqr. .ggkkkkkkggG.
    yyyyyykkyyyoO ..Bbbkkkbbb.. qqqqqqqkkqqr. ..ggggkkggG..
    .yyykkkkkkyO. .BBbkkbbbbbI. qqqkkkkkqqqr. ...gggkkgG...
    .yyyyyyyyyoO. .Bbbkkkkkbbb. qqqqqqqqqqqr. ....ggggG....
    ..OoyyyyoOO.. BBbbbbbbbbbbI qqqqqqqqqqrr. .....ggG.....
    ....OOOOO.... bIIIIIIIIIIII rrrrrrrrrrrR. ......G......
"""
# The triangle and the diamond give up their outline at the tips, to leave room for a digit.
SMALL_BADGES = """
    ......... ....B.... ......... ....L....
    ...YYy... ...BBb... .wqqqqqq. ...LLg...
    ..Yykyy.. ...Bbb... .qqkkkqr. ..Lkgkg..
    .Yykkyyo. ..Bkkbb.. .qqqqkqr. .LLkgkgg.
    .Yyykyyo. ..Bbbkb.. .qqqkkqr. LLgkkkggG
    .yyykyyo. .BBbkbbb. .qqqqkqr. .ggggkgG.
    ..ykkko.. .Bbkbbbb. .qqkkkqr. ..gggkg..
    ...yoo... BBbkkkbbb .qrrrrrr. ...ggG...
    ......... bbbbbbbbb ......... ....G....
"""
CARD = """
    ..kkkkk..
    .k22322k.
    k23ddd32k
    k2ddddd2k
    k3ddddd3k
    k2ddddd2k
    k23ddd32k
    .k22322k.
    ..kkkkk..
"""
LIT_CARD = """
    .kkkkkkk.
    kwww111wk
    kww22221k
    kw244422k
    k124d422k
    k1244422k
    k1222222k
    k2222223k
    .kkkkkkk.
"""


def badge(seat: int) -> Image.Image:
    return outlined(strip(BADGES)[seat])


def small_badge(seat: int) -> Image.Image:
    return outlined(strip(SMALL_BADGES)[seat]).crop((1, 1, 10, 10))


def sprites() -> Sheet:
    cards = [widened(card, 12, inks("1234", tones)) for card in (CARD, LIT_CARD) for tones in TONES]
    return {
        "seat-badge": Sprite([badge(seat) for seat in range(4)]),
        "seat-badge-small": Sprite([small_badge(seat) for seat in range(4)]),
        "seat-card": Sprite(cards, border=4),
    }
