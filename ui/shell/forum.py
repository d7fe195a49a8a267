"""“Copy for the forum”, and what has been copied so far."""

from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from bosque import PLAYERS, FileError, Seat, Table
from bosque.formats.files import read_json, write_json
from bosque.formats.posts import MARKUPS, mark_of, post
from bosque.language import _ as in_the_core
from bosque.seats import digest
from maps import MapGame
from ui.files.dialogs import ask_to_save, save
from ui.map.export import export_map
from ui.session import Session
from ui.settings import home
from ui.translation import _
from ui.widgets import SEPARATOR, Item

#: So many steps can be undone, and a post still goes on from the right one.
MARKS_KEPT = 30


class Copied(BaseModel):
    markup: str = "bbcode"
    #: For each game, scene and seat: the marks of the last steps that were copied.
    marks: dict[str, list[str]] = {}
    #: The same, as they were before the latest copy.
    earlier: dict[str, list[str]] = {}

    @classmethod
    def load(cls) -> "Copied":
        with suppress(FileError, ValueError):
            if (stored := cls.model_validate(read_json(home() / "posts.json"))).markup in MARKUPS:
                return stored
        return cls()

    def save(self) -> None:
        write_json(home() / "posts.json", self.model_dump())


class Forum:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    @property
    def _in_play(self) -> Table:
        """What the GM is preparing is never posted."""
        table = self._session.table
        return table.at_scene(table.scene_in_play)

    def _copy(self, seat: Seat, since: str) -> None:
        table, copied = self._in_play.for_seat(seat), Copied.load()
        key = digest([table.game.id, table.seed, table.scene, seat])
        posted = {"last": copied.marks, "last_but_one": copied.earlier}.get(since, {}).get(key, [])
        QGuiApplication.clipboard().setText(post(table, copied.markup, seat, set(posted)))
        copied.earlier[key] = posted
        copied.marks[key] = [mark_of(step) for step in islice(table.steps(), MARKS_KEPT)]
        copied.save()

    def _copy_and_tell(self, seat: Seat, since: str) -> None:
        if not self._session.attempt(partial(self._copy, seat, since)):
            return
        news, table = _("The post is on the clipboard."), self._in_play
        is_of_that_scene = table.for_seat(seat).scene == table.scene
        if (
            is_of_that_scene
            and isinstance(table.game, MapGame)
            and table.game.picture(table.state, True).map.zones
        ):
            copy = Item(
                "forum.copy_map", _("Copy its map"), partial(self._session.attempt, self._copy_map)
            )
            done = Item("forum.done", _("Done"), self._session.trying.emit, keys=("Esc",))
            self._session.offered.emit(
                news, [copy, Item("forum.save_map", _("Save its map…"), self._save_map), done]
            )
        else:
            self._session.informed.emit(news)

    def _write_map(self, path: Path) -> None:
        export_map(self._in_play, path, for_players=True, light=False)

    def _copy_map(self) -> None:
        with TemporaryDirectory() as folder:
            self._write_map(path := Path(folder) / "map.png")
            QGuiApplication.clipboard().setImage(QImage(str(path)))
        self._session.informed.emit(_("The players' map is on the clipboard."))

    def _save_map(self) -> None:
        if path := ask_to_save(self._window, _("Save its map…"), "PNG", ".png", self._in_play.name):
            save(self._session, path, partial(self._write_map, path))

    def _set_markup(self, kind: str) -> None:
        self._session.attempt(Copied.load().model_copy(update={"markup": kind}).save)

    def _ways(self, seat: Seat) -> list[Item]:
        copy = partial(self._copy_and_tell, seat)
        keys = ("Ctrl+Shift+C",) * (seat == PLAYERS)
        return [
            Item(
                "forum.news", _("What is new since the last copy"), partial(copy, "last"), keys=keys
            ),
            Item(
                "forum.again", _("The last copy again, up to date"), partial(copy, "last_but_one")
            ),
            Item("forum.all", _("The whole scene"), partial(copy, "start")),
        ]

    def _menu(self) -> list[Item]:
        chosen = Copied.load().markup
        private = [
            Item(f"forum.seat.{each.id}", each.name, menu=partial(self._ways, each.id))
            for each in self._in_play.sitters()
        ]
        return [
            *self._ways(PLAYERS),
            Item(
                "forum.private", _("As a private message"), menu=private.copy, enabled=bool(private)
            ),
            SEPARATOR,
            *(
                Item(
                    f"forum.{kind}",
                    in_the_core(markup.name),
                    partial(self._set_markup, kind),
                    on=kind == chosen,
                )
                for kind, markup in MARKUPS.items()
            ),
        ]

    def item(self) -> Item:
        return Item("forum", _("Copy for the forum"), icon="forum-outline", menu=self._menu)
