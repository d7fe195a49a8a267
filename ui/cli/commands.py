"""The `bosque` command. It loads Qt only for the commands that draw."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated, Any

import typer

from bosque import PLAYERS, BosqueError, FileError, RuleError, Seat, Table, __version__
from bosque.dice import left_over_in_words
from bosque.formats.json_files import read_json_lines, write_json
from bosque.formats.paths import naming, real_path
from bosque.formats.posts import MARKUPS, post
from bosque.formats.scenario import action_schema, scenario_schema
from bosque.model import Json
from bosque.plugins import find_game, game_ids
from bosque.simulation.forecast import MOST_FIGHTS, Forecast, Start, play_fights
from bosque.words.language import LANGUAGES
from maps import MapGame
from maps.checks import left_out_in_words
from maps.edits import RestoreZones
from ui.cli.display import check_display, draw_without_display, no_window
from ui.cli.terminal import print_lines, running, uninterrupted
from ui.cli.usage import NEW_WINDOW, run_translated, with_command
from ui.collector import loading_for_good
from ui.files.backups import way_back
from ui.files.loading import load, read_document
from ui.files.locks import Lock
from ui.forecast.text import forecast_lines
from ui.translation import N_, _

PICTURES = (".png", ".svg", ".pdf")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

GameFile = Annotated[Path, typer.Argument(help=N_("A scenario (.json) or a saved game (.bosque)."))]


def _version(asked: bool) -> None:
    if asked:
        print(f"bosque {__version__}")
        raise typer.Exit


def _remark(text: str) -> None:
    print_lines([text], sys.stderr)


def _loaded(file: Path, seed: int | None = None) -> Table:
    try:
        return load(file, seed, remark=_remark)
    except FileError as error:
        if backup := way_back(file, error):
            offer = _(
                "Its last good backup, of {when}, is {path}", when=backup.when, path=backup.path
            )
            raise FileError(f"{error}\n{offer}") from None
        raise


@app.callback(help=N_("A game master's table. With no command, `bosque [FILE]` opens the window."))
def options(
    language: Annotated[str | None, typer.Option(help=N_("es or en."))] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_version, is_eager=True, help=N_("Print the version.")),
    ] = False,
) -> None:
    if language not in (None, *LANGUAGES):
        raise BosqueError(_("The language must be es or en."))


@app.command("open", help=N_("Open the window, on FILE or on the last game."))
def open_window(
    file: Annotated[Path | None, typer.Argument()] = None,
    new_window: Annotated[
        bool, typer.Option(NEW_WINDOW, help=N_("Even if one is already open."))
    ] = False,
) -> None:
    """A bad file is refused before Qt is loaded."""
    game: Table | Path | None = file
    try:
        remarks: list[str] = []
        with loading_for_good():
            loaded = load(file, remark=remarks.append) if file else None
        game = file if remarks else loaded  # The window loads it again, to show the remarks.
    except FileError as error:
        if not (file and way_back(file, error)):  # If there is a backup, the window offers it.
            raise
    try:
        with loading_for_good():
            check_display()
            from ui.app import run, run_or_pass_on
    except ImportError as error:
        raise no_window(_("Qt can't be loaded: {error}", error=error)) from error
    if new_window:
        run(game)
    else:
        run_or_pass_on(file, game)


@app.command(help=N_("List the installed games."))
def games() -> None:
    for game_id in game_ids():
        try:
            about = find_game(game_id).title
        except FileError as error:
            about = str(error)
        print_lines([f"{game_id:<16} {about}"])


@app.command(help=N_("Print the JSON Schema of a game's scenarios."))
def schema(
    game: Annotated[str, typer.Argument(help=N_("An id from `bosque games`."))],
    actions: Annotated[
        bool, typer.Option("--actions", help=N_("Print that of its actions."))
    ] = False,
) -> None:
    print(json.dumps((action_schema if actions else scenario_schema)(find_game(game)), indent=1))


@app.command(help=N_("Print the state of a scenario or a saved game."))
def show(
    file: GameFile,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print the view as JSON."))] = False,
    seat: Annotated[
        str | None, typer.Option(metavar="ID", help=N_("As this seat sees it, or “players”."))
    ] = None,
    markup: Annotated[
        str | None,
        typer.Option("--post", metavar="MARKUP", help=N_("As a post: bbcode, markdown or text.")),
    ] = None,
    chronicle: Annotated[
        bool, typer.Option("--chronicle", help=N_("Print the chronicle too."))
    ] = False,
) -> None:
    if markup not in (None, *MARKUPS):
        raise BosqueError(_("--post is one of: {list}.", list=", ".join(MARKUPS)))
    if as_json and (markup or chronicle):
        raise BosqueError(_("--json prints the view alone, with no post or chronicle."))
    with _loaded(file) as table:
        reader = _seat_named(table, seat or (PLAYERS if markup else None))
        if as_json:
            print(json.dumps(table.view(reader), indent=1))
        elif reader is not None or chronicle:
            print_lines(post(table, markup or "text", reader).splitlines())
        else:
            print_lines(table.game.describe(table.state))


def _seat_named(table: Table, typed: str | None) -> Seat:
    seats: dict[str, Seat] = {str(each["id"]): each["id"] for each in table.seats()}
    seats[PLAYERS] = PLAYERS
    if typed is not None and typed not in seats:
        raise BosqueError(_("--seat is one of: {list}.", list=", ".join(seats)))
    return None if typed is None else seats[typed]


@app.command(
    help=N_("Apply actions and print the log. A saved game keeps them all or, on an error, none.")
)
def play(
    file: GameFile,
    actions: Annotated[
        Path,
        typer.Argument(help=N_('JSON actions, one a line or in a list, with optional "dice".')),
    ],
    seed: Annotated[int | None, typer.Option(help=N_("For a scenario's dice."))] = None,
) -> None:
    placed = list(_actions_in(actions))
    with _loaded(file, seed) as table, ExitStack() as held:
        if table.autosave.path:
            with naming(file):
                held.enter_context(closing(Lock(file)))
        try:
            with table.all_or_none():
                events = [event for each in placed for event in _played(table, *each)]
                # Ctrl+C is ignored from here on, since the actions are about to be saved.
                held.enter_context(uninterrupted())
        except KeyboardInterrupt:
            _remark(_("Interrupted. None of the actions was kept."))
            raise
        for event in events:
            line = table.tell(event)
            text = line.text + (f" ({_('GM’s ruling')})" if line.ruling else "")
            shaped = {"divider": f"-- {text} --", "heading": text}.get(line.tone, f"  {text}")
            print_lines([shaped, *(f"  {roll}" for roll in line.rolls)])
    if not placed:
        _remark(_("{file} has no actions, so nothing was played.", file=actions))


@app.command(help=N_("Serve a saved game to the players' phones, with no window."))
def serve(
    file: Annotated[Path, typer.Argument(help=N_("A saved game (.bosque)."))],
    host: Annotated[
        str | None, typer.Option(help=N_("The address to listen on. All, unless given."))
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=N_("0 picks a free one."))
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(help=N_("The HTTPS address of your proxy or tunnel, for the links.")),
    ] = None,
    bots: Annotated[
        bool, typer.Option("--bots", help=N_("Bots play the GM's fighters and the bots' seats."))
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print the links as JSON."))] = False,
) -> None:
    from ui.cli import serving

    with _loaded(file) as table, ExitStack() as held:
        with naming(file):
            if not table.autosave.path:
                raise FileError(_("Only a saved game can be served. Open it in the window first."))
            held.enter_context(closing(Lock(file)))
        serving.serve(
            table, address=host, port=port, public_url=public_url, has_bots=bots, as_json=as_json
        )


def _actions_in(source: Path) -> Iterator[tuple[str, Any]]:
    """Each with its place in the file. They may come one after another, or in a list."""
    for line, value in read_json_lines(source):
        if isinstance(value, list):
            for number, action in enumerate(value, start=1):
                yield _("{file}, action {number}", file=source, number=number), action
        else:
            yield _("{file}, line {line}", file=source, line=line), value


def _played(table: Table, place: str, line: Any) -> list[Json]:
    action = dict(line) if isinstance(line, dict) else line
    dice = action.pop("dice", None) if isinstance(action, dict) else None
    try:
        events = table.do(action, dice)
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None
    if table.dice_left_over:
        _remark(f"{place}: {left_over_in_words(table.dice_left_over)}")
    return events


def _left_out_of(table: Table) -> str:
    game = table.game
    return left_out_in_words(game.picture(table.state).map) if isinstance(game, MapGame) else ""


def _printout(target: Path, **options: bool) -> str | None:
    """Which of these options was given. Raises FileError for several, or for the wrong file."""
    given = [name for name, is_given in options.items() if is_given]
    if len(given) > 1:
        both = ", ".join(f"--{name}" for name in given)
        raise FileError(
            _("Give only one of {options}. Each makes a file of its own.", options=both)
        )
    if given and target.suffix.lower() != ".pdf":
        raise FileError(
            _("{file}: With --{option}, the name must end in .pdf.", file=target, option=given[0])
        )
    return given[0] if given else None


def _with_all_its_zones(table: Table) -> Table:
    copy = table.fork()
    if _left_out_of(copy):
        copy.do(RestoreZones())
    return copy


@app.command(
    help=N_("Import a map or a character's sheet as a scenario, or export a map as a picture.")
)
def convert(
    source: Annotated[
        Path, typer.Argument(metavar="IN", help=N_("A map, a sheet, a scenario or a saved game."))
    ],
    target: Annotated[
        Path, typer.Argument(metavar="OUT", help=N_("A .json, .png, .svg or .pdf file."))
    ],
    players: Annotated[
        bool, typer.Option("--players", help=N_("Draw the players' version."))
    ] = False,
    sheets: Annotated[
        bool, typer.Option("--sheets", help=N_("Print the players' sheets, as a PDF."))
    ] = False,
    adventure: Annotated[
        bool,
        typer.Option(
            "--adventure",
            help=N_("Every scene as it was prepared, without the party. A PDF is a booklet."),
        ),
    ] = False,
    foes: Annotated[
        bool, typer.Option("--foes", help=N_("Print every scene's foes as cards, as a PDF."))
    ] = False,
    handouts: Annotated[
        bool, typer.Option("--handouts", help=N_("Print the shared pages, as a PDF."))
    ] = False,
    light: Annotated[
        bool | None,
        typer.Option("--light/--dark", help=N_("The ink-saving style. A PDF has it by default.")),
    ] = None,
    merge_corridors: Annotated[
        bool,
        typer.Option("--merge-corridors", help=N_("Join a dungeon's corridors into fewer zones.")),
    ] = False,
    keep_unreachable: Annotated[
        bool,
        typer.Option("--keep-unreachable", help=N_("Keep zones that no room has a way to.")),
    ] = False,
    pick: Annotated[
        str | None,
        typer.Option(metavar="MAP", help=N_("A Foundry scene or floor, by its name or number.")),
    ] = None,
    tokens: Annotated[
        bool, typer.Option("--tokens", help=N_("Make foes of a Foundry scene's tokens."))
    ] = False,
) -> None:
    kind = target.suffix.lower()
    if kind not in (".json", *PICTURES):
        raise FileError(_("{file}: The name must end in .json, .png, .svg or .pdf.", file=target))
    if real_path(target) == real_path(source):
        raise FileError(_("{file}: That would overwrite the file being read.", file=target))
    if players and kind == ".json":
        raise FileError(_("--players is for pictures. A scenario holds everything."))
    printout = _printout(target, sheets=sheets, foes=foes, handouts=handouts)
    if adventure and (players or printout):
        other = printout or "players"
        raise FileError(
            _("--adventure is for another GM, so it goes without --{option}.", option=other)
        )
    if adventure and kind not in (".json", ".pdf"):
        raise FileError(
            _("{file}: With --adventure, the name must end in .json or .pdf.", file=target)
        )
    remarks: list[str] = []
    with load(
        source, None, merge_corridors, remarks.append, pick=pick, with_tokens=tokens
    ) as loaded:
        table = _with_all_its_zones(loaded) if keep_unreachable else loaded
        outdated = _left_out_of(loaded) if keep_unreachable else ""
        print_lines((each for each in remarks if each != outdated), sys.stderr)
        if kind == ".json":
            write_json(
                target, table.adventure(_remark) if adventure else table.export(every_scene=True)
            )
            return
        draw_without_display()
        try:
            from ui.app import application
            from ui.map.export import export_map
            from ui.shell.screens import pdf_writer
        except ImportError as error:
            raise BosqueError(_("Qt can't be loaded: {error}", error=error)) from error
        application()
        if adventure:
            pdf_writer(table.game, "adventure")(Table.new(table.adventure(_remark)), target)
        elif printout:
            pdf_writer(table.game, printout)(table, target)
        else:
            export_map(table, target, players, kind == ".pdf" if light is None else light)


def _at_scene(table: Table, number: int) -> Table:
    scenes = table.scenes()
    if number not in range(len(scenes)):
        listed = ", ".join(f"{each.number} ({each.name})" for each in scenes)
        raise BosqueError(_("--scene is one of: {list}.", list=listed))
    return table.at_scene(number)


@app.command(
    help=N_("Let bots play a game out many times, and count who wins. The file is not changed.")
)
def forecast(
    file: GameFile,
    fights: Annotated[int, typer.Option(help=N_("How many games to play."))] = 200,
    scene: Annotated[
        int | None,
        typer.Option(
            metavar="N", help=N_("A scene's number, from 0. The party comes to it as it is now.")
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help=N_("The same seed gives the same result."))
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help=N_("How many processes to use. By default, one a core."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print the counts as JSON."))] = False,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    for name, number in (("--fights", fights), ("--workers", workers)):
        if number is not None and number < 1:
            raise BosqueError(_("{option} must be at least 1.", option=name))
    if fights > MOST_FIGHTS:
        raise BosqueError(_("--fights can be at most {most}.", most=MOST_FIGHTS))
    with _loaded(file) as game:
        table = game if scene is None else _at_scene(game, scene)
        # A scenario is set up again for each fight, since its set-up may deal or roll.
        data = None if table.autosave.path or table.scene else read_document(file)
        start = Start.of(table, data if isinstance(data, dict) and "game" in data else None)
        result, console = Forecast.empty(start, seed), Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(_("Playing"), total=fights)
            for batch in play_fights(start, result.seed, fights, workers):
                result.add(batch)
                bar.advance(task, len(batch))
        if as_json:
            print(json.dumps(result.as_data(), indent=1))
        else:
            heading = [] if scene is None else [table.name]
            print_lines([*heading, *forecast_lines(result, table)])


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    with running(words):
        run_translated(app, with_command(app, words))
