"""What a player may add to a roll once the dice are seen (EB-29)."""

from collections.abc import Mapping

from bosque import RuleError, Seat
from bosque.model import Json
from bosque.seats import check_fields, not_yours
from rules.espiritu.model.actions import (
    ROLLERS_FIELDS,
    AnyAction,
    Extras,
    Opposed,
    Rolling,
    SceneAction,
)
from rules.espiritu.model.aspects import find_aspect
from rules.espiritu.model.companions import seat_of
from rules.espiritu.model.state import State
from rules.espiritu.moves.amending import starting_point
from rules.espiritu.moves.open_rolls import LastRoll
from rules.espiritu.moves.story.party_roll import PartyRoll, part_of
from rules.espiritu.moves.story.skill_roll import SkillRoll
from rules.espiritu.scene.line_up import present_party
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.scene.odds import blank_roll
from rules.espiritu.seats.knowledge import as_known_to
from rules.espiritu.translation import _
from rules.espiritu.views.known import aliases_for, check_seat

DEFENDERS_FIELDS = ("defence_tags", "defence_boost", "defence_stunts")


def is_the_roller(start: State, action: Rolling, seat: Seat) -> bool:
    return seat_of(start, action.doer(start)) == seat


def has_a_side_in(start: State, action: Rolling, seat: Seat) -> bool:
    return is_the_roller(start, action, seat) or seat_of(start, action.opponent) == seat


def is_settled(roll: LastRoll) -> bool:
    """Whether the GM has ruled on what came of it. Only the GM can change it then."""
    return any(as_scene_action(since).settles_the_outcome for since in roll.since)


def amendment_of(action: Rolling, changes: Mapping[str, object]) -> Json:
    """As a seat says it: the changes, and of the rest only what names the roll."""
    kind = type(action)
    required = {name for name, field in kind.model_fields.items() if field.is_required()}
    named = {"type", "rerolls", *required, *changes}
    if action.own_fighter:
        named.add("fighter")
    return action.but(**changes).model_dump(mode="json", include=named)


def amendment_of_a_part(part: Rolling) -> PartyRoll:
    """The amendment by which one roller changes their own part of the party's roll."""
    own = Extras().but(tags=part.tags, boost=part.boost, stunts=part.stunts)
    assert isinstance(part, SkillRoll) and part.fighter
    return PartyRoll(skill=part.skill, extras={part.fighter: own})


def authorized_amendment(roll: LastRoll, action: AnyAction, seat: Seat) -> SceneAction:
    check_seat(roll.now, seat)
    start, old = starting_point(roll), roll.action
    if isinstance(old, PartyRoll) and isinstance(action, PartyRoll) and not old.secret:
        return _authorized_extras(start, old, action, str(seat))
    if not (isinstance(old, Rolling) and isinstance(action, type(old))):
        raise not_yours()
    if old.is_secret or not has_a_side_in(start, old, seat):
        raise not_yours()
    if is_settled(roll):
        raise RuleError(_("That roll has been settled. Only the GM can change it now."))
    is_defence, aliases = not is_the_roller(start, old, seat), aliases_for(start, seat)
    was = aliases.outward(old)
    new = _with_own_part(was, action, is_defence)
    _check_the_rest(action, new)
    _check_what_is_added(was, new, is_defence, as_known_to(start, seat))
    return _with_own_part(old, aliases.inward(action), is_defence)


def own_late_dice(roll: LastRoll, action: AnyAction, seat: Seat) -> tuple[int, ...]:
    """The place of the last dice that the seat's side throws, if it may type its own."""
    if not (isinstance(action, Rolling) and roll.now.fighter(str(seat)).own_dice):
        return ()
    start = starting_point(roll)
    event = blank_roll(start, action)
    side = event.roll if is_the_roller(start, action, seat) else event.against
    return (side.slot,) if side and side.dice else ()


def _own_fields(action: Rolling, is_defence: bool) -> tuple[str, ...]:
    if not is_defence:
        return action.late_fields
    if isinstance(action, Opposed) and action.defences_to_choose_from:
        return ("defence", *DEFENDERS_FIELDS)
    return DEFENDERS_FIELDS


def _with_own_part(old: Rolling, new: Rolling, is_defence: bool) -> Rolling:
    """The roll with the fields that a side has given. It can't know, or touch, the others."""
    own = new.model_fields_set & set(_own_fields(old, is_defence))
    given = {name: value for name, value in new if name in own}
    had = {each for each in old.rerolls if each.defence == is_defence}
    asked = [each for each in new.rerolls if each not in old.rerolls]
    rerolls = (*old.rerolls, *asked) if had <= set(new.rerolls) else ()
    return old.but(**given, rerolls=rerolls)


def _check_the_rest(given: Rolling, kept: Rolling) -> None:
    """A field that isn't the seat's is left out, or repeats what anyone can see of the roll."""
    may_be_repeated = {*(kept.players_fields or ()), *DEFENDERS_FIELDS, "defence"}
    as_kept, fields = dict(kept), type(given).model_fields
    for name, value in given:
        is_repeated = name in may_be_repeated and value == as_kept[name]
        if not (is_repeated or name in ("type", "rerolls") or value == fields[name].default):
            raise RuleError(_("Only the GM can set “{field}”.", field=name))


def _check_what_is_added(old: Rolling, new: Rolling, is_defence: bool, known: State) -> None:
    """Nothing that has been spent is taken back, and each new aspect is one that the seat knows."""
    had, has = old.extras(is_defence), new.extras(is_defence)
    earlier, again = new.rerolls[: len(old.rerolls)], new.rerolls[len(old.rerolls) :]
    only_adds = (
        earlier == old.rerolls
        and all(each.defence == is_defence for each in again)
        and has.boost >= had.boost
        and set(has.tags) >= set(had.tags)
        and set(has.stunts) >= set(had.stunts)
    )
    if not only_adds:
        raise RuleError(_("Only the GM can take back what has been spent on a roll."))
    for key in (*sorted(set(has.tags) - set(had.tags)), *(each.aspect for each in again)):
        find_aspect(known, key)


def _authorized_extras(start: State, old: PartyRoll, new: PartyRoll, seat: str) -> PartyRoll:
    if new.extras.keys() != {seat} or seat not in (elf.id for elf in present_party(start)):
        raise not_yours()
    check_fields(new, "skill", "extras")
    check_fields(new.extras[seat], *ROLLERS_FIELDS)
    aliases, known = aliases_for(start, seat), as_known_to(start, seat)
    before, after = aliases.outward(part_of(old, seat)), part_of(new, seat)
    _check_what_is_added(before, after, is_defence=False, known=known)
    given = aliases.inward(new.extras[seat])
    own = old.extras.get(seat, Extras())
    own = own.but(tags=given.tags, boost=given.boost, stunts=given.stunts)
    return old.but(extras=old.extras | {seat: own})
