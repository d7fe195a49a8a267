"""Why the bot likes a move. Each case matches one of `Appraisal`'s."""

from rules.samurai_sword.actions import PlayCard, TurnAction
from rules.samurai_sword.bot.player import Appraisal
from rules.samurai_sword.content.cards import WEAPONS, card_name
from rules.samurai_sword.names import name_at
from rules.samurai_sword.translation import N_, _, ngettext
from rules.samurai_sword.turn.combat import is_spared, wounds
from rules.samurai_sword.turn.open_moves import open_moves

#: For the cards that are good to play whatever the table looks like.
GAINS = {
    "armor": N_("It costs nothing, and fewer Weapons will reach you."),
    "focus": N_("It costs nothing, and allows one more Weapon each turn, starting now."),
    "fast-draw": N_("It costs nothing, and each of your hits will wound 1 more."),
    "tea-ceremony": N_("You get 3 cards, and each of the others only 1."),
    "daimyo": N_("Two cards now are worth more to you than keeping it."),
}


def reason_for(appraisal: Appraisal, move: TurnAction) -> str:
    if appraisal.ends_the_game(move):
        return _("It empties the deck and ends the game, while your team seems well placed.")
    if move.type == "play":
        return _playing(appraisal, move)
    if move.type == "answer":
        return _answering(appraisal)
    if move.type == "suffer":
        return _suffering(appraisal)
    if move.type == "discard":
        return _("It is the card that you will miss least.")
    if move.type == "draw" and move.source == "discard":
        return _("It is better than the average card of the deck.")
    if move.type == "draw":
        return _("An unknown card is likely to be as good as the top discard, or better.")
    if move.type == "trade":
        return _("You have Resilience to spare, and a card is worth more.")
    return _stopping(appraisal)


def _side(appraisal: Appraisal, seat: int) -> str:
    who, chance = name_at(appraisal.view, seat), 1 - appraisal.beliefs.friendship(seat)
    if chance > 1 - 1e-9:
        return _("{who} is a rival.", who=who)
    if chance < 1e-9:
        return _("{who} is on your team.", who=who)
    percent = min(max(5 * round(20 * chance), 5), 95)  # A guess never sounds like a certainty.
    return _("Chance that {who} is a rival: about {percent}%.", who=who, percent=percent)


def _playing(appraisal: Appraisal, move: PlayCard) -> str:
    if move.target is not None:
        return f"{_aiming(appraisal, move, move.target)} {_side(appraisal, move.target)}"
    if move.card in GAINS:
        return _(GAINS[move.card])
    others = (
        p for n, p in enumerate(appraisal.view.seats) if n != appraisal.seat and not is_spared(p)
    )
    if weak := sum(player.resilience == 1 for player in others):
        return ngettext(
            "It could defeat {n} player, who has 1 Resilience left, and win you Honor.",
            "It could defeat {n} players, who have 1 Resilience left, and win you Honor.",
            weak,
        )
    return _("It should cost your rivals more than your team.")


def _aiming(appraisal: Appraisal, move: PlayCard, target: int) -> str:
    player = appraisal.view.seats[target]
    if move.card in WEAPONS:
        harm = wounds(appraisal.me, player, move.card)
        if harm >= player.resilience:
            return _("Unless parried, it defeats them and wins you 1 Honor.")
        if appraisal.has_finisher(target, harm):
            return _("If it hits, a second Weapon can defeat them this turn.")
        return _("A hit leaves them at {n} Resilience.", n=player.resilience - harm)
    if move.card == "breathing" and len(appraisal.me.hand) == 1:
        return _("With an empty hand you can’t be attacked. They draw a card.")
    if move.card == "breathing":
        return _("You heal in full, and they draw a card.")
    if move.card == "bushido":
        return _("It threatens their Honor, or that of the seats after them.")
    if move.removes == "bushido":
        return _("It rids them of Bushido, which could cost Honor.")
    if move.removes:
        return _("Remove their {card}, which helps them every turn.", card=card_name(move.removes))
    if appraisal.has_finisher(target):
        return _("It may take a Parry from their hand before you strike.")
    if move.card == "diversion":
        return _("You gain a card, and they lose one.")
    return _("They lose a card from their hand.")


def _is_defeat(appraisal: Appraisal) -> bool:
    view = appraisal.view
    return wounds(view.seats[view.active], appraisal.me, view.played[0]) >= appraisal.me.resilience


def _answering(appraisal: Appraisal) -> str:
    if appraisal.view.phase == "bushido":
        return _("It saves you 1 Honor, and Bushido moves on.")
    if _is_defeat(appraisal):
        return _("Otherwise you are defeated, and hand over 1 Honor.")
    return _("Your Resilience is worth more than this card.")


def _suffering(appraisal: Appraisal) -> str:
    view = appraisal.view
    if view.phase == "bushido" and view.is_lone_shogun(appraisal.seat):
        return _("The Shogun of three players loses no Honor to Bushido.")
    if len(open_moves(view)) == 1:
        return _("You hold nothing that answers it.")
    if view.phase == "bushido" or _is_defeat(appraisal):
        return _("As the Honor stands, losing 1 doesn’t seem to harm your team’s chances.")
    return _("This won’t defeat you, and your cards will be more use later.")


def _stopping(appraisal: Appraisal) -> str:
    if appraisal.view.phase == "extra-draw":
        return _("Another card is not worth its price just now.")
    if "daimyo" in appraisal.me.hand and appraisal.keeps_daimyo:
        return _("The end may be near, and a Daimyo in hand is 1 point. Nothing else helps now.")
    others = [move for move in open_moves(appraisal.view) if move.type == "play"]
    if any(move.card in WEAPONS for move in others):
        return _("No attack is worth it: you might hit a teammate, or set up a rival’s Honor.")
    if others:
        return _("The cards that you could play wouldn’t help your team now.")
    return _("You have no card that can be played now.")
