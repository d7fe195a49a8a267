"""Refuses a scenario's position if play could not go on from it, and names the place."""

from collections import Counter

from bosque import FileError
from rules.samurai_sword.content.cards import CARDS, WEAPONS, Variant, full_deck
from rules.samurai_sword.content.characters import full_resilience
from rules.samurai_sword.content.fields import LARGEST_COUNT
from rules.samurai_sword.content.roles import fault_in_roles
from rules.samurai_sword.state import State
from rules.samurai_sword.translation import _
from rules.samurai_sword.turn.phases import HAND_LIMIT, can_trade
from rules.samurai_sword.turn.scoring import fault_in_ending


def check_cards(placed: Counter[str], variant: Variant, whole: bool) -> None:
    """A `whole` position lists every pile, so it must hold all 90 cards."""
    copies = full_deck(variant)
    for card in CARDS:
        if placed[card] > copies[card] or (whole and placed[card] < copies[card]):
            raise FileError(
                _(
                    "Copies of “{card}”: the scenario has {placed}, and the game has {copies}.",
                    card=card,
                    placed=placed[card],
                    copies=copies[card],
                )
            )


def _refuse(place: str, fault: str | None) -> None:
    if fault:
        raise FileError(f"{place}: {fault}")


def check_position(state: State) -> None:
    seats = state.seats
    _refuse("seats", fault_in_roles([p.role for p in seats], [p.stars for p in seats]))
    if seats[0].role != "shogun":
        _refuse("seats[0].role", _("The Shogun sits in seat 0."))
    for seat, player in enumerate(seats):
        if any(other.character == player.character for other in seats[:seat]):
            _refuse(f"seats[{seat}].character", _("Another seat has this character."))
        if player.resilience > (full := full_resilience(player.character, state.variant)):
            _refuse(f"seats[{seat}].resilience", _("This character has at most {n}.", n=full))
        if any(CARDS[card].kind != "property" for card in player.in_play):
            _refuse(f"seats[{seat}].in_play", _("Only Properties stay in play."))
    if sum(player.in_play.count("bushido") for player in seats) > 1:
        _refuse("seats", _("Only one Bushido can be in play."))
    if sum(player.honour for player in seats) > LARGEST_COUNT:  # One seat may win it all.
        _refuse("seats", _("The table can have at most {n} Honor in all.", n=LARGEST_COUNT))
    for key, seat in (("turn", state.turn), ("active", state.active)):
        if seat >= len(seats):
            _refuse(key, _("There are {n} seats.", n=len(seats)))
    if state.left_out and state.variant != "summary":
        _refuse("left_out", _("Only the variant “summary” can leave rules out."))
    if state.ending:
        _refuse("ending", fault_in_ending(state.ending, len(seats), state.left_out))
    if state.played and state.phase == "recover":
        _refuse("played", _("A position in mid-attack also needs “phase” and “active”."))
    if not _phase_fits(state):
        _refuse("phase", _("This position can't be in the phase “{phase}”.", phase=state.phase))


def _phase_fits(state: State) -> bool:
    if state.phase == "over" or state.ending:
        return state.phase == "over" and state.ending is not None
    player = state.seats[state.active]
    if state.phase != "recover" and not player.resilience:
        return False
    if state.phase == "answer":
        attacks = len(state.played) == 1 and state.played[0] in {*WEAPONS, "battle-cry", "jujutsu"}
        return attacks and state.turn != state.active and not state.seats[state.turn].harmless
    needs = {
        "bushido": "bushido" in player.in_play,
        "draw": player.character == "ieyasu" and bool(state.discard),
        "extra-draw": state.variant == "summary" and can_trade(state),
        "discard": len(player.hand) > HAND_LIMIT,
    }
    return state.turn == state.active and not state.played and needs.get(state.phase, True)
