"""The program's entry point. It sets the interpreter up for a quick start."""

import builtins
import gc
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

#: Frozen states make almost no cycles, and a search for them takes longer than a frame.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def tune() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Shapely loads numpy, but does no algebra.
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # Nothing is drawn with OpenGL.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # Waking it takes longer than our fills do.


def main() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    tune()
    words = sys.argv[1:]
    if _only_opens(words):
        _open(words)
    else:
        from ui import cli

        cli.main()


def _only_opens(words: list[str]) -> bool:
    """`bosque` and `bosque FILE` need no parser, which is slow to load. No command has a dot."""
    return len(words) < 2 and all("." in word and not word.startswith("-") for word in words)


def _open(words: list[str]) -> None:
    gc.disable()  # Loading makes little garbage. `ui.app.run` turns collection on again.
    from ui.opening import open_window
    from ui.terminal import running

    with running(words):
        open_window(Path(words[0]) if words else None)


def load_qt() -> None:
    """PySide reads the source of every module imported after it, for a feature unused here.

    Its own modules still go through its importer, or a plugin's `import *` would find nothing.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    qt_import = builtins.__import__

    def choosing_import(name: str, *more: Any, **named: Any) -> ModuleType:
        return (qt_import if name.startswith("PySide6") else plain_import)(name, *more, **named)

    builtins.__import__ = choosing_import
