"""What stands far across the water from the pier: the wheel, the tents and the lighthouse."""

import numpy as np

from .canvas import Canvas, curve, mirrored, spelled
from .light import glow, light
from .sky import Sky

WHEEL_STEPS, BEAM_STEPS = 16, 24
_WHEEL_X, _HUB_HEIGHT, _RADIUS = 143, 39, 31
_LIGHTHOUSE_X, _LAMP_HEIGHT = 505, 56
_SHINE = "nN Ni iI PI Il dm um mR RO fs sS GS"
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
    """Paints all of the funfair that keeps still."""
    _coaster(scene, horizon)
    ripples = scene.noise(11, 4, 1)
    for x, inks in ((116, "tOy"), (143, "Pvq"), (170, "tOy"), (84, "tOy")):
        shine = (1 - scene.distance(x, horizon + 6, 11, 30)) * 2.6 + ripples * 2 - 2
        scene.ramp((shine > 0) & (scene.y > horizon + 6) & (scene.y % 2 == 0), shine * 1.3, inks)
    landmarks(scene, horizon, sky)


def landmarks(scene: Canvas, horizon: int, sky: Sky) -> None:
    """Paints what stands in front of the wheel and the beam."""
    x, hub = _WHEEL_X, horizon - _HUB_HEIGHT
    scene.fill(scene.line((x - 15, horizon), (x, hub), (x + 15, horizon), width=2), "d")
    scene.hang(mirrored(".dd doy dyw doy .dd"), x, hub - 2)
    scene.fill(scene.rect(0, horizon, 196, 2) | scene.rect(0, horizon, 196, 7) & (scene.x % 5 == 0), "d")
    for x in (116, 170, 84):
        scene.stand(mirrored(_TENT), x, horizon)
    _lighthouse(scene, _LIGHTHOUSE_X, horizon, sky)
    scene.stand(spelled(_SHIP), 596, horizon + 2)


def _coaster(scene: Canvas, ground: int) -> None:
    track = curve((2, ground), (20, ground - 90), (44, ground + 30), (66, ground - 60), (110, ground - 4))
    trestle = scene.polygon(*track, (110, ground)) & ((scene.x % 5 == 0) | (scene.y % 7 == 0))
    scene.fill(trestle, "p")
    scene.fill(scene.line(*track, width=2), "d")
    for x, y in track[1::2]:
        scene.dot(x, y - 1, "y")


def with_wheel(scene: Canvas, horizon: int, step: int) -> Canvas:
    """The steps add up to a sixth of a turn, after which the wheel looks the same."""
    view, x, y = scene.copy(), _WHEEL_X, horizon - _HUB_HEIGHT

    def spoke(turn: float, reach: float) -> tuple[int, int]:
        angle = (turn + step / WHEEL_STEPS / 6) * 2 * np.pi + 0.2
        return round(x + reach * np.cos(angle)), round(y + reach * np.sin(angle))

    for index in range(12):
        view.fill(view.line((x, y), spoke(index / 12, _RADIUS)), "d")
    for ring in (_RADIUS, _RADIUS - 4, 13):
        view.fill(view.border(view.ellipse(x, y, ring, ring)), "d")
    for index in range(36):
        view.dot(*spoke(index / 36, _RADIUS - 2), "Yo"[index % 2])
    for index in range(12):
        for reach, ink in ((8, "V"), (13, "q"), (19, "V"), (23, "v")):
            view.dot(*spoke(index / 12, reach), ink)
        view.hang(spelled(_GONDOLA).recoloured(("", "RG")[index % 2]), *spoke(index / 12, _RADIUS + 1))
    return view


def with_beam(scene: Canvas, horizon: int, step: int) -> Canvas:
    """The beam shortens and widens as it swings round, and is a halo when it points this way."""
    view, lamp = scene.copy(), horizon - _LAMP_HEIGHT
    side = round(np.cos(step * 2 * np.pi / BEAM_STEPS), 3)
    along = view.across(_LIGHTHOUSE_X) * (1 if side >= 0 else -1)
    reach = 10 + abs(side) * (66 if side >= 0 else 50)
    spread = 2 + np.abs(along) * 12 / reach
    beam = (1 - np.abs(view.y - lamp + along * 0.05) / spread).clip(0, 0.45) / 0.45
    level = beam * (1 - (along / reach) ** 2).clip(0) * (along > 0) * 2.3
    halo = (1 - view.distance(_LIGHTHOUSE_X, lamp, 15, 12)) * 3.4 * (1 - abs(side))
    light(view, np.maximum(level, halo) + 0.3, f"{_SHINE} Sl le Oo", 0.9)
    return view


def _lighthouse(scene: Canvas, x: int, sea: int, sky: Sky) -> None:
    lamp = sea - _LAMP_HEIGHT
    along = scene.across(x)
    glow(scene, x, lamp, 11, _SHINE, 1)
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
