"""One of a forecast's fights, a move at a time. The game itself is not touched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bosque import Line, Table
from bosque.simulation.forecast import replay
from rules.espiritu.bot.player import Tactician
from rules.espiritu.model.state import State
from rules.espiritu.views.sentences import tell
from rules.espiritu.views.view import view
from ui import theme
from ui.espiritu.board import board
from ui.espiritu.pages.forecast import ending
from ui.espiritu.translation import _
from ui.forecast.runner import ForecastRun
from ui.players.view import BoardView
from ui.widgets import Item, Panel, column, row
from ui.widgets.form import Form


class ReplayFrame(NamedTuple):
    state: State
    lines: list[Line]


class ReplayPage(Panel):
    """It is shown only after `open`."""

    def __init__(self, table: Table, leave: Callable[[], object]) -> None:
        self._table, self._leave = table, leave
        self.view, self._bar = BoardView(), Form(row(margins=(10, 6, 10, 6)), theme.PANEL, 10)
        self.view.setAccessibleName(_("Map"))
        self._sample: ForecastRun
        self.frames: list[ReplayFrame] = []
        self.number = self.place = 0
        super().__init__(column((self.view, 1), self._bar, gap=0))

    def open(self, sample: ForecastRun, number: int) -> None:
        self._sample, self.number = sample, number % len(sample.fights)
        state, moves = replay(sample.start, sample.result.seed, self.number)
        self.frames = [ReplayFrame(state, [])]
        for _move, (state, events) in moves:
            lines = [tell(event) for event in events if event.type != "round"]
            if self.frames[-1].state.waiting_for:  # The answer to a hit is told under the attack.
                lines = self.frames[-1].lines + lines
            self.frames.append(ReplayFrame(state, lines))
        self._go_to(0)

    def _go_to(self, place: int) -> None:
        last, result = len(self.frames) - 1, ending(self._sample.fights[self.number])
        self.place = max(0, min(place, last))
        state, lines = self.frames[self.place]
        shown = board(view(state, None))
        if self.place == last:
            shown = replace(shown, heading=result)
        self.view.show_board(shown, lines, self._table.images.read)
        before = self.frames[self.place - 1].state
        reason = Tactician().plan_with_no_gm(before).in_words if self.place else ""
        back, *moving, other = self.key_items()
        with self._bar.redrawn():
            self._bar.button(back)
            for item in moving:
                self._bar.button(replace(item, look="flat"))
            self._bar.text(f"{self.place} / {last}", theme.DIM).setFixedWidth(theme.px(70))
            self._bar.text(reason, theme.ACCENT, stretch=1)
            self._bar.text(f"{_('Fight {n}', n=self.number + 1)} · {result}", theme.DIM)
            self._bar.button(other)

    def _round_start(self, by: int) -> int:
        wanted = self.frames[self.place].state.round + by
        later = (n for n, frame in enumerate(self.frames) if frame.state.round >= wanted)
        return next(later, len(self.frames))

    def key_items(self) -> list[Item]:
        moves = {
            "first": (_("Start"), 0, "page-first", "Home"),
            "round_back": (_("Previous round"), self._round_start(-1), "chevron-double-left", "Up"),
            "previous": (_("Previous move"), self.place - 1, "chevron-left", "Left"),
            "next": (_("Next move"), self.place + 1, "chevron-right", "Right"),
            "round_on": (_("Next round"), self._round_start(+1), "chevron-double-right", "Down"),
            "last": (_("End"), len(self.frames), "page-last", "End"),
        }
        other = partial(self.open, self._sample, self.number + 1)
        return [
            Item("replay.back", _("Back"), self._leave, "arrow-left", ("Esc",)),
            *(
                Item(f"replay.{id}", text, partial(self._go_to, place), icon, (key,))
                for id, (text, place, icon, key) in moves.items()
            ),
            Item("replay.other", _("Next fight"), other, keys=("V",)),
        ]
