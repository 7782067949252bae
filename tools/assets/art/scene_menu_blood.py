"""The menu's backdrop: the pier under a blood moon."""

from .packing import Sheet
from .scenery.backdrop import as_sheet
from .scenery.pier import pier
from .scenery.sky import BLOOD


def sheet() -> Sheet:
    return as_sheet("scene-menu-blood", *pier(BLOOD))
