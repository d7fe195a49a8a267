"""Lays out a prompt's options by their roles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bosque import Blank, Option
from rules.espiritu.drafts.roles import Role
from ui.espiritu.translation import _
from ui.web.blocks import Block, Buttons
from ui.web.prompt_blocks import offered

TAGS_SHOWN, WAYS_SHOWN = 3, 3
NO_ROLE = ""
Options = Sequence[Option[Any]]


def by_role(options: Iterable[Option[Any]]) -> defaultdict[str, list[Option[Any]]]:
    found = defaultdict(list)
    for option in options:
        found[option.role].append(option)
    return found


def _with_more(id: str, text: str, first: Options, rest: Options) -> Options:
    """The button for the rest bears the name of whichever of them is chosen."""
    if not rest:
        return first
    chosen = next((each.text for each in rest if each.is_chosen), "")
    return [*first, Option(id, chosen or text, options=tuple(rest), is_chosen=bool(chosen) or None)]


def move_buttons(asked: Options) -> Buttons:
    """On a turn, the main moves and then the rest under More. Otherwise, what can be done aside."""
    moves = by_role(asked)
    main, others = moves[Role.MAIN_MOVE], [*moves[Role.OTHER_MOVE], *moves[Role.ASIDE]]
    if not main:
        return Buttons(others)
    return Buttons(_with_more("more_moves", _("More"), main, others), "buttons")


def way_buttons(ways: Options) -> Buttons:
    first, rest = ways[:WAYS_SHOWN], ways[WAYS_SHOWN:]
    return Buttons(_with_more("other_ways", _("Other ways"), first, rest), "list")


def choice_blocks(asked: Options) -> Iterator[Block]:
    """The blanks, then what the move itself asks, and then the nearest aspects to tag."""
    choices = by_role(asked)
    own = [each for each in asked if each.role in (NO_ROLE, Role.UP_FRONT)] + choices[Role.ASIDE]
    near = choices[Role.NEAR_TAG]
    yield from offered(each for each in own if isinstance(each, Blank))
    yield Buttons([each for each in own if not isinstance(each, Blank)])
    yield Buttons(choices[Role.DEFENCE], title=_("Defend with"))
    first = [*choices[Role.BONUS], *near[:TAGS_SHOWN]]
    rest = [*near[TAGS_SHOWN:], *choices[Role.OTHER_EXTRA]]
    yield Buttons(_with_more("more_tags", _("More"), first, rest))
    yield from offered(choices[Role.LATE_DICE])
