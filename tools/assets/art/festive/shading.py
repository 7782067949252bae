"""Rounds flat shapes, with the light at the top left."""

import numpy as np

from ..scenery.canvas import Canvas, Mask


def rounded(canvas: Canvas, shape: Mask, inks: str, depth: int = 2) -> None:
    """The inks are the outline, shadow, body and highlight."""
    canvas.fill(canvas.grown(shape), inks[0])
    canvas.fill(shape, inks[2])
    shadow = canvas.rim(shape, depth, 0) | canvas.rim(shape, 0, depth)
    canvas.fill(shadow, inks[1])
    canvas.fill(canvas.rim(shape, 0, -1) | canvas.rim(shape, -1, 0) & ~shadow, inks[3])


def cushion(canvas: Canvas, left: int, top: int, width: int, height: int, radius: int) -> Mask:
    """Returns a rectangle with round corners."""
    dx = (abs(canvas.x - left - (width - 1) / 2) - (width - 1) / 2 + radius).clip(0)
    dy = (abs(canvas.y - top - (height - 1) / 2) - (height - 1) / 2 + radius).clip(0)
    return np.asarray(dx**2 + dy**2 <= (radius + 0.4) ** 2)
