"""What stands far across the water from the pier: the wheel, the tents and the lighthouse."""

import numpy as np

from .canvas import Canvas, curve, mirrored, spelled
from .light import glow, light
from .sky import Sky

_GONDOLA = "...d... .ddddd. dRRRRRd .dYyYd. .ddddd. ..ddd.."
_TENT = """
    ..........r ..........d .........mq ........mRe ......mmlRe ....mmllRRe ..mmlllRRee mmmlllRRRee ddddddddddd
    .yd.yd.yd.y .mllmmlldoo .mllmmldoyY .mllmmldoyY .mllmmdooyY
"""
_LAMP_ROOM = """
    .......d .......d ......dd ....dddp ...ddppp ..dddddd ...dyYww ...dyYww ...doyYw d.ddoyyY dddddddd d.d.d.d. dddddddd
    ..dddddd
"""
_COTTAGE = """
    ...dd......... ...dd......... ..PPPPPPPPP... .Pdddddddddd.. Pdddddddddddd. .pppppppppdd.. .pYyppYyppdd..
    .pyoppyoppdd.. .pppppppppdd..
"""
_SHIP = """
    ..........d......... ..........dI........ .....d...IdII....... .....dI..IdIII...... ....IdII.IdI.I..d...
    ....IdI.IIdIII..dI.. ...IIdII.IdII...dII. dd...d....d.....d... .ddddd....d...dddddd ..ddddddddddddddgdd.
    ...ddgddgddgdddddd..
"""


def draw(scene: Canvas, horizon: int, sky: Sky) -> None:
    _coaster(scene, horizon)
    _wheel(scene, 143, horizon - 39, 31)
    scene.fill(scene.rect(0, horizon, 196, 2) | scene.rect(0, horizon, 196, 7) & (scene.x % 5 == 0), "d")
    for x in (116, 170, 84):
        scene.stand(mirrored(_TENT), x, horizon)
    ripples = scene.noise(11, 4, 1)
    for x, inks in ((116, "tOy"), (143, "Pvq"), (170, "tOy"), (84, "tOy")):
        shine = (1 - scene.distance(x, horizon + 6, 11, 30)) * 2.6 + ripples * 2 - 2
        scene.ramp((shine > 0) & (scene.y > horizon + 6) & (scene.y % 2 == 0), shine * 1.3, inks)
    _lighthouse(scene, 505, horizon, sky)
    scene.stand(spelled(_SHIP), 596, horizon + 2)


def _coaster(scene: Canvas, ground: int) -> None:
    track = curve((2, ground), (20, ground - 90), (44, ground + 30), (66, ground - 60), (110, ground - 4))
    trestle = scene.polygon(*track, (110, ground)) & ((scene.x % 5 == 0) | (scene.y % 7 == 0))
    scene.fill(trestle, "p")
    scene.fill(scene.line(*track, width=2), "d")
    for x, y in track[1::2]:
        scene.dot(x, y - 1, "y")


def _wheel(scene: Canvas, x: int, y: int, radius: int) -> None:
    def spoke(turn: float, reach: float) -> tuple[int, int]:
        return round(x + reach * np.cos(turn * 2 * np.pi + 0.2)), round(y + reach * np.sin(turn * 2 * np.pi + 0.2))

    for index in range(12):
        scene.fill(scene.line((x, y), spoke(index / 12, radius)), "d")
    for ring in (radius, radius - 4, 13):
        scene.fill(scene.border(scene.ellipse(x, y, ring, ring)), "d")
    scene.fill(scene.line((x - 15, y + 39), (x, y), (x + 15, y + 39), width=2), "d")
    for index in range(36):
        scene.dot(*spoke(index / 36, radius - 2), "Yo"[index % 2])
    for index in range(12):
        for reach, ink in ((8, "V"), (13, "q"), (19, "V"), (23, "v")):
            scene.dot(*spoke(index / 12, reach), ink)
        scene.hang(spelled(_GONDOLA).recoloured(("", "RG", "Rv")[index % 3]), *spoke(index / 12, radius + 1))
    scene.hang(mirrored(".dd doy dyw doy .dd"), x, y - 2)


def _lighthouse(scene: Canvas, x: int, sea: int, sky: Sky) -> None:
    lamp = sea - 56
    along = scene.across(x)
    beam = (1 - np.abs(scene.y - lamp + along * 0.06) / (2 + np.abs(along) * 0.17)).clip(0, 0.45) / 0.45
    shine = "nN Ni iI PI Il dm um mR RO fs sS GS"
    light(scene, beam * (1 - np.abs(along - 14) / 80).clip(0) * (along > 0) * 2.1 + 0.3, shine, 0.9)
    glow(scene, x, lamp, 11, shine, 1)
    tower = scene.polygon((x - 4, lamp + 6), (x + 4, lamp + 6), (x + 7, sea - 4), (x - 7, sea - 4))
    scene.fill(scene.grown(tower), "d")
    scene.ramp(tower, (along + 7) / 3.5, "BlSi")
    scene.swap(tower & ((scene.y + along // 3) % 14 < 7), "BR lR Sm id")
    for y in (lamp + 14, lamp + 28):
        scene.hang(spelled("dd yd od"), x, y)
    scene.hang(mirrored(_LAMP_ROOM), x, lamp - 7)
    scene.stand(spelled(_COTTAGE), x + 16, sea - 9)
    crags = scene.noise(12, 5, 5)
    for dx, dy, width, height in ((12, 2, 38, 14), (-14, 6, 16, 10), (30, 8, 24, 9), (2, 9, 14, 7)):
        rock = (scene.distance(x + dx, sea + dy, width, height) + crags * 0.35 < 1.1) & (scene.y < sea + dy + 2)
        scene.fill(rock, "d")
        scene.fill(scene.rim(rock, -2, -2), "p")
        scene.fill(scene.rim(rock, 0, -1) & (crags < 0.55), sky.cloud[2])
        scene.fill(scene.rim(rock, 0, 1) & (crags > 0.4), sky.sea[3])
