"""The notebook beside the map. It opens at the page of the scene."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QStackedWidget

from bosque.model import LONGEST_PROSE
from bosque.storage.documents import Document
from rules.espiritu.writing.long_texts import in_pages, write_on
from rules.espiritu.writing.notebook import Note, Notebook, change_page, notebook_of, write
from rules.espiritu.writing.notes import scene_note
from rules.espiritu.writing.pages import PAGE, new_page
from ui import theme
from ui.espiritu.forms import MARGINS, chip
from ui.espiritu.notebook import sharing
from ui.espiritu.notebook.contents import Contents
from ui.espiritu.notebook.page import Reader, Writer
from ui.espiritu.paper.menu import printing_a_note
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item, Panel, column
from ui.widgets.form import Form, take_focus_from
from ui.widgets.half_typed import finish_typing
from ui.widgets.modes import ModeSwitch
from ui.widgets.versions import versions_item


class NotebookPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._session, self._table = session, session.table
        #: The keys of the pages that have been read, the open one last. With none, the list shows.
        self._trail: list[str] = []
        self._scene: int | None = None
        #: The page that is being written, as it was when that began.
        self._writing: Note | None = None
        self._head, self._body = Form(), QStackedWidget()
        self._contents = Contents(session.table, self.read, self._add)
        self.reader, self.writer = Reader(session.handouts.picture), Writer(session, self._save)
        for part in (self._contents, self.reader, self.writer):
            self._body.addWidget(part)
        self.reader.anchorClicked.connect(self._follow)
        self.writer.left.connect(self._stop_writing)
        super().__init__(column(self._head, (self._body, 1), margins=MARGINS))

    @property
    def _notebook(self) -> Notebook:
        return notebook_of(self._table)

    @property
    def note(self) -> Note | None:
        return self._notebook.note(self._trail[-1]) if self._trail else None

    def read(self, key: str) -> None:
        finish_typing()
        self._scene = self._table.scene
        self._go([*(each for each in self._trail if each != key), key])

    def edit(self, key: str) -> None:
        self.read(key)
        if note := self.note:
            self._writing = note
            # A new name may be a secret, so it isn't put into what the players can read.
            renamed = self._notebook.with_present_names(note.text)
            self.writer.present(note.text if note.has_readers else renamed)
            self.refresh()
            self.writer.setFocus()
            self.writer.moveCursor(self.writer.textCursor().MoveOperation.End)

    def _go(self, trail: list[str]) -> None:
        self._trail, self._writing = trail, None
        self.refresh()

    def _add(self, title: str, text: str = "") -> None:
        if self._session.do(page := new_page(self._table.viewpoint.campaign(), title, text)):
            self.edit(PAGE + page.id)

    def _follow(self, link: QUrl) -> None:
        """Only to another page, which is made if it isn't there."""
        notebook, address = self._notebook, link.path()
        if link.scheme() == "note":
            found = notebook.at(address)
            self.read(found.key if found else self._trail[-1])
        elif link.scheme() == "new" and (title := _from_hex(address)):
            self._add(title)

    def _write(self, note: Note, text: str) -> bool:
        return self._session.attempt(partial(write, self._table, note, text))

    def _save(self, text: str) -> None:
        if not self._writing:
            return
        note = self._notebook.note(self._writing.key) or self._writing
        if len(text.strip()) > LONGEST_PROSE:
            self._go_on_in_new_pages(note, in_pages(text.strip()))
        elif self._write(note, text.strip()):
            self.writer.present(text.strip())

    def _go_on_in_new_pages(self, note: Note, parts: list[str]) -> None:
        keys: list[str] = []
        if not self._session.attempt(lambda: keys.extend(write_on(self._table, note, parts))):
            return
        cursor, first = self.writer.textCursor(), parts[0].strip()
        position = cursor.position()
        self.writer.setPlainText(first)
        self.writer.present(first)
        if position > len(first) and self.writer.hasFocus():
            self.edit(keys[-1])
        else:
            cursor.setPosition(min(position, len(first)))
            self.writer.setTextCursor(cursor)
        news = _(
            "A page holds {n} characters. The rest goes on in “{page}”, which only you see.",
            n=LONGEST_PROSE,
            page=self._notebook.notes[keys[0]].title,
        )
        self._session.informed.emit(news)

    def _stop_writing(self) -> None:
        if self._writing and not self.writer.is_changed and self.isActiveWindow():
            self._go(self._trail)

    def _change_page(self, note: Note, **changes: object) -> None:
        self._session.attempt(partial(change_page, self._table, note.id, **changes))

    def _bring_back(self, note: Note, earlier: Document) -> None:
        """Its words, and not who could read them then."""
        if note.kind == "gone" and not note.id:
            self._add(note.title or _("New page"), earlier.text)
        elif note.kind in ("page", "gone"):
            self._change_page(note, title=earlier.title, text=earlier.text, removed=False)
        else:
            self._write(note, earlier.text)

    def refresh(self) -> None:
        if self._scene != self._table.scene and not self._writing:
            self._scene, self._trail = self._table.scene, [scene_note(self._table.scene)]
        note = self.note
        shown = self.writer if self._writing else self.reader if note else self._contents
        if shown is not self._body.currentWidget():
            take_focus_from(self._body)
            self._body.setCurrentWidget(shown)
        self._head.setVisible(note is not None)
        if note is None:
            self._contents.refresh()
            return
        self.reader.present(self._notebook.as_markdown(note))
        with self._head.redrawn():
            self._describe_title(self._head.row("title", gap=0), note)
            if other := self._notebook.other_side(note):
                self._head.place("sides", ModeSwitch).present(self._side_items(note, other))
            commands = self._head.row("commands", gap=4)
            for item in self._commands(note):
                commands.button(item)
            commands.space()
            if sharing.is_waiting_to_be_found(self._table, note):
                self._head.prose(_("They get it once they can see what it is about."))

    def _side_items(self, note: Note, other: Note) -> list[Item]:
        own, theirs = (other, note) if note.is_for_players else (note, other)

        def side(id: str, text: str, each: Note) -> Item:
            return Item(id, text, partial(self._turn_to, each.key), on=each is note, look="flat")

        return [side("note.own", _("Only you"), own), side("note.theirs", _("For players"), theirs)]

    def _turn_to(self, key: str) -> None:
        finish_typing()
        self._go([*self._trail[:-1], key])

    def _describe_title(self, line: Form, note: Note) -> None:
        back = Item("note.back", _("Back"), partial(self._go, self._trail[:-1]), "arrow-left")
        every = Item("note.all", _("All pages"), partial(self._go, []), "format-list-bulleted")
        line.button(every.as_icon())
        line.button(replace(back.as_icon(), enabled=len(self._trail) > 1))
        if note.can_be_shared:
            line.button(printing_a_note(self._session, note).as_icon())
        versions = partial(self._table.history.versions, note.key)
        if note.kind == "words":
            line.title(note.title, 17, stretch=1)
            return
        earlier = versions_item("note.versions", self, versions, partial(self._bring_back, note))
        if note.kind != "page":
            line.title(note.title, 17, stretch=1)
            line.button(earlier.as_icon())
            return

        def rename(title: str) -> None:
            self._change_page(note, title=title or note.title)

        title = line.field("note.title", _("The page's title"), note.title, rename, stretch=1)
        title.setFont(theme.font(15, serif=True))
        line.button(earlier.as_icon())
        remove = partial(self._change_page, note, removed=True, shared=False, seen_by=())
        line.button(
            Item("note.remove", _("Remove the page"), remove, "trash-can-outline").as_icon()
        )

    def _commands(self, note: Note) -> list[Item]:
        if note.kind == "words":
            return []
        if note.kind == "gone":
            text = _("Bring it back") if note.id else _("Make a page of it")
            last = self._table.history.versions(note.key)[-1].document
            return [chip("note.restore", text, partial(self._bring_back, note, last), "restore")]
        done = chip("note.done", _("Done"), finish_typing, "check")
        edit = chip("note.edit", _("Write"), partial(self.edit, note.key), "pencil")
        writing = done if self._writing else edit
        if not note.can_be_shared:
            return [writing]
        session = self._session
        return [writing, sharing.sharing_item(session, note), sharing.showing_item(session, note)]


def _from_hex(address: str) -> str:
    try:
        return bytes.fromhex(address).decode()
    except ValueError:
        return ""
