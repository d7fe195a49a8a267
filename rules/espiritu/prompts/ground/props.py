"""What the GM can do with a prop."""

from collections.abc import Iterator

from bosque import Option
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.ground import Prop
from rules.espiritu.model.state import State
from rules.espiritu.moves.ground.props import EditProp, MoveProp, RemoveProp
from rules.espiritu.translation import _

MOST_LISTED = 40


def prop_options(state: State, prop: Prop) -> Iterator[FightOption]:
    nearest_first = sorted(state.standing, key=lambda fighter: fighter.zone != prop.zone)
    takers: tuple[FightOption, ...] = tuple(
        Option(f"to.{f.id}", f.name, commit(MoveProp(prop=prop.id, carrier=f.id)))
        for f in nearest_first[:MOST_LISTED]
        if f.id != prop.carrier
    )
    if takers:
        yield Option("give", _("Give it to"), options=takers)
    if prop.carrier:
        yield Option("set_down", _("Set it down"), commit(MoveProp(prop=prop.id)))
    elif prop.zone is None and state.map.zones:
        zones: tuple[FightOption, ...] = tuple(
            Option(f"in.{zone.id}", zone.label, commit(MoveProp(prop=prop.id, zone=zone.id)))
            for zone in state.map.zones[:MOST_LISTED]
        )
        yield Option("put", _("Put it in"), options=zones)
    hiding = commit(EditProp(prop=prop.id, hidden=not prop.hidden))
    yield Option("hidden", _("Hidden"), hiding, is_chosen=prop.hidden)
    yield Option("remove", _("Remove"), commit(RemoveProp(prop=prop.id)))
