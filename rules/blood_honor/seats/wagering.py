"""A seat's prompt before the reveal, for one roller at a time: the samurai or their troop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bosque import Option
from rules.blood_honor import actions
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.state import Entrant, Risk, State
from rules.blood_honor.moves import awaiting, staking
from rules.blood_honor.prompts import stakes
from rules.blood_honor.prompts.options import ActionBlank, ActionOption, why_not
from rules.blood_honor.risk import odds, pools
from rules.blood_honor.seats.draft import RiskDraft, ShowRoller
from rules.blood_honor.seats.permissions import is_move_of, own_only
from rules.blood_honor.seats.sections import SeatPrompt, Section
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording


def own_rollers(state: State, risk: Risk, seat: str) -> list[Entrant]:
    return [each for each in risk.entrants if state.leader(each.who).id == seat]


def prompt(state: State, risk: Risk, seat: str, draft: RiskDraft) -> SeatPrompt:
    """For a seat that has a roller in the risk."""
    own, awaited = own_rollers(state, risk, seat), awaiting.awaited(state)
    picked = [each for each in own if each.who == draft.roller]
    due = [each for each in own if each.who in awaited]
    entrant = (picked or due or own)[0]
    asked = _Wagering(state, risk, entrant, draft).prompt()
    if len(own) == 1:
        return asked
    rollers = [
        Option(
            f"roller.{each.who}",
            wording.name(state, each.who),
            ShowRoller(each.who),
            is_chosen=each is entrant,
        )
        for each in own
    ]
    return asked.with_sections(main=[Section(rollers)])


class _Wagering:
    def __init__(self, state: State, risk: Risk, entrant: Entrant, draft: RiskDraft) -> None:
        self.state, self.risk, self.entrant = state, risk, entrant
        self.seat = state.leader(entrant.who).id
        self.roller = stakes.roller(state, risk, entrant)
        self.gathering = staking.still_gathering(state, risk)
        self.wager = self._open_wager(draft)
        self.wagers = int(self.wager.value) if self.wager else entrant.wagers or 0

    def _open_wager(self, draft: RiskDraft) -> ActionBlank | None:
        """None while the roller has no wager to make."""
        blank = self.roller.wager
        if blank is None or not is_move_of(self.state, blank.action, self.seat):
            return None
        most = blank.limits[1]
        if most == 0:
            return None
        text = _("Wagers, said aloud") if self.risk.is_open else _("Wagers, in secret")
        return replace(blank, text=text, value=min(int(draft.values.get(blank.id, 0)), most))

    def prompt(self) -> SeatPrompt:
        choices = list(self._sources())
        if self.roller.target:
            choices += self._target(self.roller.target)
        if self.wager:
            choices.append(self.wager)
        asked = SeatPrompt(
            lore.name_in(lore.KINDS, self.risk.kind),
            hint=self._hint(),
            confirm=self._confirm(),
            notes=tuple(filter(None, self._notes())),
            warning=self._warning(),
        )
        return asked.with_sections(main=[Section(choices)], extras=[Section(self._luck())])

    def _sources(self) -> Iterator[Option[Any]]:
        roller = self.roller
        arms = [each for line in roller.arms for each in line]
        ticks = [*roller.virtue, *roller.ticks, *roller.lists, *roller.injuries, *arms]
        yield from own_only(self.state, self.seat, ticks)
        shared = roller.shared_dice
        if shared and is_move_of(self.state, shared.action, self.seat):
            most = max(pools.shared_dice(self.state, roller.who), int(shared.value))
            yield replace(shared, limits=(0, most))

    def _target(self, target: ActionOption) -> list[ActionOption]:
        return own_only(self.state, self.seat, [replace(target, about=help.meaning("target"))])

    def _luck(self) -> list[ActionOption]:
        """BH-32. Until the wager is sealed, the rules keep it closed."""
        luck = self.roller.luck
        if luck is None:
            return []
        return own_only(self.state, self.seat, luck.options or [luck])

    def _hint(self) -> str:
        entrant = self.entrant
        if entrant.who in self.gathering:
            return _("Both duellists gather their dice, and then the larger pool sets the wager.")
        if self.wager and self.risk.kind == "mass_murder" and not entrant.aimed:
            return _("Pick a secret target, and wager.")
        if self.wager:
            return _("Tick what gives you dice, and set some aside as wagers.")
        if self.risk.kind == "mass_murder" and not entrant.aimed:
            return _("Pick your secret target.")
        if entrant.sealed:
            return _("Sealed: {wagers}", wagers=sentences.wager_words(self.wagers))
        awaited = awaiting.awaited(self.state)
        if entrant.who in awaited:
            return _("Tick what gives you dice, and set some aside as wagers.")
        return wording.waits_for([wording.name(self.state, who) for who in awaited])

    def _confirm(self) -> ActionOption | None:
        who = self.entrant.who
        if who in self.gathering:
            dice = sentences.dice_words(self.roller.dice)
            done = actions.FinishGathering(who=who)
            return Option("gathered", _("My dice are gathered"), done, cost=dice)
        if self.wager is None:
            return None
        action, cost = self.wager.filled(self.wagers), sentences.wager_words(self.wagers)
        if who != self.seat:
            cost = f"{wording.name(self.state, who)}: {cost}"
        elif stakes.no_virtue(self.state, self.risk, [self.entrant]):
            cost = _("{wagers}, with no Virtue", wagers=cost)
        closed = why_not(self.state, action)
        return Option("seal", _("Seal the wager"), action, cost=cost, closed=closed)

    def _warning(self) -> str:
        if self.risk.kind == "duel":
            return stakes.unfair_wager(self.state, self.risk, self.wagers)
        if self.risk.kind == "seppuku":
            return wording.oath_warning(self.state.character(self.seat))
        return stakes.no_virtue(self.state, self.risk, [self.entrant])

    def _notes(self) -> Iterator[str]:
        entrant, roller = self.entrant, self.roller
        left = roller.dice - self.wagers
        yield _(
            "Pool: {pool}. You roll {dice}, and make 10 in {chance}",
            pool=roller.dice,
            dice=sentences.dice_words(left),
            chance=wording.percent(odds.chance(left), with_fraction=False),
        )
        if entrant.faces:
            yield f"{' '.join(map(str, entrant.faces))} = {entrant.total}"
        if entrant.target:
            yield _("Target: {name}", name=wording.name(self.state, entrant.target))
        if self.wager and self.risk.kind == "duel" and not self._warning():
            yield stakes.fair_limit(self.state, self.risk)
        for term in roller.imposed:
            yield f"{stakes.imposed_words(term)}. {lore.about(lore.SOURCES, term.kind)}"
        if roller.free_wagers:
            yield sentences.free_words(roller.free_wagers)
        if self.wager:
            yield self.wager.about
