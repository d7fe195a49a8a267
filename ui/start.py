"""The program's entry point."""

from multiprocessing import freeze_support

from ui.cli import commands


def main() -> None:
    freeze_support()  # A frozen build's forecast workers start here too.
    commands.main()
