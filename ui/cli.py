"""The `bosque` command. It loads Qt only for the commands that draw."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any

import typer

from bosque import BosqueError, FileError, RuleError, Table, __version__
from bosque.files import read_json, read_json_lines, write_json
from bosque.forecast import MOST_FIGHTS, Forecast, Share, Start, play_fights
from bosque.language import LANGUAGES, set_language
from bosque.model import Json
from bosque.plugins import find_game, game_ids
from bosque.text import closest, suggestion
from maps.importers import is_foreign_map
from ui.display import check_display, draw_without_display, no_window
from ui.loading import load
from ui.settings import Settings
from ui.words import _

BAD_INPUT = 2
PICTURES = (".png", ".svg", ".pdf")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

GameFile = Annotated[Path, typer.Argument(help="A scenario (.json) or a saved game (.bosque).")]


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        # Names come from files, and must not be able to steer the terminal.
        print("".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zs") else c for c in line))


def _version(asked: bool) -> None:
    if asked:
        print(f"bosque {__version__}")
        raise typer.Exit


@app.callback()
def options(
    language: Annotated[str | None, typer.Option(help="es or en.")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A game master's table. With no command, `bosque [FILE]` opens the window."""
    if language not in (None, *LANGUAGES):
        raise BosqueError(_("The language must be es or en."))
    set_language(language or Settings.load().language)


@app.command("open")
def open_window(file: Annotated[Path | None, typer.Argument()] = None) -> None:
    """Open the window, on FILE or on the last game."""
    table = load(file) if file else None
    check_display()
    try:
        from ui.app import run
    except ImportError as error:
        raise no_window(_("Qt can't be loaded: {error}", error=error)) from error
    run(table)


@app.command()
def games() -> None:
    """List the installed games."""
    for game_id in game_ids():
        try:
            about = find_game(game_id).title
        except FileError as error:
            about = str(error)
        _print([f"{game_id:<16} {about}"])


@app.command()
def show(
    file: GameFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the view as JSON.")] = False,
) -> None:
    """Print the state of a scenario or a saved game."""
    with load(file) as table:
        if as_json:
            print(json.dumps(table.view(), indent=1))
        else:
            _print(table.game.describe(table.state))


@app.command()
def play(
    file: GameFile,
    actions: Annotated[Path, typer.Argument(help='One JSON action a line, with optional "dice".')],
    seed: Annotated[int | None, typer.Option(help="For a scenario's dice.")] = None,
) -> None:
    """Apply actions and print the log. A saved game keeps them all or, on an error, none."""
    lines = read_json_lines(actions)
    with load(file, seed) as table:
        if table.path:
            _play(table.fork(), actions, lines)
        for event in _play(table, actions, lines):
            line = table.tell(event)
            text = line.text + (f" ({_('GM’s ruling')})" if line.ruling else "")
            shaped = {"divider": f"-- {text} --", "heading": text}.get(line.tone, f"  {text}")
            _print([shaped, *(f"  {roll}" for roll in line.rolls)])
        if table.unsaved:
            raise FileError(f"{file}: {table.unsaved}")


def _play(table: Table, source: Path, lines: Sequence[tuple[int, Any]]) -> list[Json]:
    events = []
    for number, line in lines:
        action = dict(line) if isinstance(line, dict) else line
        dice = action.pop("dice", None) if isinstance(action, dict) else None
        try:
            events += table.do(action, dice)
        except RuleError as error:
            place = _("{file}, line {line}", file=source, line=number)
            raise RuleError(f"{place}: {error}") from None
    return events


