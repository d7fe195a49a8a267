"""The user's own folder of plugins, for a Bosque that has no pip."""

import sys
from pathlib import Path

from ui.settings import home


def plugin_folder() -> Path:
    return home() / "plugins"


def look_in_plugin_folder() -> None:
    """For wheels, zipped or not, and for what `pip install --target` leaves. Ours come first."""
    folder = plugin_folder()
    unpacked = {record.parent for record in folder.glob("*/*.dist-info")}
    places = (folder, *sorted(folder.glob("*.whl"), reverse=True), *sorted(unpacked))
    sys.path += [str(place) for place in places if place.exists()]
