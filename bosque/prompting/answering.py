"""One seat's way through its prompts."""

from typing import Any

from bosque.audience import Seat
from bosque.prompting.asking import Asking, Response, asking_of
from bosque.prompting.prompts import Prompt
from bosque.table import Table


class Answering:
    """It keeps the draft from one reply to the next."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._table, self._seat = Table(table.viewpoint.for_seat(seat)), seat
        self._asking: Asking[Any] = asking_of(table.game)
        self._draft: Any = None
        self._edits, self._question = table.changes.count, table.seating.prompt_id(seat)

    @property
    def draft(self) -> Any:
        table = self._table
        if self._edits != table.changes.count:
            asked_before = self._question
            self._edits, self._question = table.changes.count, table.seating.prompt_id(self._seat)
            if self._draft is not None:
                is_same = asked_before == self._question
                self._draft = self._asking.carried_over(table, self._seat, self._draft, is_same)
        return self._draft

    @property
    def prompt(self) -> Prompt[Any]:
        return self._asking.prompt(self._table, self._seat, self.draft)

    def response_to(self, reply: object) -> Response[Any]:
        """It changes nothing. Play its moves, and then `go_on` with it."""
        return self._asking.respond(self._table, self._seat, self.draft, reply)

    def go_on(self, response: Response[Any]) -> None:
        """Its draft was made for after its moves, so it outlasts the change of question."""
        self._draft = response.draft
        self._edits, self._question = (
            self._table.changes.count,
            self._table.seating.prompt_id(self._seat),
        )
