"""A block, for a fighter, an object or a way out: EB-22 to EB-25."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Literal

from bosque import RuleError
from bosque.model import Name
from maps.compass import label_from
from maps.model import ZoneId
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import Skill
from rules.espiritu.combat.movement import step_to, stepping
from rules.espiritu.combat.spells import cast, reach_of
from rules.espiritu.combat.targets import (
    allies_at_hand,
    can_be_helped,
    foes_of,
    is_archer,
    ways_out,
)
from rules.espiritu.drafts.choices import skill_choice
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Draft,
    Drafted,
    FightOption,
    Naming,
    OnATurn,
    Reply,
    Situation,
)
from rules.espiritu.drafts.options import Fields, among, change, drafting_button, next_of, setting
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, SceneAction, Stepping
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Block, Fighter, State
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.odds import Chances, blank_roll, chance_that
from rules.espiritu.translation import N_, _

SENTENCES = {
    "blocks": Sentence(
        N_("{who} blocks for {whom}"), "heading", plural=N_("{who} block for {whom}")
    ),
    "guards_link": Sentence(
        N_("{who} guards the way to {zone}"), "heading", plural=N_("{who} guard the way to {zone}")
    ),
    "guards_object": Sentence(
        N_("{who} guards {name}"), "heading", plural=N_("{who} guard {name}")
    ),
    "block_stands": Sentence(N_("Block of {value}")),
}


class Guard(Drafted, Stepping, OnATurn):
    type: Literal["block"] = "block"
    protect: FighterId | None = None
    object: Name | None = None
    link: ZoneId | None = None
    skill: Skill = "combate"
    spell: Name | None = None

    players_fields = ("protect", "object", "link", "skill", "spell", *STEP_FIELDS, *ROLLERS_FIELDS)
    place_in_the_bar: ClassVar[int] = 30

    def play(self, play: Play) -> None:
        if [self.protect, self.object, self.link].count(None) != 2:
            raise RuleError(_("A block guards one thing: a fighter, an object or a link."))
        with stepping(play, play.actor, self) as blocker:
            here = play.state.zone_of(blocker)
            skill, reach = self.skill, 0
            protected = play.state.fighter(self.protect) if self.protect else None
            if self.spell:
                spell = cast(
                    play, blocker, self.spell, "block", protected.zone if protected else None
                )
                skill, reach = spell.skill, reach_of(play.state, blocker, spell)
            elif protected:
                _check_beside(play, blocker, protected)
            beyond = play.state.map.zone(self.link) if self.link else None
            link = play.state.map.link(here.id, beyond.id) if beyond else None
            if beyond and not link:
                raise RuleError(_("{a} has no link to {b}.", a=here.label, b=beyond.label))
            roll = rolls.alone(play, self, Attempt(blocker, skill, "block"))
            guarded = self.model_dump(include={"protect", "object", "link"})
            play.change(
                blocker,
                block=Block(
                    total=roll.total, round=play.state.round, zone=here.id, reach=reach, **guarded
                ),
            )
            event = "blocks" if protected else "guards_link" if beyond else "guards_object"
            play.say(
                event,
                blocker,
                protected,
                zone=beyond,
                name=self.object or "",
                roll=roll,
                secret=bool(link and link.secret),
            )
            play.say("block_stands", blocker, value=roll.total, secret=play.events[-1].secret)

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def spell_cast(self) -> str | None:
        return self.spell

    @property
    def aimed_at(self) -> str | None:
        return self.protect

    @property
    def naming(self) -> Naming | None:
        if self.protect or self.link:
            return None
        return Naming("object", _("Name the object"), self.object or "")

    def chances(self, state: State, roll: Event) -> Chances:
        """Against the nearest foe's best weapon, as it would be with no tags."""
        if self.link:
            return {"barrier": chance_that(roll.roll, None, lambda total, _none: total > 0)}
        guarded = state.fighter(self.protect or state.turn or "")
        if not (foes := foes_of(state, guarded)):
            return {}
        foe = foes[0]
        skill = "arco" if is_archer(foe) and foe.zone != guarded.zone else "combate"
        blow = blank_roll(
            state.but(turn=foe.id), Attack(target=guarded.id, skill=skill, force=True)
        )
        return {"stops": chance_that(roll.roll, blow.roll, lambda block, total: total <= block)}

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        for ally in state.standing:
            if (
                actor.zone
                and (ally.side, ally.zone) == (actor.side, actor.zone)
                and ally is not actor
            ):
                yield Guard(protect=ally.id)

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return drafting_button(cls, "block", _("Block"), situation)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        state = situation.state
        if allies := allies_at_hand(state, actor):
            return Draft(Guard().but(**guarding(state, actor, allies[0])))
        return Draft(Guard(link=next(iter(ways_out(state, actor.zone)), None)))

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        yield up_front(_guarded(state, roller, self))
        yield from skill_choice(roller, self)

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        actor = situation.actor
        if actor and fighter is not actor and can_be_helped(fighter, actor):
            return Change(guarding(situation.state, actor, fighter, self.spell))
        return None

    def pointed_at_way(self, beyond: str) -> Reply:
        return change(protect=None, object=None, link=beyond, step=None)

    def next_target(self, situation: Situation, actor: Fighter, by: int) -> Reply | None:
        return next_of(situation, allies_at_hand(situation.state, actor), by) or change()


def _check_beside(play: Play, blocker: Fighter, protected: Fighter) -> None:
    if protected.id == blocker.id:
        raise RuleError(_("Nobody can block for themselves. That is total defence."))
    if protected.zone != blocker.zone:
        play.refuse(
            _(
                "{name} must be in the same zone as {other}.",
                name=blocker.name,
                other=protected.name,
            )
        )
        # A block lasts only while the two are together, so forcing one brings the blocker over.
        play.change(blocker, zone=protected.zone)


def guarding(state: State, actor: Fighter, ally: Fighter, spell: str | None = None) -> Fields:
    step = None if spell else step_to(state, actor, ally)
    return {"protect": ally.id, "link": None, "object": None, "step": step, "step_after": None}


def _guarded(state: State, actor: Fighter, action: Guard) -> FightOption:
    nothing: Fields = {"protect": None, "link": None, "object": None}
    friends = [f for f in state.standing if f.side == actor.side]
    allies = (
        setting(f.id, f.name, f.id == action.protect, **guarding(state, actor, f, action.spell))
        for f in (friends if action.spell else allies_at_hand(state, actor))
    )
    exits = dict.fromkeys(ways_out(state, action.step or actor.zone))
    ways = (
        setting(
            f"link.{zone}",
            _("The way to {zone}", zone=label_from(state.map, action.step or actor.zone, zone)),
            zone == action.link,
            **nothing | {"link": zone},
        )
        for zone in exits | dict.fromkeys(filter(None, [action.link]))
    )
    thing = setting("object", _("An object"), not (action.protect or action.link), **nothing)
    choice = among("guarded", *allies, *ways, thing)
    return replace(choice, text=state.fighter(action.protect).name) if action.protect else choice
