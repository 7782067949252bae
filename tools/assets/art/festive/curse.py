"""The numbered candles of the cursed number, and the curse itself."""

from PIL import Image

from ..collage import collage, inks, outlined, strip
from ..grid import grid
from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from .shading import rounded

# Calm twice, angry twice, and smoke.
FLAMES = """
    .......... .......... ...v..r... ..r...v... .....S....
    .......... .......... ...rv.rv.. ..vr.vr... ......S...
    ....o..... .....o.... v.vrrvrv.. ..vrvrrv.v .....lS...
    ....oo.... ....oo.... vvrrqrrv.v v.vrrqrrvv ....l.....
    ...oyyo... ...oyyo... vrrqqqrrvv vvrrqqqrrv ....S.....
    ...oYYo... ...yYYo... vrqqwwqrrv vrrqwwqqrv ..........
    ...yYwy... ...ywYy... .vrqwwqrv. .vrqwwqrv. .....O....
    ....yy.... ....yy.... ..vrqqrv.. ..vrqqrv.. ....l.....
"""
# The drips keep to the edges, clear of the number.
WAX = """
    .kkkkkkuukkkkkk.
    k11144433444112k
    k11111444411112k
    k11111111111112k
    111111111111112k
    1111111111111112
    2111111111111112
    k211111111111112
    k211111111111113
    k21111111111112k
    1211111111111122
    2222222222222333
"""
WAX_TONES = ("welY", "welY", "welq", "welq", "iNdI")
SKULL = """
    ..wwwwwe.. .wwwwwwwe. wwwwwwwwee wkkkwwkkke wkLkwwkLke wkkwwwwkke .wwwkkwee. ..wwwwwe.. ..wkwwkl.. ..wkwekl..
"""
_BOLT = "..LL .LL. LLLg ..g. .g.."
# Each as x, y and radius.
_PUFFS = ((8, 5, 4), (15, 5, 4), (4, 10, 3), (19, 10, 3), (7, 13, 4), (16, 13, 4), (11.5, 10, 6))


def candle(frame: int) -> Image.Image:
    wax = grid(WAX, inks("1234", WAX_TONES[frame]))
    return collage(16, 20, (wax, 0, 8), (strip(FLAMES)[frame], 3, 0))


def cloud(frame: int) -> Image.Image:
    puffs = Canvas(24, 24)
    for index, (x, y, radius) in enumerate(_PUFFS):
        swell = 0.6 * ((index + frame) % 2)
        rounded(puffs, puffs.ellipse(x, y, radius - swell, radius - swell), "pPvV")
    puffs.fill(puffs.rim(puffs.solid(), 0, 1) | puffs.rim(puffs.solid(), 1, 0), "d")
    puffs.stamp(spelled(SKULL).recoloured("Lr" if frame else "").outlined("p"), 6, 3 + frame)
    bolts = [(outlined(grid(_BOLT)), x, 17 - (index + frame) % 2 * 2) for index, x in enumerate((2, 9, 16))]
    return collage(24, 24, (puffs.image(), 0, 0), *bolts)


def sprites() -> Sheet:
    return {
        "party-candle": Sprite([candle(frame) for frame in range(len(WAX_TONES))]),
        "curse": Sprite([cloud(frame) for frame in range(2)]),
    }
