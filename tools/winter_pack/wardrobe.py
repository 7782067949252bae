"""The hats, the paw and the flame."""

from PIL import Image, ImageOps

from assets.art.collage import collage, outlined, strip
from assets.art.figures.layers import stack
from assets.art.grid import grid
from assets.art.wardrobe import HATS, PAWS

BOBBLE_HAT = """
    ........wwww........
    .......wwwwwB.......
    ......wwwwBwBB......
    .......wBwwBBb......
    ........BBbbb.......
    ......qqrRmmmR......
    ....qqqrrrrRRRRR....
    ...qqrrrrrrrrrRRm...
    ..qqrrrrrrrrrrrRRm..
    ..wrrrwrrrwrrrwRRm..
    .wqwrwrwrwrwrwrBRBm.
    .qrrwrrrwrrrwrrRBRm.
    .rrrrrrrrrrrrrRRRmm.
    .RRRRRRRRRRRRRmmmmm.
    wwwwwwwwwwwwwwwBBBBb
    wwBwwBwwBwwBwwBBBbBb
    wwBwwBwwBwwBwwBBBbBb
    .BbBBbBBbBBbBBbbbIb.
"""
# The left antler. The right one is its reflection.
ANTLER = """
    ..ww.......
    .wwB.......
    .oO...ww...
    .oO...wB...
    .oOt..oO...
    .oOt.oOt...
    ..oOoOt..ww
    ..tOOOt..wB
    ...tOOt.oOt
    ....tOOoOt.
    .....tOOt..
    ......oOt..
    ......oOt..
    ......oOt..
    ......tOU..
"""
BELL = """
    .YYy.
    YwYyo
    YYyyo
    yytoO
    .otO.
"""
BAND = """
    ....qqqqrrrrrrR....
    ..qqqrrrrrrrrrRRR..
    .qrrrrRRRRRRRRRRRm.
    qrRRmm.......mmRRRm
"""
# Open, then pressed. Both cover the hot spot, like the built-in paws.
MITTEN = """
    .......qqqqr......  ..................
    .....qqqrrrrrR....  ..................
    ....qqrrrrrrrrR...  .......qqqqrr.....
    ....qrrwwrwwrrR...  .....qqqrrrrrrR...
    ...qrrrwwrwwrrRR..  ....qqrwwrwwrrRR..
    ...qrrrrrrrrrrRR..  ...qqrrwwrwwrrrRR.
    ...qrwwrrrrrwwRR..  ...qrrrrrrrrrrrRR.
    qq.qrwwrwwwrwBRR..  ...qwwrrwwwrrwBRR.
    qrRmrrrwwwwwrrRR..  ...qwwrwwwwwrwBRR.
    qrrmrrrwwwwBrrRR..  qqqmrrwwwwwwBrRRm.
    qrrRrrrrwBBrrRRm..  qrrRrrrwwwBBrrRRm.
    .rrrrrrrrrrrrRRm..  .rrrrrrrrrrrrRRm..
    ..RrrrrrrrrRRRm...  ..RRRrrrrrRRRRm...
    ...RRRRRRRRRmm....  ....RRRRRRRmmm....
    ...wwwwwwwwwwBBB..  ...wwwwwwwwwwBBB..
    ...wwBwwBwwBwBBb..  ...wwBwwBwwBwBBb..
    ...wwBwwBwwBBBBb..  ...wwBwwBwwBBBBb..
    ....BbBBbBBbbbb...  ....BbBBbBBbbbb...
    .....bPppppppI....  .....bPppppppI....
    .....bppppppdI....  ..................
"""
# A flake rises from the tip and melts.
FROSTFIRE = """
    ..........  ..........  ......B...  ..........
    ..........  ......B...  .....BwB..  .......b..
    ....v.....  ..........  ......B...  ...v......
    ....vv....  .....v....  ..........  ...vv.....
    ....vV....  ....vVv...  ....v.....  ..vVv.....
    ...vVVv...  ...vVVv...  ...vVv....  ..vVVv..v.
    .v.vVBv...  ...vVBVv..  ..vVVv.v..  ..vVBVv.v.
    .vvVBBVv..  .v.VBBVv..  ..vVBVvVv.  .vVBBVvvv.
    .vVBBBBVv.  .vVBBwBVv.  .vVBBBVVv.  .vVBwBBVv.
    .vVBwwBVv.  .vVBwwBVv.  .vVBwwBVv.  .vVBwwBVv.
    .vBwwwwBv.  .vBwwwwBv.  .vBwwwwBv.  .vBwwwwBv.
    ..VBwwBV..  ..VBwwBV..  ..VBwwBV..  ..VBwwBV..
    ..vbBBbv..  ..vbBBbv..  ..vbBBbv..  ..vbBBbv..
    ...vbbv...  ...vbbv...  ...vbbv...  ...vbbv...
"""


def _hat(picture: Image.Image) -> Image.Image:
    width, height = HATS.size
    hat = outlined(picture.crop(picture.getbbox()))
    return collage(width, height, (hat, (width - hat.width) // 2, height - hat.height))


def _antlers() -> Image.Image:
    left = grid(ANTLER)
    right = ImageOps.mirror(left)
    return collage(25, 18, (left, 0, 0), (right, 14, 0), (grid(BAND), 3, 14), (outlined(grid(BELL), "m"), 9, 11))


def _mitten() -> list[Image.Image]:
    opened, pressed = (collage(*PAWS.size, (outlined(frame, "u"), 0, 0)) for frame in strip(MITTEN))
    return [opened, stack(pressed, PAWS.draw("taps"))]


def _side_by_side(frames: list[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    return collage(width * len(frames), height, *((frame, width * index, 0) for index, frame in enumerate(frames)))


def pictures() -> dict[str, Image.Image]:
    return {
        "bobble-hat": _hat(grid(BOBBLE_HAT)),
        "antlers": _hat(_antlers()),
        "mitten": _side_by_side(_mitten()),
        "frostfire": _side_by_side(strip(FROSTFIRE)),
    }
