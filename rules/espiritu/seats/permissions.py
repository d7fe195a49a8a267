"""What a player may do, and with which fields. Anything that isn't named here is the GM's."""

from collections.abc import Callable
from typing import Any

from bosque import PLAYERS, Dice, RuleError, Seat
from bosque.seats import check_fields, not_yours
from rules.espiritu import actions, engine
from rules.espiritu.actions import AnyAction
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.prompts.aiming import manoeuvre_on
from rules.espiritu.prompts.open_moves import USUAL_DIFFICULTY
from rules.espiritu.rolling import amending
from rules.espiritu.rolling.aspects import aspects_in, find_aspect
from rules.espiritu.seats.knowledge import as_known_to
from rules.espiritu.state import State
from rules.espiritu.story.records import Call
from rules.espiritu.story.talk import calls_for, part_of, present_party
from rules.espiritu.translation import _
from rules.espiritu.views.known import aliases_for, check_seat

STEP = ("step", "step_after", "mounting")
#: What each side adds to a roll, before the dice or after them.
ROLLERS = ("tags", "boost", "stunts")
DEFENDERS = ("defence", "defence_tags", "defence_boost", "defence_stunts")
CURE = ("box", "mild")
FIELDS: dict[type, tuple[str, ...]] = {
    actions.Attack: ("target", "skill", "spell", *STEP, *ROLLERS),
    actions.AttackObject: ("guard", "skill", *STEP, *ROLLERS),
    actions.Run: ("to", *ROLLERS),
    actions.Guard: ("protect", "object", "link", "skill", "spell", *STEP, *ROLLERS),
    actions.Manoeuvre: (
        *("skill", "spell", "target", "zone", "aspect", "fragile", "remove", "push"),
        *STEP,
        *ROLLERS,
    ),
    actions.SkillRoll: ("skill", "fighter", "about", *STEP, *ROLLERS),
    actions.FirstAid: ("patient", *CURE, *STEP, *ROLLERS),
    actions.Defend: ("fighter", *STEP),
    actions.Pass: STEP,
    actions.Wait: (),
    actions.StepIn: ("fighter",),
    actions.UseStunt: ("fighter", "stunt", "box"),
    actions.Interfere: ("fighter", "skill", *ROLLERS),
    actions.Absorb: ("consequences",),
    actions.OfferConcession: ("terms",),
    actions.Advance: ("fighter", "kind", "old", "new"),
    actions.Concede: ("accepted",),
    actions.Compel: ("aspect", "accepted"),
    actions.WriteNotes: ("fighter", "text"),
    actions.TellTheGm: ("fighter", "text"),
}


def mover(state: State, action: AnyAction) -> str | None:
    hit = state.pending
    match action:
        case actions.Absorb() | actions.OfferConcession():
            return hit.target if hit and not hit.concession_offered else None
        case actions.Concede():
            return hit.attacker if hit and hit.concession_offered else None
        case actions.Compel():
            aspect = aspects_in(state).get(action.aspect)
            return aspect.fighter if aspect and aspect.id in state.compels else None
        case actions.SkillRoll(fighter=str()):
            return action.fighter if state.is_talk or _call_for(state, action) else None
    return getattr(action, "fighter", None) or (None if state.story else state.turn)


def _call_for(state: State, roll: actions.SkillRoll) -> Call | None:
    calls = calls_for(state, roll.fighter or "")
    return next((call for call in calls if call.skill == roll.skill), None)


def players_part(action: AnyAction) -> AnyAction:
    """Without the fields that the GM fills in."""
    own = {name: getattr(action, name) for name in FIELDS[type(action)]}
    return type(action).model_construct(**own)


def _completed(state: State, action: AnyAction, seat: str) -> AnyAction:
    """With the usual difficulty or defence. The GM can change it once the dice are rolled."""
    if isinstance(action, actions.Manoeuvre):
        state = past_the_hidden(state, seat)
        target = state.fighter(action.target) if action.target else None
        aim = manoeuvre_on(state, state.fighter(seat), target, action.spell)
        action = action.but(defence=aim["defence"], difficulty=aim["difficulty"])
    elif isinstance(action, actions.SkillRoll):
        call = _call_for(state, action)
        action = action.but(**dict(call)) if call else action.but(difficulty=USUAL_DIFFICULTY)
    return action if _keeps_its_place(state, action, seat) else action.but(by=seat)


def _keeps_its_place(state: State, action: AnyAction, seat: str) -> bool:
    """It has no need to go ahead of anyone, or by ways that the players know."""
    is_a_turn = actions.is_turn_action(action) or isinstance(action, actions.Wait)
    if isinstance(action, actions.Defend) and action.fighter:
        is_a_turn = False
    return isinstance(action, actions.Edit) or not (is_a_turn or state.pending)


def is_early(state: State, action: AnyAction, seat: str) -> bool:
    """It would go ahead of a hidden fighter, whose turn the player doesn't know of."""
    return not _keeps_its_place(state, action, seat) and past_the_hidden(state, seat) is not state


def _tried(attempt: Callable[[], object]) -> None:
    """What the seat knows allows it, so any reason that is left is a secret."""
    try:
        attempt()
    except RuleError:
        raise RuleError(_("Something is in the way. Ask the GM.")) from None


