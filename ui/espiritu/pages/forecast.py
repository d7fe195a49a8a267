"""Is this fight too hard? The latest forecast, with the one before beside it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from bosque import RuleError
from bosque.simulation.autoplay import MOST_ROUNDS
from bosque.simulation.forecast import Fight, Share
from rules.espiritu.bot.verdict import TOPICS, sides_in_the_fight
from rules.espiritu.character.rule_names import severity_name, side_name
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.character.tracks import SEVERITIES
from rules.espiritu.fairness import the_fight_alone
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import sides
from rules.espiritu.scene.roster import reserves
from ui import theme
from ui.espiritu.translation import _, ngettext
from ui.forecast.charts import Bar, Bars, Histogram, Mosaic, Risks
from ui.forecast.runner import ForecastRun, Runner
from ui.session import Session
from ui.widgets import Item, choice, column, scrolling
from ui.widgets.form import Form

C = TypeVar("C", bound=QWidget)

SIZES = (200, 1000, 5000)


def ending(fight: Fight) -> str:
    if fight.verdict is None:
        return _("Stalemate")
    if fight.verdict.winner is None:
        return _("Nobody is left standing")
    return _("Victory: {side}", side=side_name(fight.verdict.winner))


def _line_up(state: State) -> str:
    heads = Counter[str]()
    for fighter in state.standing:
        heads[fighter.side] += fighter.minions_standing or 1
    ordered = [side for side in sides_in_the_fight(state) if side in heads]
    return " – ".join(f"{side_name(side)} ×{heads[side]}" for side in ordered)


class ForecastPage(QWidget):
    def __init__(self, session: Session, watch: Callable[[ForecastRun, int], object]) -> None:
        super().__init__()
        self._session, self._watch = session, watch
        self._typed_seed: str | None = None
        # The game keeps it, since a change of theme or language makes this page anew.
        self.runner = session.findChild(Runner) or Runner(session)
        self.runner.changed.connect(self.refresh)
        self._size = self.runner.latest.wanted if self.runner.latest else SIZES[1]
        self._form = Form(column(gap=8, margins=(6, 6, 6, 0)))
        self.setLayout(column(scrolling(self._form)))

    def enter(self) -> None:
        """The first visit starts a forecast unasked, if there is a fight to forecast."""
        state = self._session.table.state_to_forecast
        standing = {f.side for f in state.standing if not is_neutral(f.side)}
        if self.runner.latest is None and len(standing) > 1:
            self._run()

    def _run(self) -> None:
        self._session.attempt(self._start)

    def _start(self) -> None:
        seed = self._seed
        if seed and not (seed.isdecimal() and len(seed) < 19):
            raise RuleError(_("The seed must be a whole number."))
        self.runner.run(self._session.table, self._size, int(seed) if seed else None)
        self._typed_seed = None

    @property
    def _seed(self) -> str:
        """The last one stays until another is typed, so the same scene gives the same result."""
        last = str(self.runner.latest.result.seed) if self.runner.latest else ""
        return last if self._typed_seed is None else self._typed_seed

    def _set_size(self, size: int) -> None:
        self._size = size
        self.refresh()

    def _set_seed(self, text: str) -> None:
        self._typed_seed = text
        self.refresh()

    def _main_item(self) -> Item:
        if self.runner.is_running:
            return Item("forecast.cancel", _("Cancel"), self.runner.cancel, "close", ("Esc",))
        return Item("forecast.run", _("Forecast"), self._run, keys=("Return",), look="primary")

    def key_items(self) -> list[Item]:
        latest = self.runner.latest
        watch = partial(self._watch, latest, 0) if latest and latest.fights else None
        return [self._main_item(), Item("forecast.watch", _("Watch a fight"), watch, keys=("V",))]

    def refresh(self) -> None:
        form, runner = self._form, self.runner
        samples = [sample for sample in (runner.previous, runner.latest) if sample]
        with form.redrawn():
            form.title(_("Is this fight too hard?"), 18)
            self._controls(form.row())
            form.prose(
                _(
                    "Bots are not players. They play the scene as it stands by the real rules, but"
                    " invent nothing, so take this as a guide."
                )
                + (" " + _("Reserves stay out.") if reserves(self._session.table.state) else "")
            )
            cards = form.row(gap=8)
            longest = max((n for sample in samples for n in sample.result.rounds), default=0)
            for sample in samples:
                key = "latest" if sample is runner.latest else "previous"
                self._card(cards.card(key, stretch=1), sample, key, longest)
            form.space()

    def _controls(self, line: Form) -> None:
        latest = self.runner.latest
        if latest and self.runner.is_running:
            bar = _chart(line, QProgressBar, "forecast.progress", _("Progress"), stretch=1)
            bar.setRange(0, latest.wanted)
            bar.setValue(len(latest.fights))
            bar.setFormat(_("{n} of {all}", n=len(latest.fights), all=latest.wanted))
        else:
            sizes = {n: ngettext("{n} fight", "{n} fights", n) for n in SIZES}
            line.button(choice("forecast.size", sizes, self._size, self._set_size))
            line.text(_("Seed"), theme.DIM, theme.font(12))
            seed = line.field("forecast.seed", _("Seed"), self._seed, self._set_seed)
            seed.setFixedWidth(theme.px(72))
            line.space()
        line.button(self._main_item())

    def _card(self, card: Form, sample: ForecastRun, key: str, longest: int) -> None:
        state, result = sample.state, sample.result
        head = card.row()
        head.title(_line_up(state), 16, stretch=1)
        if key == "previous":
            head.text(_("Before"), theme.DIM, theme.font(12))
        elif the_fight_alone(state) != the_fight_alone(self._session.table.state_to_forecast):
            head.text(_("Out of date"), theme.HARM_TEXT, theme.font(12))
        about = ngettext(
            "From round {round}. {n} fight, seed {seed}.",
            "From round {round}. {n} fights, seed {seed}.",
            result.fights,
            round=state.round,
            seed=result.seed,
        )
        card.text(about, theme.DIM, theme.font(theme.SMALL))
        if result.fights:
            self._wins(card, sample, key)
        if result.rounds:
            low, median, high = map(result.rounds_at, (0.1, 0.5, 0.9))
            card.caption(
                _(
                    "Rounds: about {median}, mostly {low} to {high}",
                    median=median,
                    low=low,
                    high=high,
                )
            )
            _chart(card, Histogram, f"{key}.rounds", _("Rounds")).present(result.rounds, longest)
        if result.tallies:
            self._risks(card, sample, key)
        if result.fights:
            self._mosaic(card, sample, key)
        card.space()

    def _wins(self, card: Form, sample: ForecastRun, key: str) -> None:
        result, numbers = sample.result, sides(sample.state)
        counts = [(side_name(s), theme.side_colour(numbers[s]), n) for s, n in result.wins.items()]
        undecided = {_("Nobody"): result.draws, _("Stalemate"): result.stalemates}
        counts += [(name, theme.DIM, n) for name, n in undecided.items() if n]
        card.caption(_("Chance of winning, with its 95 % margin"))
        bars = [Bar(name, colour, Share(n, result.fights)) for name, colour, n in counts]
        _chart(card, Bars, f"{key}.wins", _("Chance of winning")).present(bars)
        if result.stalemates:
            card.prose(
                _(
                    "A stalemate: the sides can't reach each other, or it lasts {n} rounds.",
                    n=MOST_ROUNDS,
                )
            )

    def _risks(self, card: Form, sample: ForecastRun, key: str) -> None:
        tallies = [sample.result.tallies[topic] for topic in TOPICS]
        rows = [(sample.state.fighter(who).name, [t[who] for t in tallies]) for who in tallies[0]]
        card.caption(_("Chance of falling, and of each consequence"))
        columns = [_("Out"), *map(severity_name, SEVERITIES)]
        _chart(card, Risks, f"{key}.risks", _("Chance of falling")).present(columns, rows)

    def _mosaic(self, card: Form, sample: ForecastRun, key: str) -> None:
        def describe(number: int) -> str:
            fight = sample.fights[number]
            rounds = ngettext("{n} round", "{n} rounds", fight.rounds)
            return f"{_('Fight {n}', n=number + 1)} · {ending(fight)} · {rounds}"

        colours = {side: theme.side_colour(number) for side, number in sides(sample.state).items()}
        winners = (fight.verdict.winner if fight.verdict else None for fight in sample.fights)
        make = partial(Mosaic, describe, partial(self._watch, sample))
        mosaic = card.place(("mosaic", id(sample)), make)
        mosaic.setObjectName(f"{key}.fights")
        mosaic.setAccessibleName(_("Each square is a fight. Click one to watch it."))
        mosaic.present([colours.get(side or "", theme.FAINT) for side in winners], sample.wanted)


def _chart(form: Form, kind: type[C], id: str, name: str, stretch: int = 0) -> C:
    chart = form.place(kind, kind, stretch)
    chart.setObjectName(id)
    chart.setAccessibleName(name)
    return chart
