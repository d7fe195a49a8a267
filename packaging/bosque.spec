# A folder that runs with no Python. See "A copy with no Python" in docs/development.md.
import importlib.metadata
import sys
from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

OWN = ("bosque", "maps", "rules", "ui")

# Games and screens are found through entry points, which PyInstaller can't follow.
entry_points = importlib.metadata.distribution("bosque").entry_points
icon_font = collect_data_files("qtawesome")
own_files = [file for package in OWN for file in collect_data_files(package)]

analysis = Analysis(
    [find_spec("ui.__main__").origin],
    hiddenimports=[entry.module for entry in entry_points],
    datas=[*copy_metadata("bosque"), *own_files, *icon_font],
    excludes=["tkinter"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="bosque",
    # A console build serves the command line too. On Windows it hides the console when double-clicked.
    hide_console="hide-early" if sys.platform == "win32" else None,
)
COLLECT(program, analysis.binaries, analysis.datas, name="bosque")
