"""“Copy for the forum”, and what has been copied so far."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from bosque import PLAYERS, FileError, Seat, Table
from bosque.formats.json_files import read_json, write_json
from bosque.formats.posts import MARKUPS, in_parts, mark_of, post
from bosque.seats import digest
from bosque.words.language import _ as in_the_core
from maps import MapGame
from ui.files.dialogs import ask_to_save, save
from ui.map.export import export_map
from ui.session import Session
from ui.settings import home
from ui.translation import _
from ui.widgets import SEPARATOR, Item

#: After undoing up to this many steps, a post still goes on from the right one.
MARKS_KEPT = 30


class Copied(BaseModel):
    markup: str = "bbcode"
    #: For each game, scene and seat: the marks of the last steps that were copied.
    marks: dict[str, list[str]] = {}
    #: The marks as they were before the latest copy.
    earlier: dict[str, list[str]] = {}

    @classmethod
    def load(cls) -> "Copied":
        with suppress(FileError, ValueError):
            if (stored := cls.model_validate(read_json(home() / "posts.json"))).markup in MARKUPS:
                return stored
        return cls()

    def save(self) -> None:
        write_json(home() / "posts.json", self.model_dump())


@dataclass(frozen=True)
class ForumPost:
    seat: Seat
    text: str
    parts: list[str]
    #: Its place in `Copied`, the marks that it went on from, and those that it reaches.
    key: str
    posted_before: list[str]
    marks: list[str]

    def note_as_copied(self) -> None:
        copied = Copied.load()
        copied.earlier[self.key], copied.marks[self.key] = self.posted_before, self.marks
        copied.save()


def _keys_for(seat: Seat) -> tuple[str, ...]:
    """The key never copies a private message, which could then be pasted for everyone."""
    return ("Ctrl+Shift+C",) if seat == PLAYERS else ()


class Forum:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    @property
    def _in_play(self) -> Table:
        """What the GM is preparing is never posted."""
        table = self._session.table
        return table.at_scene(table.scene_in_play)

    def _new_post(self, seat: Seat, since: str) -> ForumPost:
        table, copied = Table(self._in_play.viewpoint.for_seat(seat)), Copied.load()
        key = digest([table.game.id, table.history.seed, table.scene, seat])
        posted = {"last": copied.marks, "last_but_one": copied.earlier}.get(since, {}).get(key, [])
        text = post(table, copied.markup, seat, set(posted))
        return ForumPost(
            seat=seat,
            text=text,
            parts=in_parts(text, copied.markup),
            key=key,
            posted_before=posted,
            marks=[mark_of(step) for step in islice(table.history.steps(), MARKS_KEPT)],
        )

    def _copy(self, seat: Seat, since: str) -> None:
        made: list[ForumPost] = []
        if self._session.attempt(lambda: made.append(self._new_post(seat, since))):
            self._copy_part(made[0], 1)

    def _copy_part(self, made: ForumPost, number: int) -> None:
        """Parts are numbered from 1. Until the last is copied, the post's news is still new."""
        QGuiApplication.clipboard().setText(made.parts[number - 1])
        count = len(made.parts)
        if number == count and not self._session.attempt(made.note_as_copied):
            return
        if count == 1:
            news = _("The post is on the clipboard.")
        else:
            news = _("Part {n} of {count} is on the clipboard.", n=number, count=count)
        self._offer(news, made, number)

    def _offer(self, news: str, made: ForumPost, parts_copied: int) -> None:
        """Whatever is left to copy: the next part and the map."""
        offers = self._further_parts(made, parts_copied)
        if self._has_map(made.seat):
            copy = partial(self._copy_map, made, parts_copied)
            save_map = partial(self._save_map, made, parts_copied)
            offers.append(Item("forum.copy_map", _("Copy its map"), copy))
            offers.append(Item("forum.save_map", _("Save its map…"), save_map))
        if not offers:
            self._session.informed.emit(news)
            return
        if parts_copied == len(made.parts):
            offers.append(Item("forum.done", _("Done"), self._session.trying.emit, keys=("Esc",)))
        self._session.offered.emit(news, offers)

    def _further_parts(self, made: ForumPost, parts_copied: int) -> list[Item]:
        if parts_copied == len(made.parts):
            return []
        number = parts_copied + 1
        following = partial(self._copy_part, made, number)
        whole = partial(self._copy_part, replace(made, parts=[made.text]), 1)
        return [
            Item("forum.next", _("Copy part {n}", n=number), following, keys=_keys_for(made.seat)),
            Item("forum.whole", _("Copy it whole"), whole),
        ]

    def _has_map(self, seat: Seat) -> bool:
        table = self._in_play
        if table.viewpoint.for_seat(seat).scene != table.scene or not isinstance(
            table.game, MapGame
        ):
            return False
        return bool(table.game.picture(table.state, True).map.zones)

    def _write_map(self, path: Path) -> None:
        export_map(self._in_play, path, for_players=True, light=False)

    def _map_to_clipboard(self) -> None:
        with TemporaryDirectory() as folder:
            self._write_map(path := Path(folder) / "map.png")
            QGuiApplication.clipboard().setImage(QImage(str(path)))

    def _copy_map(self, made: ForumPost, parts_copied: int) -> None:
        if not self._session.attempt(self._map_to_clipboard):
            return
        news = _("The players' map is on the clipboard.")
        if further := self._further_parts(made, parts_copied):
            self._session.offered.emit(news, further)
        else:
            self._session.informed.emit(news)

    def _save_map(self, made: ForumPost, parts_copied: int) -> None:
        path = ask_to_save(self._window, _("Save its map…"), "PNG", ".png", self._in_play.name)
        is_saved = path and save(self._session, path, partial(self._write_map, path))
        if is_saved and (further := self._further_parts(made, parts_copied)):
            self._session.offered.emit(_("The players' map is saved."), further)

    def _set_markup(self, kind: str) -> None:
        self._session.attempt(Copied.load().model_copy(update={"markup": kind}).save)

    def _ways(self, seat: Seat) -> list[Item]:
        copy = partial(self._copy, seat)
        keys = _keys_for(seat)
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
            for each in self._in_play.seating.sitters()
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
