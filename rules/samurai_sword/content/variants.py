"""The two rule sets, and the rules that a table may leave out of the source text's (V-7)."""

from collections.abc import Collection
from typing import Literal

from rules.samurai_sword.content.cards import Variant
from rules.samurai_sword.translation import N_, _

OptionalRule = Literal["sword-master", "daimyo", "deadly-strike"]

#: In the order in which they are offered.
VARIANTS: dict[Variant, str] = {"summary": N_("The source text’s"), "published": N_("As published")}
OPTIONAL_RULES: dict[OptionalRule, str] = {
    "sword-master": N_("Sword Master"),
    "daimyo": N_("Daimyo points"),
    "deadly-strike": N_("Deadly Strike"),
}
OPTIONAL_RULE_TEXTS: dict[OptionalRule, str] = {
    "sword-master": N_(
        "If only one player has Resilience left, the game ends and their team wins, whatever the"
        " points. If the last to fall was their teammate, the points decide. It doesn’t apply with"
        " three players."
    ),
    "daimyo": N_(
        "Each Daimyo in your hand at the end is 1 point, never multiplied. The Ronin gets none."
    ),
    "deadly-strike": N_("If defeating a teammate ends the game, that team loses 3 points."),
}
DIFFERENCES = N_(
    "The source text is a summary of the game. In it, Ginchiyo and Ushiwaka have 5 Resilience, not"
    " 4; Ushiwaka draws even for wounds beyond 0; Nobunaga trades only as he draws; two Bō are"
    " Staffs that wound 2; and the two longest Weapons are bows."
)


def left_out_in_words(left_out: Collection[OptionalRule]) -> str:
    names = ", ".join(_(name) for rule, name in OPTIONAL_RULES.items() if rule in left_out)
    return _("Left out: {rules}.", rules=names) if names else ""


def rules_in_words(variant: Variant, left_out: Collection[OptionalRule]) -> str:
    if variant == "published":
        return _("Rules: as published.")
    return f"{_('Rules: the source text’s.')} {left_out_in_words(left_out)}".strip()
