"""The Windows installer, and a zip of the same folder."""

import shutil
from pathlib import Path

from bosque import __version__
from tools.package import runtime
from tools.package.icons import write_icon
from tools.package.places import BUILD, DIST, RECIPES, emptied, matching, remove, run

WINDOWS = runtime.System(
    "win-64",
    ("win_amd64",),
    "Lib",
    ("*.exe", "python*.dll", "vcruntime140*.dll", "msvcp140*.dll", "DLLs", "Library/bin/*.dll"),
    more_libraries=("colorama",),
)
UNUSED = ("Library", "DLLs/_test*", "DLLs/_tkinter*", "concrt*", "vcamp*", "vccorlib*")
FOLDER = BUILD / "windows" / "Bosque"
INSTALLER = DIST / "Bosque-Setup.exe"


def _make(script: str, output: Path) -> None:
    values = {
        "VERSION": __version__,
        "FOLDER": FOLDER,
        "ICON": write_icon(FOLDER.with_name("bosque.ico")),
        "OUTPUT": output,
    }
    defined = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defined, RECIPES / "windows" / script)


def settle(python: Path) -> None:
    """Outside conda, Windows looks for libraries only beside the program."""
    for library in (python / "Library" / "bin").iterdir():
        library.replace(python / library.name)
    remove(matching(python, UNUSED))


def build() -> list[Path]:
    python = emptied(FOLDER) / "python"
    runtime.build(WINDOWS, python, FOLDER / "Licences")
    settle(python)
    shutil.copy(RECIPES / "windows" / "bosque-cli.cmd", FOLDER)
    _make("launcher.nsi", FOLDER / "Bosque.exe")
    _make("installer.nsi", INSTALLER)
    archive = shutil.make_archive(str(DIST / "Bosque-windows"), "zip", FOLDER.parent, FOLDER.name)
    return [INSTALLER, Path(archive)]
