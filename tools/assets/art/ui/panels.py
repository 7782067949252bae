"""Nine-slices that hold text. Their centre colours are what the text's contrast is tested against."""

from ..collage import inks
from ..packing import Sheet, Sprite
from .nine_slice import widened

# Carved purple wood, with jewelled brass corners and cobwebs that are too dim to fight with text.
PANEL = """
    .kkkkk.kk...kk.kkkkk.
    kYYYYykYykkkYykYYYyOk
    kYqrOyyyOkvkyyyyqrOOk
    kYrRtOOOtkPktOOOrRtOk
    kYOttkkkkktkkkkkOttOk
    kyyOkPdPdPdPdPdPkyOtk
    .kyOkdPPdPdPdPPdkyOk.
    kYyOkPPPdPdPdPPPkyOOk
    kyOtkdddPdddPdddkyOtk
    .kkkkPPPdPdPdPPPkkkk.
    .kvPtdddddddddddtPpk.
    .kkkkdddddddddddkkkk.
    kYyOkdddddddddddkyyOk
    kyyOkdddddddddddkyOtk
    .kyOkdddddddddddkyOk.
    kYyOktdddddddddtkyyOk
    kYyyykkkkktkkkkkyyyOk
    kyqrOyyyykPkyyyyqrOtk
    kyrRtOOOOkpkOOOOrRttk
    kOOtttkOtkkkOtkOttttk
    .kkkkk.kk...kk.kkkkk.
"""
PLAQUE = """
    ..kkkkk..
    .kyOvOyk.
    kyOkkkOOk
    kOkdddktk
    kPkdddkPk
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
    return {
        "panel": Sprite([widened(PANEL, 32)], border=10),
        "plaque": Sprite([widened(PLAQUE, 12)], border=4),
        "field": Sprite([widened(FIELD, 12)], border=4),
        "notice": Sprite([widened(NOTICE, 12)], border=4),
        "key": Sprite([widened(KEY, 9)], border=3),
        "row": Sprite([widened(ROW, 8, inks("1234", tones)) for tones in ("pppp", "oopo")], border=2),
        "bar": Sprite([widened(BAR, 6, inks("123", tones)) for tones in ("dpP", "YoO", "qrR")], border=2),
        "panel-contrast": Sprite([widened(CONTRAST, 12)], border=4),
    }
