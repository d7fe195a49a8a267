"""A roll against the ladder or against a character, on a turn or in a scene of talk (W-2, W-32)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal, Self

from bosque import Option, RuleError, Seat
from bosque.model import Id, Label
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import LADDER, Skill, skill_name
from rules.espiritu.combat import defence
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.targets import USUAL_DIFFICULTY, best_skill
from rules.espiritu.drafts.choices import rung_name, skill_choice, skills_by_rank
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Draft,
    Drafted,
    FightOption,
    Naming,
    OnATurn,
    Reply,
    RollAtHand,
    Situation,
)
from rules.espiritu.drafts.options import drafting_button, one_of, setting
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.ground.clocks import is_decided, mark_after_a_roll, rival_of
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Opposed
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.ground import Clock
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Call, Modifier
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.story.call_for_rolls import calls_for, note_answered
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt, Purpose
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.translation import N_, _

SENTENCES = {
    "rolls": Sentence(N_("{who} makes a roll"), "heading", plural=N_("{who} make a roll")),
    "rolls_against": Sentence(
        N_("{who} rolls against {whom}"), "heading", plural=N_("{who} roll against {whom}")
    ),
    "succeeds": Sentence(N_("Success. Shifts: {value}"), "good"),
    "ties": Sentence(N_("It is a tie")),
}
MOST_OPPONENTS = 30
USUAL_RUNGS = range(6)


class SkillRoll(Opposed, Drafted, OnATurn):
    """Against a difficulty or, with a target, against their defence."""

    type: Literal["skill_roll"] = "skill_roll"
    skill: Skill
    difficulty: Modifier = 0
    #: Anyone, at any time, and at the cost of no turn. Without it the actor spends theirs.
    fighter: FighterId | None = None
    #: What it is for. For a GM's character the players aren't told, unless it is shared.
    about: Label = ""
    about_shared: bool = False
    #: The GM alone is told of it.
    secret: bool = False
    #: G-13, G-14: the clock that its shifts fill, or the roller's own in a contest.
    towards: Id | None = None

    players_fields = ("skill", "fighter", "about", "towards", *STEP_FIELDS, *ROLLERS_FIELDS)
    place_in_the_bar: ClassVar[int] = 100

    def play(self, play: Play) -> None:
        """Another character meets it with the same skill, unless a defence is named."""
        roller = play.state.fighter(self.fighter) if self.fighter else play.actor
        target = play.state.fighter(self.target) if self.target else None
        if target is roller:
            raise RuleError(_("Nobody rolls against themselves. Give a difficulty."))
        if self.spell or (not target and (self.defence or self.defence_tags)):
            raise RuleError(_("A skill roll takes no spell, and a defence only with a target."))
        clock = play.state.clock(self.towards) if self.towards else None
        is_a_contest = clock is not None and _check_towards(play, clock, target)
        first, is_label_private = len(play.events), not (roller.is_a_players or self.about_shared)
        with stepping(play, roller, self) as actor:
            attempt = Attempt(actor, self.skill)
            if target and is_a_contest:
                roll, against = _exchange(play, self, actor, target)
            elif target:
                skill = self.defence or self.skill
                roll, against = defence.contest(play, self, attempt, target, skill)
            else:
                roll, against = rolls.alone(play, self, attempt), rolls.difficulty(self.difficulty)
            play.say(
                "rolls_against" if target else "rolls",
                actor,
                target,
                roll=roll,
                against=against,
                words=self.about,
                words_are_private=is_label_private,
                ruling=not self.fighter,
            )
            _say_how_it_went(play, actor, roll, against, "" if is_label_private else self.about)
            if clock:
                mark_after_a_roll(play, clock, roll.total - against.total)
        if self.secret:
            play.keep_secret(first)
        else:
            note_answered(play, roller, self.skill)
        if play.state.parry and not self.is_unseen_by(play.state, None):
            play.state = play.state.but(parry=None)

    def is_unseen_by(self, state: State, seat: Seat) -> bool:
        """With the GM's seat, it says whether the players as a whole can't see it."""
        others = (state.fighters.get(id) for id in (self.fighter, self.target) if id and id != seat)
        return self.secret or any(each and is_concealed(state, each) for each in others)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def spends_a_turn(self) -> bool:
        return self.fighter is None

    @property
    def leaves_roll_open(self) -> bool:
        return self.fighter is not None

    @property
    def is_secret(self) -> bool:
        return self.secret

    @property
    def naming(self) -> Naming | None:
        if self.fighter is None:
            return None
        return Naming("about", _("What is it for?"), self.about, is_required=False)

    def _call_in(self, state: State) -> Call | None:
        calls = calls_for(state, self.fighter or "")
        return next((call for call in calls if call.skill == self.skill), None)

    def mover(self, state: State) -> str | None:
        """In a fight, a player rolls out of turn only when asked to."""
        if self.fighter and not (state.is_talk or self._call_in(state)):
            return None
        return super().mover(state)

    def completed_for(self, state: State, mover: str) -> Self:
        call = self._call_in(state)
        return self.but(**dict(call)) if call else self.but(difficulty=USUAL_DIFFICULTY)

    def chances(self, state: State, roll: Event) -> Chances:
        is_enough = partial(succeeds, is_opposed=bool(roll.against and roll.against.dice))
        return {"succeeds": chance_that(roll.roll, roll.against, is_enough)}

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return drafting_button(cls, "skill_roll", _("Other roll"), situation)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        return Draft(usual_roll(actor).but(**situation.chosen_step))

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        yield from skill_choice(roller, self)
        yield from _opposition(state, roller, self)
        yield from _clock_choice(state, self)
        yield from secrecy(roller, self)

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        yield from _opposition(roll.state, roller, self)
        yield from _clock_choice(roll.state, self)
        yield from secrecy(roller, self)

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        """Pointing at the opponent again, or at the roller, goes back to the ladder."""
        if self.fighter is None:
            return None
        is_another = fighter.id not in (self.fighter, self.target)
        return rolled_against(fighter if is_another else None, difficulty=USUAL_DIFFICULTY)


def succeeds(total: int, needed: int, is_opposed: bool) -> bool:
    """W-2: matching a difficulty is a bare success. EB-2: matching a character achieves nothing."""
    return total > needed if is_opposed else total >= needed


def _check_towards(play: Play, clock: Clock, target: Fighter | None) -> bool:
    """Says whether it is a contest's."""
    if is_decided(play.state, clock):
        play.refuse(_("“{name}” has already run its course.", name=clock.name))
    is_a_contest = rival_of(play.state, clock) is not None
    if is_a_contest and target is None:
        raise RuleError(_("In a chase both sides roll. Say who the other is."))
    return is_a_contest


