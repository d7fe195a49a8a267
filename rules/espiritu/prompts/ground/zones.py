"""What the GM can do to a zone or a border in mid-fight."""

from collections.abc import Callable, Iterator

from bosque import Option
from maps import Link, Zone
from maps.compass import label_from
from maps.model import links_by_zone
from maps.terrain import unnamed_place
from rules.espiritu.character.skills import SKILLS, skill_name
from rules.espiritu.drafts.draft import Draft, FightOption, Reply
from rules.espiritu.drafts.options import commit, in_groups
from rules.espiritu.ground.hazards import (
    could_spread_to,
    hazard_in_words,
    hazards_in,
    neighbours,
    ready_made,
)
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.aspects import Aspect, aspects_in, hazard_behind
from rules.espiritu.model.ground import Clock, Hazard
from rules.espiritu.model.secrets import is_covered
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.joining import BringIn
from rules.espiritu.moves.gm.placed_aspects import RemoveAspect
from rules.espiritu.moves.ground.clocks import AddClock, EditClock
from rules.espiritu.moves.ground.collapse import Collapse, CutLink
from rules.espiritu.moves.ground.hazards import AddHazard, EditHazard, SpreadHazard, StrikeZone
from rules.espiritu.scene.roster import reserves
from rules.espiritu.translation import _, ngettext

STRENGTHS = range(1, 9)
COUNTDOWNS = (2, 3, 4, 6, 8)
MOST_COMPELLED = 12

#: It gives the reply for a ruling, which is to play it now or to keep it in a clock.
Ruling = Callable[[SceneAction], Reply]


def _hazards(state: State, zone: Zone, ruling: Ruling, name: str = "") -> Iterator[FightOption]:
    """The ready-made ones. With a name, they all go by that one."""
    there = {hazard.name for hazard in hazards_in(state, zone.id)}
    for key, ready in ready_made(state.options.house, zone.id).items():
        hazard, text = ready.but(name=name or ready.name), hazard_in_words(ready)
        if hazard.name in there:
            continue
        if ready.kind != "current":
            about = _("Against {skill}", skill=skill_name(ready.defence))
            yield Option(f"hazard.{key}", text, ruling(AddHazard(hazard=hazard)), about=about)
        elif downstream := tuple(
            Option(
                f"to.{goal.id}",
                _("To {zone}", zone=label_from(state.map, zone.id, goal.id)),
                ruling(AddHazard(hazard=hazard.but(carries_to=goal.id))),
            )
            for goal in neighbours(state, zone)
            if goal.level <= zone.level
        ):
            yield Option(f"hazard.{key}", text, options=downstream)


def _strikes(zone: Zone, ruling: Ruling) -> tuple[FightOption, ...]:
    def sizes(blow: StrikeZone) -> tuple[FightOption, ...]:
        return tuple(
            Option(f"strength.{n}", _("Strength {n}", n=n), ruling(blow.but(strength=n)))
            for n in STRENGTHS
        )

    blow = StrikeZone(zone=zone.id, strength=1)
    mental = sizes(blow.but(defence="voluntad", track="mental"))
    return in_groups(sizes(blow), [Option("mental", _("At their minds"), options=mental)])


def _rulings(state: State, zone: Zone, ruling: Ruling) -> Iterator[FightOption]:
    fire = ready_made(state.options.house, zone.id)["fire"]
    if not any(
        each.kind == "fire" or each.name == fire.name for each in hazards_in(state, zone.id)
    ):
        yield Option("alight", _("Set it alight"), ruling(AddHazard(hazard=fire)))
    yield Option("hazard", _("A hazard"), options=tuple(_hazards(state, zone, ruling)))
    yield Option("strike", _("Strike everyone here"), options=_strikes(zone, ruling))
    if zone.over:
        yield Option("collapse", _("Collapse it"), ruling(Collapse(zone=zone.id)))
    links = (link.starting_at(zone.id) for link in links_by_zone(state.map).get(zone.id, ()))
    if cuts := tuple(
        Option(f"cut.{x.b}", label_from(state.map, x.a, x.b), ruling(CutLink(a=x.a, b=x.b)))
        for x in links
        if x.walkable
    ):
        yield Option("cut", _("Cut the way to"), options=cuts)


def zone_rulings(state: State, zone: Zone) -> list[FightOption]:
    return list(_rulings(state, zone, commit))


def reserves_entering(state: State, zone: Zone, ruling: Ruling = commit) -> list[FightOption]:
    return [
        Option(f"reserve.{name}", name, ruling(BringIn(reserve=name, zone=zone.id)))
        for name in reserves(state)
    ]


