"""Programs from conda-forge, for any system, through micromamba."""

import json
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from tools.package.places import BUILD, remove, run

PYTHON_VERSION = "3.12"
PYTHON = f"python={PYTHON_VERSION}"


class Package(NamedTuple):
    name: str
    #: As it was published. An installed copy has this machine's paths written into it, which
    #: would also break a Mac's signatures.
    unpacked: Path

    def copy_to(self, folder: Path) -> None:
        shutil.copytree(self.unpacked, folder, symlinks=True, dirs_exist_ok=True)
        remove([folder / "info"])


def _create(folder: Path, *wanted: str) -> None:
    remove([folder])
    only_conda_forge = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", *only_conda_forge, "--prefix", folder, *wanted)


def packages(platform: str, *wanted: str) -> list[Package]:
    """The packages, with all their dependencies."""
    folder = BUILD / "conda" / platform
    _create(folder, "--platform", platform, *wanted)
    records = (json.loads(path.read_bytes()) for path in (folder / "conda-meta").glob("*.json"))
    return [Package(each["name"], Path(each["extracted_package_dir"])) for each in records]


def own_python() -> Path:
    """The downloads' version of Python for this machine, to pick and to compile their libraries."""
    folder = BUILD / "conda" / "own"
    python = folder / ("python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        _create(folder, PYTHON, "pip")
    return python
