"""How a fight ended, for the forecast."""

from collections.abc import Iterator

from bosque import Tally, Verdict
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.character.tracks import SEVERITIES, severity_of
from rules.espiritu.model.state import State
from rules.espiritu.scene.aims import is_met
from rules.espiritu.scene.line_up import sides
from rules.espiritu.translation import N_, _

OUT = "taken_out"
TOPICS = {
    OUT: N_("Taken out, or conceding"),
    "mild_consequence": N_("A mild consequence"),
    "moderate_consequence": N_("A moderate consequence"),
    "severe_consequence": N_("A severe consequence"),
}


def sides_in_the_fight(state: State) -> list[str]:
    """The players' side first. Reserves stay out of a forecast."""
    numbers = sides(state)
    present = {f.side for f in state.fighters.values() if not (f.reserve or is_neutral(f.side))}
    return sorted(present, key=numbers.__getitem__)


def verdict(state: State) -> Verdict | None:
    if state.waiting_for:
        return None
    left = (f.side for f in state.fighters.values() if f.in_play and not is_neutral(f.side))
    if (was_met := is_met(state)) is None:
        winner = next(left, None)
        if any(side != winner for side in left):
            return None
    else:
        numbers, fighting = sides(state), (*left, *sides_in_the_fight(state))
        winner = next((side for side in fighting if (numbers[side] == 0) == was_met), None)
    return Verdict(winner, tuple(_tallies(state)))


def _tallies(state: State) -> Iterator[Tally]:
    """For each of the party, or for everyone where there is no party. To concede is to be out."""
    numbers = sides(state)
    present = [fighter for fighter in state.fighters.values() if not fighter.reserve]
    for fighter in [f for f in present if f.player or numbers[f.side] == 0] or present:
        yield Tally(OUT, fighter.id, fighter.out)
        taken = {severity_of(slot) for slot in fighter.consequences}
        yield from (Tally(f"{s}_consequence", fighter.id, s in taken) for s in SEVERITIES)


def label(key: str) -> str:
    """Of a topic or a side."""
    return _(TOPICS[key]) if key in TOPICS else side_name(key)
