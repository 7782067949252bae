"""The menu's backdrop: the pier under a green aurora."""

from .packing import Sheet
from .scenery.backdrop import as_sheet
from .scenery.pier import pier
from .scenery.sky import AURORA


def sheet() -> Sheet:
    return as_sheet("scene-menu-aurora", *pier(AURORA))
