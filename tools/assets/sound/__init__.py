"""The sound effects and music."""

from pathlib import Path

from . import effects, mastering, song
from .scores import SONGS, VOICES


def write_all(root: Path) -> None:
    for name, (make, peak_db) in effects.EFFECTS.items():
        mastering.write_effect(root / "sounds" / f"{name}.flac", make(), peak_db)
    for name, score in SONGS.items():
        voices = [(song.render(voice), rms_db) for voice, rms_db in VOICES.get(name, ())]
        mastering.write_loop(root / "music" / f"{name}.flac", song.render(score), voices)
