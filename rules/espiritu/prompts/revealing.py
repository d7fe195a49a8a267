"""The GM's say over what the players see."""

from collections.abc import Iterator

from bosque import Option
from maps import Link, Zone
from maps.edits import EditZones, SetLinks
from rules.espiritu.drafts.draft import Commit, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.fog import is_out_of_sight
from rules.espiritu.model.state import FARTHEST_SIGHT, Fighter, State
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.scene_setup import ForgetMap, SetUpTable
from rules.espiritu.translation import _, ngettext

USUAL_SIGHT = 4
SIGHTS = range(1, 9)


def _set(zone: Zone, shown: bool = False, hidden: bool = False) -> Commit:
    return commit(EditZones(zones=(zone.id,), shown=shown, hidden=hidden))


def zone_flipped(state: State, zone: Zone) -> Commit:
    """Shown if they don't see it, and else covered. A second click leaves it to the fog again."""
    if zone.hidden or (zone.shown and state.options.fog):
        return _set(zone)
    return _set(zone, shown=True) if is_out_of_sight(state, zone.id) else _set(zone, hidden=True)


def link_flipped(link: Link) -> Commit:
    return commit(SetLinks(links=((link.a, link.b),), secret=not link.secret))


def fighter_flipped(fighter: Fighter) -> Commit:
    return commit(EditFighter(fighter=fighter.id, changes={"hidden": not fighter.hidden}))


def zone_options(state: State, zone: Zone) -> Iterator[FightOption]:
    is_shown = zone.shown and not zone.hidden
    if state.options.fog:
        yield Option(
            "show", _("Show it to the players"), _set(zone, shown=True), is_chosen=is_shown
        )
        by_sight = not (zone.shown or zone.hidden)
        yield Option("by_sight", _("Leave it to the fog"), _set(zone), is_chosen=by_sight)
    cover = _set(zone, hidden=not zone.hidden)
    yield Option("cover", _("Cover it"), cover, is_chosen=zone.hidden)


def fog_options(state: State) -> Iterator[FightOption]:
    fog = state.options.fog

    def sight(links: int, text: str) -> FightOption:
        reply = commit(SetUpTable(fog=links))
        return Option(f"sight.{links}", text, reply, is_chosen=links == fog)

    switch = commit(SetUpTable(fog=0 if fog else USUAL_SIGHT))
    yield Option("fog_switch", _("Fog in this scene"), switch, is_chosen=bool(fog))
    near = (sight(n, ngettext("{n} zone", "{n} zones", n)) for n in SIGHTS)
    ranges = (*near, sight(FARTHEST_SIGHT, _("As far as nothing blocks it")))
    yield Option("sight", _("How far they see"), options=ranges)
    if fog:
        yield Option("forget_map", _("Forget what they have seen"), commit(ForgetMap()))
