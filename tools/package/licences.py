"""The folder of licences that each download carries."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.package.conda import Package
from tools.package.places import ROOT, matching

LICENCE_FILES = ("**/LICEN[SC]E*", "**/COPYING*", "**/NOTICE*")


def _copy_all(files: Iterable[Path], source: Path, target: Path) -> None:
    for file in filter(Path.is_file, files):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def gather(folder: Path, programs: Iterable[Package], libraries: Path) -> None:
    shutil.copytree(ROOT / "docs" / "licences", folder)
    shutil.copy(ROOT / "docs" / "about.md", folder / "About.txt")
    for licence in (ROOT / "ui").glob("*/*-LICENSE.txt"):
        shutil.copy(licence, folder)
    for program in programs:
        own = program.unpacked / "info" / "licenses"
        _copy_all(own.rglob("*"), own, folder / "others" / program.unpacked.name)
    for record in libraries.glob("*.dist-info"):
        own = record / "licenses" if (record / "licenses").is_dir() else record
        files = [each for each in matching(own, LICENCE_FILES) if "numpy" not in each.parts[-4:-1]]
        _copy_all(files, own, folder / "others" / record.stem)
