"""A prompt as JSON, for a script. A script keeps no draft, so each option has its action."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from bosque.audience import Seat
from bosque.errors import RuleError
from bosque.model import Action, Json
from bosque.prompting.asking import Response
from bosque.prompting.prompts import Blank, Option, Prompt

if TYPE_CHECKING:
    from bosque.table import Table


def _without_blanks(data: Json) -> Json:
    return {name: value for name, value in data.items() if value not in (None, "", [])}


def _played_by(response: Response[Any]) -> Json:
    if len(response.moves) != 1:
        return {}
    (move,) = response.moves
    action = move.action.as_data() if isinstance(move.action, Action) else dict(move.action)
    return {"action": action, "amend": True} if move.amends else {"action": action}


class _Writer:
    def __init__(self, table: Table, seat: Seat) -> None:
        self._table, self._seat, self._asking = table, seat, table.game.asking()

    def prompt(self, draft: object) -> Prompt[Any]:
        return self._asking.prompt(self._table, self._seat, draft)

    def _response(self, draft: object, reply: object) -> Response[Any]:
        with suppress(RuleError):
            return self._asking.respond(self._table, self._seat, draft, reply)
        return Response()

    def option(self, option: Option[Any], draft: object = None) -> Json:
        """One that begins a draft has the action that confirms it, and the choices inside it."""
        data: Json = {
            "id": option.id,
            "text": option.text,
            "cost": option.cost,
            "about": option.about,
            "closed": option.closed,
            "chosen": option.is_chosen,
            "options": [self.option(each, draft) for each in option.options],
        }
        if isinstance(option, Blank):
            data["blank"] = {"kind": option.kind, "value": option.value, "limits": [*option.limits]}
        elif option.reply is not None:
            data |= self._outcome(option, draft)
        return _without_blanks(data)

    def _outcome(self, option: Option[Any], draft: object) -> Json:
        response = self._response(draft, option.reply)
        if response.moves or response.draft is None:
            return _played_by(response)
        following = self.prompt(response.draft)
        data: Json = {}
        if confirm := following.confirm:
            data = {"closed": option.closed or confirm.closed}
            if confirm.reply is not None:
                data |= _played_by(self._response(response.draft, confirm.reply))
        if draft is None:
            data["options"] = [self.option(each, response.draft) for each in following.choices]
        return data


def prompt_data(table: Table, seat: Seat) -> Json:
    writer = _Writer(table, seat)
    prompt = writer.prompt(None)
    more = {
        "confirm": prompt.confirm and writer.option(prompt.confirm),
        "notes": list(prompt.notes),
        "warning": prompt.warning,
    }
    return {
        "question": prompt.question,
        "hint": prompt.hint,
        "moves": list(map(writer.option, prompt.moves)),
        "choices": list(map(writer.option, prompt.choices)),
    } | _without_blanks(more)
