"""The cards that one reader sees."""

from collections.abc import Iterator, Sequence
from itertools import islice

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from bosque import Line, Seat, Table
from bosque.storage.history import Step
from bosque.words.chronicle import entries_of
from bosque.words.text import matches
from ui.chronicle.cards import Card
from ui.widgets.layout import Index

#: How many steps are told at first, and at each press of Earlier.
PAGE = 60


class ChronicleModel(QAbstractListModel):
    """The latest steps or, in a search, the latest cards of the whole scene that match."""

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__()
        self._table, self.seat, self.query, self.most = table, seat, "", PAGE
        self.cards: list[Card] = []
        self.has_earlier = False
        #: By each step, its reader and how many of its events are told.
        self._told: dict[tuple[Step, Seat, int], list[Line]] = {}

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.cards[index.row()].text if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        # A card is editable only so that its text can be selected.
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def refresh(self) -> bool:
        """Says whether anything changed. Cards that stay the same keep their layout."""
        known = {card.text: card for card in self.cards}
        made = map(Card, entries_of(self._lines()))
        cards = [old if (old := known.get(c.text)) and old.lines == c.lines else c for c in made]
        if self.query:
            cards = [card for card in cards if matches(self.query, card.text)]
            self.has_earlier, cards = len(cards) > self.most, cards[-self.most :]
        if [card.lines for card in cards] == [card.lines for card in self.cards]:
            return False
        self.beginResetModel()
        self.cards = cards
        self.endResetModel()
        return True

    def _lines(self) -> Iterator[Line]:
        table, known, self._told = self._table, self._told, {}
        every = table.history.chronicled(self.seat)
        steps = ((step, events) for step, events in every if events or step.taken_back)
        for step, events in islice(steps, None if self.query else self.most):
            key = step, self.seat, len(events)
            self._told[key] = known[key] if key in known else self._tell(step, events)
        self.has_earlier = next(steps, None) is not None
        for lines in reversed(self._told.values()):
            yield from lines
        yield from table.taken_back()

    def _tell(self, step: Step, events: Sequence[object]) -> list[Line]:
        return [*self._table.taken_back(step), *map(self._table.game.tell, events)]
