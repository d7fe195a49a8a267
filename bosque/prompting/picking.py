"""A script's way through a prompt. It keeps no draft, and names all its picks each time."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bosque.audience import Seat
from bosque.errors import RuleError
from bosque.prompting.asking import Response, asking_of
from bosque.prompting.prompts import Blank, Option, Prompt
from bosque.read_only_table import ReadOnlyTable
from bosque.words.language import _

#: An option's id, or what to put in blanks, by their ids.
PickOrFill = str | Mapping[str, str | int]


class Picks:
    """The draft that some picks lead to. Raises RuleError for one that isn't on offer."""

    def __init__(self, table: ReadOnlyTable, seat: Seat, picks: Iterable[PickOrFill]) -> None:
        self._table, self._seat, self._asking = table, seat, asking_of(table.game)
        self.draft: object = None
        #: A blank that is saved leaves the draft alone. This is what filling it would play.
        self.saving: dict[str, Response[Any]] = {}
        for pick in picks:
            if isinstance(pick, Mapping):
                for id, value in pick.items():
                    self._fill(id, value)
            else:
                self._pick(pick)

    def prompt(self, draft: object) -> Prompt[Any]:
        return self._asking.prompt(self._table, self._seat, draft)

    def respond(self, draft: object, reply: object) -> Response[Any]:
        return self._asking.respond(self._table, self._seat, draft, reply)

    def why_not(self, draft: object) -> str:
        return self._asking.why_not(self._table, self._seat, draft)

    def _offered(self, id: str) -> Option[Any]:
        offered = dict(_by_path(self.prompt(self.draft).options))
        if id not in offered:
            ids = ", ".join(offered)
            raise RuleError(_("The prompt has no “{id}”. It has: {ids}.", id=id, ids=ids))
        if offered[id].closed:
            raise RuleError(offered[id].closed)
        return offered[id]

    def _pick(self, id: str) -> None:
        option = self._offered(id)
        if isinstance(option, Blank):
            raise RuleError(_("“{id}” is a blank, so give it a value.", id=id))
        if option.reply is None:
            raise RuleError(_("“{id}” can't be picked by itself.", id=id))
        response = self.respond(self.draft, option.reply)
        if response.moves:
            raise RuleError(_("“{id}” is a whole move, so play its action.", id=id))
        self.draft = response.draft

    def _fill(self, id: str, value: str | int) -> None:
        blank = self._offered(id)
        if not isinstance(blank, Blank):
            raise RuleError(_("“{id}” is not a blank.", id=id))
        if blank.kind == "number" and type(value) is not int:
            raise RuleError(_("“{id}” takes a whole number.", id=id))
        if blank.kind != "number" and not isinstance(value, str):
            raise RuleError(_("“{id}” takes text.", id=id))
        response = self.respond(self.draft, blank.answered(value))
        if response.moves:
            self.saving[id] = response
        else:
            self.draft = response.draft


def _by_path(options: Iterable[Option[Any]], above: str = "") -> Iterator[tuple[str, Option[Any]]]:
    """An option inside another is named after it, as in `target/orc`."""
    for option in options:
        yield above + option.id, option
        yield from _by_path(option.options, f"{above}{option.id}/")
