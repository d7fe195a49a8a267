"""Props, and the small deeds that move them: G-11 and G-12."""

from collections.abc import Iterator

from bosque import RuleError
from bosque.words.text import fold
from rules.espiritu.character.sides import are_at_odds
from rules.espiritu.model.actions import Deed
from rules.espiritu.model.ground import MOST_PROPS, Prop, with_added, with_changed
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Opening, State
from rules.espiritu.translation import _


def placed(state: State, prop: Prop) -> Prop:
    """With its carrier's zone. Raises RuleError if its carrier or its zone doesn't exist."""
    if prop.carrier:
        return prop.but(zone=state.fighter(prop.carrier).zone)
    if prop.zone:
        state.map.zone(prop.zone)
    return prop


def with_prop(state: State, prop: Prop) -> State:
    return state.but(props=with_added(state.props, placed(state, prop), MOST_PROPS))


def with_brought_prop(state: State, prop: Prop) -> State:
    """One that comes from another scene. A restart leaves it with its carrier, as they came."""
    openings = [each for each in (state.opening, state.prepared) if each]
    was_here = any(old.id == prop.id for each in openings for old in each.props)
    is_taken = any(other.id == prop.id for other in state.props)
    state = with_prop(state, prop.but(id="") if is_taken else prop)
    if was_here and not is_taken:
        return state

    def with_it(opening: Opening | None) -> Opening | None:
        return opening and opening.but(props=(*opening.props, state.props[-1]))

    return state.but(opening=with_it(state.opening), prepared=with_it(state.prepared))


def with_prop_changed(state: State, prop: Prop, **changes: object) -> State:
    return state.but(props=with_changed(state.props, placed(state, prop.but(**changes))))


def props_in(state: State, zone: str | None) -> list[Prop]:
    """Those that lie there, and those that are carried there."""
    return [prop for prop in state.props if prop.zone == zone]


def best_guard(state: State, prop: Prop, taker: Fighter) -> tuple[Fighter, int] | None:
    """EB-22: the highest block that another side has on it."""
    guards = [
        (guard, guard.block.total)
        for guard in state.standing
        if guard.block and guard.block.zone == prop.zone and guard.side != taker.side
        if fold(guard.block.object or "") == fold(prop.name)
    ]
    return max(guards, key=lambda pair: pair[1], default=None)


def unwilling_holder(state: State, prop: Prop, taker: Fighter) -> Fighter | None:
    """G-12: whoever a manoeuvre would have to take it from."""
    if prop.carrier:
        carrier = state.fighter(prop.carrier)
        return carrier if are_at_odds(carrier.side, taker.side) else None
    guard = best_guard(state, prop, taker)
    return guard[0] if guard else None


def check_at_hand(play: Play, prop: Prop, fighter: Fighter) -> None:
    if prop.carrier == fighter.id:
        raise RuleError(_("{name} already has “{prop}”.", name=fighter.name, prop=prop.name))
    if prop.zone != fighter.zone:
        play.refuse(_("“{prop}” is not in {name}'s zone.", prop=prop.name, name=fighter.name))


def take(play: Play, prop: Prop, taker: Fighter) -> None:
    """A player who takes a hidden prop has found it."""
    prop = prop.but(hidden=prop.hidden and not taker.is_a_players)
    play.state = with_prop_changed(play.state, prop, carrier=taker.id)
    play.say("takes_prop", taker, name=prop.name, secret=prop.hidden)


def do_deed(play: Play, doer: Fighter, deed: Deed) -> None:
    if deed.kind == "other":
        play.say("small_deed", doer, words=deed.words)
        return
    if deed.prop is None:
        raise RuleError(_("That small deed needs a prop."))
    prop = play.state.prop(deed.prop)
    if deed.kind == "take":
        check_at_hand(play, prop, doer)
        if holder := unwilling_holder(play.state, prop, doer):
            play.refuse(_("Taking it from {name} is a manoeuvre.", name=holder.name))
        take(play, prop, doer)
    elif prop.carrier != doer.id:
        raise RuleError(_("{name} doesn't have “{prop}”.", name=doer.name, prop=prop.name))
    elif deed.kind == "drop":
        _drop(play, prop, doer)
    else:
        _hand_over(play, prop, doer, deed.to)


def _drop(play: Play, prop: Prop, carrier: Fighter) -> None:
    play.state = with_prop_changed(play.state, prop, carrier=None, zone=carrier.zone)
    play.say("drops_prop", carrier, name=prop.name, secret=prop.hidden)


def _hand_over(play: Play, prop: Prop, giver: Fighter, to: str | None) -> None:
    if to is None or to == giver.id:
        raise RuleError(_("Say whom it is handed to."))
    taker = play.able(to)
    if taker.zone != giver.zone:
        play.refuse(
            _("{name} must be in the same zone as {other}.", name=giver.name, other=taker.name)
        )
    play.state = with_prop_changed(play.state, prop, carrier=taker.id)
    play.say("hands_over", giver, taker, name=prop.name, secret=prop.hidden)


def deeds_with_props(state: State, doer: Fighter, zone: str | None) -> Iterator[Deed]:
    """Those that would be open if the fighter stood in this zone."""
    for prop in state.props:
        if prop.carrier == doer.id:
            yield Deed(kind="drop", prop=prop.id)
            for other in state.standing:
                if other.zone == zone and other.id != doer.id and not other.leader:
                    yield Deed(kind="give", prop=prop.id, to=other.id)
        elif prop.zone == zone and not unwilling_holder(state, prop, doer):
            yield Deed(kind="take", prop=prop.id)


def keep_with_their_carriers(play: Play) -> None:
    """G-12: whoever is taken out drops theirs. So does whoever is removed from the scene."""
    for prop in play.state.props:
        state = play.state
        carrier = state.fighters.get(prop.carrier or "")
        if carrier and carrier.out:
            _drop(play, prop, carrier)
        elif carrier and carrier.zone != prop.zone:
            play.state = with_prop_changed(state, prop)
        elif carrier is None and (prop.carrier or (prop.zone and not state.map.has(prop.zone))):
            zone = prop.zone if state.map.has(prop.zone) else None
            play.state = with_prop_changed(state, prop, carrier=None, zone=zone)
