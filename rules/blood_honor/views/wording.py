"""Phrases that the prompts and the players' window share."""

from collections.abc import Sequence
from fractions import Fraction

from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import Blow, Entrant, LedgerEntry, Risk, State
from rules.blood_honor.moves import reveal
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences


def name(state: State, fighter: str) -> str:
    return sentences.name_of(state.who(fighter))


def heading(number: int, risk: Risk | None, blows: Sequence[Blow]) -> str:
    """What an open risk is called among the others."""
    if risk is None:
        kind = _("A blow") if blows else lore.name_in(lore.KINDS, "mass_murder")
        return sentences.numbered(number, kind)
    kind = lore.name_in(lore.KINDS, risk.kind)
    return sentences.numbered(number, f"{kind}: {risk.about}" if risk.about else kind)


def waits_for(names: Sequence[str]) -> str:
    return _("Waits for {names}", names=", ".join(names)) if names else _("Waits for the GM")


def injury(rank: int) -> str:
    return f"{lore.injury_name(rank)} {rank}"


def ledger_reason(entry: LedgerEntry) -> str:
    reason = _(sentences.REASONS[entry.reason])
    return f"{reason} · {entry.who}" if entry.who else reason


def stake(entrant: Entrant, free: int) -> str:
    return f"{entrant.wagers}+{free}" if free else str(entrant.wagers)


def verdict(risk: Risk, entrant: Entrant) -> str:
    if not entrant.succeeded:
        return _("Under 10")
    if reveal.has_privilege(risk, entrant):
        return _("Privilege")
    return _("Defeated") if risk.is_opposed and risk.stage != "tie" else _("Made 10")


def fate(blow: Blow, name: str) -> str:
    if blow.rank:
        return _("{name} faces an injury of rank {n}", name=name, n=blow.rank)
    return _("{name} is about to die", name=name)


def oath_warning(doomed: Character) -> str:
    if doomed.advantage != "blood-oath":
        return ""
    names = {"name": doomed.name, "oath": doomed.oath}
    return _("Blood oath: {name} can’t die before trying to keep it. {oath}", **names)


def percent(chance: Fraction, with_fraction: bool = True) -> str:
    """Never rounded up to a certainty."""
    if chance in (0, 1):
        return f"{chance * 100} %"
    if chance > Fraction(999, 1000):
        return f"> {_('99.9 %')}"
    whole, tenths = divmod(round(chance * 1000), 10)
    rounded = _("{whole}.{tenths} %", whole=whole, tenths=tenths)
    return f"{rounded}  ({chance})" if with_fraction else rounded
