"""What a seat is asked just now, and all that it can pick. It is made from that seat's view."""

from collections.abc import Iterator
from dataclasses import dataclass

from bosque import Option, Prompt
from rules.samurai_sword.actions import PlayCard, Ready, TurnAction, card_used
from rules.samurai_sword.bot.hints import Hint
from rules.samurai_sword.content.cards import AIMED, CARDS, WEAPONS, card_name, card_text
from rules.samurai_sword.content.characters import CHARACTERS, ability
from rules.samurai_sword.content.roles import goal, role_name
from rules.samurai_sword.names import full_name, name_at
from rules.samurai_sword.translation import _, ngettext
from rules.samurai_sword.turn.combat import (
    difficulties,
    reach,
    weapons_allowed,
    wounds,
    wounds_faced,
)
from rules.samurai_sword.turn.open_moves import open_moves, playing, wants_weapon
from rules.samurai_sword.turn.phases import HAND_LIMIT
from rules.samurai_sword.turn.refusals import aim_refusal, why_unusable
from rules.samurai_sword.views.moves import move_in_words
from rules.samurai_sword.views.score import who_wins, why_they_win
from rules.samurai_sword.views.sentences import situation
from rules.samurai_sword.views.view import View


@dataclass(frozen=True)
class Pick:
    """A play that is half made: a card from the hand, and then the seat that it is aimed at."""

    card: str | None = None
    target: int | None = None


@dataclass(frozen=True)
class Confirm:
    """The reply of a prompt's `confirm`. It differs from the card's own, which only chooses."""

    move: PlayCard


@dataclass(frozen=True)
class AskForHint:
    """It leads to the same prompt, with what a bot would do."""


#: A move is made. A pick leads to another prompt, which for a closed option says why it is.
Reply = TurnAction | Ready | Pick | Confirm | AskForHint


@dataclass(frozen=True, kw_only=True)
class HandCard(Option[Reply]):
    card: str
    copies: int


@dataclass(frozen=True)
class SwordPrompt(Prompt[Reply]):
    """Once a card is picked up to be played, `choices` has an option for each seat, in order."""

    hand: tuple[HandCard, ...] = ()
    #: Why what is picked can't be played.
    objection: str = ""
    #: Whether `moves` are the things that a Geisha may take.
    asks_what_to_take: bool = False
    #: It asks for `advice`. It answers nothing, so it is not among the `options`.
    hint_option: Option[Reply] | None = None
    advice: Hint | None = None

    @property
    def options(self) -> tuple[Option[Reply], ...]:
        """The hand comes first, while its seat has something to decide."""
        return (*(held for held in self.hand if held.reply), *super().options)


def prompt(view: View, seat: int | None, pick: Pick) -> SwordPrompt:
    """A seat that needn't decide gets its hand with no replies. None is an onlooker."""
    if seat is not None and seat in view.reading:
        return _briefing(view, seat, pick)
    if view.score:
        return SwordPrompt(
            question=situation(view),
            hint=_("All roles are shown."),
            notes=(who_wins(view.score), why_they_win(view.score)),
            hand=tuple(_hand(view, seat, pick, [])),
        )
    if view.reading or seat != view.turn:
        return SwordPrompt(situation(view), hand=tuple(_hand(view, seat, pick, [])))
    return _decision(view, pick)


def _decision(view: View, pick: Pick) -> SwordPrompt:
    moves = open_moves(view)
    seats, takings, objection = [], [], ""
    if pick.card:
        objection = why_unusable(view, pick.card) or ""
    if pick.card and view.phase == "play":
        seats = [_target(view, pick.card, seat, moves) for seat in range(len(view.seats))]
        if pick.target is not None:
            objection = seats[pick.target].closed
            takings = [_taking(move) for move in _plays(moves, pick)]
    buttons = [button for move in moves if (button := _button(view, move, pick))]
    return SwordPrompt(
        question=_question(view),
        hint=_hint(view, Pick() if objection else pick, moves),
        moves=tuple(takings or buttons),
        choices=tuple(seats),
        hand=tuple(_hand(view, view.turn, pick, moves)),
        objection=objection,
        asks_what_to_take=bool(takings),
    )


def _briefing(view: View, seat: int, pick: Pick) -> SwordPrompt:
    own = view.seats[seat]
    assert own.role, "a seat sees its own role"
    return SwordPrompt(
        _("Your role: {role}", role=role_name(own.role, own.stars)),
        f"{goal(own.role)}\n{name_at(view, seat)}: {ability(own.character, view.variant)}",
        # Being ready gives nothing up, so a phone does not ask twice.
        (Option("ready", _("I’m ready"), Ready(seat=seat), can_be_taken_back=True),),
        hand=tuple(_hand(view, seat, pick, [])),
    )


def _plays(moves: list[TurnAction], pick: Pick) -> list[PlayCard]:
    return [move for move in moves if move.type == "play" and Pick(move.card, move.target) == pick]


def _question(view: View) -> str:
    if view.phase in ("answer", "bushido"):
        return situation(view)
    return _("Your turn, {who}", who=full_name(view, view.turn))


def _hint(view: View, pick: Pick, moves: list[TurnAction]) -> str:
    match view.phase:
        case "answer" | "bushido" if len(moves) == 1:
            return _("You hold nothing that answers it.")
        case "answer" | "bushido":
            return _ways_to_answer(view)
        case "discard":
            return ngettext("Discard {n} card.", "Discard {n} cards.", _cards_over_limit(view))
        case "draw":
            return _("Where does your first card come from?")
        case "extra-draw":
            return _("Each extra card costs 1 Resilience.")
    if pick.target is not None:
        return _("What does {who} lose?", who=full_name(view, pick.target))
    if pick.card in WEAPONS:
        return _("Pick a seat within reach.")
    if pick.card:
        return _("Pick a seat.") if pick.card in AIMED else ""
    if (left := weapons_allowed(view, view.turn) - view.weapons_played) > 0:
        return ngettext("Pick a card. {n} attack left.", "Pick a card. {n} attacks left.", left)
    return _("Pick a card, or end the turn. No attacks left.")


