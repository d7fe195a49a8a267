"""All that a booklet says of one scene, as Markdown."""

from collections.abc import Iterable, Iterator, Mapping

from bosque import Table
from bosque.formats.markdown import escaped
from rules.espiritu.campaign.places import awaited, place_of
from rules.espiritu.character.skills import skill_name
from rules.espiritu.ground.hazards import hazard_in_words
from rules.espiritu.model.ground import Clock, Hazard, Prop
from rules.espiritu.model.state import Place, Placed, State
from rules.espiritu.prompts.ground.clocks import what_it_holds
from rules.espiritu.scene.aims import aim_in_words
from rules.espiritu.writing import notes
from rules.espiritu.writing.notebook import notebook_of
from ui.espiritu.translation import _, ngettext


def _line(name: str, *facts: str) -> str:
    told = escaped(" · ".join(filter(None, facts)))
    return f"- **{escaped(name)}**: {told}" if told else f"- **{escaped(name)}**"


def _hidden(is_hidden: bool) -> str:
    return _("hidden") if is_hidden else ""


def _zone(state: State, zone: str | None) -> str:
    return state.map.zone(zone).label if zone and state.map.has(zone) else ""


def _section(title: str, parts: Iterable[str], between: str = "\n\n") -> str:
    body = between.join(filter(None, parts))
    return f"## {escaped(title)}\n\n{body}" if body else ""


def _aspect(state: State, aspect: Placed) -> str:
    holder = state.fighter(aspect.fighter).name if aspect.fighter else _zone(state, aspect.zone)
    return _line(aspect.name, holder or _("an aspect of the scene"), _hidden(aspect.hidden))


def _hazard(state: State, hazard: Hazard) -> str:
    downstream = _zone(state, hazard.carries_to)
    return _line(
        hazard_in_words(hazard),
        _zone(state, hazard.zone),
        _("resisted with {skill}", skill=skill_name(hazard.defence)),
        _("it carries them to {zone}", zone=downstream) if downstream else "",
        _("it may spread") if hazard.spreads else "",
        _hidden(hazard.hidden),
    )


def _prop(state: State, prop: Prop) -> str:
    where = _zone(state, prop.zone)
    if prop.carrier:
        where = _("carried by {name}", name=state.fighter(prop.carrier).name)
    return _line(prop.name, where, _hidden(prop.hidden))


def _clock(state: State, clock: Clock) -> str:
    """Its segments are drawn, to be filled in with a pencil."""
    dial = " ".join("●" if n < clock.filled else "○" for n in range(clock.size))
    ticks = _("it fills each round") if clock.ticks == "round" else ""
    held = ". ".join(what_it_holds(state, clock))
    then = _("when it is full: {what}", what=held) if held else ""
    return _line(clock.name, dial, ticks, _hidden(clock.hidden), then)


def _ground(state: State) -> Iterator[str]:
    if state.aim:
        yield _line(_("The elves' aim"), aim_in_words(state, state.aim))
    if state.map.starts and not state.story:
        yield _line(_("The elves come in"), _zone(state, state.map.starts[0]))
    if fog := state.options.fog:
        yield _line(_("Fog"), ngettext("they see {n} zone away", "they see {n} zones away", fog))
    yield from (_aspect(state, aspect) for aspect in state.aspects)
    for zone in state.map.zones:
        yield from (_line(aspect, zone.label) for aspect in zone.aspects)
    yield from (_hazard(state, hazard) for hazard in state.hazards)
    yield from (_clock(state, clock) for clock in state.clocks)
    yield from (_prop(state, prop) for prop in state.props)


def _whereabouts(state: State, place: Place) -> str:
    reserve = _("in the reserve “{name}”", name=place.reserve) if place.reserve else ""
    return " · ".join(filter(None, [_zone(state, place.zone), _hidden(place.hidden), reserve]))


def written_about(table: Table, key: str) -> str:
    """The GM's note on a thing, and then its text for the players, to be read aloud."""
    notebook = notebook_of(table)
    own, theirs = notebook.note(key), notebook.note(notes.players_text(key))
    parts = [notebook.as_markdown(own) if own else ""]
    if theirs and theirs.text:
        quoted = (f"> {line}" for line in notebook.as_markdown(theirs).splitlines())
        parts += [f"*{escaped(_('For players'))}*", "\n".join(quoted)]
    return "\n\n".join(filter(None, parts))


def _those_to_mind(table: Table, first_pages: Mapping[str, int]) -> Iterator[str]:
    """Those who are unseen at first, and those who come from an earlier scene."""
    state: State = table.state
    for fighter in state.fighters.values():
        if fighter.hidden or fighter.reserve:
            yield _line(fighter.name, _whereabouts(state, place_of(state, fighter)))
    for who, place in awaited(table.viewpoint.campaign(), table.scene):
        page = first_pages.get(who.id)
        again = _("as they came out of the scene on page {n}", n=page) if page else ""
        yield _line(who.name, _whereabouts(state, place), again)


def _people(table: Table) -> Iterator[str]:
    state: State = table.state
    for id, fighter in state.fighters.items():
        if text := written_about(table, notes.fighter_note(state.fighter_keys[id])):
            yield f"### {escaped(fighter.name)}\n\n{text}"


def _places(table: Table) -> Iterator[str]:
    state: State = table.state
    for zone in state.map.zones:
        if text := written_about(table, notes.zone_note(state.zone_keys[zone.id])):
            yield f"### {escaped(zone.label)}\n\n{text}"


def scene_text(table: Table, first_pages: Mapping[str, int]) -> list[str]:
    """Of the table's present scene, in parts that are laid out each by itself.

    `first_pages` has the page on which each of the cast has their card, by their ids.
    """
    glance = [*_ground(table.state), *_those_to_mind(table, first_pages)]
    return [
        written_about(table, notes.scene_note(table.scene)),
        _section(_("At a glance"), glance, between="\n"),
        _section(_("Places"), _places(table)),
        _section(_("Who is here"), _people(table)),
    ]
