"""All that a fighter can do, or have done to them, when it need not be their turn."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import get_args

from bosque import Option
from rules.espiritu import actions
from rules.espiritu.character.sheet import Fate
from rules.espiritu.combat.groups import can_lead
from rules.espiritu.combat.stunt_moves import can_interfere, open_stunts
from rules.espiritu.gm.house_rules import HouseRules
from rules.espiritu.gm.roster import duplicating, reserves
from rules.espiritu.harm.recovery import RESTS, healed_by_rest
from rules.espiritu.harm.tracks import TRACKS
from rules.espiritu.prompts.draft import Draft
from rules.espiritu.prompts.moves import usual_roll
from rules.espiritu.prompts.open_moves import can_defend_out_of_turn
from rules.espiritu.prompts.replies import Choice, commit
from rules.espiritu.prompts.revealing import fighter_flipped
from rules.espiritu.prompts.story import compel_answers
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import stunt_in_words

USUAL_HITS = range(1, 11)
MOST_NAMED = 3


def stunt_moves(state: State, fighter: Fighter) -> Iterator[Choice]:
    """The stunts that can be used just now, as moves of their own."""
    for stunt, move in open_stunts(state, fighter):
        box = f" ({_('Box {n}', n=move.box)})" if move.box else ""
        yield Option(
            f"use.{fighter.id}.{stunt.key}{move.box or ''}",
            f"{fighter.name}: {stunt.label}{box}",
            commit(move),
            cost=_("{n} FP", n=stunt.cost) * bool(stunt.cost),
            about=stunt_in_words(stunt),
        )
    if can_interfere(state, fighter):
        text = _("{name} interferes", name=fighter.name)
        yield Option(f"interfere.{fighter.id}", text, Draft(actions.Interfere(fighter=fighter.id)))


def fates(*losers: Fighter) -> Iterator[Choice]:
    """Death is never the fate of one who has conceded (EB-32)."""
    has_conceded = any(loser.has_conceded for loser in losers)
    for fate in (fate for fate in get_args(Fate) if not (has_conceded and fate == "dead")):
        decided = commit(*(actions.DecideFate(fighter=loser.id, fate=fate) for loser in losers))
        yield Option(f"fate.{fate}", rule_word(fate), decided, is_chosen=fate == losers[0].fate)


def rests(resting: Sequence[Fighter], house: HouseRules | None = None) -> Choice:
    """Each length says what it would heal."""
    lengths = []
    for length in RESTS:
        healed = [f.consequences[s].name for f in resting for s in healed_by_rest(f, length, house)]
        names = ", ".join(healed[:MOST_NAMED]) + "…" * bool(healed[MOST_NAMED:])
        rest = commit(actions.Rest(length=length, fighters=tuple(f.id for f in resting)))
        heals = f"({names or _('heals nothing')})"
        lengths.append(Option(f"rest.{length}", rule_word(length), rest, cost=heals))
    return Option("rest", _("Rest"), options=tuple(lengths))


def _compels(state: State, fighter: Fighter) -> Choice:
    own = (aspect for aspect in aspects_in(state).values() if aspect.fighter == fighter.id)
    aspects = tuple(Option(a.id, a.name, options=(*compel_answers(state, a),)) for a in own)
    closed = "" if aspects else _("{name} has no aspect.", name=fighter.name)
    return Option("compel", _("Compel"), options=aspects, closed=closed)


def _leaders(state: State, group: Fighter) -> Iterator[Choice]:
    for leader in state.fighters.values() if group.minions else ():
        if can_lead(leader, group):
            is_far = leader.zone != group.zone
            attach = commit(actions.Attach(fighter=group.id, leader=leader.id, force=is_far))
            yield Option(leader.id, leader.name, attach, is_chosen=leader.id == group.leader)
    if group.leader:
        yield Option("nobody", _("Nobody"), commit(actions.Attach(fighter=group.id, leader=None)))


def _reserves(state: State, fighter: Fighter) -> Iterator[Choice]:
    def holding(id: str, text: str, name: str, *held: Fighter) -> Choice:
        edits = (actions.EditFighter(fighter=each.id, changes={"reserve": name}) for each in held)
        return Option(id, text, commit(*edits))

    numbered = (_("Reinforcements") + f" {n}" * (n > 1) for n in count(1))
    fresh = next(name for name in numbered if name not in reserves(state))
    company = [f for f in state.standing if (f.side, f.zone) == (fighter.side, fighter.zone)]
    yield holding("alone", _("As a new group"), fresh, fighter)
    yield holding("company", _("With all their side in this zone"), fresh, *company)
    yield from (holding(name, name, name, fighter) for name in reserves(state))


def _while_standing(state: State, fighter: Fighter) -> Iterator[Choice]:
    key = fighter.id
    yield from stunt_moves(state, fighter)
    if can_defend_out_of_turn(state, fighter):
        yield Option("defend", _("Total defence, out of turn"), commit(actions.Defend(fighter=key)))
    yield Option("roll", _("Roll a skill"), Draft(usual_roll(fighter).but(fighter=key)))
    yield Option("ambush", _("Ambush"), Draft(actions.Ambush(fighter=key)))
    yield _compels(state, fighter)
    if leaders := tuple(_leaders(state, fighter)):
        yield Option("attach", _("Attach to a leader"), options=leaders)
    give_turn = commit(actions.GiveTurn(fighter=key))
    yield Option("give_turn", _("Give the turn"), give_turn, starts_a_group=True)
    for track, text in zip(TRACKS, (_("Deal a physical hit"), _("Deal a mental hit")), strict=True):
        hits = (actions.DealHit(target=key, shifts=n, track=track) for n in USUAL_HITS)
        sizes = tuple(Option(f"hit.{hit.shifts}", str(hit.shifts), commit(hit)) for hit in hits)
        yield Option(f"deal.{track}", text, options=sizes)
    critical = commit(actions.SetCritical(fighter=key, critical=not fighter.critical))
    yield Option("critical", _("Critical bonus"), critical, is_chosen=fighter.critical)
    surprise = commit(actions.SetSurprised(fighter=key, surprised=not fighter.surprised))
    yield Option("surprised", _("Surprised"), surprise, is_chosen=fighter.surprised)
    yield Option("take_out", _("Take out"), commit(actions.SetOut(fighter=key, out=True)))
    yield Option("to_reserve", _("Hold in reserve"), options=tuple(_reserves(state, fighter)))


def fighter_options(state: State, fighter: Fighter) -> Iterator[Choice]:
    key = fighter.id
    if fighter.out:
        yield from fates(fighter)
        back = commit(actions.SetOut(fighter=key, out=False))
        yield Option("bring_back", _("Back into the fight"), back, starts_a_group=True)
    elif not fighter.reserve:
        yield from _while_standing(state, fighter)
    yield Option("hidden", _("Hidden"), fighter_flipped(fighter), is_chosen=fighter.hidden)
    yield rests([fighter], state.options.house)
    if not fighter.player:
        keep = commit(actions.EditFighter(fighter=key, changes={"kept": not fighter.kept}))
        yield Option("kept", _("Keep in the cast"), keep, is_chosen=fighter.kept)
    another = commit(duplicating(state, fighter))
    yield Option("duplicate", _("Duplicate"), another, starts_a_group=True)
    yield Option("remove", _("Remove"), commit(actions.RemoveFighter(fighter=key)))
