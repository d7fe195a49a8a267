"""The program's entry point. It sets the interpreter up for a quick start."""

import builtins
import gc
import os
import sys

#: Frozen states make almost no cycles, and a search for them takes longer than a frame.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def tune() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Shapely loads numpy, but does no algebra.
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # Nothing is drawn with OpenGL.


def main() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    tune()
    from ui import cli

    cli.main()


def load_qt() -> None:
    """PySide reads the source of every module imported after it, for a feature unused here."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
