"""What every run from a terminal shares: its encoding, its language, and how it fails."""

import signal
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import TextIOWrapper
from itertools import pairwise
from typing import TextIO

from bosque import BosqueError
from bosque.words.language import LANGUAGES, set_language
from ui.cli.display import BAD_INPUT
from ui.faults import logged
from ui.settings import Settings

FAULT = 1


def print_lines(lines: Iterable[str], file: TextIO | None = None) -> None:
    for line in lines:
        # Names come from files, and must not be able to steer the terminal.
        safe = (" " if unicodedata.category(c) in ("Cc", "Cs", "Zs") else c for c in line)
        print("".join(safe), file=file)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Inside, Ctrl+C is ignored."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _language_asked(arguments: Sequence[str]) -> str | None:
    """It is needed before the arguments are parsed, for the help and for their own errors."""
    words = [part for word in arguments for part in word.split("=", 1)]
    asked = (value for name, value in pairwise(words) if name == "--language")
    return next((value for value in asked if value in LANGUAGES), Settings.load().language)


@contextmanager
def running(arguments: Sequence[str]) -> Iterator[None]:
    """An error inside ends the program with its cause and no traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # A narrower encoding would lose the minus signs.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    set_language(_language_asked(arguments))
    try:
        yield
    except BosqueError as error:
        print_lines(str(error).splitlines(), sys.stderr)
        sys.exit(BAD_INPUT)
    except Exception as error:
        print_lines([logged(error)], sys.stderr)
        sys.exit(FAULT)