def _ways_to_answer(view: View) -> str:
    if view.phase == "bushido" and view.is_lone_shogun(view.turn):
        return _("Discard Bushido, or give up a Weapon.")
    if view.phase == "bushido":
        return _("Lose 1 Honor, or give up a Weapon.")
    if wants_weapon(view):
        return _("Take 1 wound, or give up a Weapon.")
    return ngettext(
        "Take {n} wound, or parry with a card.",
        "Take {n} wounds, or parry with a card.",
        wounds_faced(view),
    )


def _cards_over_limit(view: View) -> int:
    return len(view.seats[view.turn].hand) - HAND_LIMIT


def _hand(view: View, seat: int | None, pick: Pick, moves: list[TurnAction]) -> Iterator[HandCard]:
    """The cards come in the deck's own order."""
    held = () if seat is None else view.seats[seat].hand
    for card in filter(held.count, CARDS):
        yield HandCard(
            f"card.{card}",
            card_name(card, view.variant),
            _use(card, pick, moves) if moves else None,
            is_chosen=card == pick.card,
            about=card_text(card, view.left_out),
            closed=(why_unusable(view, card) or "") if moves else "",
            card=card,
            copies=held.count(card),
        )


def _use(card: str, pick: Pick, moves: list[TurnAction]) -> Reply:
    """An answer or a discard goes at once. A card to play is picked up first."""
    use = next((move for move in moves if card_used(move) == card), None)
    if use and (use.type != "play" or (card == pick.card and card not in AIMED)):
        return use
    return Pick() if card == pick.card else Pick(card)


def _target(view: View, card: str, seat: int, moves: list[TurnAction]) -> Option[Reply]:
    plays = _plays(moves, Pick(card, seat))
    closed = None if plays else why_unusable(view, card) or aim_refusal(view, playing(card, seat))
    is_attack = card in WEAPONS and seat != view.turn
    cost, about = _attack(view, card, seat, bool(plays)) if is_attack else ("", "")
    # Only a Geisha has several ways to be played on one seat.
    takings = tuple(map(_taking, plays)) if len(plays) > 1 else ()
    return Option(
        f"seat.{seat}",
        full_name(view, seat),
        reply=plays[0] if len(plays) == 1 else Pick(card, seat),
        options=takings,
        cost=cost,
        about=about,
        closed=closed or "",
    )


def _attack(view: View, weapon: str, seat: int, is_open: bool) -> tuple[str, str]:
    """What the Weapon would do to this seat, and the sum behind its Difficulty."""
    attacker, difficulty = view.seats[view.turn], difficulties(view, view.turn).get(seat)
    if difficulty is None:
        return _("Can’t be attacked"), _("Harmless players are not counted")
    if is_open:
        verdict = ngettext("{n} wound", "{n} wounds", wounds(attacker, view.seats[seat], weapon))
    elif difficulty.total > reach(attacker, weapon):
        verdict = _("out of reach")
    else:
        verdict = _("no attack left")
    words = _("distance"), card_name("armor"), CHARACTERS["benkei"].name
    terms = (f"{n} {word}" for n, word in zip(difficulty, words, strict=True) if n)
    return _("Difficulty {n}", n=difficulty.total) + f" · {verdict}", " + ".join(terms)


def _taking(move: PlayCard) -> Option[Reply]:
    if move.removes is None:
        about = _("Remove a random card from the hand")
        return Option("remove.hand", _("From the hand"), move, about=about)
    card = card_name(move.removes)
    about = _("Remove {card} from play", card=card)
    return Option(f"remove.{move.removes}", card, move, about=about)


def _button(view: View, move: TurnAction, pick: Pick) -> Option[Reply] | None:
    """None for a move that is made by picking a card or a seat."""
    if move.type == "play" and move.card == pick.card and move.target is None:
        return Option("play", _("Play it"), move, about=move_in_words(view, move))
    if move.type == "answer" and move.card == "parry":
        return Option("answer", _("Parry it"), move)
    if move.type == "suffer":
        return Option("suffer", move_in_words(view, move), move, cost=_cost_of_suffering(view))
    if move.type == "draw" and move.source == "deck":
        return Option("draw.deck", _("The deck"), move, about=move_in_words(view, move))
    if move.type == "draw":
        top = card_name(view.discard[0], view.variant)
        return Option("draw.discard", top, move, about=move_in_words(view, move))
    if move.type == "trade" and not pick.card:
        cost, about = _("costs 1 Resilience"), move_in_words(view, move)
        return Option("trade", _("Trade for a card"), move, cost=cost, about=about)
    if move.type == "end_phase":
        return Option("end_phase", move_in_words(view, move), move, cost=_cost_of_ending(view))
    return None


def _cost_of_suffering(view: View) -> str:
    """The words of the answer to Bushido give its cost already."""
    if view.phase == "bushido":
        return ""
    left = view.seats[view.turn].resilience - wounds_faced(view)
    return _("leaves you ♥ {n}", n=left) if left > 0 else _("defeat: −1 Honor")


def _cost_of_ending(view: View) -> str:
    if view.phase == "play" and (extra := _cards_over_limit(view)) > 0:
        return _("then discard {n}", n=extra)
    return ""