def _racing(runner: Fighter, skill: str, other: Fighter) -> Attempt:
    """G-14: a rider adds their mount's Speed."""
    mount = runner.riding if skill == "cabalgar" else None
    speed = rolls.term("speed", mount.speed) if mount else ()
    purpose: Purpose = "run" if skill in ("atletismo", "cabalgar") else "other"
    return Attempt(runner, skill, purpose, other, speed)


def _exchange(play: Play, roll: SkillRoll, runner: Fighter, rival: Fighter) -> tuple[Sum, Sum]:
    """In a race, the rival runs or rides as they can, unless their skill is named."""
    is_a_race = roll.skill in ("atletismo", "cabalgar")
    skill = roll.defence or (racing_skill(rival) if is_a_race else roll.skill)
    own, other = _racing(runner, roll.skill, rival), _racing(rival, skill, runner)
    return rolls.opposed(play, roll, own, other)


def racing_skill(runner: Fighter) -> str:
    return "cabalgar" if runner.riding else "atletismo"


def next_exchange(state: State, clock: Clock) -> SkillRoll | None:
    """None if it is no contest, has been won, or has lost one of its runners."""
    rival = rival_of(state, clock)
    if rival is None or is_decided(state, clock):
        return None
    own, other = (state.fighters.get(each.runner or "") for each in (clock, rival))
    if own is None or other is None:
        return None
    return SkillRoll(
        fighter=own.id,
        skill=racing_skill(own),
        target=other.id,
        defence=racing_skill(other),
        towards=clock.id,
    )