def border_rulings(link: Link) -> list[FightOption]:
    if not link.walkable:
        return []
    return [Option("cut_link", _("Cut this way"), commit(CutLink(a=link.a, b=link.b)))]


def countdowns(state: State, zone: Zone) -> tuple[FightOption, ...]:
    """A new clock for the zone's fall, or anything else of the zone's for a clock that exists."""

    def collapse_in(rounds: int) -> FightOption:
        """The players read its name, so it gives away no number and no unseen zone."""
        place = unnamed_place(zone.terrain) if zone.goes_by_a_number else zone.name
        name = _("{zone} gives way", zone=place[:150])
        clock = Clock(
            name=name[0].upper() + name[1:],
            hidden=is_covered(state, zone.id),
            size=rounds,
            ticks="round",
            then=(Collapse(zone=zone.id).as_data(),),
        )
        text = ngettext("It collapses in {n} round", "It collapses in {n} rounds", rounds)
        return Option(f"collapse_in.{rounds}", text, commit(AddClock(clock=clock)))

    def when_full(clock: Clock) -> FightOption:
        def keep(action: SceneAction) -> Reply:
            return commit(EditClock(clock=clock.but(then=(*clock.then, action.as_data()))))

        options = (*_rulings(state, zone, keep), *reserves_entering(state, zone, keep))
        text = _("When “{name}” is full", name=clock.name)
        return Option(f"when.{clock.id}", text, options=options)

    return in_groups(
        map(collapse_in, COUNTDOWNS if zone.over else ()), map(when_full, state.clocks)
    )


def compels_in(state: State, zone: Zone) -> list[FightOption]:
    """Each of the zone's aspects, on whoever stands there or else on any player's character."""
    there = [f for f in state.standing if f.zone == zone.id]
    fighters = (there or [f for f in state.standing if f.player])[:MOST_COMPELLED]
    options = tuple(
        Option[Reply](
            f"{aspect.id}.{fighter.id}",
            f"{fighter.name}: {aspect.name}",
            Draft(compel=aspect.id, compelled=fighter.id),
        )
        for aspect in _aspects_in(state, zone)
        for fighter in fighters
    )
    return [Option("compel", _("Compel"), options=options)] if options else []


def _aspects_in(state: State, zone: Zone) -> list[Aspect]:
    return [aspect for aspect in aspects_in(state).values() if aspect.zone == zone.id]


def spreading(state: State, hazard: Hazard) -> tuple[FightOption, ...]:
    return tuple(
        Option(
            f"spread.{hazard.id}.{zone.id}",
            label_from(state.map, hazard.zone, zone.id),
            commit(SpreadHazard(hazard=hazard.id, zone=zone.id)),
        )
        for zone in could_spread_to(state, hazard)
    )


def _hazard_settings(state: State, hazard: Hazard) -> Iterator[FightOption]:
    def edit(id: str, text: str, is_chosen: bool, **changes: object) -> FightOption:
        return Option(
            id, text, commit(EditHazard(hazard=hazard.but(**changes))), is_chosen=is_chosen
        )

    strengths = (edit(str(n), str(n), n == hazard.strength, strength=n) for n in STRENGTHS)
    yield Option("strength", _("Its strength"), options=tuple(strengths))
    skills = (
        edit(key, skill_name(key), key == hazard.defence, defence=key)
        for key in sorted(SKILLS, key=skill_name)
    )
    yield Option("defence", _("Resisted with"), options=tuple(skills))
    is_mental = hazard.track == "mental"
    yield edit(
        "mental", _("At their minds"), is_mental, track="physical" if is_mental else "mental"
    )
    yield edit("spreads", _("It spreads"), hazard.spreads, spreads=not hazard.spreads)
    yield edit("hidden", _("Hidden"), hazard.hidden, hidden=not hazard.hidden)
    if goals := spreading(state, hazard):
        yield Option("spread", _("Spread it to"), options=goals)


def making_a_hazard(state: State, aspect: Aspect) -> FightOption:
    """G-6."""
    kinds = _hazards(state, state.map.zone(aspect.zone or ""), commit, aspect.name)
    return Option("make_hazard", _("Make it a hazard"), options=tuple(kinds))


def aspects_of_the_zone(state: State, zone: Zone) -> Iterator[FightOption]:
    for aspect in _aspects_in(state, zone):
        hazard = hazard_behind(state, aspect.id)
        own = _hazard_settings(state, hazard) if hazard else [making_a_hazard(state, aspect)]
        remove = Option[Reply]("remove", _("Remove"), commit(RemoveAspect(aspect=aspect.id)))
        text = hazard_in_words(hazard) if hazard else aspect.name
        yield Option(f"aspect.{aspect.id}", text, options=in_groups(own, [remove]))
