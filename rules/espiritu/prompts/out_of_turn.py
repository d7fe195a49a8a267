"""All that a fighter can do, or have done to them, when it need not be their turn."""

from collections.abc import Iterator
from itertools import count
from typing import get_args

from bosque import Option
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.character.sheet import Fate
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.drafts.draft import Draft, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.groups import can_lead
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.ambush import Ambush
from rules.espiritu.moves.fight.total_defence import Defend, can_defend_out_of_turn
from rules.espiritu.moves.gm.attach import Attach
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.moves.gm.remove_fighter import RemoveFighter
from rules.espiritu.moves.gm.rulings import GiveTurn, SetCritical, SetOut, SetSurprised
from rules.espiritu.moves.harm.deal_hit import DealHit
from rules.espiritu.moves.harm.decide_fate import DecideFate
from rules.espiritu.moves.harm.rest import rests
from rules.espiritu.moves.story.compel import compel_answers
from rules.espiritu.moves.story.skill_roll import usual_roll
from rules.espiritu.prompts.ground.clocks import chases_by
from rules.espiritu.prompts.open_moves import stunt_options
from rules.espiritu.prompts.revealing import fighter_flipped
from rules.espiritu.scene.roster import reserves
from rules.espiritu.translation import _

USUAL_HITS = range(1, 11)


def fates(*losers: Fighter) -> Iterator[FightOption]:
    """Death is never the fate of one who has conceded (EB-32)."""
    has_conceded = any(loser.has_conceded for loser in losers)
    for fate in (fate for fate in get_args(Fate) if not (has_conceded and fate == "dead")):
        decided = commit(*(DecideFate(fighter=loser.id, fate=fate) for loser in losers))
        yield Option(f"fate.{fate}", rule_word(fate), decided, is_chosen=fate == losers[0].fate)


def _compels(state: State, fighter: Fighter) -> FightOption:
    own = (aspect for aspect in aspects_in(state).values() if aspect.fighter == fighter.id)
    aspects = tuple(Option(a.id, a.name, options=(*compel_answers(state, a),)) for a in own)
    closed = "" if aspects else _("{name} has no aspect.", name=fighter.name)
    return Option("compel", _("Compel"), options=aspects, closed=closed)


def _leaders(state: State, group: Fighter) -> Iterator[FightOption]:
    for leader in state.fighters.values() if group.minions else ():
        if can_lead(leader, group):
            is_far = leader.zone != group.zone
            attach = commit(Attach(fighter=group.id, leader=leader.id, force=is_far))
            yield Option(leader.id, leader.name, attach, is_chosen=leader.id == group.leader)
    if group.leader:
        yield Option("nobody", _("Nobody"), commit(Attach(fighter=group.id, leader=None)))


def _reserves(state: State, fighter: Fighter) -> Iterator[FightOption]:
    def holding(id: str, text: str, name: str, *held: Fighter) -> FightOption:
        edits = (EditFighter(fighter=each.id, changes={"reserve": name}) for each in held)
        return Option(id, text, commit(*edits))

    numbered = (_("Reinforcements") + (f" {n}" if n > 1 else "") for n in count(1))
    fresh = next(name for name in numbered if name not in reserves(state))
    company = [f for f in state.standing if (f.side, f.zone) == (fighter.side, fighter.zone)]
    yield holding("alone", _("As a new group"), fresh, fighter)
    yield holding("company", _("With all their side in this zone"), fresh, *company)
    yield from (holding(name, name, name, fighter) for name in reserves(state))


def _while_standing(state: State, fighter: Fighter) -> Iterator[FightOption]:
    key = fighter.id
    yield from stunt_options(state, fighter)
    if can_defend_out_of_turn(state, fighter):
        yield Option("defend", _("Total defence, out of turn"), commit(Defend(fighter=key)))
    yield Option("roll", _("Roll a skill"), Draft(usual_roll(fighter).but(fighter=key)))
    yield Option("ambush", _("Ambush"), Draft(Ambush(fighter=key)))
    yield chases_by(state, fighter)
    yield _compels(state, fighter)
    if leaders := tuple(_leaders(state, fighter)):
        yield Option("attach", _("Attach to a leader"), options=leaders)
    give_turn = commit(GiveTurn(fighter=key))
    yield Option("give_turn", _("Give the turn"), give_turn, starts_a_group=True)
    for track, text in zip(TRACKS, (_("Deal a physical hit"), _("Deal a mental hit")), strict=True):
        hits = (DealHit(target=key, shifts=n, track=track) for n in USUAL_HITS)
        sizes = tuple(Option(f"hit.{hit.shifts}", str(hit.shifts), commit(hit)) for hit in hits)
        yield Option(f"deal.{track}", text, options=sizes)
    critical = commit(SetCritical(fighter=key, critical=not fighter.critical))
    yield Option("critical", _("Critical bonus"), critical, is_chosen=fighter.critical)
    surprise = commit(SetSurprised(fighter=key, surprised=not fighter.surprised))
    yield Option("surprised", _("Surprised"), surprise, is_chosen=fighter.surprised)
    yield Option("take_out", _("Take out"), commit(SetOut(fighter=key, out=True)))
    yield Option("to_reserve", _("Hold in reserve"), options=tuple(_reserves(state, fighter)))


def fighter_options(state: State, fighter: Fighter) -> Iterator[FightOption]:
    key = fighter.id
    if fighter.out:
        yield from fates(fighter)
        back = commit(SetOut(fighter=key, out=False))
        yield Option("bring_back", _("Back into the fight"), back, starts_a_group=True)
    elif not fighter.reserve:
        yield from _while_standing(state, fighter)
    yield Option("hidden", _("Hidden"), fighter_flipped(fighter), is_chosen=fighter.hidden)
    yield rests([fighter], state.options.house)
    if not fighter.is_a_players:
        keep = commit(EditFighter(fighter=key, changes={"kept": not fighter.kept}))
        yield Option("kept", _("Keep in the cast"), keep, is_chosen=fighter.kept)
    if fighter.companion_of:
        return
    another = commit(duplicating(state, fighter))
    yield Option("duplicate", _("Duplicate"), another, starts_a_group=True)
    yield Option("remove", _("Remove"), commit(RemoveFighter(fighter=key)))
