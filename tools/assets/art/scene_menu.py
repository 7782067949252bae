"""The menu's backdrop: the pier under a full moon."""

from .packing import Sheet
from .scenery.backdrop import as_sheet
from .scenery.pier import pier
from .scenery.sky import PLAIN


def sheet() -> Sheet:
    return as_sheet("scene-menu", *pier(PLAIN))
