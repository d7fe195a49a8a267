"""The words and buttons over the hand."""

from dataclasses import replace

from bosque import Option
from rules.samurai_sword.content.cards import WEAPONS
from rules.samurai_sword.prompts.prompt import Reply, SwordPrompt
from ui import theme
from ui.samurai_sword.card_art import CARD_ICONS, card_icon
from ui.samurai_sword.hot_seat import HotSeat
from ui.samurai_sword.table import art
from ui.widgets import Item, offering

KEYS = {"suffer": "S", "draw.discard": "X", "trade": "N", "end_phase": "T"}
ICONS = {
    "draw.deck": art.HAND,
    "remove.hand": art.HAND,
    "trade": "heart-minus",
    "end_phase": "skip-next",
} | {f"remove.{card}": icon for card, icon in CARD_ICONS.items()}
MOST_NAMED = 3


def bar_items(hot_seat: HotSeat) -> list[Item]:
    """The prompt's buttons, with their keys and icons."""
    prompt = hot_seat.prompt
    options = [prompt.confirm, *prompt.moves] if prompt.confirm else list(prompt.moves)
    items = [_move_item(hot_seat, option, place) for place, option in enumerate(options, start=1)]
    if len(items) > MOST_NAMED:
        # A Geisha's choices keep only their icons, which the seat shows too.
        items[1:] = [replace(item, text="") for item in items[1:]]
    # A hint's words, or a picked card's, need the room that its button takes.
    if prompt.hint_option and not (prompt.advice or hot_seat.pick.card):
        items.insert(0, _hint_item(hot_seat, prompt.hint_option))
    return items


def _move_item(hot_seat: HotSeat, option: Option[Reply], place: int) -> Item:
    prompt, view = hot_seat.prompt, hot_seat.view
    key = str(place) if prompt.asks_what_to_take else KEYS.get(option.id, "Return")
    (item,) = offering([option], hot_seat.reply, keys=(key,), icon=ICONS.get(option.id, ""))
    if option.cost:
        # The bar has no room for a cost, so it goes in the tooltip.
        item = replace(item, detail="", tip=option.about or f"{option.text} · {option.cost}")
    if option.id in ("play", "answer", "ready"):
        return replace(item, look="primary")
    if option.id == "suffer" and all(card.closed for card in prompt.hand):
        return replace(item, keys=("Return", key), look="primary")
    if option.id == "draw.discard":
        return replace(item, icon=card_icon(view.discard[0], view.variant))
    return item


def _hint_item(hot_seat: HotSeat, option: Option[Reply]) -> Item:
    (item,) = offering([option], hot_seat.reply, icon="lightbulb-on-outline", keys=("I",))
    if any(move.id == "trade" for move in hot_seat.prompt.moves):
        # Nobunaga's extra button leaves room for the icon alone.
        return replace(item, text="")
    return item


def hint_words(prompt: SwordPrompt) -> str:
    """A picked card's text comes first, since a crowded hand hides it. Seats show a Weapon's."""
    picked = [held.about for held in prompt.hand if held.is_chosen and held.card not in WEAPONS]
    if prompt.asks_what_to_take:
        return prompt.hint
    return " ".join([*picked, prompt.hint]).strip()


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
