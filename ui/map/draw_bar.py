"""Under the map while drawing: the tools, the one in hand's hint and settings, and whole maps."""

import random
from functools import partial

from maps import edits
from maps.terrain import Style
from ui import theme
from ui.map.editor import Editor
from ui.map.import_export import ImportExport
from ui.translation import _
from ui.widgets import Chips, Item, Panel, Stepper, Strip, Text, choice, column, row

SIZES = (1, 50)


class DrawBar(Panel):
    def __init__(self, editor: Editor, map_files: ImportExport) -> None:
        self._editor, self._map_files = editor, map_files
        self._style: Style = "forest"
        self._generated: object = None
        self.title = Text(face=theme.font(15, bold=True))
        self.hint = Text(colour=theme.DIM, face=theme.font(12))
        self._tools, self._settings, self._makers = Chips(), Strip(24), Strip(30)
        self._columns = Stepper(
            "columns", _("Columns"), SIZES, lambda n: self._resize(self._columns, n)
        )
        self._rows = Stepper("rows", _("Rows"), SIZES, lambda n: self._resize(self._rows, n))
        self._columns.present(6)
        self._rows.present(6)
        size = row(self._columns, Text("×", theme.DIM), self._rows, gap=3)
        layout = column(
            row(self.title, (self.hint, 1), gap=12),
            self._tools,
            self._settings,
            row(size, (self._makers, 1), gap=8),
            gap=9,
            margins=(12, 10, 12, 12),
        )
        super().__init__(layout, theme.PANEL, 10)

    def _resize(self, stepper: Stepper, value: int) -> None:
        stepper.present(value)
        self.refresh()

    def _set_style(self, style: Style) -> None:
        self._style = style
        self._generate()

    def _grid(self) -> None:
        editor, columns, rows = self._editor, self._columns.value, self._rows.value
        if editor.do(edits.AddGrid(columns=columns, rows=rows, terrain=editor.terrain)):
            editor.select()
            editor.canvas.fit()

    def _generate(self) -> None:
        columns, rows, seed = self._columns.value, self._rows.value, random.randrange(10**6)
        edit = edits.GenerateMap(style=self._style, columns=columns, rows=rows, seed=seed)
        self._editor.replace_map(edit, self._note_generated, ask=not self._is_untouched)

    def _note_generated(self) -> None:
        self._generated = self._editor.map
        self.refresh()

    @property
    def _is_untouched(self) -> bool:
        """The map is the one last generated, so another costs the GM no work."""
        return self._generated is self._editor.map

    def _tool_items(self) -> list[Item]:
        editor = self._editor
        return [
            Item(
                f"tool.{key}",
                _(tool.name),
                partial(editor.pick_up, key),
                tool.icon,
                (tool.key,),
                key == editor.tool_id,
                look="chip",
            )
            for key, tool in editor.tools.items()
            if tool.key
        ]

    def _maker_items(self) -> list[Item]:
        styles: dict[Style, str] = {
            "forest": _("Forest"),
            "river": _("River crossing"),
            "ruin": _("Ruin"),
            "cave": _("Cave"),
            "ravine": _("Ravine"),
            "tree_village": _("Village in the trees"),
        }
        grid = _("Grid {columns} × {rows}", columns=self._columns.value, rows=self._rows.value)
        generate = _("Another") if self._is_untouched else _("Generate")
        return [
            Item("grid", grid, self._grid, "grid", ("C",), tip=_("Add a grid of zones")),
            choice("style", styles, self._style, self._set_style, look="button"),
            Item(
                "generate",
                generate,
                self._generate,
                "dice-multiple-outline",
                ("G",),
                tip=_("Make up a whole map"),
            ),
            Item("import", _("Import"), icon="import", menu=self._map_files.import_items),
        ]

    def key_items(self) -> list[Item]:
        return [*self._tool_items(), *self._maker_items()]

    def refresh(self) -> None:
        tool = self._editor.tool
        self.title.say(_(tool.name))
        self.hint.say(tool.status(), theme.DIM if tool.key else theme.ACCENT)
        # With no picture, its tool has nothing to do but say how to get one.
        idle = None if self._editor.map.background else "tool.picture"
        self._tools.present([item for item in self._tool_items() if item.on or item.id != idle])
        self._settings.present(tool.settings())
        self._makers.present(self._maker_items())
