"""What a seat is asked just now, and all that it can pick. It is made from that seat's view."""

from collections.abc import Iterator
from dataclasses import dataclass

from bosque import Option, Prompt
from rules.samurai_sword.actions import Move, PlayCard, Ready
from rules.samurai_sword.content.cards import AIMED, CARDS, WEAPONS, card_name, card_text
from rules.samurai_sword.content.characters import CHARACTERS, ability
from rules.samurai_sword.content.roles import goal, role_name
from rules.samurai_sword.prompts.open_moves import open_moves, playing, wants_weapon
from rules.samurai_sword.prompts.refusals import aim_refusal, why_unusable
from rules.samurai_sword.translation import _, ngettext
from rules.samurai_sword.turn.combat import difficulties, reach, weapons_allowed, wounds
from rules.samurai_sword.turn.phases import HAND_LIMIT
from rules.samurai_sword.views.names import full_name, name_at
from rules.samurai_sword.views.view import View


@dataclass(frozen=True)
class Pick:
    """A play that is half made: a card from the hand, and then the seat that it is aimed at."""

    card: str | None = None
    target: int | None = None


#: A move is made. A pick leads to another prompt, which for a closed option says why it is.
Reply = Move | Ready | Pick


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


def prompt(view: View, seat: int | None, pick: Pick) -> SwordPrompt:
    """A seat that needn't decide gets its hand with no replies. None is an onlooker."""
    if seat is not None and seat in view.reading:
        return _briefing(view, seat, pick)
    if view.over or view.reading or seat != view.turn:
        hint = _("All roles are shown.") if view.over else ""
        return SwordPrompt(_question(view), hint, hand=tuple(_hand(view, seat, pick, [])))
    moves = open_moves(view)
    aims = pick.card if view.phase == "play" else None
    seats = [_target(view, aims, n, moves) for n in range(len(view.seats))] if aims else []
    objection = why_unusable(view, pick.card) if pick.card else ""
    takes = []
    if seats and pick.target is not None:
        objection = seats[pick.target].closed
        takes = [_taking(move) for move in _plays(moves, pick)]
    return SwordPrompt(
        _question(view),
        _hint(view, pick, moves),
        tuple(takes or filter(None, (_button(view, move, pick) for move in moves))),
        tuple(seats),
        hand=tuple(_hand(view, seat, pick, moves)),
        objection=objection or "",
        asks_what_to_take=bool(takes),
    )


def _briefing(view: View, seat: int, pick: Pick) -> SwordPrompt:
    own = view.seats[seat]
    assert own.role, "a seat sees its own role"
    return SwordPrompt(
        _("Your role: {role}", role=role_name(own.role, own.stars)),
        f"{goal(own.role)}\n{name_at(view, seat)}: {ability(own.character, view.variant)}",
        (Option("ready", _("I’m ready"), Ready(seat=seat)),),
        hand=tuple(_hand(view, seat, pick, [])),
    )


def _plays(moves: list[Move], pick: Pick) -> list[PlayCard]:
    return [move for move in moves if move.type == "play" and Pick(move.card, move.target) == pick]


def _question(view: View) -> str:
    if view.over:
        return _("The game is over")
    if view.reading:
        readers = ", ".join(view.seats[seat].name or name_at(view, seat) for seat in view.reading)
        return _("Still to read their role: {who}", who=readers)
    if view.phase == "answer":  # With the players' names too, it would not fit.
        who, attacker = name_at(view, view.turn), name_at(view, view.active)
        card = card_name(view.played[0], view.variant)
        return _("{who} faces {attacker}’s {card}", who=who, attacker=attacker, card=card)
    if view.phase == "bushido":
        return _("Bushido tests {who}", who=full_name(view, view.turn))
    return _("{who}’s turn", who=full_name(view, view.turn))


def _hint(view: View, pick: Pick, moves: list[Move]) -> str:
    if pick.target is not None:
        return _("What does {who} lose?", who=full_name(view, pick.target))
    if pick.card in WEAPONS:
        return _("Click a seat within reach, or press its letter.")
    if pick.card:
        return card_text(pick.card, view.left_out) + (
            " " + _("Pick a seat.") if pick.card in AIMED else ""
        )
    match view.phase:
        case "answer" | "bushido" if len(moves) == 1:
            return _("You hold nothing that answers it.")
        case "answer" | "bushido" if wants_weapon(view):
            return _("Click a Weapon to give it up.")
        case "answer":
            return _("Click a card to parry with it.")
        case "discard":
            extra = len(view.seats[view.turn].hand) - HAND_LIMIT
            return ngettext("Click {n} card to discard.", "Click {n} cards to discard.", extra)
        case "draw":
            return _("Where does your first card come from?")
        case "extra-draw":
            return _("You may trade Resilience for more cards now.")
    if (left := weapons_allowed(view, view.turn) - view.weapons_played) > 0:
        return ngettext("Pick a card. {n} attack left.", "Pick a card. {n} attacks left.", left)
    return _("Pick a card, or end the turn. No attacks left.")


def _hand(view: View, seat: int | None, pick: Pick, moves: list[Move]) -> Iterator[HandCard]:
    """In the deck's own order."""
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


def _use(card: str, pick: Pick, moves: list[Move]) -> Reply:
    """An answer or a discard goes at once. A card to play is picked up first."""
    use = next((move for move in moves if getattr(move, "card", None) == card), None)
    if use and (use.type != "play" or (card == pick.card and card not in AIMED)):
        return use
    return Pick() if card == pick.card else Pick(card)


def _target(view: View, card: str, seat: int, moves: list[Move]) -> Option[Reply]:
    plays = _plays(moves, Pick(card, seat))
    closed = None if plays else why_unusable(view, card) or aim_refusal(view, playing(card, seat))
    is_attack = card in WEAPONS and seat != view.turn
    cost, about = _attack(view, card, seat, bool(plays)) if is_attack else ("", "")
    reply = plays[0] if len(plays) == 1 else Pick(card, seat)
    name = full_name(view, seat)
    return Option(f"seat.{seat}", name, reply, cost=cost, about=about, closed=closed or "")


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


def _button(view: View, move: Move, pick: Pick) -> Option[Reply] | None:
    """None for a move that is made by picking a card or a seat."""
    if move.type == "play" and move.card == pick.card and move.target is None:
        return Option("play", _("Play it"), move, about=_("Play {card}", card=card_name(move.card)))
    if move.type == "answer" and move.card == "parry":
        return Option("answer", _("Parry it"), move)
    if move.type == "suffer":
        return Option("suffer", suffering(view), move)
    if move.type == "draw" and move.source == "deck":
        return Option("draw.deck", _("The deck"), move, about=_("Draw from the deck"))
    if move.type == "draw":
        top = card_name(view.discard[0], view.variant)
        return Option("draw.discard", top, move, about=_("Take {card} from the discards", card=top))
    if move.type == "trade" and not pick.card:
        return Option(
            "trade", _("Trade for a card"), move, about=_("Trade 1 Resilience for a card")
        )
    if move.type == "end_phase":
        return Option(
            "end_phase", _("End turn") if view.phase == "play" else _("Stop drawing"), move
        )
    return None


def suffering(view: View) -> str:
    if view.phase == "bushido":
        return _("Discard Bushido") if view.is_lone_shogun(view.turn) else _("Lose 1 Honor")
    harm = wounds(view.seats[view.active], view.seats[view.turn], view.played[0])
    return ngettext("Take {n} wound", "Take {n} wounds", harm)
