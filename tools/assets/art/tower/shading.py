"""Turns flat shapes into rounded ones, lit from the top left."""

from ..scenery.canvas import Canvas, Mask


def form(canvas: Canvas, mask: Mask, inks: str, edge: str = "k", depth: int = 2) -> None:
    """Paints an outlined shape over what is there. Its four inks run from shadow to highlight."""
    canvas.fill(canvas.grown(mask), edge)
    canvas.fill(mask, inks[2])
    canvas.fill(canvas.rim(mask, depth, depth), inks[1])
    canvas.fill(canvas.rim(mask, 1, 0) | canvas.rim(mask, 0, 1), inks[0])
    canvas.fill(canvas.rim(mask, -1, 0) & canvas.moved(mask, 0, -1) | canvas.rim(mask, 0, -1), inks[3])


def puff(canvas: Canvas, x: float, y: float, rx: float, ry: float, inks: str) -> None:
    """Paints one billow of a cloud, which has no outline to part it from the next."""
    canvas.ramp(
        canvas.ellipse(x, y, rx, ry), len(inks) + 0.2 - canvas.distance(x - rx / 3, y - ry / 2, rx, ry) * 2, inks
    )


def ink_round(canvas: Canvas, ink: str = "k") -> Canvas:
    """Outlines whatever has no outline yet, without growing the canvas."""
    canvas.fill(canvas.grown(~canvas.where("." + ink)) & ~canvas.solid(), ink)
    return canvas
