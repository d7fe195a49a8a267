"""The command's entry point."""

import gc
from multiprocessing import freeze_support

from ui.collector import loading_for_good

#: At Python's usual 700, collecting takes an eighth of the start, and stalls a step now and then.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def get_ready() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    freeze_support()  # A frozen build's forecast workers start here too.
    from ui.plugin_folder import look_in_plugin_folder

    look_in_plugin_folder()


def main() -> None:
    get_ready()
    with loading_for_good():
        from ui.cli import commands

    commands.main()
