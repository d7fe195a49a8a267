"""How a fight ended: who stands, who was hurt and what was spent."""

from bosque.words.text import signed
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.character.sheet import Condition
from rules.espiritu.model.records import Aftermath, Toll
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _, ngettext


def _toll(state: State, fighter: Fighter, before: Condition) -> Toll:
    old = {(slot, taken.name) for slot, taken in before.consequences.items()}
    return Toll(
        name=fighter.name,
        side=fighter.side,
        is_out=fighter.out,
        has_conceded=fighter.out and fighter.has_conceded,
        terms=fighter.terms,
        fate=fighter.fate,
        boxes=sum(map(len, fighter.stress.values())),
        consequences=tuple(
            c.name for s, c in fighter.consequences.items() if (s, c.name) not in old
        ),
        spent=before.fate_points - fighter.fate_points,
        is_secret=is_concealed(state, fighter),
        is_private=fighter.is_private,
    )


def _last_round_fought(state: State) -> int:
    """The next round begins by itself after the last action, but nobody has fought in it."""
    is_untouched = all(f.status == "ready" and not f.has_waited for f in state.fighters.values())
    return state.round - 1 if is_untouched and state.round > 1 else state.round


def aftermath_of(state: State) -> Aftermath | None:
    """None if there has been no fight."""
    if (opening := state.opening) is None:
        return None
    fought = (f for f in state.fighters.values() if not f.reserve)
    tolls = tuple(_toll(state, f, opening.fighters[f.id]) for f in fought)
    spent = opening.gm_fate_points - state.gm_fate_points
    return Aftermath(rounds=_last_round_fought(state), tolls=tolls, spent=spent)


def heading(aftermath: Aftermath) -> str:
    return _("The fight ended in round {n}", n=aftermath.rounds)


def standing_in_words(toll: Toll) -> str:
    how = _("Conceded") if toll.has_conceded else _("Taken out") if toll.is_out else _("Standing")
    return f"{how} · {rule_word(toll.fate)}" if toll.fate else how


def harm_in_words(toll: Toll) -> str:
    boxes = ngettext("{n} box", "{n} boxes", toll.boxes) if toll.boxes else ""
    return ", ".join(filter(None, [*toll.consequences, boxes]))


def points_in_words(spent: int) -> str:
    return _("{n} FP", n=signed(-spent)) if spent else ""


def toll_in_words(toll: Toll) -> str:
    parts = (standing_in_words(toll), toll.terms, harm_in_words(toll), points_in_words(toll.spent))
    return " · ".join(filter(None, parts))
