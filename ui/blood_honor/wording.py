"""Phrases that several pages, or both windows, share."""

from rules.blood_honor.content import lore
from rules.blood_honor.risk import reveal
from rules.blood_honor.state import Blow, Entrant, LedgerEntry, Risk
from rules.blood_honor.translation import _ as rule_words
from rules.blood_honor.views import sentences
from ui.blood_honor.translation import _


def injury(rank: int) -> str:
    return f"{lore.injury_name(rank)} {rank}"


def ledger_reason(entry: LedgerEntry) -> str:
    reason = rule_words(sentences.REASONS[entry.reason])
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
