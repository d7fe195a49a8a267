"""The situation at a table, and what is left of a draft when the game changes."""

from dataclasses import replace

from bosque import ReadOnlyTable, Seat
from bosque.references import Refers, with_ids
from bosque.seats import digest
from maps.model import ZONE
from rules.espiritu.character.ids import FIGHTER
from rules.espiritu.character.schools import known_spells
from rules.espiritu.drafts.draft import Change, Draft, Drafted, RollAtHand, Situation
from rules.espiritu.model.actions import Extras, field_of_side
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.state import State
from rules.espiritu.moves.amending import starting_point
from rules.espiritu.moves.open_rolls import LastRoll, events_from, result_of
from rules.espiritu.moves.story.party_roll import PartyRoll, part_of
from rules.espiritu.scene.line_up import present_party
from rules.espiritu.views.sentences import tell

#: Events that come between a roll and its outcome.
ASIDES = (
    "steps",
    "block_counts",
    "mounts",
    "dismounts",
    "casts",
    "wields",
    "marks_mental_box",
    "small_deed",
    "takes_prop",
    "drops_prop",
    "hands_over",
)


def situation_at(table: ReadOnlyTable, before: Situation | None = None) -> Situation:
    now = Situation(table.state, last=last_roll(table), scene=table.scene)
    return replace(now, draft=carried_over(before, now)) if before else now


def _is_the_same_zone(was: State, now: State, id: str) -> bool:
    """An id can pass to another zone, as the players' numbers do when one is revealed."""
    is_in_both = was.map.has(id) and now.map.has(id)
    return is_in_both and was.map.zone(id).shape == now.map.zone(id).shape


def _ids_in(action: Drafted, kind: Refers) -> list[str]:
    found: list[str] = []

    def noted(id: str) -> str:
        found.append(id)
        return id

    with_ids(action, kind, noted)
    return found


def _is_the_same_blow(before: Situation, now: Situation) -> bool:
    """Whether a hit waits in both, from one roll that may have been tagged in between."""
    if not (before.state.pending and now.state.pending and before.last and now.last):
        return False
    return before.last.id == now.last.id and before.state.pending.target == now.state.pending.target


def carried_over(before: Situation, now: Situation) -> Draft:
    """A draft outlives the GM's edits, but not its turn or anything that it names."""
    draft, action, was, state = before.draft, before.action, before.state, now.state
    aspects = aspects_in(state)
    if before.scene != now.scene:
        return Draft()
    if (was.round, was.turn, was.waiting_for) != (state.round, state.turn, state.waiting_for):
        if _is_the_same_blow(before, now):
            return Draft(way=draft.way, typed=draft.typed)
        return Draft()
    if draft.suggestion or (draft.compel and draft.compel not in aspects):
        return Draft()
    if action is None:
        return draft
    spells = {spell.name for spell in known_spells(state.actor)} if state.actor else set()
    still_holds = (
        state.fighters.keys() >= set(_ids_in(action, FIGHTER))
        and all(_is_the_same_zone(was, state, id) for id in _ids_in(action, ZONE))
        and action.spell_cast in (None, *spells)
    )
    if not still_holds:
        return Draft()
    for is_defence in (False, True):
        if tags := action.extras(is_defence).tags:
            left = tuple(tag for tag in tags if tag in aspects)
            action = action.but(**{field_of_side("tags", is_defence): left})
    return replace(draft, action=action)


def last_roll(table: ReadOnlyTable, seat: Seat = None) -> RollAtHand | None:
    """None too if it is the party's, which has a part for each."""
    roll = table.history.open_roll(seat)
    if not (roll and isinstance(roll.action, Drafted)):
        return None
    event, *later = events_from(roll, roll.id)
    outcome = next((each for each in later if each.type not in ASIDES), None)
    told = f"{tell(event).text}. {tell(outcome).text}" if outcome else tell(event).text
    return RollAtHand(roll.action, starting_point(roll), event, told, _id_of(table, roll))


def _id_of(table: ReadOnlyTable, roll: LastRoll) -> str:
    return digest([table.scene, roll.id])


def parts_of_the_party_roll(table: ReadOnlyTable, seat: Seat = None) -> dict[str, RollAtHand]:
    """Each roller's own, by their id, while it can still be changed."""
    roll = table.history.open_roll(seat)
    if not (roll and isinstance(roll.action, PartyRoll)):
        return {}
    start = starting_point(roll)
    _heading, *events = result_of(roll, roll.id, roll.action.type)
    rolled = zip(present_party(start), events, strict=False)
    return {
        elf.id: RollAtHand(part_of(roll.action, elf.id), start, event, id=_id_of(table, roll))
        for elf, event in rolled
    }


def with_part_changed(table: ReadOnlyTable, fighter_id: str, change: Change) -> PartyRoll:
    roll = table.history.open_roll()
    assert roll and isinstance(roll.action, PartyRoll)
    own = roll.action.extras.get(fighter_id, Extras()).but(**change.fields)
    return roll.action.but(extras=roll.action.extras | {fighter_id: own})
