"""The signs that float round a portrait to show its mood."""

from PIL import Image

from ..collage import collage, outlined
from ..grid import grid
from .witch import HEIGHT, QUERY, STEAM, TWINKLE, WIDTH

SIZE = (WIDTH, HEIGHT)
# Per mood: the sign, and where it lies in each frame.
_SIGNS = {
    "-glad": (grid(TWINKLE), (((1, 9), (44, 4)), ((3, 2), (46, 10)))),
    "-cross": (outlined(grid(STEAM)), (((1, 6), (44, 6)), ((0, 2), (45, 2)))),
    "-think": (outlined(grid(QUERY)), (((45, 2),), ((45, 1),))),
}


def with_signs(mood: str, frames: list[Image.Image]) -> list[Image.Image]:
    if mood not in _SIGNS:
        return frames
    sign, places = _SIGNS[mood]
    return [
        collage(*SIZE, (frame, 0, 0), *((sign, x, y) for x, y in corners))
        for frame, corners in zip(frames, places, strict=True)
    ]
