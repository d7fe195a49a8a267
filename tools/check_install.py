"""Installs Bosque away from the checkout, and plays it: `python -m tools.check_install [git]`.

It builds and installs a wheel or, with `git`, installs the last commit from a git URL.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from launch import python_in

ROOT = Path(__file__).resolve().parent.parent
PACKED = ("bosque", "maps", "rules", "ui", "docs", "pyproject.toml", "README.md", "LICENSE")
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command: object, folder: Path) -> None:
    own = {
        "BOSQUE_HOME": str(folder / "José Ñandú"),
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONPATH": "",
    }
    subprocess.run([str(part) for part in command], cwd=folder, env=os.environ | own, check=True)


def wheel(folder: Path) -> Path:
    """Built from a copy, so that nothing left over from an earlier build gets in."""
    source = folder / "source"
    source.mkdir()
    for name in PACKED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    run(sys.executable, *PIP, "wheel", "--no-deps", source, folder=folder)
    shutil.rmtree(source)
    return next(folder.glob("*.whl"))


def check(folder: Path, from_git: bool) -> None:
    python = python_in(folder / "environment")
    run(sys.executable, "-m", "venv", folder / "environment", folder=folder)
    wanted = f"git+{ROOT.as_uri()}" if from_git else wheel(folder)
    run(
        python,
        *PIP,
        "install",
        "--no-compile",
        "-c",
        ROOT / "constraints.txt",
        wanted,
        folder=folder,
    )
    run(python.with_name("bosque"), "games", folder=folder)
    run(python, "-I", ROOT / "tools" / "smoke.py", folder=folder)
    print("The installed copy opens and plays.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch), from_git=sys.argv[1:] == ["git"])
