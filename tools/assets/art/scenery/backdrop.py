"""The size of a backdrop, and the rules that let the game extend it beyond its edges."""

from ..packing import Sheet, Sprite
from .canvas import Canvas

WIDTH, HEIGHT = 640, 480


def backdrop(ink: str) -> Canvas:
    return Canvas(WIDTH, HEIGHT, ink, wraps=True)


def as_sheet(name: str, scene: Canvas) -> Sheet:
    if not scene.solid().all():
        raise ValueError(f"{name} has a transparent pixel")
    if any(len(set(scene.pixels[row])) > 1 for row in (0, -1)):
        raise ValueError(f"the game repeats the top and bottom rows of {name}, so each must be one colour")
    return {name: Sprite([scene.image()])}
