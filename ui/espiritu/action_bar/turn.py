"""The action being put together, or else the last roll, which can still be changed."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Any

from PySide6.QtCore import QObject, Signal

from bosque import RuleError
from bosque.dice import Typed
from rules.espiritu import actions
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.combat.spells import find_spell, opposition
from rules.espiritu.events import Event
from rules.espiritu.play import AgainstTheRules
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.far_foes import approaches
from rules.espiritu.rolling.amending import starting_point
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.rolling.odds import blank_roll
from rules.espiritu.state import Fighter, State
from rules.espiritu.views.sentences import tell
from ui.espiritu.translation import _
from ui.session import Session

Rolled = (
    actions.Attack
    | actions.AttackObject
    | actions.Run
    | actions.Guard
    | actions.Manoeuvre
    | actions.SkillRoll
    | actions.FirstAid
    | actions.Treat
    | actions.Ambush
    | actions.Interfere
)

#: Events that come between a roll and its outcome.
ASIDES = ("steps", "block_counts", "mounts", "dismounts", "casts", "marks_mental_box")
FIGHTER_FIELDS = ("target", "protect", "guard", "patient")
ZONE_FIELDS = ("to", "step", "step_after", "zone", "link", "push")


def named(action: Rolled | None, fields: Sequence[str]) -> list[str]:
    """The ids that an action has in these fields, if it has them."""
    own = vars(action) if action else {}  # Pydantic is slow to say that a field is missing.
    return [value for field in fields if (value := own.get(field))]


def roller(state: State, action: Rolled) -> Fighter | None:
    """Most rolls are the current fighter's. Those out of turn name their own."""
    return state.fighters.get(next(iter(named(action, ["fighter"])), state.turn or ""))


