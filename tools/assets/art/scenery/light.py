"""Light and shadow, as steps from one palette colour to another."""

from .canvas import Canvas, Field, Mask

WARM = "kd du nu uU pU Np iP Pt Ut tO mR fc cU st"
COLD = "kn dN nN Ni pi iI PI Ib fs sS up"
DARK = "dk nk Nn iN Ii bI Bb pd Pp vP Vv cn sf Ss lS el we ud Uu tU Ot oO yo Yy mu Rm rR qR fn Gf gG Lg"


def light(scene: Canvas, level: Field, pairs: str, dither: float = 0.5, within: Mask | None = None) -> None:
    """Applies the swap once for every whole step of level."""
    level = level + scene.bayer * dither
    for step in range(1, int(level.max()) + 1):
        scene.swap(level >= step if within is None else (level >= step) & within, pairs)


def glow(scene: Canvas, x: float, y: float, radius: float, pairs: str = WARM, steps: int = 2) -> None:
    light(scene, (1 - scene.distance(x, y, radius, radius)) * (steps + 0.7) + 0.6, pairs, 0.7)


def stand_with_shadow(scene: Canvas, prop: Canvas, x: int, ground: int) -> None:
    scene.swap(scene.ellipse(x, ground - 1, prop.width / 2 + 2, max(1.5, prop.width / 9)), DARK)
    scene.stand(prop, x, ground)
