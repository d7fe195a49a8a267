"""A stunt that is a move of its own: going first, clearing a box, or countering."""

from collections.abc import Iterator
from typing import Literal

from bosque import Option, RuleError
from bosque.model import Name
from rules.espiritu.character.boxes import with_box
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Box
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import Effect, Stunt, in_full
from rules.espiritu.combat.hits import land_hit
from rules.espiritu.combat.order import cut_in
from rules.espiritu.drafts.draft import AtAnyTime, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.groups import carriers
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.rolling.costs import is_used_up, spend
from rules.espiritu.rolling.fate_points import can_pay
from rules.espiritu.translation import N_, _

SENTENCES = {
    "uses_stunt": Sentence(
        N_("{who} uses {name}{cost}"), "heading", plural=N_("{who} use {name}{cost}")
    ),
}


class UseStunt(SceneAction, AtAnyTime):
    type: Literal["use_stunt"] = "use_stunt"
    fighter: FighterId
    stunt: Name
    box: Box | None = None

    players_fields = ("fighter", "stunt", "box")
    is_open_during_a_hit = True
    outlasts_an_amendment = True

    def play(self, play: Play) -> None:
        fighter, state = play.able(self.fighter), play.state
        found = [(stunt, effect) for stunt, effect in _usable(fighter) if stunt.key == self.stunt]
        if not found:
            raise RuleError(
                _("{name} has no stunt “{stunt}”.", name=fighter.name, stunt=self.stunt)
            )
        stunt, effect = min(found, key=lambda pair: bool(_obstacle(state, fighter, pair[1])))
        if obstacle := _obstacle(state, fighter, effect):
            raise RuleError(obstacle)
        foe = _foe(state, fighter)
        spend(play, fighter, stunt, foe)
        play.state = play.state.but(last_paid=state.last_paid)  # This is no cost of the last roll.
        play.say(
            "uses_stunt",
            fighter,
            name=stunt.name,
            what="stock" if stunt.id else "",
            value=stunt.cost,
        )
        if effect.kind == "act-first":
            cut_in(play, fighter)
        elif effect.kind == "clear-box":
            box = self.box or max(fighter.marked(effect.track))
            if box not in fighter.marked(effect.track):
                raise RuleError(_("That box is not marked."))
            play.change(fighter, stress=with_box(fighter, effect.track, box, marked=False))
            play.say("box_healed", fighter, value=box)
        elif foe and state.parry:
            shifts = max(effect.n, 0) or state.parry.margin
            play.change(fighter, critical=False)
            play.say("hits", fighter, foe, value=shifts)
            land_hit(play, Hit(target=foe.id, shifts=shifts, attacker=fighter.id))

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        return open_stunts(state, fighter)

    def as_option(self, state: State) -> FightOption:
        fighter = state.fighter(self.fighter)
        stunt = next(each for each in map(in_full, fighter.stunts) if each.key == self.stunt)
        box = f" ({_('Box {n}', n=self.box)})" if self.box else ""
        return Option(
            f"use.{fighter.id}.{stunt.key}{self.box or ''}",
            f"{fighter.name}: {stunt.label}{box}",
            commit(self),
            cost=_("{n} FP", n=stunt.cost) if stunt.cost else "",
            about=stunt_in_words(stunt),
        )


def _usable(fighter: Fighter) -> Iterator[tuple[Stunt, Effect]]:
    for kind in ("counter", "clear-box", "act-first"):
        yield from fighter.effects(kind)


def _foe(state: State, fighter: Fighter) -> Fighter | None:
    parry = state.parry
    foe = state.fighters.get(parry.attacker) if parry and parry.defender == fighter.id else None
    return foe if foe and foe.in_play and fighter.critical else None


def _obstacle(state: State, fighter: Fighter, effect: Effect) -> str | None:
    if effect.kind == "clear-box":
        return None if fighter.marked(effect.track) else _("No box is marked.")
    if state.waiting_for:
        return _("Not in the middle of an action.")
    if effect.kind == "counter":
        return (
            None
            if _foe(state, fighter)
            else _("That takes a critical just won with Melee in defence.")
        )
    is_yet_to_act = (
        fighter.status != "done" and fighter.id != state.turn and fighter.id not in carriers(state)
    )
    return (
        None
        if is_yet_to_act
        else _("{name} is not waiting for a turn this round.", name=fighter.name)
    )


def open_stunts(state: State, fighter: Fighter) -> Iterator[UseStunt]:
    for stunt, effect in _usable(fighter) if fighter.in_play else ():
        is_there = can_pay(state, fighter, stunt.cost) and not is_used_up(
            fighter, stunt, _foe(state, fighter)
        )
        if is_there and not _obstacle(state, fighter, effect):
            for box in fighter.marked(effect.track) if effect.kind == "clear-box" else (None,):
                yield UseStunt(fighter=fighter.id, stunt=stunt.key, box=box)
