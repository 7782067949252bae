"""What the two rooms share: floorboards and a table under a cloth."""

import numpy as np

from .backdrop import BOTTOM_BAND
from .canvas import Canvas, Mask
from .light import DARK


def floorboards(scene: Canvas, top: int) -> None:
    floor = scene.rows(top, scene.height)
    depth = (scene.y - top).clip(0) * 4 + 120
    board = (np.sqrt(depth) * 1.3).astype(int)
    # The boards stop widening at the bottom band, which holds a whole number of them.
    board[BOTTOM_BAND:] = board[BOTTOM_BAND] + (scene.y[BOTTOM_BAND:] - BOTTOM_BAND) // 12
    scene.ramp(floor, scene.noise(21, 30, 1) * np.interp(scene.y, (380, BOTTOM_BAND), (1.3, 1.15)), "uU")
    seams = (board != np.roll(board, 1)) | ((scene.x + board * 53) % 128 == 0)
    scene.fill(floor & seams, "d")
    scene.bevel(scene.rows(top - 7, top), "duU")


def table_top(scene: Canvas, back: int, front: int, half_width: int, inset: int = 0) -> Mask:
    """The shape widens toward the viewer, with rounded corners."""
    half = half_width - inset * 1.4 + (scene.y - back) * 0.28
    corner = (1 - np.minimum(scene.y - back - inset, front - inset - scene.y) / 9).clip(0, 1) ** 2 * 9
    return np.asarray(scene.rows(back + inset, front - inset) & (abs(scene.x - 319.5) < half - corner))


def hem_places(back: int, front: int, half_width: int, spacing: int) -> list[tuple[int, int]]:
    """Returns evenly spaced points round the table top, for the motifs of its border."""

    def reach(y: int) -> float:
        return half_width - 11 + (y + 2 - back) * 0.28

    places: list[tuple[int, int]] = []
    for y in (back + 5, front - 10):
        count = int(reach(y) - 6) // spacing
        places += [(320 + index * spacing, y) for index in range(-count, count + 1)]
    for side in (-1, 1):
        places += [(round(319.5 + side * reach(y)), y) for y in range(back + 15, front - 16, 10)]
    return places


def skirt(scene: Canvas, top: Mask, front: int, inks: str) -> None:
    """Paints the cloth's fall from the table's front edge, in folds, down to a fringe."""
    span = top[front - 9][None, :]
    folds = np.sin(scene.x / 4.5 + scene.noise(22, 30, 900) * 5)
    hem = front + 44 + folds * 2
    scene.swap(scene.ellipse(320, front + 45, span.sum() / 2 + 14, 10), DARK)
    cloth = span & (scene.y >= front - 9) & (scene.y < hem) & ~top
    scene.ramp(cloth, 2.05 + (folds - 0.4) * ((scene.y - front) / 46).clip(0, 1), inks)
    scene.ramp(cloth & ((abs(scene.y - hem + 8) < 0.6) | (scene.y > hem - 3)), folds + 1.5, "UtO")
    scene.ramp(span & (scene.y >= hem) & (scene.y < hem + 5) & (scene.x % 2 == 0), folds + 1.2, "Ut")
