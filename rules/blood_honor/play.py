"""One action being played: the state so far, its dice, and the events that it has caused."""

from typing import Any

from bosque import BasePlay, Die, Roll, RuleError
from rules.blood_honor.model.events import Event, Who
from rules.blood_honor.model.sheet import MOST_LISTED, Character
from rules.blood_honor.model.state import RISK_DRAFTS, Entrant, Fact, Risk, Stage, State
from rules.blood_honor.risk import threads
from rules.blood_honor.risk.real_dice import FACES, FirstDie
from rules.blood_honor.translation import N_, _

D6 = Die(FACES)

AWAITED: dict[Stage, str] = {
    "staking": N_("The wagers are not revealed yet."),
    "tie": N_("The GM must first break the tie."),
    "outcome": N_("The victor must first say who is hit."),
    "draw": N_("The offer of a draw needs an answer."),
    "naming": N_("The duel must first be given a name."),
    "opening": N_("The victor must first pick who spends first."),
    "spending": N_("The wagers are being spent."),
    "done": N_("This risk is over."),
}


class Play(BasePlay[State, Event]):
    #: The dice of this action so far. Each has its own stream, however the others were typed.
    _thrown = 0
    #: The risk that the last event was in.
    _told_of = threads.OUTSIDE

    def change(self, **fields: object) -> None:
        self.state = self.state.but(**fields)

    def put(self, character: Character) -> None:
        self.change(characters=self.state.characters | {character.id: character})

    def put_entrant(self, entrant: Entrant) -> None:
        self.change(risk=self.risk().with_entrant(entrant))

    def note(self, type: str, who: str | None = None, *others: str, **fields: Any) -> None:
        named = self.state.who(who) if who else Who()
        rest = tuple(self.state.who(other) for other in others)
        number = threads.in_hand(self.state)
        risk = number if self.state.aside and number != self._told_of else 0
        self._told_of = number
        self.events.append(Event(type=type, who=named, others=rest, risk=risk, **fields))

    def establish(self, text: str, who: str | None) -> None:
        """The chronicle keeps the older facts."""
        if text:
            fact = Fact(text=text, who=self.state.leader(who).name if who else "")
            self.change(facts=(*self.state.facts, fact)[-MOST_LISTED:])

    def roll(self, count: int) -> tuple[int, ...]:
        return self.throw(count, needs_faces=True).faces

    def throw(self, count: int, *, needs_faces: bool = False) -> Roll:
        """One roller's dice. They have no faces if they were typed as their total."""
        if count <= 0:
            return Roll(total=0)
        names = [str(self._thrown + n) for n in range(count)]
        self._thrown += count
        first = self.dice.roll(FirstDie(pool=count, needs_faces=needs_faces), names[0])
        if len(first.faces) != 1:
            return first
        faces = (first.total, *(self.dice.roll(D6, name).total for name in names[1:]))
        return Roll(total=sum(faces), faces=faces)

    def risk(self, *stages: Stage) -> Risk:
        """The open risk, which must be at one of these stages if any are given."""
        risk = self.state.risk
        if risk is None:
            raise RuleError(_("No risk is under way."))
        if stages and risk.stage not in stages:
            raise RuleError(_(AWAITED[risk.stage]))
        return risk

    def living(self, who: str) -> Character:
        character = self.state.character(who)
        if character.dead:
            raise RuleError(_("{name} is dead.", name=character.name))
        return character

    def check_no_blow(self) -> None:
        if self.state.blows:
            name = self.state.leader(self.state.blows[0].target).name
            raise RuleError(_("The blow against {name} needs an answer first.", name=name))

    def clear_risk(self) -> None:
        """Make way for what comes next. Unspent wagers never hold the story up."""
        self.check_no_blow()
        if self.state.risk:
            self.risk("opening", "spending", "done")
            self.close_risk()

    def make_way(self, named: int | None) -> None:
        """G-27: lay the risk in hand aside, or close it if it is over.

        A script that plays one risk at a time names none, and expects unspent wagers to lapse.
        """
        state, stage = self.state, self.state.risk.stage if self.state.risk else None
        is_lone = named is None and not state.aside
        lapses = is_lone and stage in (None, "opening", "spending", "done")
        if not state.mass_murder and (lapses or (stage == "done" and not state.blows)):
            self.clear_risk()
        self.state = threads.turned_to(self.state, threads.OUTSIDE)

    def close_risk(self) -> None:
        """What was typed for the chronicle goes into it, and the risk's other drafts lapse."""
        drafts = self.state.drafts
        if told := drafts.texts.get("narrate"):
            self.note("narrated", text=told)
        self.change(risk=None, drafts=drafts.without(*RISK_DRAFTS))

    def check_peace(self) -> None:
        if self.state.mass_murder:
            raise RuleError(_("End the mass murder first."))

    def use_up(self, who: str, use: str) -> None:
        character = self.state.character(who)
        if not character.uses_left(use):
            raise RuleError(_("{name} has no such use left.", name=character.name))
        self.put(character.but(used=character.used | {use: character.used.get(use, 0) + 1}))
