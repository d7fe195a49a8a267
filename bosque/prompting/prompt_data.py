"""A prompt as JSON. An option has the action that it leads to, or names the blank that it needs."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from bosque.audience import Seat
from bosque.errors import RuleError
from bosque.model import Action, Json
from bosque.prompting.asking import Response, asking_of
from bosque.prompting.picking import PickOrFill, Picks
from bosque.prompting.prompts import Blank, Option, Prompt
from bosque.read_only_table import ReadOnlyTable

#: Put in a blank, to find out whether a move waits for it.
ANY_WORDS = "…"


def without_empties(data: Json) -> Json:
    return {name: value for name, value in data.items() if value not in (None, "", [], ())}


def option_as_shown(option: Option[Any]) -> Json:
    """What a script and a phone are both told of it. Each has its own way to pick it."""
    return {
        "id": option.id,
        "text": option.text,
        "cost": option.cost,
        "about": option.about,
        "closed": option.closed,
        "chosen": option.is_chosen,
    }


def _played_by(response: Response[Any]) -> Json:
    if len(response.moves) != 1:
        return {}
    (move,) = response.moves
    action = move.action.as_data() if isinstance(move.action, Action) else dict(move.action)
    played = without_empties({"action": action, "dice": list(move.dice)})
    return played | {"amend": True} if move.amends else played


class _Drafted(NamedTuple):
    """A draft, with the prompt whose `confirm` would play it and whose blanks it can take."""

    draft: object
    prompt: Prompt[Any]


class _Writer:
    def __init__(self, picks: Picks) -> None:
        self._picks = picks
        self.start = _Drafted(picks.draft, picks.prompt(picks.draft))

    def option(self, option: Option[Any], within: _Drafted | None = None) -> Json:
        """One that begins a draft has the action that confirms it, and the choices inside it."""
        data = option_as_shown(option)
        data["options"] = [self.option(each, within) for each in option.options]
        if isinstance(option, Blank):
            data["blank"] = {"kind": option.kind, "value": option.value, "limits": [*option.limits]}
            data |= _played_by(self._picks.saving.get(option.id, Response()))
        elif option.reply is not None:
            data |= self._outcome_within(option, within) if within else self._outcome(option)
        return without_empties(data)

    def _outcome(self, option: Option[Any]) -> Json:
        response = self._response(self.start.draft, option.reply)
        if response.moves or response.draft is None:
            return _played_by(response) or self._needs(self.start, option.reply)
        following = self._picks.prompt(response.draft)
        begun = _Drafted(response.draft, following)
        if following.confirm:
            closed = following.confirm.closed
        else:
            closed = "" if following.choices else following.hint
        return {
            "closed": option.closed or closed,
            "hint": "" if closed else following.hint,
            "options": [self.option(each, begun) for each in following.choices],
        } | self._confirmed(begun)

    def _outcome_within(self, option: Option[Any], begun: _Drafted) -> Json:
        response = self._response(begun.draft, option.reply)
        if response.moves or response.draft is None:
            return _played_by(response) or self._needs(begun, option.reply)
        closed = option.closed or self._picks.why_not(response.draft)
        return {"closed": closed} | self._confirmed(begun._replace(draft=response.draft))

    def _confirmed(self, begun: _Drafted) -> Json:
        confirm = begun.prompt.confirm
        if confirm is None:
            return {}
        played = _played_by(self._response(begun.draft, confirm.reply))
        return played or self._needs(begun, confirm.reply)

    def _needs(self, begun: _Drafted, reply: object) -> Json:
        """The empty blank whose words would let this reply play, if there is one."""
        for blank in begun.prompt.options:
            if isinstance(blank, Blank) and blank.kind == "words" and not blank.value:
                filled = self._response(begun.draft, blank.answered(ANY_WORDS))
                if not filled.moves and self._response(filled.draft, reply).moves:
                    return {"needs": blank.id}
        return {}

    def _response(self, draft: object, reply: object) -> Response[Any]:
        with suppress(RuleError):
            return self._picks.respond(draft, reply)
        return Response()


def prompt_and_roll_id(table: ReadOnlyTable, seat: Seat) -> str | None:
    """The `id` of `Table.prompt`. It names the question, and any roll that the seat can amend."""
    can_amend = asking_of(table.game).can_still_amend(table, seat)
    with_roll = table.seating.amendment_id(seat) if can_amend else None
    return with_roll or table.seating.prompt_id(seat)


def prompt_data(table: ReadOnlyTable, seat: Seat, picks: Iterable[PickOrFill]) -> Json | None:
    """The table is at the seat's own scene."""
    id = prompt_and_roll_id(table, seat)
    if id is None:
        return None
    asked = table.seating.question(seat)
    writer = _Writer(Picks(table, seat, picks))
    prompt = writer.start.prompt
    # Once a move is begun, its choices change it and begin no other.
    begun = None if writer.start.draft is None else writer.start
    more = {
        "confirm": prompt.confirm and writer.option(prompt.confirm),
        "notes": list(prompt.notes),
        "warning": prompt.warning,
    }
    # A game's prompt may offer more than its `moves`, such as the cards of a hand.
    apart = (*prompt.choices, prompt.confirm)
    moves = [option for option in prompt.options if option not in apart]
    return {
        "id": id,
        "awaited": asked is not None and asked.is_awaited,
        "question": prompt.question,
        "hint": prompt.hint,
        "moves": list(map(writer.option, moves)),
        "choices": [writer.option(each, begun) for each in prompt.choices],
    } | without_empties(more)