def _clock_choice(state: State, roll: SkillRoll) -> Iterator[FightOption]:
    """A contest's clock needs an opponent, so only a roll that has one is offered it."""
    clocks = [
        clock
        for clock in state.clocks
        if clock.id == roll.towards
        or not (is_decided(state, clock) or (rival_of(state, clock) and not roll.target))
    ]
    if clocks:
        names = {None: _("No clock")} | {c.id: _("Towards “{name}”", name=c.name) for c in clocks}
        choice = one_of("towards", "towards", names, roll.towards)
        yield replace(choice, is_chosen=roll.towards is not None)


def _say_how_it_went(play: Play, roller: Fighter, roll: Sum, against: Sum, about: str) -> None:
    shifts = roll.total - against.total
    has_won = succeeds(roll.total, against.total, against.dice is not None)
    outcome = "succeeds" if has_won else "fails" if shifts else "ties"
    play.say(outcome, roller, value=max(shifts, 0), name=about)


def usual_roll(fighter: Fighter) -> SkillRoll:
    skill = best_skill(fighter)
    return SkillRoll(skill=skill, difficulty=USUAL_DIFFICULTY)


def called_roll(call: Call) -> SkillRoll:
    return SkillRoll(skill=call.skill).but(**dict(call))


def rolled_against(
    target: Fighter | None, defence: str | None = None, difficulty: int = 0
) -> Change:
    """What the last opponent had added goes with them."""
    nothing = {"defence_tags": (), "defence_stunts": (), "defence_boost": 0, "defence_modifier": 0}
    chosen = {"target": target and target.id, "defence": defence, "difficulty": difficulty}
    return Change(nothing | chosen)


def rungs(roll: SkillRoll, ranks: Iterable[int], prefix: str = "rung.") -> tuple[FightOption, ...]:
    chosen = None if roll.target else roll.difficulty
    return tuple(
        Option(
            f"{prefix}{n}", rung_name(n), rolled_against(None, difficulty=n), is_chosen=n == chosen
        )
        for n in ranks
    )


def _opposition(state: State, roller: Fighter, roll: SkillRoll) -> Iterator[FightOption]:
    """A rung of the ladder, or another character and then their skill."""
    others = [
        Option[Reply](f"against.{f.id}", f.name, rolled_against(f), is_chosen=f.id == roll.target)
        for f in state.standing[:MOST_OPPONENTS]
        if f.id != roller.id
    ]
    someone = [Option("character", _("A character"), options=tuple(others))] if others else []
    target = state.fighters.get(roll.target or "")
    what = target.name if target else rung_name(roll.difficulty)
    opposition = Option(
        "difficulty", _("vs {what}", what=what), options=(*rungs(roll, LADDER, ""), *someone)
    )
    # Out of turn, the rungs of the ladder have buttons of their own.
    yield opposition if roll.fighter else up_front(opposition)
    if target:
        skill = roll.defence or roll.skill
        skills = skills_by_rank(target).items()
        defences = tuple(setting(key, text, key == skill, defence=key) for key, text in skills)
        yield Option("defence", skill_name(skill), options=defences)


def secrecy(roller: Fighter, roll: SkillRoll) -> Iterator[FightOption]:
    keep = setting("secret", _("Secret"), roll.secret, secret=not roll.secret)
    yield replace(keep, about=_("For the GM alone"))
    if not (roller.is_a_players or roll.secret):
        is_shared = roll.about_shared
        tell = setting("about_shared", _("Say what for"), is_shared, about_shared=not is_shared)
        yield replace(tell, about=_("The players are told what this roll is for"))
