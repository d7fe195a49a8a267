"""A seat's view as a few lines, for a post."""

from collections.abc import Iterator

from rules.espiritu.character.rule_names import how_out, rule_word, side_name
from rules.espiritu.ground.hazards import hazard_in_words
from rules.espiritu.translation import _
from rules.espiritu.views.in_words import waiting_in_words
from rules.espiritu.views.view import FighterView, View


def _facts(fighter: FighterView) -> Iterator[str]:
    if fighter.out:
        yield from filter(None, (how_out(fighter.has_conceded, fighter.fate), fighter.terms))
        return
    if fighter.minions_standing:
        yield f"×{fighter.minions_standing}"
    for track, boxes in fighter.stress.items():
        if marked := [str(n) for n, is_marked in enumerate(boxes, start=1) if is_marked]:
            yield f"{rule_word(track)} {', '.join(marked)} / {len(boxes)}"
    yield from filter(None, fighter.consequences.values())
    if fighter.status == "waiting":
        yield _("Waiting")
    if fighter.total_defence:
        yield _("Total defence +{bonus}", bonus=fighter.total_defence.bonus)
    if fighter.critical:
        yield _("Critical +1")
    if fighter.player or fighter.fate_points > 0:
        yield _("{n} FP", n=fighter.fate_points)


def summary(view: View) -> Iterator[str]:
    if not view.story:
        turn = view.fighters[view.turn].name if view.turn else "–"
        yield _("Round {round}. Turn: {name}", round=view.round, name=turn)
    for fighter in map(view.fighters.__getitem__, view.order):
        where = [view.map.zone(fighter.zone).name] if fighter.zone else []
        place = ", ".join(filter(None, [side_name(fighter.side), *where]))
        yield " · ".join([f"{fighter.name} ({place})", *_facts(fighter)])
    if placed := [aspect for aspect in view.aspects if aspect.kind == "placed"]:
        names = (
            a.name + (f" ({view.fighters[a.fighter].name})" if a.fighter else "") for a in placed
        )
        yield _("Aspects: {names}", names=", ".join(names))
    for hazard in view.hazards:
        zone = view.map.zone(hazard.zone).label
        yield f"{hazard_in_words(hazard)} ({zone})"
    for prop in view.props:
        if prop.carrier or prop.zone:
            holder = view.fighters[prop.carrier].name if prop.carrier else None
            yield f"{prop.name} ({holder or view.map.zone(prop.zone or '').label})"
    yield from (f"{clock.name}: {clock.filled}/{clock.size}" for clock in view.clocks)
    if view.pending:
        target = view.fighters[view.pending.target]
        yield waiting_in_words(view.pending, target.name, target.minions_standing > 1)
