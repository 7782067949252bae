"""Nine-slices that hold text. Their centre colours are what the text's contrast is tested against."""

from ..collage import collage, inks, outlined
from ..grid import grid
from ..packing import Sheet, Sprite
from .nine_slice import widened

# Carved purple wood, with jewelled brass corners. A skull keeps watch from each upper one.
PANEL = """
    .kkkkk.kk.k.kk.kkkkk.
    kYYYYykYykvkYykYYYyOk
    kYqrOyyyOkPkyyyyqrOOk
    kYrRtOOOtkkktOOOrRtOk
    kYOttkkkkktkkkkkOttOk
    kyyOktdddddddddtkyOtk
    .kyOkdddddddddddkyOk.
    kYyOkdddddddddddkyOOk
    kyOtkdddddddddddkyOtk
    .kkkkdddddddddddkkkk.
    kvPktdddddddddddtkvPk
    .kkkkdddddddddddkkkk.
    kYyOkdddddddddddkyyOk
    kyyOkdddddddddddkyOtk
    .kyOkdddddddddddkyOk.
    kYyOktdddddddddtkyyOk
    kYyyykkkkktkkkkkyyyOk
    kyqrOyyyykkkyyyyqrOtk
    kyrRtOOOOkvkOOOOrRttk
    kOOtttkOtkPkOtkOttttk
    .kkkkk.kk.k.kk.kkkkk.
"""
SKULL = """
    .wwwwwe.
    wwwwwwee
    wkkwwkke
    wkowwoke
    wwwkkwel
    .ewwwel.
    .wkwwkl.
    .wkwekl.
"""
PLAQUE = """
    ..kkkkk..
    .kyOvOyk.
    kyOkkkOOk
    kOkdddktk
    kvkdddkPk
    kOkdddktk
    kyOkkkOtk
    .kOtPttk.
    ..kkkkk..
"""
FIELD = """
    .kkkkkkk.
    kPPPPPPPk
    kPdddddvk
    kPdkkkkvk
    kPdkkkkvk
    kPdkkkkvk
    kPdkkkkvk
    kvvvvvvVk
    .kkkkkkk.
"""
NOTICE = """
    ..kkkkk..
    .kqqqqqk.
    kqqRRRqrk
    kqRmmmRrk
    kqRmmmRrk
    kqRmmmRrk
    kqrRRRrrk
    .krrrrrk.
    ..kkkkk..
"""
KEY = """
    .kkkkk.
    kwwwwek
    kweeeek
    kweeeek
    keeeeek
    kSSSSSk
    .kkkkk.
"""
ROW = ".111. 23332 23332 23332 .444."
BAR = ".kkk. k111k k222k k333k .kkk."
CONTRAST = ".wwwww. wwkkkww wkkkkkw wkkkkkw wkkkkkw wwkkkww .wwwww."


def sprites() -> Sheet:
    skull = outlined(grid(SKULL))
    return {
        "panel": Sprite([collage(32, 32, (widened(PANEL, 32), 0, 0), (skull, 0, 0), (skull, 22, 0))], border=10),
        "plaque": Sprite([widened(PLAQUE, 12)], border=4),
        "field": Sprite([widened(FIELD, 12)], border=4),
        "notice": Sprite([widened(NOTICE, 12)], border=4),
        "key": Sprite([widened(KEY, 9)], border=3),
        "row": Sprite([widened(ROW, 8, inks("1234", tones)) for tones in ("pppp", "oopo")], border=2),
        "bar": Sprite([widened(BAR, 6, inks("123", tones)) for tones in ("dpP", "YoO", "qrR")], border=2),
        "panel-contrast": Sprite([widened(CONTRAST, 12)], border=4),
    }
