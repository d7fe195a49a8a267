"""Answering a hit: the ways to absorb it, the consequences' names, and conceding."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bosque import Option
from rules.espiritu import actions
from rules.espiritu.harm.free_boxes import Way
from rules.espiritu.harm.taking_hits import can_refuse_concession
from rules.espiritu.harm.tracks import Slot
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.draft import Draft, Moment
from rules.espiritu.prompts.replies import Choice, Reply, commit
from rules.espiritu.state import Hit
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import severity_name


def chosen_way(moment: Moment) -> Way | None:
    """The one that is taken unless another is picked."""
    state, draft = moment.state, moment.draft
    if state.pending is None or moment.is_conceding or draft.compel:
        return None
    return (
        draft.way if draft.way in open_moves.ways_to_offer(state) else open_moves.likely_way(state)
    )


def absorbing(way: Way, names: Mapping[Slot, str]) -> actions.Absorb:
    given = {slot: names.get(slot, "").strip() or severity_name(slot) for slot in way.consequences}
    return actions.Absorb(consequences=given or None)


def _price(way: Way) -> str:
    names = [severity_name(slot) for slot in way.consequences]
    if len(names) > 1:  # Short enough for every way to show in a small window.
        return "+".join(name if len(name) <= 4 else f"{name[:3]}." for name in names)
    return names[0] if names else _("Stress only")


def _result(way: Way) -> str:
    return _("Taken out") if way.out else _("Box {n}", n=way.box) if way.box else _("No box")


@dataclass(frozen=True)
class WayOption(Option[Reply]):
    takes_out: bool = False


def answers(moment: Moment, hit: Hit) -> list[Choice]:
    """Stress alone is taken at once. A consequence waits for its name."""
    chosen, is_conceding = chosen_way(moment), moment.is_conceding
    ways: list[Choice] = [
        WayOption(
            "way." + ("+".join(way.consequences) or "stress"),
            _result(way),
            Draft(way=way) if way.consequences else commit(absorbing(way, {})),
            is_chosen=way == chosen,
            cost=_price(way),
            about=" + ".join(map(severity_name, way.consequences)),
            takes_out=way.out,
        )
        for way in open_moves.ways_to_offer(moment.state)
    ]
    if not hit.concession_refused:
        reply = Draft(is_conceding=not is_conceding)
        ways.insert(4, Option("concede", _("Concede"), reply, is_chosen=is_conceding))
    return ways


def hint(moment: Moment) -> str:
    if moment.is_conceding:
        return _("Does the attacker accept?")
    if (way := chosen_way(moment)) is None:
        return _("No free box is high enough. Take a consequence, concede, or fall.")
    if way.consequences:
        return _("Name the consequence, or keep the one offered, and press Enter.")
    return _("Enter takes the stress. Both sides can still tag.")


def follow_ups(moment: Moment, hit: Hit) -> Iterator[Choice]:
    """The names to offer for one consequence, or the attacker's answer to a concession."""
    if (way := chosen_way(moment)) and len(way.consequences) == 1:
        (slot,) = way.consequences
        for n, name in enumerate(open_moves.suggested_names(slot, hit.track)):
            yield Option(f"suggested.{n}", name, commit(absorbing(way, {slot: name})))
    elif moment.is_conceding:
        closed = _("Can't refuse: no fate point") * (not can_refuse_concession(moment.state, hit))
        accepted = actions.Concede(accepted=True).but(terms=moment.draft.terms)
        yield Option("accept", _("Accept"), commit(accepted))
        refusal = commit(actions.Concede(accepted=False))
        yield Option("refuse", closed or _("Refuse, for 1 FP"), refusal, closed=closed)
