"""The bot: it gives each open move a worth, and makes the best. Ending the phase is worth 0."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from bosque import Bot
from rules.samurai_sword.actions import AnyAction, PlayCard
from rules.samurai_sword.bot.beliefs import Beliefs, Grudges
from rules.samurai_sword.content.cards import CARDS, WEAPONS
from rules.samurai_sword.content.characters import full_resilience
from rules.samurai_sword.events import Event
from rules.samurai_sword.turn.combat import difficulties, is_spared, reach, weapons_allowed, wounds
from rules.samurai_sword.views.view import View

#: A worth is in percentage points of the chance of winning. These two are beyond any real gain,
#: so that moves which cost nothing are made first.
FIRST, SOON = 300.0, 200.0
#: How often a wound is expected to get past one card in its target's hand.
PAST_A_CARD = 0.85
#: Below this enmity, a seat is attacked only to defeat it.
SURE_FOE = 0.7
#: How many points a team's total may yet change by: in mid-game, near the end, and at it.
DOUBT, LATE_DOUBT, FINAL_DOUBT = 3.0, 2.0, 0.5
#: What a card is worth keeping. A Weapon's worth comes from its figures.
KEEPING = {"parry": 9.0, "daimyo": 8.0, "tea-ceremony": 6.0, "bushido": 1.0}
#: What it is worth to take a Property from a foe.
REMOVING = {"armor": 1.5, "focus": 1.3, "fast-draw": 1.6, "bushido": -1.5}


class SwordBot(Bot[View, AnyAction, Event]):
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.grudges = Grudges()

    def observe(self, event: Event) -> None:
        self.grudges.observe(event)

    def choose(self, view: View, options: Sequence[AnyAction], chance: Random) -> AnyAction:
        if len(options) == 1:
            return options[0]
        worth = Appraisal(view, self.seat, self.grudges).worth
        return max(options, key=lambda move: worth(move) + chance.random() / 1000)


def worth_of_keeping(card: str) -> float:
    if card in WEAPONS:
        return CARDS[card].wounds * 1.5 + CARDS[card].reach * 0.5
    return KEEPING.get(card, 5.0)


class Appraisal:
    """One decision. What is costly to work out is worked out once, and only if it is needed."""

    def __init__(self, view: View, seat: int, grudges: Grudges) -> None:
        self.view, self.seat, self._grudges = view, seat, grudges
        self.me = view.seats[seat]
        self.honours = [player.honour for player in view.seats]
        self._defeats: dict[int, float] = {}

    @cached_property
    def beliefs(self) -> Beliefs:
        return Beliefs(self.view, self.seat, self._grudges)

    @cached_property
    def enmity(self) -> list[float]:
        """For each seat, from −1 for a sure teammate to 1 for a sure foe."""
        return [1 - 2 * self.beliefs.friendship(seat) for seat in range(len(self.honours))]

    def _chance(self, honours: Sequence[int], victim: int | None = None) -> float:
        lowest = min(honours)
        doubt = {0: FINAL_DOUBT, 1: LATE_DOUBT}.get(lowest, DOUBT)
        daimyo = 0 if "daimyo" in self.view.left_out else self.me.hand.count("daimyo")
        may_strike = not lowest and "deadly-strike" not in self.view.left_out
        return 100 * self.beliefs.chance(honours, daimyo, doubt, victim if may_strike else None)

    @property
    def keeps_daimyo(self) -> bool:
        scores = self.me.role != "ronin" and "daimyo" not in self.view.left_out
        return scores and min(self.honours) <= 2

    @cached_property
    def chance_now(self) -> float:
        return self._chance(self.honours)

    def _after_moving_honour(self, loser: int, gainer: int | None) -> float:
        honours = list(self.honours)
        honours[loser] -= 1
        if gainer is not None:
            honours[gainer] += 1
        return self._chance(honours, loser if gainer == self.seat else None) - self.chance_now

    def defeating(self, target: int) -> float:
        if target not in self._defeats:
            seats = self.view.seats
            if self.view.has_sword_master and sum(bool(player.resilience) for player in seats) == 2:
                worth = 100 * (1 - self.beliefs.friendship(target)) - self.chance_now  # SS-24
            else:
                worth = self._after_moving_honour(target, self.seat)
            self._defeats[target] = worth
        return self._defeats[target]

    def worth(self, move: AnyAction) -> float:
        if move.type == "play":
            return self._playing(move)
        if move.type == "answer":
            return self._answering(move.card)
        if move.type == "discard":
            return -worth_of_keeping(move.card)
        if move.type == "draw":
            return worth_of_keeping(self.view.discard[0]) - 4.5 if move.source == "discard" else 0
        if move.type == "trade":
            return self._drawing(move, 1.0 if self.me.resilience > 3 else -1.0)
        return 0

    def _answering(self, card: str) -> float:
        view, me = self.view, self.me
        if view.phase == "bushido":
            if view.is_lone_shogun(self.seat):
                return -1
            return -self._after_moving_honour(self.seat, None) - worth_of_keeping(card) / 100
        harm = wounds(view.seats[view.active], me, view.played[0])
        if harm >= me.resilience:
            return -self._after_moving_honour(self.seat, view.active) - worth_of_keeping(card) / 100
        # The last Parry is kept for a blow that matters, unless an empty hand is a better shield.
        last_parry = card == "parry" and me.hand.count("parry") == 1 and len(me.hand) > 1
        if last_parry and harm == 1 and me.resilience > 3:
            return -1
        if card in WEAPONS and view.played[0] != "jujutsu":  # Hanzō keeps something to fight with.
            spare = sum(each in WEAPONS for each in me.hand) > 1
            return harm * 2 - worth_of_keeping(card) if spare else -1
        return 10 - worth_of_keeping(card)

    def ends_the_game(self, move: AnyAction) -> bool:
        """Whether it draws the deck's last card while someone has only 1 Honor."""
        draws = {"tea-ceremony": len(self.honours) + 2, "daimyo": 2, "breathing": 1, "trade": 1}
        cards = draws.get(move.card if move.type == "play" else move.type)
        return cards is not None and cards >= len(self.view.deck) and min(self.honours) == 1

    def _drawing(self, move: AnyAction, worth: float) -> float:
        """A draw that ends the game is worth what that ending is."""
        if self.ends_the_game(move):
            gain = self._chance([honour - 1 for honour in self.honours]) - self.chance_now
            return FIRST + gain if gain > 0 else gain
        return worth

    def _playing(self, move: PlayCard) -> float:
        card, view = move.card, self.view
        if move.target is not None:
            return self._aiming(move, move.target)
        if card == "tea-ceremony":
            return self._drawing(move, SOON)
        if card == "daimyo":
            return -1 if self.keeps_daimyo else self._drawing(move, SOON)
        if card in ("battle-cry", "jujutsu"):
            others = (n for n, p in enumerate(view.seats) if n != self.seat and not is_spared(p))
            return sum(self._wounding(other, 1) for other in others) - 0.3
        return FIRST  # A Property of its own.

    def _aiming(self, move: PlayCard, target: int) -> float:
        card, removes = move.card, move.removes
        player, enmity = self.view.seats[target], self.enmity[target]
        if card in WEAPONS:
            return (
                self._wounding(target, wounds(self.me, player, card)) - worth_of_keeping(card) / 50
            )
        if card == "breathing":
            missing = full_resilience(self.me.character, self.view.variant) - self.me.resilience
            needed = missing > 1 or len(self.me.hand) == 1
            return self._drawing(move, missing + 2 - enmity if needed else -1)
        if card == "bushido":
            # It usually moves on, so it is laid as many seats before this one as it can be.
            seats_before = (self.seat - target) % len(self.honours)
            is_useless = self.view.is_lone_shogun(target) or not seats_before
            return (
                -1
                if is_useless
                else self._after_moving_honour(target, None) / 10 + seats_before / 10
            )
        if removes:
            return SOON / 2 + REMOVING[removes] * enmity if REMOVING[removes] * enmity > 0 else -1
        # Taking a last card makes its owner Harmless, and so no use as a target.
        can_be_defeated = self.has_finisher(target)
        if len(player.hand) == 1 and can_be_defeated:
            return -1
        worth = enmity + 1 / len(player.hand) if can_be_defeated else enmity
        return SOON / 2 + worth if worth > 0 or card == "diversion" else -1

    def _wounding(self, target: int, harm: int) -> float:
        player = self.view.seats[target]
        lands = PAST_A_CARD ** len(player.hand)
        if harm >= player.resilience:
            return self.defeating(target) * (0.3 + 0.7 * lands)
        # Short of a defeat, the Honor may go to whoever strikes next.
        finishes = self.has_finisher(target, harm)
        if not finishes and self.enmity[target] < SURE_FOE:
            return min(self.enmity[target], 0) * harm
        share = 0.7 if finishes else 0.35
        prize = self.defeating(target) * harm / player.resilience
        return (share * prize + min(self.enmity[target], 0) * harm) * (0.3 + 0.7 * lands)

    def has_finisher(self, target: int, harm: int = 0) -> bool:
        """Whether a Weapon could still defeat the target this turn, after `harm` from another."""
        view, player = self.view, self.view.seats[target]
        weapons = [card for card in self.me.hand if card and card in WEAPONS]
        left = min(weapons_allowed(view, self.seat) - view.weapons_played, len(weapons))
        needed = 2 if harm else 1
        if left < needed or not (difficulty := difficulties(view, self.seat).get(target)):
            return False
        return any(
            reach(self.me, card) >= difficulty.total
            and wounds(self.me, player, card) + harm >= player.resilience
            for card in weapons
        )
