"""One seat's way through its prompts."""

from typing import Any

from bosque.audience import Seat
from bosque.prompting.asking import Asking, Response, asking_of
from bosque.prompting.prompts import Prompt
from bosque.table import Table
from bosque.words.language import current_language


class Answering:
    """It keeps the draft from one reply to the next."""

    def __init__(self, table: Table, seat: Seat, asking: Asking[Any] | None = None) -> None:
        """With no `asking`, the prompts are the game's own."""
        self._table, self._seat = Table(table.viewpoint.for_seat(seat)), seat
        self._asking: Asking[Any] = asking or asking_of(table.game)
        self._draft: Any = None
        self._edits, self._prompt_id = table.changes.count, table.seating.prompt_id(seat)
        #: By language, for the present draft. A tap is read against the prompt that was shown.
        self._prompts: dict[str, Prompt[Any]] = {}

    def _catch_up(self) -> None:
        table = self._table
        if self._edits == table.changes.count:
            return
        asked_before = self._prompt_id
        self._edits, self._prompt_id, self._prompts = (
            table.changes.count,
            table.seating.prompt_id(self._seat),
            {},
        )
        if self._draft is not None:
            is_same = asked_before == self._prompt_id
            self._draft = self._asking.carried_over(table, self._seat, self._draft, is_same)

    @property
    def draft(self) -> Any:
        self._catch_up()
        return self._draft

    @property
    def prompt_id(self) -> str | None:
        self._catch_up()
        return self._prompt_id

    @property
    def prompt(self) -> Prompt[Any]:
        draft, language = self.draft, current_language()
        if language not in self._prompts:
            self._prompts[language] = self._asking.prompt(self._table, self._seat, draft)
        return self._prompts[language]

    def response_to(self, reply: object) -> Response[Any]:
        """It changes nothing. Play its moves, and then `go_on` with it."""
        return self._asking.respond(self._table, self._seat, self.draft, reply)

    def go_on(self, response: Response[Any]) -> None:
        """Its draft was made for after its moves, so it outlasts the change of question."""
        self._draft = None
        self._catch_up()
        self._draft, self._prompts = response.draft, {}