class Turn(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.draft: Rolled | None = None
        #: The last roll's action, the state that it started from, and its event.
        self.last: tuple[Rolled, State, Event] | None = None
        self.last_in_words = ""
        #: The draft's roll with blank dice, for its sums.
        self.preview: Event | None = None
        self.refusal: RuleError | None = None
        #: Why the draft is not what was asked for.
        self.note = ""
        #: A suggested move that takes no roll. Enter makes it.
        self.offer: actions.AnyAction | None = None
        self._moment: object = None
        #: The foe who was too far to strike, while the draft is what was offered instead.
        self.far_foe: str | None = None

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def subject(self) -> tuple[Rolled, State, Event | None] | None:
        """What the tags, the modifiers and the dice apply to just now."""
        return (self.draft, self.state, self.preview) if self.draft else self.last

    @property
    def actor(self) -> Fighter | None:
        return None if self.state.pending else self.state.actor

    def sync(self) -> None:
        """A draft outlives the GM's edits, but not its turn or anything that it names."""
        state, table = self.state, self.session.table
        if self.offer:
            self.offer, self.note = None, ""
        moment = (state.round, state.turn, state.pending)
        there = all(
            key in state.fighters for key in named(self.draft, (*FIGHTER_FIELDS, "fighter"))
        )
        if (
            moment != self._moment
            or not there
            or not all(map(state.map.has, named(self.draft, ZONE_FIELDS)))
        ):
            self.draft, self.note, self.far_foe = None, "", None
        self._moment, self.last = moment, None
        if named(self.draft, ["spell"]) and not (
            state.actor
            and {s.name for s in state.actor.spells} >= set(named(self.draft, ["spell"]))
        ):
            self.draft = None
        if self.draft:
            aspects = aspects_in(state)
            sides = (field for field in ("tags", "defence_tags") if hasattr(self.draft, field))
            self.draft = self.draft.but(
                **{f: tuple(t for t in getattr(self.draft, f) if t in aspects) for f in sides}
            )
        if roll := table.open_roll():
            step = next(step for step in table.steps() if step.rolled)
            events = list(dropwhile(lambda event: not event.roll, table.events(step)))
            event, outcome = events[0], next(e for e in events[1:] if e.type not in ASIDES)
            self.last_in_words = f"{tell(event).text}. {tell(outcome).text}"
            self.last = (roll.action, starting_point(roll)[0], event)
        self._try_draft()

    def _try_draft(self) -> None:
        self.preview = self.refusal = None
        if self.draft is None:
            return
        try:
            self.preview = blank_roll(self.state, self.draft)
        except RuleError as refusal:
            self.refusal = refusal
            with suppress(RuleError):
                self.preview = blank_roll(self.state, self.draft.but(force=True))

    @property
    def can_force(self) -> bool:
        return isinstance(self.refusal, AgainstTheRules) or bool(self.draft and self.draft.force)

    def start(
        self,
        draft: Rolled | None,
        note: str = "",
        offer: actions.AnyAction | None = None,
        far_foe: str | None = None,
    ) -> None:
        self.draft, self.note, self.offer, self.far_foe = draft, note, offer, far_foe
        self._try_draft()
        self.changed.emit()

    def change(self, **fields: Any) -> None:
        if self.draft:
            self.start(self.draft.but(**fields))
        elif self.last:
            self.session.amend(self.last[0].but(**fields))

    def retype(self, dice: Sequence[Typed]) -> bool:
        """Correct each side's latest dice, which after a reroll are not its first."""
        if self.last is None:
            return False
        action, _state, event = self.last
        sides = zip((event.roll, event.against), dice, strict=False)
        slots = {side.slot: typed for side, typed in sides if side and typed}
        return self.session.amend(action, [slots.get(n) for n in range(max(slots, default=0) + 1)])

    def commit(self, action: actions.AnyAction, dice: Sequence[Typed] = ()) -> bool:
        """A refusal leaves the draft as it was."""

        def play() -> None:
            self.session.table.do(action, dice)
            self.draft, self.note, self.far_foe = None, "", None

        return self.session.attempt(play)

    # What a click or a key means

    def chosen_step(self) -> dict[str, str | None]:
        """The step that goes with the next action. A zone clicked first counts, if it is near."""
        draft, actor = self.draft, self.actor
        if isinstance(draft, actions.Run) and actor and draft.to in steps_for(self.state, actor):
            return {"step": None if self.note else draft.to}
        if isinstance(draft, actions.Stepping) and not isinstance(draft, actions.Attack):
            return {"step": draft.step, "step_after": draft.step_after}
        return {}

    @property
    def chased(self) -> Fighter | None:
        return self.state.fighters.get(self.far_foe or "")

    def aim_at(self, target: Fighter, skill: str | None = None) -> None:
        actor, state = self.actor, self.state
        if actor is None:
            return
        step = self.chosen_step().get("step")
        from_there = open_moves.likely_attack(state, actor.but(zone=step), target) if step else None
        if skill:
            attack = open_moves.attack_with(state, actor, target, skill)
        elif from_there and not from_there.step:
            attack = from_there.but(step=step)
        else:
            attack = open_moves.likely_attack(state, actor, target)
        is_asked_twice = self.chased == target
        if not (attack or skill or open_moves.is_archer(actor) or is_asked_twice) and target.zone:
            first = approaches(state, actor, target).first
            self.start(first, self._too_far(target, first), far_foe=target.id)
            return
        skill = skill or ("arco" if open_moves.is_archer(actor) else "combate")
        self.start(attack or actions.Attack.model_validate({"target": target.id, "skill": skill}))

    def _too_far(self, foe: Fighter, instead: Rolled | None) -> str:
        if not isinstance(instead, actions.Run):
            shoots = _("{name} is too far to strike. Enter shoots.", name=foe.name)
            return shoots if instead else _("{name} is too far to strike.", name=foe.name)
        if instead.to == foe.zone:
            return _("{name} is too far to strike. Enter runs there.", name=foe.name)
        zone = self.state.map.zone(instead.to).label
        return _("{name} is too far to strike. Enter runs to {zone}.", name=foe.name, zone=zone)

    def pick_fighter(self, fighter: Fighter) -> bool:
        """Says whether the click was the action's, and not just a selection."""
        actor, draft = self.actor, self.draft
        if actor is None or fighter.out:
            return False
        fighter = self.state.fighters.get(fighter.leader or "", fighter)
        is_aimed = isinstance(draft, actions.Attack) and (
            draft.spell or draft.skill not in ("combate", "arco")
        )
        if is_aimed and fighter.side != actor.side:
            self.change(target=fighter.id, defence_tags=(), defence_stunts=())
        elif isinstance(draft, actions.FirstAid) and fighter.side == actor.side:
            self.change(patient=fighter.id, step=self.guarding(fighter)["step"], step_after=None)
        elif isinstance(draft, actions.Manoeuvre):
            self.change(**self.manoeuvre_on(fighter, spell=draft.spell))
        elif (
            isinstance(draft, actions.Guard) and fighter.side == actor.side and fighter is not actor
        ):
            self.change(**self.guarding(fighter))
        elif fighter.side != actor.side:
            self.aim_at(fighter)
        else:
            return False
        return True

    def pick_zone(self, zone: str) -> None:
        actor, draft = self.actor, self.draft
        if actor is None:
            return
        if isinstance(draft, actions.Manoeuvre) and not (draft.target or draft.remove):
            self.change(zone=None if zone == draft.zone else zone)
        elif isinstance(draft, actions.Stepping) and zone in steps_for(self.state, actor):
            when = "step_after" if draft.step_after else "step"
            self.change(**{when: None if getattr(draft, when) == zone else zone})
        else:
            self.start(actions.Run(to=zone) if zone != actor.zone else None)

    def guarding(self, ally: Fighter) -> dict[str, str | None]:
        actor = self.actor
        by_spell = isinstance(self.draft, actions.Guard) and self.draft.spell
        needs_step = (
            not by_spell and actor is not None and ally.zone in steps_for(self.state, actor)
        )
        return {
            "protect": ally.id,
            "link": None,
            "object": None,
            "step": ally.zone if needs_step else None,
            "step_after": None,
        }

    def manoeuvre_on(
        self, target: Fighter | None, zone: str | None = None, spell: str | None = None
    ) -> dict[str, object]:
        """On a foe it is opposed. On anyone or anything else it has a difficulty."""
        actor, defence, difficulty = self.actor, None, open_moves.USUAL_DIFFICULTY
        is_opposed = target and actor and target.side != actor.side
        if actor and spell:
            cast = find_spell(actor, spell)
            defence = opposition(self.state, cast) if is_opposed else None
            difficulty = difficulty if cast.difficulty is None else cast.difficulty
        elif actor and target and is_opposed:
            defence = open_moves.likely_defence(self.state, actor, target)
        aim = {"target": target.id if target else None, "zone": zone, "push": None}
        unmarked = {
            "defence_tags": (),
            "defence_stunts": (),
            "defence_modifier": 0,
            "defence_boost": 0,
        }
        return {
            **aim,
            **unmarked,
            "defence": defence,
            "difficulty": None if defence else difficulty,
        }

    def next_target(self, by: int) -> None:
        """The arrow keys go through whatever the draft can be aimed at."""
        actor, draft, state = self.actor, self.draft, self.state
        if actor is None:
            return
        if isinstance(draft, actions.Run) and not self.note:
            goals = open_moves.run_goals(state, actor)
            if goals:
                self.change(to=_after(goals, draft.to, by))
            return
        is_block = isinstance(draft, actions.Guard | actions.FirstAid)
        fighters = (
            open_moves.allies_at_hand(state, actor)
            if is_block
            else open_moves.targets_of(state, actor)
        )
        if fighters:
            now = self.chased.id if self.chased else next(iter(named(draft, FIGHTER_FIELDS)), None)
            self.pick_fighter(state.fighter(_after([fighter.id for fighter in fighters], now, by)))


def _after(ids: list[str], now: str | None, by: int) -> str:
    return ids[(ids.index(now) + by) % len(ids)] if now in ids else ids[0]
