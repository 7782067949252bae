"""The size of a backdrop, and the rules that let the game extend it beyond its edges.

The game repeats the whole picture sideways, its top band upward and its bottom band downward. So each band holds
only dim scenery that tiles with itself: no prop, pool of light or gradient may reach into one.
"""

from ..packing import Sheet, Sprite
from .canvas import Canvas

WIDTH, HEIGHT = 640, 480
BAND = 48
BOTTOM_BAND = HEIGHT - BAND


def backdrop(ink: str) -> Canvas:
    return Canvas(WIDTH, HEIGHT, ink, wraps=True)


def as_sheet(name: str, scene: Canvas, props: Sheet) -> Sheet:
    if not scene.solid().all():
        raise ValueError(f"{name} has a transparent pixel")
    for end, top in (("top", 0), ("bottom", BOTTOM_BAND)):
        band = scene.pixels[top : top + BAND]
        if (band == band[0, 0]).all() or (band == ord("k")).mean() > 0.25:
            raise ValueError(f"the game repeats the {end} {BAND} rows of {name}, so they must not be flat or black")
    return {name: Sprite([scene.image()])} | {f"{name}/{prop}": sprite for prop, sprite in props.items()}
