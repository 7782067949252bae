"""Buttons in their five looks (rest, hover, focus, pressed, disabled), and the focus ring."""

from PIL import Image, ImageOps

from ..collage import collage, inks, outlined
from ..grid import grid
from ..packing import Sheet, Sprite
from .nine_slice import widened

# Outline, glint, lit edge, face, shaded edge, lip, underside.
SLOTS = "0123456"
RAISED = """
    ..0000000..
    .011222220.
    01233333220
    02333333340
    02333333340
    02333333340
    04333333340
    05444444450
    06555555560
    .066666660.
    ..0000000..
"""
SUNK = """
    ...........
    ..0000000..
    .066666660.
    06555555560
    05333333350
    05333333350
    05333333350
    05333333350
    05433333450
    .055555550.
    ..0000000..
"""
# Two pixels thick all round, so that a choice shows by more than its colour.
FRAMED = """
    ..0000000..
    .011222220.
    01244444420
    02433333440
    02433333440
    02433333440
    02433333440
    02444444440
    05444444450
    .066666660.
    ..0000000..
"""
FRAMED_SUNK = """
    ...........
    ..0000000..
    .055555550.
    05444444450
    05433333450
    05433333450
    05433333450
    05433333450
    05444444450
    .055555550.
    ..0000000..
"""
PLAIN = """
    .111111111.
    11222222211
    12kkkkkkk21
    12kkkkkkk21
    12kkkkkkk21
    12kkkkkkk21
    12kkkkkkk21
    12kkkkkkk21
    12kkkkkkk21
    11222222211
    .111111111.
"""
DISABLED = "kSscsnn"
# The tones of each slot at rest, hovered, focused and pressed.
SCHEMES = {
    "button": ("kVvpvPP", "kwVPVvp", "kwyPyOt", "kvvppPd"),
    "button-primary": ("kwYoyOt", "kwwyYoO", "wwYyYOt", "kooooOt"),
    "button-green": ("kwLgLGf", "kwwLwgG", "wwwLgGf", "kggggGf"),
    "button-blue": ("kwBbBIi", "kwwBwbI", "wwwBbIi", "kbbbbIi"),
}
CHOSEN = ("kYykoOt", "kwYkyoO", "wwYkyoO", "kookoOt")


def _button(tones: tuple[str, str, str, str], raised: str = RAISED, sunk: str = SUNK) -> Sprite:
    looks = zip((raised, raised, raised, sunk, raised), (*tones, DISABLED), strict=True)
    return Sprite([widened(shape, 16, inks(SLOTS, letters)) for shape, letters in looks], border=5)


def _focus_ring(bracket: str) -> Image.Image:
    corner = collage(6, 6, (outlined(grid(bracket)), 0, 0))
    top = collage(14, 6, (corner, 0, 0), (ImageOps.mirror(corner), 8, 0))
    return collage(14, 14, (top, 0, 0), (ImageOps.flip(top), 0, 8))


def sprites() -> Sheet:
    contrast = [widened(PLAIN, 16, inks("12", edge)) for edge in ("wk", "yk", "yy", "ww", "Sk")]
    return {name: _button(tones) for name, tones in SCHEMES.items()} | {
        "button-chosen": _button(CHOSEN, FRAMED, FRAMED_SUNK),
        "button-contrast": Sprite(contrast, border=5),
        "focus-ring": Sprite([_focus_ring("Yyyy yyyy yy yy"), _focus_ring("wYYy YYyy Yy yy")], border=6),
    }
