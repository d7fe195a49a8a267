"""Under the foes, until the fight begins: how hard it is, and ways to change that."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer

from bosque.simulation.forecast import Share
from bosque.words.text import percent
from rules.espiritu.bot import fairness
from rules.espiritu.bot.fairness import Estimate, Grade, Proposal
from rules.espiritu.gm.aims import aim_in_words
from rules.espiritu.prompts.aims import aims
from rules.espiritu.state import State
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import chip
from ui.espiritu.translation import _, ngettext
from ui.idle_task import IdleTask
from ui.widgets import Item, column
from ui.widgets.form import Form

#: Edits come in bursts, and the bots start once there is a pause.
PAUSE_MS, SHOWN_EVERY_MS = 200, 150
INKS = {"easy": theme.SIDES[0], "fair": theme.GOOD, "hard": theme.ACCENT, "deadly": theme.HARM_TEXT}


def _with_its_margin(share: Share) -> str:
    low, high = share.interval
    return f"{percent(share.rate)} ({round(100 * low)}–{round(100 * high)})"


def _what_matters(state: State) -> object:
    return state.fighters, state.map, state.aspects, state.options, state.aim, state.gm_fate_points


class FightVerdict(Form):
    def __init__(self, turn: Turn) -> None:
        super().__init__(column(gap=3, margins=(8, 0, 8, 0)))
        self._turn = turn
        self.setObjectName("verdict")
        self._judged: object = None
        self.estimate, self.proposals = Estimate(), list[Proposal]()
        self._wanted: Grade | None = None
        self.work, self._timer = IdleTask(self), QTimer(self, interval=SHOWN_EVERY_MS)
        self._timer.timeout.connect(self._show)
        self.work.ended.connect(self._show)

    def refresh(self) -> None:
        state = self._turn.state
        is_wanted = not (state.begun or state.is_talk) and fairness.can_be_judged(state)
        judged = _what_matters(state) if is_wanted else None
        self.setVisible(is_wanted)
        if judged == self._judged:
            return
        self._judged, self.estimate, self.proposals, self._wanted = judged, Estimate(), [], None
        self.stop()
        if is_wanted:
            self._start(fairness.judging(state, self.estimate))

    def stop(self) -> None:
        self.work.stop()
        self._timer.stop()

    def _start(self, work: Iterator[None]) -> None:
        self.work.start(work, PAUSE_MS)
        self._timer.start()
        self._show()

    def _propose(self, wanted: Grade | None) -> None:
        state, self._wanted, self.proposals = self._turn.state, wanted, []
        if wanted:
            self._start(fairness.proposing(state, self.estimate, wanted, self.proposals))
        else:
            self._start(fairness.judging(state, self.estimate))

    def items(self) -> list[Item]:
        texts: dict[Grade, str] = {"fair": _("Make it fair"), "hard": _("Make it hard")}
        now = self.estimate.grade if self.estimate.is_tight else None
        changes = [
            Item(f"make.{grade}", text, partial(self._propose, grade), enabled=grade != now)
            for grade, text in texts.items()
        ]
        return [*changes, *self._turn.items([aims(self._turn.state)])] if self._judged else []

    def _show(self) -> None:
        if not self.work.is_running:
            self._timer.stop()
        state = self._turn.state
        with self.redrawn():
            for n, proposal in enumerate(self.proposals):
                card = self.card("proposal", theme.CARD, 7)
                card.prose(proposal.in_words, theme.TEXT)
                apply = partial(self._turn.session.do, proposal.change)
                _describe(card, state, proposal.estimate, chip(f"apply.{n}", _("Apply"), apply))
            if self._wanted:
                self._describe_the_search(self.row("search"))
            card = self.card("now", theme.CARD, 7)
            _describe(card, state, self.estimate, chip("tune", _("Change"), menu=self.items))
            card.prose(aim_in_words(state, state.aim) * bool(state.aim), theme.DIM, theme.SMALL)

    def _describe_the_search(self, line: Form) -> None:
        news = "" if self.proposals else _("No change of number or quality would do.")
        line.prose(_("Trying other foes…") if self.work.is_running else news, stretch=1)
        line.button(chip("no_change", _("Leave it"), partial(self._propose, None)))


def _describe(card: Form, state: State, estimate: Estimate, button: Item) -> None:
    head, small = card.row(), theme.font(12)
    is_known = estimate.fights >= fairness.FIRST
    if is_known and 2 * estimate.stalemates > estimate.fights:
        head.text(_("Stalemate"), theme.DIM, theme.font(15, bold=True))
    elif is_known:
        head.text(estimate.in_words, INKS[estimate.grade], theme.font(15, bold=True))
    else:
        head.text("…", theme.DIM, theme.font(15, bold=True))
    fights = ngettext("{n} fight", "{n} fights", estimate.fights)
    head.text(fights, theme.DIM, theme.font(theme.SMALL), stretch=1)
    head.button(button)
    for name, share in (
        (fairness.winning_in_words(state), estimate.winning),
        (_("An elf falls"), estimate.losing_an_elf),
    ):
        line = card.row()
        line.text(name, theme.DIM, small, stretch=1)
        line.text(_with_its_margin(share) if is_known else "", face=small)
