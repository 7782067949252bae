"""Night skies: stars, the moon, clouds and the aurora."""

from dataclasses import dataclass
from random import Random

import numpy as np

from .backdrop import BAND
from .canvas import Canvas, Mask, spelled
from .light import glow, light


@dataclass(frozen=True)
class Sky:
    """Every run of inks goes from dark to light."""

    air: str
    moon: str
    halo: str
    cloud: str
    sea: str
    aurora: bool = False


PLAIN = Sky(air="nNiPv", moon="leww", halo="nN Ni iI PI", cloud="NiIb", sea="nNiIB")
BLOOD = Sky(air="ddmRO", moon="mRrq", halo="dm", cloud="dumr", sea="dumRq")
AURORA = Sky(air="nnfsG", moon="leww", halo="nf fs", cloud="nfsg", sea="nfsGL", aurora=True)

_STAR = "..I.. ..B.. IBwBI ..B.. ..I.."
# Seas and craters as x, y and radius, in moon radii.
_SEAS = ((-0.35, -0.4, 0.3), (0.1, -0.5, 0.2), (0.42, -0.15, 0.24), (-0.55, 0.05, 0.22), (-0.2, 0.3, 0.17))
_CRATERS = ((0.35, 0.5, 0.13), (0.68, 0.25, 0.08), (0.0, 0.72, 0.08), (0.05, -0.05, 0.07), (0.5, -0.6, 0.07))


def stars(scene: Canvas, bottom: int, count: int) -> None:
    dice = Random(7)
    for index in range(count):
        x, y = dice.randrange(scene.width), dice.randrange(4, bottom)
        ink = dice.choice("IIIIbbBVY") if index % 17 else None
        if y < BAND:
            # Few and faint in the top band, where bright ones would line up in columns as it repeats.
            if index % 2:
                scene.dot(x, (x + y) % BAND, "I" if index % 3 else "i")
        elif ink:
            scene.dot(x, y, ink)
        else:
            scene.hang(spelled(_STAR), x, y)


def moon(scene: Canvas, x: int, y: int, radius: int, inks: str) -> None:
    disc = scene.ellipse(x, y, radius, radius)
    scene.fill(disc, inks[2])
    ragged = (scene.noise(3, 4, 3) - 0.5) * 0.7
    for dx, dy, size in _SEAS:
        sea = scene.distance(x + dx * radius, y + dy * radius, size * radius, size * radius * 0.85) + ragged
        scene.fill(disc & (sea + scene.bayer * 0.35 < 1), inks[1])
    shade = scene.distance(x + radius * 0.2, y - radius * 0.15, radius, radius) + scene.bayer * 0.12
    scene.fill(disc & (shade > 1.02), inks[1])
    scene.fill(disc & (shade > 1.19), inks[0])
    for dx, dy, size in _CRATERS if radius > 12 else ():
        crater = scene.ellipse(round(x + dx * radius), round(y + dy * radius), size * radius, size * radius * 0.9)
        scene.fill(crater, inks[1])
        scene.fill(scene.rim(crater, 1, -1), inks[0])
    scene.fill(scene.rim(disc, 1, -1), inks[3])


def haloed_moon(scene: Canvas, x: int, y: int, radius: int, sky: Sky) -> None:
    glow(scene, x, y, radius * 2.5, sky.halo)
    moon(scene, x, y, radius, sky.moon)


def cloud(width: int, seed: int, inks: str) -> Canvas:
    """Paints a bank of puffs on a flat, wispy base, lit from above."""
    dice, tall = Random(seed), width // 6 + 2
    bank = Canvas(width + 2, tall + 8)
    for layer, (height, body, lit) in enumerate(((1.0, inks[1], inks[2]), (0.55, inks[0], inks[1]))):
        puffs: Mask = bank.ellipse(width / 2, tall + layer * 2, width / 2 - layer * 7, 1.5)
        for x in range(12 + layer * 5, width - 10, 11):
            size = 2 + np.sin(np.pi * x / width) ** 2 * tall * height * dice.uniform(0.3, 0.9)
            puffs |= bank.ellipse(x, tall + layer * 2 - size * 0.45, size * 0.5 + 3.5, size * 0.55)
        puffs &= bank.y <= tall + 1 + layer * 2
        bank.fill(puffs, body)
        bank.fill(bank.rim(puffs, 1, -2), lit)
        if layer == 0:
            bank.fill(bank.rim(puffs, 0, -1) & bank.rim(puffs, 1, -1) & (bank.noise(seed, 9, 9) > 0.45), inks[3])
    return bank


def aurora(scene: Canvas, hems: tuple[int, ...], height: float, ceiling: float = -np.inf) -> None:
    """Paints curtains of light, sharp along the hem and fading upward in rays that end below the ceiling."""
    turn = 2 * np.pi * scene.x / scene.width
    for index, y in enumerate(hems):
        hem = y + height * (0.3 * np.sin(turn * 2 + index * 2.4) + 0.13 * np.sin(turn * 7 + index))
        rays = 0.4 + scene.noise(index, 2.5, 900) * 0.6 + scene.noise(index + 9, 24, 900) * 0.5
        above = (hem - scene.y) / height
        reach = rays * ((hem - ceiling) / (height * 1.28)).clip(max=1)
        level = np.where(above >= 0, (1 - above / reach).clip(0) ** 1.7, 1 + above * 9) * (2.4 + rays * 1.2)
        light(scene, level + 0.5, "nf Nf is fG sG Gg gL", 0.8)
