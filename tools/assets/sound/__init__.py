"""The sound effects and music."""

from pathlib import Path


def write_all(root: Path) -> None:
    (root / "sounds").mkdir(parents=True, exist_ok=True)
