"""How far a consequence has healed, and what it still needs."""

from typing import NamedTuple

from bosque.words.text import percent, signed
from rules.espiritu.character.boxes import relief, slots
from rules.espiritu.character.rule_names import rule_word, severity_name
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.tracks import Consequence, Slot, severity_of
from rules.espiritu.model.house_rules import DAY, HOUR, HouseRules
from rules.espiritu.scene.recovery import (
    TREATMENT_DIFFICULTY,
    minutes_in,
    rest_needed,
    share_healed,
)
from rules.espiritu.translation import _, ngettext


class ConsequenceRow(NamedTuple):
    slot: Slot
    #: Such as "Moderate −2".
    title: str
    #: Empty while the slot is free.
    name: str
    #: The rest that heals it, such as "2 hours".
    rest: str
    #: What heals it, in a sentence.
    cure: str
    #: Such as "80 minutes of 2 hours rested". Empty while the slot is free.
    progress: str
    #: From 0 to 1.
    share: float
    is_treated: bool


def consequence_rows(sheet: Sheet, house: HouseRules) -> list[ConsequenceRow]:
    """One for each slot, taken or free."""
    has_slots = sheet.takes_consequences and not sheet.minions
    shown = dict.fromkeys([*(slots(sheet) if has_slots else ()), *sheet.consequences])
    return [_row(slot, sheet.consequences.get(slot), house) for slot in shown]


def _row(slot: Slot, taken: Consequence | None, house: HouseRules) -> ConsequenceRow:
    wound = taken or Consequence(name=slot)
    rest = _time_in_words(minutes_in(rest_needed(slot, wound), house))
    track = slot.partition("_")[2]
    title = f"{severity_name(slot)} {signed(-relief([slot]))}"
    return ConsequenceRow(
        slot=slot,
        title=f"{title} ({rule_word(track).lower()})" if track else title,
        name=taken.name if taken else "",
        rest=rest,
        cure=_cure(slot, wound, rest),
        progress=_progress(taken, rest) if taken else "",
        share=share_healed(slot, wound, house),
        is_treated=wound.treatment == "done",
    )


def _time_in_words(minutes: int) -> str:
    """In the largest unit that loses nothing. From a day up, odd minutes are dropped."""
    if minutes and minutes % (7 * DAY) == 0:
        return ngettext("{n} week", "{n} weeks", minutes // (7 * DAY))
    if minutes >= 2 * DAY or minutes == DAY:
        return ngettext("{n} day", "{n} days", minutes // DAY)
    if minutes >= DAY or (minutes and minutes % HOUR == 0):
        return ngettext("{n} hour", "{n} hours", minutes // HOUR)
    return ngettext("{n} minute", "{n} minutes", minutes)


def _cure(slot: Slot, taken: Consequence, rest: str) -> str:
    severity = severity_of(slot)
    if severity == "mild":
        return _("It heals with {rest} of rest, or when the scene ends.", rest=rest)
    if taken.treatment == "done":
        return _("It has been treated, and heals with {rest} of rest.", rest=rest)
    if taken.treatment == "failed":
        return _("The treatment failed, so it heals only with {rest} of rest.", rest=rest)
    return _(
        "It heals with {rest} of rest, or sooner if a healer rolls {n}.",
        rest=rest,
        n=signed(TREATMENT_DIFFICULTY[severity]),
    )


def _progress(taken: Consequence, rest: str) -> str:
    if not taken.rested:
        return _("No rest yet, of {rest}", rest=rest)
    return _("{rested} of {rest} rested", rested=_time_in_words(taken.rested), rest=rest)


def healed_in_words(slot: Slot, taken: Consequence, house: HouseRules) -> str:
    share = share_healed(slot, taken, house)
    return _("{share} healed", share=percent(share)) if share else ""


def cures_in_words(slot: Slot, taken: Consequence) -> str:
    where = [_("Taken in “{scene}”", scene=taken.where)] if taken.where else []
    rest = _("Heals with: {rest}", rest=rule_word(rest_needed(slot, taken)).lower())
    treatment = {
        "none": _("Healer: difficulty {n}", n=signed(TREATMENT_DIFFICULTY[severity_of(slot)])),
        "done": _("Treated"),
    }.get(taken.treatment, _("Treatment failed"))
    return " · ".join([*where, rest, treatment])
