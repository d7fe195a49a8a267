"""A folder for x86-64 Linux that runs where it is unpacked."""

import shutil
from pathlib import Path

from tools.package import runtime
from tools.package.conda import PYTHON_VERSION
from tools.package.icons import ICON
from tools.package.places import BUILD, DIST, RECIPES, emptied

LINUX = runtime.System(
    "linux-64",
    (*(f"manylinux_2_{n}_x86_64" for n in range(17, 35)), "manylinux2014_x86_64"),
    f"lib/python{PYTHON_VERSION}",
    (f"bin/python{PYTHON_VERSION}", "lib/lib*.so*"),
    more_programs=("xcb-util-cursor", "xcb-util-wm", "xcb-util-keysyms"),
)
#: Qt needs these under X11, and many desktops come without them.
X11_HELPERS = ("cursor", "icccm", "keysyms", "image", "render-util", "util")
FOLDER = BUILD / "linux" / "Bosque"


def build() -> list[Path]:
    python = emptied(FOLDER) / "python"
    runtime.build(LINUX, python, FOLDER / "Licences")
    (python / "bin" / f"python{PYTHON_VERSION}").rename(python / "bin" / "python")
    qt = LINUX.libraries_in(python) / "PySide6" / "Qt" / "lib"
    for helper in X11_HELPERS:
        shutil.copy(next((python / "lib").glob(f"libxcb-{helper}.so.?")), qt)
    for unused in (python / "lib").glob("lib[xX][!m]*"):  # The desktop's own X11 must be used.
        unused.unlink()
    shutil.copytree(RECIPES / "linux", FOLDER, dirs_exist_ok=True)
    shutil.copy(ICON, FOLDER / "desktop" / "bosque.png")
    archive = shutil.make_archive(str(DIST / "Bosque-linux"), "xztar", FOLDER.parent, FOLDER.name)
    return [Path(archive)]
