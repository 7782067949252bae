"""The frame round a moving picture, and the signs that all of them use."""

from collections.abc import Sequence

from PIL import Image

from ...collage import Piece, centred, collage, inks, outlined, strip
from ...grid import grid
from ...modes.number import QUERY
from ...packing import Sprite
from ...scenery.canvas import Canvas
from ...ui.icons import ARROW
from ..shading import rounded
from ..tug import spikes

WIDTH, HEIGHT = 144, 56
POINTS = """
    .......11. ......1111.
    ..1...111. ..1......11
    ..1....11. ..1......11
    11111..11. 11111..111.
    ..1....11. ..1...11...
    ..1....11. ..1...11...
    ......1111 ......11111
"""
TICK = ".......LL ......LLg LL...LLgG gLL.LLgG. GgLLLgG.. .GgggG... ..GgG.... ...G....."
CROSS = "qq....qq qrq..qrR .rrqqrR. ..rrrR.. ..qrrr.. .qrRRrr. qrR..RrR RR....RR"

Shot = list[Piece]


def backdrop(tones: str) -> Canvas:
    """Paints a pool of light."""
    view = Canvas(WIDTH, HEIGHT)
    view.ramp(view.everywhere, len(tones) + 0.2 - view.distance(72, 30, 48, 26), tones, 0.4)
    return view


def moon(view: Canvas, x: int, y: int) -> None:
    view.fill(view.ellipse(x, y, 4, 4) & ~view.ellipse(x + 3, y - 2, 3, 3), "B")


def film(view: Canvas, shots: Sequence[Shot], still: int) -> Sprite:
    """The loop starts at the shot `still`, which is all that is seen when motion is reduced."""
    frame = Canvas(WIDTH, HEIGHT, "k")
    frame.bevel(frame.rect(1, 1, WIDTH - 2, HEIGHT - 2), "tOy")
    frame.fill(frame.rect(2, 2, WIDTH - 4, HEIGHT - 4), "k")
    frame.fill(frame.rect(3, 3, WIDTH - 6, HEIGHT - 6), ".")
    studs = [(outlined(grid("wYy Yyo yoO")), x, y) for x in (0, WIDTH - 5) for y in (0, HEIGHT - 5)]
    behind, before = (view.image(), 0, 0), (frame.image(), 0, 0)
    return Sprite([collage(WIDTH, HEIGHT, behind, *shot, before, *studs) for shot in (*shots[still:], *shots[:still])])


def points(count: int, colour: str, x: int, y: int) -> Piece:
    return centred(outlined(strip(POINTS, {"1": colour[0]})[count - 1]), x, y)


def verdict(right: bool, x: int, y: int) -> Piece:
    return centred(outlined(grid(TICK if right else CROSS)), x, y)


def query(x: int, y: int) -> Piece:
    return centred(outlined(grid(QUERY)), x, y)


def arrow(tones: str, quarter_turns: int = 0) -> Image.Image:
    """It points up, and turns anticlockwise."""
    return outlined(grid(ARROW, inks("123", tones)).rotate(90 * quarter_turns))


def bang(x: int, y: int) -> Piece:
    burst = Canvas(27, 27)
    rounded(burst, spikes(burst, 8.5, 12.4, 8), "tyYw", 1)
    return centred(burst.image(), x, y)


def sparkles(*places: tuple[int, int]) -> Shot:
    return [centred(grid("..Y.. ..w.. YwwwY ..w.. ..Y.."), x, y) for x, y in places]
