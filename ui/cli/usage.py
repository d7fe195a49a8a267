"""The command line's arguments: its short form, and its help and complaints in each language."""

import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, NoReturn

import typer

from bosque import BosqueError
from bosque.words.text import closest, suggestion
from ui.translation import N_, _

NEW_WINDOW = "--new-window"
#: Typer writes these itself, and has no catalogue.
STOCK_WORDS = (
    N_("Usage:"),
    N_("Arguments:"),
    N_("Options:"),
    N_("Commands:"),
    N_("Show this message and exit."),
    N_("[required]"),
    N_("[default:"),
)


def _translate(command: Any) -> None:
    for part in (command, *command.params):
        part.help = _(part.help or "")
    for inner in getattr(command, "commands", {}).values():
        _translate(inner)


def _complaint(error: Any) -> str:
    if param := getattr(error, "param", None):
        name = (
            param.opts[0] if param.opts[0].startswith("-") else param.metavar or param.name.upper()
        )
        if not error.message:
            return _("{name} is missing.", name=name)
        return _("{name} must be a whole number.", name=name)
    if hasattr(error, "possibilities"):
        unknown = _("There is no option {name}.", name=error.option_name)
        return unknown + suggestion(error.option_name, error.possibilities or ())
    if hasattr(error, "option_name"):
        return _("{name} has no value, or one that it doesn't take.", name=error.option_name)
    return _("There are too many arguments.")


def run_translated(app: typer.Typer, arguments: list[str]) -> NoReturn:
    """Raises BosqueError for bad arguments."""
    command, written = typer.main.get_command(app), StringIO()
    wants_help = "--help" in arguments
    if wants_help:
        _translate(command)
    try:
        with redirect_stdout(written if wants_help else sys.stdout):
            status = command.main(arguments, prog_name="bosque", standalone_mode=False)
    except typer.TyperException as error:
        raise BosqueError(f"{_complaint(error)} {_('See bosque --help.')}") from None
    text = written.getvalue()
    for word in STOCK_WORDS if text else ():
        text = text.replace(word, _(word))
    print(text, end="")
    sys.exit(status or 0)


def with_command(app: typer.Typer, arguments: list[str]) -> list[str]:
    """`bosque [FILE]` is short for `bosque open [FILE]`."""
    # This option belongs to the command, so it has to come after the command's name.
    if NEW_WINDOW in arguments:
        return [*with_command(app, [word for word in arguments if word != NEW_WINDOW]), NEW_WINDOW]
    commands = [c.name or getattr(c.callback, "__name__", "") for c in app.registered_commands]
    for index, word in enumerate(arguments):
        if word.startswith("-") or arguments[index - 1 : index] == ["--language"]:
            continue
        if word in commands:
            return arguments
        if word.isalpha() and closest(word, commands) and not Path(word).exists():
            raise BosqueError(
                _("There is no command “{word}”.", word=word) + suggestion(word, commands)
            )
        return [*arguments[:index], "open", *arguments[index:]]
    if "--help" in arguments or arguments[-1:] == ["--language"]:
        return arguments
    return [*arguments, "open"]
