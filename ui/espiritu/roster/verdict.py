"""Under the foes, until the fight begins: how hard it is, and ways to change that."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from PySide6.QtCore import QTimer

from bosque.simulation.forecast import Share
from bosque.words.text import percent
from rules.espiritu import fairness
from rules.espiritu.fairness import Estimate, Grade, Proposal
from rules.espiritu.model.cast import ElvenCampaign, party
from rules.espiritu.model.state import State
from rules.espiritu.prompts.aims import aims
from rules.espiritu.scene.aims import aim_in_words
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import chip
from ui.espiritu.translation import _, ngettext
from ui.espiritu.verdicts import Verdicts, verdict_in_words
from ui.idle_task import IdleTask
from ui.widgets import Item, column
from ui.widgets.form import Form

#: Edits come in bursts, and the bots start once there is a pause.
PAUSE_MS, SHOWN_EVERY_MS = 200, 150


def _with_its_margin(share: Share) -> str:
    low, high = share.interval
    return f"{percent(share.rate)} ({round(100 * low)}–{round(100 * high)})"


class FightVerdict(Form):
    def __init__(self, turn: Turn) -> None:
        super().__init__(column(gap=3, margins=(8, 0, 8, 0)))
        self._turn, self._verdicts = turn, Verdicts.of(turn.session)
        self.setObjectName("verdict")
        #: The fight that is being judged, and the count of changes at which it was last looked at.
        self._fight: State | None = None
        self._looked_at: int | None = None
        self.estimate, self.proposals = Estimate(), list[Proposal]()
        self._wanted: Grade | None = None
        self._search: Iterator[None] = iter(())
        self.work, self._timer = IdleTask(self), QTimer(self, interval=SHOWN_EVERY_MS)
        self._timer.timeout.connect(self._show)
        self.work.ended.connect(self._show)

    @property
    def _campaign(self) -> ElvenCampaign:
        campaign: ElvenCampaign = self._turn.session.table.viewpoint.campaign()
        return campaign

    def refresh(self) -> None:
        table, was_stopped = self._turn.session.table, self._looked_at is None
        if self._looked_at == table.changes.count:
            return
        self._looked_at = table.changes.count
        whole = fairness.fight_to_judge(self._campaign, table.scene)
        fight = whole and fairness.the_fight_alone(whole)
        self.setVisible(fight is not None)
        if fight != self._fight:
            self._fight, self.estimate = fight, Estimate()
            self._propose(None)
        elif was_stopped:
            self._set_to_work()

    def stop(self) -> None:
        """The next `refresh` takes the work up again."""
        self._looked_at = None
        self.work.stop()
        self._timer.stop()
        self._verdicts.save()

    def _judging(self, fight: State) -> Iterator[None]:
        self.estimate = self._verdicts.so_far(fight)
        yield from self._verdicts.judging(fight, self.estimate)

    def _searching(self, wanted: Grade | None) -> Iterator[None]:
        if wanted:
            yield from fairness.proposing(self._campaign, self.estimate, wanted, self.proposals)

    def _propose(self, wanted: Grade | None) -> None:
        self._wanted, self.proposals, self._search = wanted, [], self._searching(wanted)
        self._set_to_work()

    def _apply(self, proposal: Proposal) -> None:
        self._verdicts.keep(proposal.state, proposal.estimate)
        self._turn.session.do(proposal.change)

    def _set_to_work(self) -> None:
        """A search goes on from where it was stopped."""
        if self._fight:
            self.work.start(chain(self._judging(self._fight), self._search), PAUSE_MS)
            self._timer.start()
        else:
            self.work.stop()
        self._show()

    def items(self) -> list[Item]:
        texts: dict[Grade, str] = {"fair": _("Make it fair"), "hard": _("Make it hard")}
        now = self.estimate.grade if self.estimate.is_tight else None
        changes = [
            Item(f"make.{grade}", text, partial(self._propose, grade), enabled=grade != now)
            for grade, text in texts.items()
        ]
        return [*changes, *self._turn.items([aims(self._turn.state)])] if self._fight else []

    def _show(self) -> None:
        if not self.work.is_running:
            self._timer.stop()
        if (state := self._fight) is None:
            return
        with self.redrawn():
            for n, proposal in enumerate(self.proposals):
                card = self.card("proposal", theme.CARD, 7)
                card.prose(proposal.in_words, theme.TEXT)
                apply = partial(self._apply, proposal)
                _describe(card, state, proposal.estimate, chip(f"apply.{n}", _("Apply"), apply))
            if self._wanted:
                self._describe_the_search(self.row("search"))
            card = self.card("now", theme.CARD, 7)
            _describe(card, state, self.estimate, chip("tune", _("Change"), menu=self.items))
            if party(state) and not party(self._turn.state):
                elves = ", ".join(elf.name for elf in party(state))
                card.prose(_("With {names}, as they are now.", names=elves), size=theme.SMALL)
            card.prose(aim_in_words(state, state.aim) if state.aim else "", theme.DIM, theme.SMALL)

    def _describe_the_search(self, line: Form) -> None:
        news = "" if self.proposals else _("No change of number or quality would do.")
        line.prose(_("Trying other foes…") if self.work.is_running else news, stretch=1)
        line.button(chip("no_change", _("Leave it"), partial(self._propose, None)))


def _describe(card: Form, state: State, estimate: Estimate, button: Item) -> None:
    head, small = card.row(), theme.font(12)
    head.text(*verdict_in_words(estimate), theme.font(15, bold=True))
    fights = ngettext("{n} fight", "{n} fights", estimate.fights)
    head.text(fights, theme.DIM, theme.font(theme.SMALL), stretch=1)
    head.button(button)
    for name, share in (
        (fairness.winning_in_words(state), estimate.winning),
        (_("An elf falls"), estimate.losing_an_elf),
    ):
        line = card.row()
        line.text(name, theme.DIM, small, stretch=1)
        line.text(_with_its_margin(share) if estimate.is_known else "", face=small)
