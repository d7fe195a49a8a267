"""Answering a hit: the ways to absorb it, the consequences' names, and conceding."""

from collections.abc import Iterator
from dataclasses import dataclass

from bosque import Blank, Option
from rules.espiritu.character.boxes import Way, relief, suggested_names, usual_name
from rules.espiritu.character.rule_names import severity_name
from rules.espiritu.character.tracks import Slot
from rules.espiritu.combat.hits import likely_way, ways_to_offer
from rules.espiritu.drafts.draft import Draft, FightOption, Reply, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.state import Hit, State
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede, can_refuse_concession
from rules.espiritu.translation import _, ngettext

#: Conceding comes after this many ways, so that it shows in a small window.
WAYS_BEFORE_CONCEDING = 4


@dataclass(frozen=True)
class WayOption(Option[Reply]):
    takes_out: bool = False


def chosen_way(situation: Situation) -> Way | None:
    """The one that is taken unless another is picked. A late tag may change its box."""
    state, draft = situation.state, situation.draft
    if state.pending is None or situation.is_conceding or draft.compel:
        return None
    picked = draft.way.consequences if draft.way else None
    same = (way for way in ways_to_offer(state) if way.consequences == picked)
    return next(same, likely_way(state))


def way_id(way: Way) -> str:
    return "way." + ("+".join(way.consequences) or "stress")


def _name_id(slot: Slot) -> str:
    return f"consequence.{slot}"


def name_blanks(situation: Situation, hit: Hit) -> Iterator[Blank[Reply]]:
    """One for each consequence of the chosen way."""
    way = chosen_way(situation)
    for slot in way.consequences if way else ():
        id, names = _name_id(slot), suggested_names(slot, hit.track)
        name = situation.draft.typed.get(id, names[0])
        yield Blank(id, severity_name(slot), id, value=name, suggestions=tuple(names))


def absorbing(situation: Situation, hit: Hit, way: Way) -> Absorb:
    """With the names that have been typed. One that was emptied is named for its severity."""
    typed = situation.draft.typed
    names = {
        slot: typed.get(_name_id(slot), usual_name(slot, hit.track)) or severity_name(slot)
        for slot in way.consequences
    }
    return Absorb(consequences=names or None)


def _price(way: Way) -> str:
    names = [severity_name(slot) for slot in way.consequences]
    if len(names) > 1:  # These are short enough for every way to show in a small window.
        return "+".join(name if len(name) <= 4 else f"{name[:3]}." for name in names)
    return names[0] if names else _("Stress only")


def _result(way: Way) -> str:
    if way.out:
        return _("Taken out")
    return _("Box {n}", n=way.box) if way.box else _("No box")


def way_in_words(way: Way) -> str:
    """Such as "Consequence (mild) and box 3", for someone who has never taken a hit."""
    if not way.consequences:
        return _("Be taken out") if way.out else _("Mark box {n}", n=way.box)
    severities = ", ".join(severity_name(slot).lower() for slot in way.consequences)
    taken = ngettext(
        "A consequence ({severities})",
        "Consequences ({severities})",
        len(way.consequences),
        severities=severities,
    )
    if way.out:
        return _("{consequences}, and be taken out", consequences=taken)
    return _("{consequences} and box {n}", consequences=taken, n=way.box) if way.box else taken


def sensible_first(state: State) -> list[Way]:
    """The lightest that keeps the target in the fight comes first, and falling comes last."""
    return sorted(ways_to_offer(state), key=lambda way: (way.out, relief(way.consequences)))


def gms_answers(situation: Situation, hit: Hit) -> list[FightOption]:
    """Stress alone is taken at once. A consequence waits for its name."""
    chosen, draft = chosen_way(situation), situation.draft
    ways: list[FightOption] = [
        WayOption(
            way_id(way),
            _result(way),
            Draft(way=way, typed=draft.typed) if way.consequences else commit(Absorb()),
            is_chosen=way == chosen,
            cost=_price(way),
            about=" + ".join(map(severity_name, way.consequences)),
            takes_out=way.out,
        )
        for way in ways_to_offer(situation.state)
    ]
    if not hit.concession_refused:
        is_conceding = situation.is_conceding
        flipped = Draft(is_conceding=not is_conceding)
        concede = Option[Reply]("concede", _("Concede"), flipped, is_chosen=is_conceding)
        ways.insert(WAYS_BEFORE_CONCEDING, concede)
    return ways


def hint_on_a_hit(situation: Situation) -> str:
    if situation.is_conceding:
        return _("Does the attacker accept?")
    if (way := chosen_way(situation)) is None:
        return _("No free box is high enough. Take a consequence, concede, or fall.")
    if way.consequences:
        return _("Name the consequence, or keep the one offered.")
    return _("A box takes the stress. Both sides can still tag.")


def ready_names(situation: Situation, hit: Hit) -> Iterator[FightOption]:
    """Where the chosen way has one consequence, each of these takes it under a usual name."""
    if (way := chosen_way(situation)) and len(way.consequences) == 1:
        (slot,) = way.consequences
        for n, name in enumerate(suggested_names(slot, hit.track)):
            yield Option(f"suggested.{n}", name, commit(Absorb(consequences={slot: name})))


def concession_answers(situation: Situation, hit: Hit) -> Iterator[FightOption]:
    """They are the attacker's."""
    accepted = Concede(accepted=True).but(terms=situation.draft.terms)
    yield Option("accept", _("Accept"), commit(accepted))
    can_refuse = can_refuse_concession(situation.state, hit)
    closed = "" if can_refuse else _("Can't refuse: no fate point")
    refusal = commit(Concede(accepted=False))
    yield Option("refuse", closed or _("Refuse, for 1 FP"), refusal, closed=closed)
