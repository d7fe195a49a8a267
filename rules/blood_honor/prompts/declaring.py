"""Which risks can be started, and who can roll in them."""

from dataclasses import dataclass, replace
from typing import Any

from bosque import Option, Prompt
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import TROOPS, State
from rules.blood_honor.moves import staking
from rules.blood_honor.prompts.options import (
    checked,
    listing,
    text_blank,
    toggled,
    typed,
)
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import N_, _
from rules.blood_honor.views import wording

STARTS: dict[lore.KindId, str] = {
    "simple": N_("Risk"),
    "contested": N_("Contest"),
    "cooperative": N_("Together"),
    "strike": N_("Strike"),
    "duel": N_("Duel"),
    "mass_murder": N_("Mass murder"),
}


@dataclass(frozen=True)
class Picking:
    """A risk that is not declared yet."""

    kind: lore.KindId
    who: tuple[str, ...] = ()
    virtue: str | None = None

    def toggling(self, who: str) -> "Picking":
        return replace(self, who=toggled(self.who, who))


@dataclass(frozen=True)
class Declaring(Prompt[Any]):
    """Its `choices` are its rollers, its Virtues and the blank for what is at stake."""

    rollers: tuple[Option[Picking], ...] = ()
    #: Empty where the rules name the Virtue.
    virtues: tuple[Option[Picking], ...] = ()


def is_free(state: State) -> bool:
    """Whether the story may go on. Unspent wagers never hold it up."""
    risk = state.risk
    return not state.blows and (risk is None or risk.stage in ("opening", "spending", "done"))


def starts(state: State, first: str | None = None) -> list[Option[Picking]]:
    """BH-43: a strike can grow into a mass murder even while its wagers are being spent."""
    risk = state.risk
    if state.mass_murder or not is_free(state):
        return []
    known = {"mass_murder": risk.ids} if risk and risk.kind == "strike" else {}
    return [
        Option(
            f"start.{kind}",
            _(text),
            Picking(kind, known.get(kind, (first,) if first else ())),
            about=lore.about(lore.KINDS, kind),
            closed="" if state.characters else _("There is nobody to roll yet."),
        )
        for kind, text in STARTS.items()
        if risk is None or risk.stage == "done" or kind in known
    ]


def _able(state: State, kind: str) -> list[str]:
    troops = (each.id + TROOPS for each in state.characters.values() if each.troop)
    return [who for who in (*state.characters, *troops) if not staking.why_not_in(state, kind, who)]


def settled(state: State, picking: Picking) -> Picking | None:
    """Drops those who can't roll, and the earliest picks of too many. None if no risk can start."""
    if state.mass_murder or not is_free(state):
        return None
    able, most = _able(state, picking.kind), staking.headcount(picking.kind, state.risk)[1]
    return replace(picking, who=tuple(who for who in picking.who if who in able)[-most:])


def declaring(state: State, picking: Picking) -> Declaring:
    kind, picked = picking.kind, picking.who
    action = actions.Declare.model_construct(
        kind=kind, who=picked, virtue=picking.virtue, about=typed(state, "declare")
    )
    one, other, *_rest = [*(wording.name(state, who) for who in picked), "…", "…"]
    told = {
        "strike": _("{one} strikes at {other}.", one=one, other=other),
        "duel": _("{one} challenges {other}.", one=one, other=other),
    }
    rollers = tuple(
        Option(
            f"pick.{who}", wording.name(state, who), picking.toggling(who), is_chosen=who in picked
        )
        for who in _able(state, kind)
    )
    virtues = listing(
        "virtue.", lore.VIRTUES, lambda key: replace(picking, virtue=key), [picking.virtue]
    )
    if pools.fixed_virtue(kind):
        virtues = ()
    return Declaring(
        lore.name_in(lore.KINDS, kind),
        choices=(
            *rollers,
            *virtues,
            text_blank(
                state,
                "about",
                _("What is at stake"),
                "declare",
                is_name=True,
                example=_("Optional"),
            ),
        ),
        confirm=checked(state, "begin", _("Gather dice"), action),
        notes=(lore.about(lore.KINDS, kind),),
        warning=told.get(kind, ""),
        rollers=rollers,
        virtues=virtues,
    )
