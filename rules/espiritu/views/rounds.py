"""The round, as the players are told it."""

from collections.abc import Iterable

from rules.espiritu.translation import _


def round_in_words(number: int, statuses: Iterable[str]) -> str:
    """It is empty until someone whom they see has acted. A hidden fighter's turn must not show."""
    is_under_way = number > 1 or any(status != "ready" for status in statuses)
    return _("Round {value}", value=number) if is_under_way else ""
