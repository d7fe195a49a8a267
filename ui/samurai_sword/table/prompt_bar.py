"""The words and buttons over the hand."""

from dataclasses import replace

from ui import theme
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.samurai_sword.translation import _
from ui.widgets import Item, offering

KEYS = {"suffer": "S", "draw.discard": "X", "trade": "N", "end_phase": "T"}
ICONS = {
    "draw.deck": art.HAND,
    "remove.hand": art.HAND,
    "trade": "heart-minus",
    "end_phase": "skip-next",
} | {f"remove.{card}": icon for card, icon in art.CARD_ICONS.items()}
MOST_NAMED = 3


def move_items(hot_seat: HotSeat) -> list[Item]:
    """The prompt's moves, with their keys and icons."""
    prompt, items = hot_seat.prompt, []
    for n, item in enumerate(offering(prompt.moves, hot_seat.reply), start=1):
        key = str(n) if prompt.asks_what_to_take else KEYS.get(item.id, "Return")
        item = replace(item, keys=(key,), icon=ICONS.get(item.id, ""))
        if item.id in ("play", "answer", "ready"):
            item = replace(item, look="primary")
        elif item.id == "suffer" and all(card.closed for card in prompt.hand):
            item = replace(item, keys=("Return", key), look="primary")
        elif item.id == "draw.discard":
            item = replace(
                item, icon=art.card_icon(hot_seat.view.discard[0], hot_seat.view.variant)
            )
        elif n > 1 and len(prompt.moves) > MOST_NAMED:  # The seat shows the same icons.
            item = replace(item, text="")
        items.append(item)
    return items


def hint_item(hot_seat: HotSeat) -> Item:
    """Nobunaga's extra button leaves room for its icon alone."""
    text = "" if any(move.id == "trade" for move in hot_seat.prompt.moves) else _("Hint")
    tip = _("Ask what a bot would do, and why")
    return Item("hint", text, hot_seat.ask_for_hint, "lightbulb-on-outline", ("I",), tip=tip)


class PromptBar(art.FoldingRow):
    def present(self, question: str, hint: str, ink: str, items: list[Item]) -> None:
        with self.redrawn():
            words = self.column(gap=1, stretch=1)
            self.question = words.text(question, face=theme.font(14, bold=True))
            self.hint = art.centred(words, hint, ink, theme.BODY)
            self.hint.setAlignment(theme.LEFT)
            buttons = self.row(gap=5)
            for item in items:
                buttons.button(item)
