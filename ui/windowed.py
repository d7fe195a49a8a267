"""The entry point for a double click. With no console, every trouble has to show on the screen."""

import ctypes
import sys
from pathlib import Path

from ui.collector import loading_for_good
from ui.start import get_ready

ERROR_ICON = 0x10


def _say_without_qt(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Bosque", ERROR_ICON)
    else:
        print(text, file=sys.stderr)


def main() -> None:
    get_ready()
    from bosque.words.language import set_language
    from ui.faults import logged
    from ui.settings import Settings

    set_language(Settings.load().language)
    try:
        with loading_for_good():
            from ui.app import run_or_pass_on

        run_or_pass_on(Path(sys.argv[1]) if sys.argv[1:] else None)
    except Exception as error:
        _say_without_qt(logged(error))
        sys.exit(1)


if __name__ == "__main__":
    main()
