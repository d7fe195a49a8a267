"""One samurai's player, from making them to their last blow."""

from dataclasses import dataclass, replace
from typing import Any

from bosque import Action, Move, Option, RuleError, Seat, Table
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts.options import Blank
from rules.blood_honor.risk import threads
from rules.blood_honor.seats import asking
from rules.blood_honor.seats.secrets import as_known_to
from ui.blood_honor.phone import reading, risks
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Buttons, Entry, Look, Page, Story, Tab, Words
from ui.web.phone import Phone, confirming


@dataclass(frozen=True)
class TurnTo:
    step: int


@dataclass(frozen=True)
class Filled:
    """One of the guide's blanks, by its id. It is looked up afresh, in the latest draft."""

    blank: str


class SamuraiPhone(Phone):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._id, self._step = str(seat), 0
        #: By the risk's number, and the roller.
        self._wagers: dict[tuple[int, str], int] = {}
        #: The risk on the page, and those that waited for this seat when it was made.
        self._risk, self._waiting = threads.OUTSIDE, list[int]()

    @property
    def _known(self) -> State:
        return as_known_to(self.table.state, self.seat)

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        match reply:
            case risks.Considering():
                self._wagers[self._risk, reply.who] = reply.wagers
            case risks.Showing():
                self._risk = reply.risk
            case TurnTo():
                self._step = reply.step
            case Filled():
                blank = next(each for each in self._blanks() if each.id == reply.blank)
                return Move(
                    asking.as_own_draft(blank.filled(typed.pop(blank.id, "").strip()), self._id)
                )
            case risks.Worded():
                words = typed.pop(reply.entry, "").strip()
                if not (
                    words
                    or isinstance(
                        reply.action, actions.AddFact | actions.UseAbility | actions.BuyDetail
                    )
                ):
                    raise RuleError(_("Write it in the box first."))
                return self._here(reply.action.but(**{reply.field: words}))
            case _:
                return self._here(asking.as_own_draft(reply, self._id))
        return None

    def _here(self, action: actions.AnyAction) -> Move:
        return Move(threads.named(action, self._risk))

    def _turned(self, state: State) -> State:
        """The page stays on its risk until that closes, or is idle when another begins to wait."""
        every = list(threads.each_in_hand(state))
        waiting = [each.risk_number for each in every if asking.is_awaited(each, self._id)]
        new = [number for number in waiting if number not in self._waiting]
        if new and self._risk not in waiting:
            self._risk = new[0]
        elif self._risk not in threads.numbers(state):
            self._risk = next(iter(waiting), threads.in_hand(state))
        self._waiting = waiting
        return threads.turned_to(state, self._risk)

    def played(self, move: Move) -> None:
        if isinstance(move.action, actions.Wager):
            self._wagers.pop((move.action.risk or 0, move.action.who), None)

    def usual_answer(self) -> Action:
        return asking.usual_answer(self._known, self._id)

    def page(self) -> Page:
        state = self._known
        honour = _("Honour: {n}", n=state.honour)
        rest = [Tab("clan", _("Clan"), list(reading.clan(state))), self.chronicle()]
        if self._id in state.drafts.recruits:
            title = asking.guide(state, self._id).title
            return Page(
                title, [self._making(state), *rest], figure=honour, banner=_("Make your samurai")
            )
        own, state = state.character(self._id), self._turned(state)
        banner, play = self._play(state)
        sheet = Tab("sheet", _("Sheet"), list(reading.sheet(own)))
        is_struck = bool(state.blows) and state.blows[0].target == self._id
        giri = lore.name_in(lore.GIRI, own.giri or "")
        return Page(own.name, [play, sheet, *rest], giri, honour, banner, is_struck)

    def _play(self, state: State) -> tuple[str, Tab]:
        risk, seat = state.risk, self._id
        banner = lore.name_in(lore.KINDS, risk.kind) if risk else ""
        blocks: list[Block] = [
            *risks.switch(state, self._waiting),
            Words(risk.about if risk else "", "title"),
        ]
        foot: list[Option[Any]] = []
        if asked := asking.compel(state, seat) or asking.at_the_table(state, seat):
            banner, (more, foot) = asked.question, risks.question_blocks(state, seat, asked)
            blocks += [risks.results(state, risk)] if risk and risk.stage != "staking" else []
            blocks += more
        elif risk and risk.stage == "staking":
            for entrant in asking.staking_for(state, seat):
                more, seal = risks.staking_blocks(
                    state, seat, entrant, self._wagers.get((self._risk, entrant.who), 0)
                )
                blocks, foot = [*blocks, *more], foot or seal
            blocks.append(risks.others_at_stake(state, seat, risk))
        if not (foot or asking.staking_for(state, seat)):
            blocks += (Story(self.story()[:1]), *self._asides(state))
        return banner, Tab("play", _("Play"), blocks, foot)

    def _asides(self, state: State) -> list[Block]:
        if state.character(self._id).dead:
            return []
        worded: list[Option[Any]] = [*asking.at_any_time(state, self._id)]
        # What an onlooker tells is no part of the risk on the page.
        is_in_it = state.risk and self._id in state.risk.ids
        place = self._risk if is_in_it else threads.OUTSIDE
        worded = [
            replace(each, reply=risks.Worded(threads.named(each.reply, place), "text", "words"))
            for each in worded
            if each.reply
        ]
        return [
            Entry("words", _("What you say or do"), is_long=True),
            Buttons([*worded, *asking.stances(state, self._id)]),
        ]

    def _blanks(self) -> list[Blank[Any]]:
        """A real die for the age points is the GM's to type."""
        blanks = asking.guide(self._known, self._id).steps[self._step].blanks
        return [each for each in blanks if isinstance(each.action, actions.DraftSamurai)]

    def _making(self, state: State) -> Tab:
        guide, at = asking.guide(state, self._id), self._step
        step = guide.steps[at]
        blocks: list[Block] = [
            Words(f"{at + 1}/{len(guide.steps)} · {step.title}", "title"),
            Words(step.about, "dim"),
            *(
                Entry(each.id, each.text, each.value or "", reply=Filled(each.id))
                for each in self._blanks()
            ),
        ]
        for choice in step.choices:
            look: Look = "list" if any(each.about for each in choice.options) else "chips"
            blocks.append(Buttons(choice.options, look, f"{choice.text} {choice.cost}".strip()))
        blocks += (Words(step.virtues), *(Words(why, "harm") for why in guide.mistakes_in(step)))
        foot: list[Option[Any]] = [Option("back", _("Back"), TurnTo(at - 1))] * bool(at)
        finish = confirming(guide.finish.text, guide.finish.reply, guide.finish.closed)
        foot.append(
            confirming(_("Next"), TurnTo(at + 1)) if step is not guide.steps[-1] else finish
        )
        return Tab("play", _("Play"), blocks, foot)
