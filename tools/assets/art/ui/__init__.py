"""The interface: panels, buttons, input glyphs, icons and particles."""

from ..packing import Sheet
from . import buttons, glyphs, icons, panels, particles


def sheet() -> Sheet:
    return panels.sprites() | buttons.sprites() | glyphs.sprites() | icons.sprites() | particles.sprites()
