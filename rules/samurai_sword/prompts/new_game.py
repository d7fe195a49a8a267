"""What the new-game page asks before the deal."""

from bosque import Choice, Example
from rules.samurai_sword.content.roles import MOST_PLAYERS, ROLES
from rules.samurai_sword.content.variants import (
    DIFFERENCES,
    OPTIONAL_RULE_TEXTS,
    OPTIONAL_RULES,
    VARIANTS,
)
from rules.samurai_sword.scenario import USUAL_PLAYERS
from rules.samurai_sword.translation import _


def new_game(game_id: str) -> Example:
    """It starts from the source text's rules, and a briefing. A bare scenario has neither."""
    choices = (
        Choice("players", _("Seats"), {n: str(n) for n in ROLES}),
        Choice(
            "people",
            _("People"),
            {n: str(n) for n in range(MOST_PLAYERS)} | {MOST_PLAYERS: _("All")},
        ),
        Choice(
            "names",
            _("Names"),
            {},
            kind="typed",
            about=_("Separate the names with commas. Bots take the other seats."),
            counted_in=("people", "players"),
        ),
        Choice(
            "variant",
            _("Rules"),
            {variant: _(name) for variant, name in VARIANTS.items()},
            about=_(DIFFERENCES),
            starts_a_column=True,
        ),
        Choice(
            "left_out",
            _("Leave out"),
            {rule: _(name) for rule, name in OPTIONAL_RULES.items()},
            kind="several",
            tips={rule: _(text) for rule, text in OPTIONAL_RULE_TEXTS.items()},
            needs=("variant", "summary"),
        ),
    )
    return Example(
        _("Deal a game"),
        _("Secret teams, swords and Honor. It also scores a game played with real cards."),
        {
            "game": game_id,
            "players": USUAL_PLAYERS,
            "people": 1,
            "variant": "summary",
            "briefing": True,
        },
        icon="sword-cross",
        choices=choices,
    )