def authorized(state: State, action: AnyAction, seat: Seat) -> AnyAction:
    known = as_known_to(state, seat)
    if type(action) not in FIELDS or not isinstance(seat, str) or seat == PLAYERS:
        raise not_yours()
    check_fields(action, *FIELDS[type(action)])
    if isinstance(action, actions.WriteNotes | actions.TellTheGm):
        if action.fighter != seat:
            raise not_yours()
        return action
    if state.is_closed or mover(known, action) != seat:
        raise not_yours()
    engine.apply(known, _completed(known, action, seat), Dice())
    action = _completed(state, aliases_for(state, seat).inward(action), seat)
    _tried(lambda: engine.apply(state, action, Dice()))
    return action


def side_of(start: State, action: Any, seat: Seat) -> str | None:
    """The prefix of the fields that are this seat's in a roll, if it is one of its two sides."""
    if (getattr(action, "fighter", None) or start.turn) == seat:
        return ""
    return "defence_" if getattr(action, "target", None) == seat else None


def _adds_to(old: Any, new: Any, prefix: str) -> bool:
    """Nothing that has been spent is taken back, since only the GM undoes."""
    again = new.rerolls[len(old.rerolls) :]
    return (
        new.rerolls[: len(old.rerolls)] == old.rerolls
        and all(each.defence == bool(prefix) for each in again)
        and getattr(new, f"{prefix}boost") >= getattr(old, f"{prefix}boost")
        and all(
            set(getattr(new, prefix + name)) >= set(getattr(old, prefix + name))
            for name in ("tags", "stunts")
        )
    )


def with_own_part(old: AnyAction, new: AnyAction, prefix: str) -> AnyAction:
    """The roll with the fields that a side has given. It can't know, or touch, the others."""
    own = DEFENDERS if prefix else (*ROLLERS, *(CURE * isinstance(old, actions.FirstAid)))
    given = {name: getattr(new, name) for name in new.model_fields_set & {*own}}
    if isinstance(old, actions.Manoeuvre) or (prefix and getattr(old, "skill", "") != "combate"):
        given.pop("defence", None)
    if isinstance(old, actions.Rolling) and isinstance(new, actions.Rolling):
        had = [each for each in old.rerolls if each.defence == bool(prefix)]
        asked = [each for each in new.rerolls if each not in old.rerolls]
        given["rerolls"] = (*old.rerolls, *asked) if set(had) <= set(new.rerolls) else ()
    return old.but(**given)


def authorized_amendment(roll: amending.LastRoll, action: AnyAction, seat: Seat) -> AnyAction:
    check_seat(roll.now, seat)
    start, old = amending.starting_point(roll)[0], roll.action
    if isinstance(old, actions.PartyRoll | actions.SkillRoll) and old.secret:
        raise not_yours()
    if isinstance(old, actions.PartyRoll) and isinstance(action, actions.PartyRoll):
        return _authorized_extras(start, old, action, str(seat))
    prefix = side_of(start, old, seat)
    if prefix is None or type(action) is not type(old) or not isinstance(old, actions.Rolling):
        raise not_yours()
    aliases = aliases_for(start, seat)
    was = aliases.outward(old)
    new = with_own_part(was, action, prefix)
    _check_the_rest(action, new)
    if not _adds_to(was, new, prefix):
        raise RuleError(_("Only the GM can take back what has been spent on a roll."))
    _check_aspects(new, was, prefix, as_known_to(start, seat))
    return with_own_part(old, aliases.inward(action), prefix)


def with_own_extras(part: Any) -> actions.PartyRoll:
    """The amendment by which one roller changes their own part of the party's roll."""
    own = actions.Extras().but(**{name: getattr(part, name) for name in ROLLERS})
    return actions.PartyRoll(skill=part.skill, extras={part.fighter: own})


def _authorized_extras(
    start: State, old: actions.PartyRoll, new: actions.PartyRoll, seat: str
) -> actions.PartyRoll:
    if new.extras.keys() != {seat} or seat not in (elf.id for elf in present_party(start)):
        raise not_yours()
    check_fields(new, "skill", "extras")
    check_fields(new.extras[seat], *ROLLERS)
    aliases = aliases_for(start, seat)
    before, after = aliases.outward(part_of(old, seat)), part_of(new, seat)
    if not _adds_to(before, after, ""):
        raise RuleError(_("Only the GM can take back what has been spent on a roll."))
    _check_aspects(after, before, "", as_known_to(start, seat))
    given = aliases.inward(new.extras[seat])
    own = old.extras.get(seat, actions.Extras()).but(**{n: getattr(given, n) for n in ROLLERS})
    return old.but(extras=old.extras | {seat: own})


def _check_the_rest(given: AnyAction, kept: AnyAction) -> None:
    """A field that isn't the seat's is left out, or repeats what anyone can see of the roll."""
    public = FIELDS.get(type(kept), ())
    for name, field in type(given).model_fields.items():
        value = getattr(given, name)
        is_own = name in (*DEFENDERS, "rerolls") and value == getattr(kept, name)
        is_repeated = name in public and value == getattr(kept, name)
        if not (is_own or is_repeated or name in ("type", "rerolls") or value == field.default):
            raise RuleError(_("Only the GM can set “{field}”.", field=name))


def _check_aspects(new: Any, old: Any, prefix: str, known: State) -> None:
    tagged = set(getattr(new, f"{prefix}tags")) - set(getattr(old, f"{prefix}tags"))
    for key in (*sorted(tagged), *(each.aspect for each in new.rerolls[len(old.rerolls) :])):
        find_aspect(known, key)


def own_dice(state: State, action: AnyAction, seat: Seat) -> tuple[int, ...]:
    """The GM allows them with "Rolls own dice"."""
    if not (isinstance(action, actions.Rolling) and state.fighter(str(seat)).own_dice):
        return ()
    return (1,) if getattr(action, "target", None) == seat and action.by != seat else (0,)
