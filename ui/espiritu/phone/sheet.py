"""The tabs to read: the elf's whole sheet, and the aspects in play."""

from collections.abc import Iterator

from bosque.caching import per_object_and_language
from rules.espiritu.character.boxes import boxes, slots
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.rule_names import rule_word, severity_name, side_name
from rules.espiritu.character.tracks import TRACKS, Slot
from rules.espiritu.model.aspects import aspects_in, holder_name
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.views.explanations import (
    about_aspect,
    about_consequence,
    about_fate_points,
    about_refresh,
    about_stress,
)
from rules.espiritu.views.growth_in_words import history_in_words
from rules.espiritu.views.healing_in_words import healed_in_words
from rules.espiritu.views.in_words import conditions, sheet_in_words
from ui.espiritu.translation import _
from ui.web.blocks import Block, Boxes, Facts, Words


def _consequence(state: State, own: Fighter, slot: Slot) -> str:
    if not (taken := own.consequences.get(slot)):
        return "–"
    return " · ".join(filter(None, [taken.name, healed_in_words(slot, taken, state.options.house)]))


def sheet(state: State, own: Fighter) -> Iterator[Block]:
    yield Words(" · ".join(conditions(state, own).values()), "good")
    yield from (
        Boxes(rule_word(track), boxes(own, track), about=about_stress()) for track in TRACKS
    )
    harm = [
        (severity_name(slot), _consequence(state, own, slot), about_consequence(slot))
        for slot in slots(own)
    ]
    points = [
        (_("Fate points"), str(own.fate_points), about_fate_points()),
        (_("Refresh"), str(refresh_of(own)), about_refresh()),
    ]
    yield Facts("", [*harm, *points])
    for title, rows in sheet_in_words(own).items():
        yield Facts(title, [row for row in rows if row[1] or title != _("Aspects")])
    yield Facts(_("Milestones"), [(line, "") for line in history_in_words(own)])


@per_object_and_language
def aspects(state: State) -> list[Block]:
    by_holder: dict[str, list[tuple[str, str, str]]] = {}
    for aspect in sorted(
        aspects_in(state).values(), key=lambda each: (each.kind == "sheet", not each.free_for)
    ):
        sides = ", ".join(map(side_name, aspect.free_for))
        free = _("Free for {side}", side=sides) if sides else ""
        by_holder.setdefault(holder_name(state, aspect), []).append(
            (aspect.name, free, about_aspect(aspect))
        )
    if not by_holder:
        return [Words(_("There is no aspect in play."), "dim")]
    return [Facts(holder, rows) for holder, rows in by_holder.items()]
