"""One samurai's player, from making them to their last blow."""

from dataclasses import dataclass, replace
from typing import Any

from bosque import Action, Option, RuleError, Seat, Table
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.prompts.options import Blank
from rules.blood_honor.seats import asking
from rules.blood_honor.seats.secrets import as_known_to
from rules.blood_honor.state import State
from ui.blood_honor.phone import reading, risks
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Buttons, Entry, Look, Page, Story, Tab, Words
from ui.web.phone import Move, Phone, confirming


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
        self._wagers: dict[str, int] = {}

    @property
    def _known(self) -> State:
        return as_known_to(self.table.state, self.seat)

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        match reply:
            case risks.Considering():
                self._wagers[reply.who] = reply.wagers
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
                return Move(reply.action.but(**{reply.field: words}))
            case _:
                return Move(asking.as_own_draft(reply, self._id))
        return None

    def played(self, move: Move) -> None:
        if isinstance(move.action, actions.Wager):
            self._wagers.pop(move.action.who, None)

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
        own = state.character(self._id)
        banner, play = self._play(state)
        sheet = Tab("sheet", _("Sheet"), list(reading.sheet(own)))
        is_struck = bool(state.blows) and state.blows[0].target == self._id
        giri = lore.name_in(lore.GIRI, own.giri or "")
        return Page(own.name, [play, sheet, *rest], giri, honour, banner, is_struck)

    def _play(self, state: State) -> tuple[str, Tab]:
        risk, seat = state.risk, self._id
        banner = lore.name_in(lore.KINDS, risk.kind) if risk else ""
        blocks: list[Block] = [Words(risk.about if risk else "", "title")]
        foot: list[Option[Any]] = []
        if asked := asking.compel(state, seat) or asking.at_the_table(state, seat):
            banner, (more, foot) = asked.question, risks.question_blocks(state, seat, asked)
            blocks += [risks.results(state, risk)] if risk and risk.stage != "staking" else []
            blocks += more
        elif risk and risk.stage == "staking":
            for entrant in asking.staking_for(state, seat):
                more, seal = risks.staking_blocks(
                    state, seat, entrant, self._wagers.get(entrant.who, 0)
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
        worded = [
            replace(each, reply=risks.Worded(each.reply, "text", "words"))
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
