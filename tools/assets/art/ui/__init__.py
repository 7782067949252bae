"""The interface: panels, buttons, input glyphs, icons, medals and particles."""

from ..packing import Sheet
from . import buttons, glyphs, icons, medals, panels, particles


def sheet() -> Sheet:
    controls = panels.sprites() | buttons.sprites() | glyphs.sprites()
    return controls | icons.sprites() | medals.sprites() | particles.sprites()
