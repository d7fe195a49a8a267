"""The prompts as the window, the phones and `Table.prompt` get them: with a draft, and hints."""

from dataclasses import dataclass, field, replace

from bosque import Action, Asking, Move, Option, ReadOnlyTable, Response, Seat
from bosque.simulation.autoplay import bot_move
from rules.samurai_sword.actions import PlayCard, Ready
from rules.samurai_sword.bot.hints import Hint, hint_at
from rules.samurai_sword.content.cards import AIMED
from rules.samurai_sword.prompts.prompt import (
    AskForHint,
    Confirm,
    Pick,
    Reply,
    SwordPrompt,
    prompt,
)
from rules.samurai_sword.translation import _
from rules.samurai_sword.views.moves import move_in_words
from rules.samurai_sword.views.view import View, view


@dataclass(frozen=True)
class Draft:
    pick: Pick = field(default_factory=Pick)
    #: The hint that the seat asked for. It lasts until the next pick.
    hint: Hint | None = None


class SwordAsking(Asking[Draft]):
    """The GM is asked for whichever seat must decide."""

    def prompt(self, table: ReadOnlyTable, seat: Seat, draft: Draft | None) -> SwordPrompt:
        seat, draft = _asked_seat(table, seat), draft or Draft()
        seen = view(table.state, seat)
        asked = prompt(seen, seat if isinstance(seat, int) else None, draft.pick)
        if seat != seen.turn or seen.over or seen.reading:
            return asked
        return replace(
            asked,
            moves=tuple(move for move in asked.moves if move.id != "play"),
            choices=asked.choices if draft.pick.card in AIMED else (),
            confirm=_confirm(seen, asked, draft),
            advice=draft.hint,
            hint_option=Option(
                "hint", _("Hint"), AskForHint(), about=_("Ask what a bot would do, and why")
            ),
        )

    def respond(
        self, table: ReadOnlyTable, seat: Seat, draft: Draft | None, reply: Reply
    ) -> Response[Draft]:
        if isinstance(reply, Pick):
            return Response(Draft(pick=reply))
        if isinstance(reply, AskForHint):
            return Response(_with_a_hint(table, _asked_seat(table, seat)))
        action = reply.move if isinstance(reply, Confirm) else reply
        return Response(moves=(Move(action),))

    def usual_answer(self, table: ReadOnlyTable, seat: Seat) -> Action:
        seat = _asked_seat(table, seat)
        if isinstance(seat, int) and seat in table.state.reading:
            return Ready(seat=seat)
        move: Action = bot_move(table)
        return move


def _asked_seat(table: ReadOnlyTable, seat: Seat) -> Seat:
    return table.game.decider(table.state) if seat is None else seat


def _with_a_hint(table: ReadOnlyTable, seat: Seat) -> Draft:
    """A card that the hint says to play is picked up, and never played."""
    hint = hint_at(table, seat) if isinstance(seat, int) else None
    if hint and isinstance(hint.move, PlayCard):
        return Draft(pick=Pick(hint.move.card), hint=hint)
    return Draft(hint=hint)


def _confirm(seen: View, asked: SwordPrompt, draft: Draft) -> Option[Reply] | None:
    """It plays a card that needs no target, or one that a hint has aimed.

    Nothing else is offered here, so a stray tap after a hint can't end a turn or take wounds.
    """
    if draft.hint:
        move: object = draft.hint.move
    else:
        move = next((option.reply for option in asked.moves if option.id == "play"), None)
    if not isinstance(move, PlayCard):
        return None
    cost = "" if move.target is None else asked.choices[move.target].cost
    return Option("play", _("Play it"), Confirm(move), cost=cost, about=move_in_words(seen, move))
