"""A scene and its fighters as text."""

from bosque.words.text import plain
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import how_out, rule_word, side_name
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.combat.order import turn_order
from rules.espiritu.ground.hazards import hazard_in_words
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.scene.roster import reserves
from rules.espiritu.translation import _


def conditions(state: State, fighter: Fighter) -> dict[str, str]:
    """A fighter's passing states in words, by the name of the sign that stands for each."""
    if fighter.out:
        how = how_out(fighter.has_conceded, fighter.fate)
        sign = "conceded" if fighter.has_conceded else "out"
        return {sign: f"{how}: {fighter.terms}" if fighter.terms else how}
    found = {}
    if fighter.status == "waiting":
        found["waiting"] = _("Waiting")
    if fighter.total_defence:
        found["defence"] = _("Total defence +{bonus}", bonus=fighter.total_defence.bonus)
    if block := fighter.block:
        guarded = block.object or ""
        if block.protect:
            guarded = state.fighter(block.protect).name
        elif block.link:
            guarded = state.map.zone(block.link).label
        found["block"] = _("Block {total}: {guarded}", total=block.total, guarded=guarded)
    if fighter.critical:
        found["critical"] = _("Critical +1")
    if fighter.surprised:
        found["surprised"] = _("Surprised")
    if fighter.leader:
        found["attached"] = _("With {leader}", leader=state.fighter(fighter.leader).name)
    if fighter.companion and fighter.companions_free_boxes:
        found["companion"] = _("{name} is at their side", name=fighter.companion.name)
    if fighter.mount and fighter.mounted:
        name = fighter.mount.name or _("Mount")
        found["mount"] = _("{mount}, Speed {speed}", mount=name, speed=fighter.mount.speed)
    if fighter.hidden:
        found["hidden"] = _("Hidden")
    return found


def minions_in_words(group: Sheet) -> str:
    quality, count = (group.minions.quality, group.minions.count) if group.minions else (0, 0)
    return _(
        "Minions +{quality}: {standing} of {count}",
        quality=quality,
        standing=group.minions_standing,
        count=count,
    )


def threat_in_words(threat: Threat) -> str:
    """Such as "a fall of 4" or "Fire 3"."""
    if threat.cause == "fall":
        return _("a fall of {n}", n=threat.strength)
    if threat.name:
        return f"{threat.name} {plain(threat.strength)}"
    if threat.is_hidden:
        return _("something unseen, of strength {n}", n=threat.strength)
    return _("a blow of {n}", n=threat.strength)


def waiting_in_words(waiting: Hit | Threat, name: str, is_a_group: bool) -> str:
    """`name` and `is_a_group` are its target's."""
    if isinstance(waiting, Hit):
        return _("A hit of {value} on {name} is waiting.", value=waiting.shifts, name=name)
    threat = threat_in_words(waiting)
    if is_a_group:
        return _("{group} must resist {threat}", group=name, threat=threat)
    return _("{name} must resist {threat}", name=name, threat=threat)


def describe(state: State) -> list[str]:
    lines = [state.title] if state.title else []
    turn = state.actor.name if state.actor else "–"
    lines.append(_("Round {round}. Turn: {name}", round=state.round, name=turn))
    for fighter in turn_order(state):
        where = state.zone_of(fighter).label if fighter.zone else "–"
        notes = [
            *conditions(state, fighter).values(),
            *(c.name for c in fighter.consequences.values()),
        ]
        tracks = (
            f"{rule_word(track)} "
            + "".join("[x]" if box else "[ ]" for box in boxes(fighter, track))
            for track in TRACKS
        )
        lines.append(
            f"{fighter.name} ({side_name(fighter.side)}), {where}"
            + "".join(f"; {n}" for n in notes)
        )
        harm = [minions_in_words(fighter)] if fighter.minions else tracks
        lines.append("  " + "  ".join([*harm, _("Fate points: {n}", n=fighter.fate_points)]))
    for name, waiting in reserves(state).items():
        lines.append(
            _("In reserve, {name}: {names}", name=name, names=", ".join(f.name for f in waiting))
        )
    if state.aspects:
        lines.append(
            _("Aspects: {names}", names=", ".join(aspect.name for aspect in state.aspects))
        )
    for hazard in state.hazards:
        lines.append(f"{hazard_in_words(hazard)} ({state.map.zone(hazard.zone).label})")
    lines += (f"{clock.name}: {clock.filled}/{clock.size}" for clock in state.clocks)
    if first := state.waiting_for:
        target = state.fighter(first.target)
        lines.append(waiting_in_words(first, target.name, target.is_a_group))
    lines.append(
        _("Zones: {zones}. Links: {links}.", zones=len(state.map.zones), links=len(state.map.links))
    )
    return lines
