"""Arranges a seat's prompt on its phone: the seats above, and the hand under the thumb."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bosque import Option, Seat, Table
from rules.samurai_sword.actions import PlayCard, TurnAction, card_used
from rules.samurai_sword.content.cards import CARDS, kind_name
from rules.samurai_sword.content.roles import role_name
from rules.samurai_sword.names import full_name, name_at
from rules.samurai_sword.prompts.prompt import HandCard, Pick, SwordPrompt
from rules.samurai_sword.views.moves import move_in_words
from rules.samurai_sword.views.reference import whole_effect
from rules.samurai_sword.views.seat import exposure, figures, terms
from rules.samurai_sword.views.view import View, view
from ui.samurai_sword import phone_reading
from ui.samurai_sword.card_art import KIND_INKS, card_icon
from ui.samurai_sword.translation import _
from ui.web.blocks import Block, Buttons, Card, Explained, Face, Page, Story, Tab, Words
from ui.web.phone import CONFIRM, Phone


class SwordPhone(Phone):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._own = int(seat or 0)

    def page(self) -> Page:
        seen, asked = view(self.table.state, self._own), self.answering.prompt
        assert isinstance(asked, SwordPrompt)
        own = seen.seats[self._own]
        return Page(
            title=name_at(seen, self._own),
            subtitle=role_name(own.role, own.stars) if own.role else "",
            figure=_("♥ {left} · Honor {honour}", left=own.resilience, honour=own.honour),
            banner=asked.question,
            is_harm=bool(asked.moves) and seen.phase in ("answer", "bushido") and not seen.reading,
            tabs=[
                self._play_tab(seen, asked),
                Tab("table", _("Table"), list(phone_reading.whole_table(seen, self._own))),
                Tab("rules", _("Rules"), list(phone_reading.rules(seen))),
                self.chronicle(),
            ],
        )

    def _play_tab(self, seen: View, asked: SwordPrompt) -> Tab:
        blocks: list[Block]
        if self._own in seen.reading:
            blocks = [*map(Words, asked.hint.splitlines()), *phone_reading.how_to_play(seen)]
            return Tab("play", _("Play"), blocks, [replace(asked.moves[0], id=CONFIRM)])
        if seen.score:
            winner, reason = asked.notes
            blocks = [Words(winner, "title"), Words(reason, "good")]
            blocks += [*phone_reading.final_score(seen, seen.score), Words(asked.hint, "dim")]
            return Tab("play", _("Play"), blocks)
        return Tab(
            "play", _("Play"), list(self._table_and_hand(seen, asked)), self._foot(seen, asked)
        )

    def _table_and_hand(self, seen: View, asked: SwordPrompt) -> Iterator[Block]:
        # The card and the seat of a hinted or a chosen move are marked.
        move: object = asked.advice.move if asked.advice else None
        if picked := self.picked:
            move = picked.reply
        target = move.target if isinstance(move, PlayCard) else None
        own, *others = (self._seat(seen, asked, n, target) for n in seen.clockwise_from(self._own))
        yield Buttons(others, "tiles")
        yield Story(self.story()[:1])
        yield Buttons([own], "tiles")
        raised = card_used(move) or next((each.card for each in asked.hand if each.is_chosen), None)
        caption = _caption(seen, asked, raised)
        if asked.hand:
            yield Buttons([_card(seen, held, raised) for held in asked.hand], "cards", caption)
        else:
            yield Words(caption)

    def _seat(self, seen: View, asked: SwordPrompt, seat: int, target: int | None) -> Option[Any]:
        """With a card to aim, a tap aims it. Otherwise a tap explains the seat."""
        player, name = seen.seats[seat], full_name(seen, seat)
        if player.role:
            name += f" · {role_name(player.role, player.stars)}"
        about, cost = figures(seen, seat), exposure(seen, seat, self._own)
        if asked.choices:
            aim = asked.choices[seat]
            return replace(
                aim, text=name, about=about, cost=aim.cost or cost, is_chosen=seat == target
            )
        explained = terms(seen, seat, self._own)
        return Explained(
            f"seat.{seat}",
            name,
            about=about,
            cost=cost,
            terms=tuple(Option(entry.name, entry.name, about=entry.text) for entry in explained),
        )

    def _foot(self, seen: View, asked: SwordPrompt) -> list[Option[Any]]:
        """The first button never makes a move, so tapping twice where Hint was makes none."""
        if picked := self.picked:
            assert isinstance(picked.reply, TurnAction)
            cancel, again = self.foot(asked)
            return [cancel, replace(again, text=move_in_words(seen, picked.reply), about="")]
        if not asked.hint_option:
            return []
        first: Option[Any] = asked.hint_option
        if not asked.advice and any(held.is_chosen for held in asked.hand):
            first = Option("put_down", _("Put it down"), Pick())
        if asked.confirm:
            play = replace(asked.confirm, id=CONFIRM, text=asked.confirm.about, about="")
            return [first, *asked.moves, play]
        return [first, *asked.moves]


def _caption(seen: View, asked: SwordPrompt, raised: str | None) -> str:
    """It sits on the hand, which stays in view."""
    if asked.advice:
        return f"{asked.advice.advice}. {asked.advice.reason}"
    lines = [whole_effect(seen, raised) if raised else "", asked.objection, asked.hint]
    return "\n".join(line for line in lines if line)


def _card(seen: View, held: HandCard, raised: str | None) -> Card:
    """A card that can't be used now is still picked up, or explained, so that it can be read."""
    card = CARDS[held.card]
    face = Face(
        icon=card_icon(held.card, seen.variant),
        colour=KIND_INKS[card.kind].on_light,
        kind=kind_name(held.card),
        rule=held.about,
        figures=[(str(card.reach), _("reach")), (str(card.wounds), _("wounds"))]
        if card.reach
        else [],
        corner=f"×{held.copies}" if held.copies > 1 else "",
        is_idle=bool(held.closed),
    )
    effect = Option[Any](held.id, held.text, cost=face.kind, about=whole_effect(seen, held.card))
    return Card(
        held.id,
        held.text,
        held.reply,
        is_chosen=held.card == raised,
        face=face,
        terms=() if held.reply else (effect,),
    )
