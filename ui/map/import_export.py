"""What comes into the map from outside, and goes out: pictures, other maps, the clipboard."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from bosque import FileError
from bosque.formats.json_files import parse_json
from bosque.formats.paths import naming
from bosque.formats.reading import MEGABYTE, open_to_read, read_bytes
from bosque.formats.validation import validate
from bosque.storage.savefile import is_save_file
from maps import Background, ZoneMap, edits
from maps.checks import checked
from maps.editing.drawing import copied, has_room_for
from maps.game import Figure
from maps.importers import SUFFIXES, import_data, is_foreign_map, maps_in
from maps.shapes import bounds
from ui.files.dialogs import ask_to_open, ask_to_save, save
from ui.files.loading import as_document, read_document
from ui.map import images
from ui.map.editor import Editor
from ui.map.export import export_map
from ui.map.render.outlines import extent
from ui.translation import _, ngettext
from ui.widgets import SEPARATOR, Item, toggle

ZONES_MARK = "Bosque zones: "
#: A picture on an empty map is this long, in the map's units: about eight zones.
PICTURE_SIDE = 1100


def _beginning(path: Path) -> bytes:
    """Enough to tell a picture by. A few kinds are told by their end, and are small."""
    with naming(path), open_to_read(path) as file:
        return file.read(8 * MEGABYTE)


class ImportExport:
    """`arrived` runs once a picture or a map is in, so that the screen can show the tools."""

    def __init__(
        self,
        editor: Editor,
        arrived: Callable[[], object],
        take_other: Callable[[object, Path | None], bool] = lambda _document, _folder: False,
        add_foes: Callable[[Sequence[Figure]], bool] | None = None,
    ) -> None:
        """`take_other` is offered any other document, or pasted text, and says if it took it.

        `add_foes` makes fighters of an imported map's tokens, and says if it did.
        """
        self._take_other, self._add_foes = take_other, add_foes
        self._editor, self._session, self._arrived = editor, editor.session, arrived
        self.merge_corridors = False
        self._shown: tuple[str, QImage | None] = ("", None)

    def background_image(self, zone_map: ZoneMap) -> QImage | None:
        key = zone_map.background.image if zone_map.background else ""
        if key != self._shown[0]:
            self._shown = (key, None)
            try:
                self._shown = (
                    key,
                    images.decoded(self._session.table.images.read(key)) if key else None,
                )
            except FileError as error:
                self._session.refused.emit(str(error))
        return self._shown[1]

    def take_file(self, path: Path) -> bool:
        """Use a picture or another program's map. Says False of a game or a scenario."""
        is_game = False

        def take() -> None:
            nonlocal is_game
            if is_save_file(path):
                is_game = True
            elif images.is_picture(_beginning(path)) or images.is_named_as_one(path):
                self._picture_from(path)
            elif is_foreign_map(data := read_document(path)):
                self._import(data, path)
            else:
                with naming(path):
                    is_game = not self._take_other(data, path.parent)

        self._session.attempt(take)
        return not is_game

    def _ask_for_picture(self, place: Background | None = None) -> bool:
        kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
        path = ask_to_open(self._editor.canvas, _("Background picture"), kinds)
        return bool(path and self._session.attempt(partial(self._picture_from, path, place)))

    def _ask_for_map(self) -> None:
        kinds = {_("Maps"): " ".join(f"*{suffix}" for suffix in SUFFIXES), _("All files"): "*"}
        path = ask_to_open(self._editor.canvas, _("Import a map"), kinds)
        if path and not self.take_file(path):
            self._session.attempt(lambda: self._import(read_document(path), path))

    def _picture_from(self, path: Path, place: Background | None = None) -> None:
        with naming(path):
            if place is None:
                self._set_picture(read_bytes(path))
                return
            key = self._session.table.images.add(images.fit_to_store(read_bytes(path))[0])
        self._session.table.do(edits.SetBackground(background=place.but(image=key)))

    def _set_picture(self, data: bytes) -> None:
        """It covers the zones there are, or else it is given a usual map's size."""
        data, image = images.fit_to_store(data)
        zones = extent(self._editor.map.but(background=None))
        scale = PICTURE_SIDE / max(image.width(), image.height())
        if not zones.isEmpty():
            scale = max(zones.width() / image.width(), zones.height() / image.height())
        key = self._session.table.images.add(data)
        width, height = image.width() * scale, image.height() * scale
        background = Background(image=key, x=zones.x(), y=zones.y(), width=width, height=height)

        def place_it() -> None:
            self._arrived()
            self._editor.pick_up("picture")

        has_one = self._editor.map.background is not None
        self._editor.replace_map(edits.SetBackground(background=background), place_it, ask=has_one)

    def _import(self, data: object, path: Path) -> None:
        held = maps_in(data, path)
        if len(held) == 1:
            self._import_one(held[0][1], path)
            return
        maps = [
            Item(
                f"map.{number}",
                name,
                partial(self._session.attempt, partial(self._import_one, each, path)),
            )
            for number, (name, each) in enumerate(held, start=1)
        ]
        self._session.offered.emit(
            _("{file} holds {n} scenes or floors.", file=path.name, n=len(held)),
            [Item("pick_map", _("Pick one"), menu=lambda: maps, look="primary")],
        )

    def _import_one(self, data: object, path: Path) -> None:
        imported = import_data(data, path, self.merge_corridors)
        zone_map = imported.map
        if imported.image and zone_map.background:
            with naming(path):
                stored = self._session.table.images.add(images.fit_to_store(imported.image)[0])
            zone_map = zone_map.but(background=zone_map.background.but(image=stored))

        def report() -> None:
            self._arrived()
            count = len(zone_map.zones)
            done = ngettext(
                "Imported “{title}”: {n} zone.",
                "Imported “{title}”: {n} zones.",
                count,
                title=imported.title,
            )
            news = " ".join([done, *imported.remarks])
            if imported.awaited or imported.figures:
                self._offer_the_rest(news, imported.awaited, imported.figures)
            else:
                self._session.informed.emit(news)

        self._editor.replace_map(edits.ReplaceMap(map=zone_map), report, imported.title)

    def _offer_the_rest(
        self, news: str, place: Background | None, figures: Sequence[Figure]
    ) -> None:
        """The map's missing picture, and its tokens. Taking one leaves the other on offer."""

        def find_picture() -> None:
            if self._ask_for_picture(place):
                self._offer_the_rest(_("The map has its picture now."), None, figures)

        def add_foes() -> None:
            if self._add_foes and self._add_foes(figures):
                self._offer_the_rest(_("The map still has no picture."), place, ())

        offers = [Item("find_picture", _("Find the picture…"), find_picture)] if place else []
        if figures and self._add_foes:
            text = ngettext("Add its token as a foe", "Add its {n} tokens as foes", len(figures))
            names = ", ".join(dict.fromkeys(figure.name for figure in figures if figure.name))
            offers.append(Item("add_tokens", text, add_foes, tip=names))
        if offers:
            self._session.offered.emit(
                news,
                [
                    *offers,
                    Item("offer.close", _("Close"), self._session.trying.emit, keys=("Esc",)),
                ],
            )

    def _copy(self) -> None:
        # It is copied as text, because PySide crashes on exit if a QMimeData made in Python is
        # still on the clipboard.
        clip = copied(self._editor.map, self._editor.zones).model_dump_json(exclude_defaults=True)
        QGuiApplication.clipboard().setText(ZONES_MARK + clip)

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if data.text().startswith(ZONES_MARK):
            self._session.attempt(partial(self._paste_zones, data.text().removeprefix(ZONES_MARK)))
        elif files and self.take_file(files[0]):
            return
        elif data.hasImage():
            image = QGuiApplication.clipboard().image()
            self._session.attempt(lambda: self._set_picture(images.encoded(image)))
        else:
            self._session.attempt(partial(self._paste_other, data.text()))

    def _paste_other(self, text: str) -> None:
        if not (text.strip() and self._take_other(as_document(text), None)):
            raise FileError(_("The clipboard holds neither zones, a picture nor a sheet."))

    def _paste_zones(self, text: str) -> None:
        """Under the pointer if the ground there is empty or lower, or else right of the map."""
        clip = checked(validate(ZoneMap, parse_json(text), FileError), FileError)
        left, top, right, bottom = bounds(clip) or (0, 0, 0, 0)
        pointer, drawn = self._editor.canvas.tool.hovered, bounds(self._editor.map)
        by = (drawn[2] - left, 0.0) if drawn else (0.0, 0.0)
        if pointer and has_room_for(self._editor.map, clip, pointer.zone):
            by = (pointer.point[0] - (left + right) / 2, pointer.point[1] - (top + bottom) / 2)
        self._arrived()
        self._editor.add(edits.PasteZones(map=clip, by=by))

    def _export(self, for_players: bool, suffix: str, light: bool) -> None:
        table = self._session.table
        path = ask_to_save(
            self._editor.canvas, _("Export the map"), suffix[1:].upper(), suffix, table.name
        )
        if path:
            save(self._session, path, partial(export_map, table, path, for_players, light))

    def _export_items(self, for_players: bool) -> list[Item]:
        ways = [
            (".pdf", True, _("PDF to print…")),
            (".png", False, _("PNG…")),
            (".png", True, _("PNG, to save ink…")),
            (".svg", False, _("SVG…")),
            (".svg", True, _("SVG, to save ink…")),
        ]
        export = partial(self._export, for_players)
        return [
            Item(
                f"export{suffix}.light" if light else f"export{suffix}",
                text,
                partial(export, suffix, light),
            )
            for suffix, light, text in ways
        ]

    def import_items(self) -> list[Item]:
        merging = partial(setattr, self, "merge_corridors")
        return [
            Item(
                "import_map",
                _("One Page Dungeon, Universal VTT or Foundry…"),
                self._ask_for_map,
                keys=("Ctrl+I",),
            ),
            toggle(
                "merge_corridors", _("Merge a dungeon's corridors"), self.merge_corridors, merging
            ),
            SEPARATOR,
            Item("import_picture", _("Background picture…"), self._ask_for_picture),
        ]

    def menu_items(self) -> list[Item]:
        versions = [
            Item("for_gm", _("The GM's version"), menu=partial(self._export_items, False)),
            Item("for_players", _("The players' version"), menu=partial(self._export_items, True)),
        ]
        return [
            Item("import", _("Import a map"), icon="import", menu=self.import_items),
            Item("export_map", _("Export the map"), icon="printer-outline", menu=lambda: versions),
            Item(
                "copy",
                _("Copy zones"),
                self._copy,
                "content-copy",
                ("Ctrl+C",),
                enabled=bool(self._editor.zones),
            ),
            Item(
                "paste",
                _("Paste zones, a picture or a sheet"),
                self._paste,
                "content-paste",
                ("Ctrl+V",),
            ),
        ]
