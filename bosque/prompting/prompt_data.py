"""A prompt as JSON. A script keeps no draft, so an option has the action that it leads to."""

from contextlib import suppress
from typing import Any, NamedTuple

from bosque.audience import Seat
from bosque.errors import RuleError
from bosque.model import Action, Json
from bosque.prompting.asking import Asking, Response, asking_of
from bosque.prompting.prompts import Blank, Option, Prompt
from bosque.read_only_table import ReadOnlyTable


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
    return {"action": action, "amend": True} if move.amends else {"action": action}


class _Begun(NamedTuple):
    """A draft, with the reply that would play it."""

    draft: object
    confirm: object


class _Writer:
    def __init__(self, table: ReadOnlyTable, seat: Seat) -> None:
        self._table, self._seat = table, seat
        self._asking: Asking[Any] = asking_of(table.game)

    def prompt(self, draft: object) -> Prompt[Any]:
        return self._asking.prompt(self._table, self._seat, draft)

    def _response(self, draft: object, reply: object) -> Response[Any]:
        with suppress(RuleError):
            return self._asking.respond(self._table, self._seat, draft, reply)
        return Response()

    def option(self, option: Option[Any], within: _Begun | None = None) -> Json:
        """One that begins a draft has the action that confirms it, and the choices inside it."""
        data = option_as_shown(option)
        data["options"] = [self.option(each, within) for each in option.options]
        if isinstance(option, Blank):
            data["blank"] = {"kind": option.kind, "value": option.value, "limits": [*option.limits]}
        elif option.reply is not None:
            data |= self._outcome_within(option, within) if within else self._outcome(option)
        return without_empties(data)

    def _outcome(self, option: Option[Any]) -> Json:
        response = self._response(None, option.reply)
        if response.moves or response.draft is None:
            return _played_by(response)
        following = self.prompt(response.draft)
        confirm = following.confirm
        begun = _Begun(response.draft, confirm.reply if confirm else None)
        leads_nowhere = confirm is None and not following.choices
        closed = following.hint if leads_nowhere else confirm.closed if confirm else ""
        return {
            "closed": option.closed or closed,
            "hint": "" if closed else following.hint,
            "options": [self.option(each, begun) for each in following.choices],
        } | self._confirmed(begun)

    def _outcome_within(self, option: Option[Any], begun: _Begun) -> Json:
        response = self._response(begun.draft, option.reply)
        if response.moves or response.draft is None:
            return _played_by(response)
        closed = option.closed or self._asking.why_not(self._table, self._seat, response.draft)
        return {"closed": closed} | self._confirmed(begun._replace(draft=response.draft))

    def _confirmed(self, begun: _Begun) -> Json:
        if begun.confirm is None:
            return {}
        return _played_by(self._response(begun.draft, begun.confirm))


def prompt_and_roll_id(table: ReadOnlyTable, seat: Seat) -> str | None:
    """The `id` of `Table.prompt`. It names the question, and any roll that the seat can amend."""
    can_amend = asking_of(table.game).can_still_amend(table, seat)
    with_roll = table.seating.amendment_id(seat) if can_amend else None
    return with_roll or table.seating.prompt_id(seat)


def prompt_data(table: ReadOnlyTable, seat: Seat) -> Json | None:
    """The table is at the seat's own scene."""
    id = prompt_and_roll_id(table, seat)
    if id is None:
        return None
    asked = table.seating.question(seat)
    writer = _Writer(table, seat)
    prompt = writer.prompt(None)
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
        "choices": list(map(writer.option, prompt.choices)),
    } | without_empties(more)
