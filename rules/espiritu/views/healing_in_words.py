"""How far a consequence has healed, and what it still needs."""

from bosque.words.text import percent, signed
from rules.espiritu.gm.house_rules import HouseRules
from rules.espiritu.harm.healing import TREATMENT_DIFFICULTY
from rules.espiritu.harm.recovery import rest_needed, share_healed
from rules.espiritu.harm.tracks import Consequence, Slot, severity_of
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import rule_word


def healed_in_words(slot: Slot, taken: Consequence, house: HouseRules) -> str:
    share = share_healed(slot, taken, house)
    return _("{share} healed", share=percent(share)) * bool(share)


def cures_in_words(slot: Slot, taken: Consequence) -> str:
    where = [_("Taken in “{scene}”", scene=taken.where)] * bool(taken.where)
    rest = _("Heals with: {rest}", rest=rule_word(rest_needed(slot, taken)).lower())
    treatment = {
        "none": _("Healer: difficulty {n}", n=signed(TREATMENT_DIFFICULTY[severity_of(slot)])),
        "done": _("Treated"),
    }.get(taken.treatment, _("Treatment failed"))
    return " · ".join([*where, rest, treatment])
