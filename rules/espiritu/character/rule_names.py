"""The rules' own words, in the reader's language."""

from rules.espiritu.translation import N_, _

SEVERITY_NAMES = {"mild": N_("Mild"), "moderate": N_("Moderate"), "severe": N_("Severe")}
TRACK_NAMES = {"physical": N_("Physical"), "mental": N_("Mental")}
FATE_NAMES = {
    "dead": N_("Death"),
    "unconscious": N_("Unconscious"),
    "captured": N_("Capture"),
    "fled": N_("Flight"),
    "surrendered": N_("Surrender"),
}
REST_NAMES = {
    "minutes": N_("A few minutes"),
    "hours": N_("A couple of hours"),
    "days": N_("A few days"),
    "weeks": N_("Weeks"),
}
_ALL = SEVERITY_NAMES | TRACK_NAMES | FATE_NAMES | REST_NAMES


def rule_word(key: str) -> str:
    return _(_ALL.get(key, key))


def severity_name(slot: str) -> str:
    return _(SEVERITY_NAMES[slot.partition("_")[0]])


def how_out(has_conceded: bool, fate: str | None) -> str:
    """One who conceded chose their own way out, so that is said whatever their fate."""
    if has_conceded:
        return f"{_('Conceded')} · {rule_word(fate)}" if fate else _("Conceded")
    return rule_word(fate) if fate else _("Taken out")


def side_name(side: str) -> str:
    return side[:1].upper() + side[1:]


CHANCE_NAMES = {
    "hit": N_("Hits"),
    "critical": N_("Critical"),
    "forced": N_("Forces a consequence"),
    "out": N_("Takes out"),
    "parried": N_("Defender's critical"),
    "arrives": N_("Gets there"),
    "succeeds": N_("Succeeds"),
    "resists": N_("Resists"),
    "stops": N_("Stops the nearest"),
    "barrier": N_("Makes a barrier"),
}


def chance_name(key: str) -> str:
    return _(CHANCE_NAMES[key])