@app.command()
def convert(
    source: Annotated[
        Path, typer.Argument(metavar="IN", help="A map, a scenario or a saved game.")
    ],
    target: Annotated[Path, typer.Argument(metavar="OUT", help=".json, .png, .svg or .pdf")],
    players: Annotated[bool, typer.Option("--players", help="Draw the players' version.")] = False,
    light: Annotated[
        bool | None,
        typer.Option("--light/--dark", help="The ink-saving style. A PDF has it by default."),
    ] = None,
    merge_corridors: Annotated[
        bool, typer.Option("--merge-corridors", help="Join a dungeon's corridors into fewer zones.")
    ] = False,
) -> None:
    """Import a map as a scenario, or export a map as a picture."""
    kind = target.suffix.lower()
    if kind not in (".json", *PICTURES):
        raise FileError(_("{file}: The name must end in .json, .png, .svg or .pdf.", file=target))
    if target.resolve() == source.resolve():
        raise FileError(_("{file}: That would overwrite the file being read.", file=target))
    if players and kind == ".json":
        raise FileError(_("--players is for pictures. A scenario holds everything."))
    with load(source, merge_corridors=merge_corridors) as table:
        if kind == ".json":
            write_json(target, table.export())
            return
        draw_without_display()
        try:
            from ui.app import application
            from ui.map.export import export_map
        except ImportError as error:
            raise BosqueError(_("Qt can't be loaded: {error}", error=error)) from error
        application()
        export_map(table, target, players, kind == ".pdf" if light is None else light)


@app.command()
def forecast(
    file: GameFile,
    fights: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    workers: Annotated[
        int | None, typer.Option(help="How many processes to use. By default, one a core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
) -> None:
    """Let bots play a game out many times, and count who wins. The file is not changed."""
    from rich.console import Console
    from rich.progress import Progress

    for name, number in (("--fights", fights), ("--workers", workers)):
        if number is not None and number < 1:
            raise BosqueError(_("{option} must be at least 1.", option=name))
    if fights > MOST_FIGHTS:
        raise BosqueError(_("--fights can be at most {most}.", most=MOST_FIGHTS))
    with load(file) as table:
        # A scenario is set up again for each fight, since its set-up may deal or roll.
        data = None if table.path else read_json(file)
        start = Start.of(table, None if is_foreign_map(data) else data)
        result, console = Forecast.empty(start, seed), Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(_("Playing"), total=fights)
            for batch in play_fights(start, result.seed, fights, workers):
                result.add(batch)
                bar.advance(task, len(batch))
        if as_json:
            print(json.dumps(result.as_data(), indent=1))
        else:
            _print(_forecast_lines(result, table))


def _forecast_lines(result: Forecast, table: Table) -> Iterator[str]:
    label, subject = (partial(f, table.state) for f in (table.game.label, table.game.subject_label))

    def rows(shares: Iterable[tuple[str, Share]]) -> Iterator[str]:
        for name, share in sorted(shares, key=lambda row: (-row[1].rate, row[0])):
            low, high = share.interval
            spread = f"({100 * low:.0f}–{100 * high:.0f} %)"
            yield f"  {name:<22}{100 * share.rate:4.0f} %  {spread:<12}{share.times}/{share.out_of}"

    yield _("Games: {fights}. Seed: {seed}.", fights=result.fights, seed=result.seed)
    yield _("Wins by side")
    counts = [(label(side), count) for side, count in result.wins.items()]
    undecided = {_("Draws"): result.draws, _("Stalemates"): result.stalemates}
    counts += [(name, count) for name, count in undecided.items() if count]
    yield from rows((name, Share(count, result.fights)) for name, count in counts)
    if result.rounds:
        low, median, high = map(result.rounds_at, (0.1, 0.5, 0.9))
        yield _(
            "Rounds: usually {median}; four fights in five take {low} to {high}.",
            median=median,
            low=low,
            high=high,
        )
    for topic, shares in result.tallies.items():
        yield label(topic)
        yield from rows((subject(key), share) for key, share in shares.items())
    yield _("In brackets, the 95 % confidence interval. Bots are not players: take it as a guide.")


def _with_command(arguments: list[str]) -> list[str]:
    """`bosque [FILE]` is short for `bosque open [FILE]`."""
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
    return arguments if "--help" in arguments else [*arguments, "open"]


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(
            _with_command(list(sys.argv[1:] if arguments is None else arguments)),
            prog_name="bosque",
        )
    except BosqueError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
