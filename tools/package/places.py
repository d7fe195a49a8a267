"""Where a build takes things from and puts them, and the few file chores that it repeats."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECIPES, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


def emptied(folder: Path) -> Path:
    remove([folder])
    folder.mkdir(parents=True)
    return folder


def remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern)]


def keep_only(folder: Path, patterns: Iterable[str]) -> None:
    """Removes each file that no pattern names, by itself or by a folder that holds it."""
    kept = set(matching(folder, patterns))
    leading_there = {parent for path in kept for parent in path.parents}
    for each in leading_there:
        if each.is_relative_to(folder) and not kept & {each, *each.parents}:
            remove(set(each.iterdir()) - kept - leading_there)


def copy_script(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    target.chmod(0o755)


def shown_size(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:.1f} MB"
