"""The Material Design icon font that QtAwesome ships.

QtAwesome itself is never imported. It would slow the window's start by a tenth, and a server with
no window must do without Qt.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path


def _file(pattern: str) -> Path:
    package = find_spec("qtawesome")
    assert package and package.origin, "QtAwesome is a dependency"
    return next((Path(package.origin).parent / "fonts").glob(pattern))


def font_file() -> Path:
    return _file("materialdesignicons6-webfont*.ttf")


@cache
def _code_points() -> dict[str, str]:
    return dict(json.loads(_file("materialdesignicons6-webfont-charmap*.json").read_bytes()))


def character(name: str) -> str:
    """The one that the font draws as this icon."""
    return chr(int(_code_points()[name], 16))
