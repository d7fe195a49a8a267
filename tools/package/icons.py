"""The program's icon, in each system's format."""

from pathlib import Path

from PIL import Image

from tools.package.places import ROOT

ICON = ROOT / "ui" / "icon.png"


def write_icon(path: Path) -> Path:
    """An .ico or .icns file, with every size that the format takes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with Image.open(ICON) as picture:
        picture.save(path)
    return path
