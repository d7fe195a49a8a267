"""A view as lines to read away from the table, such as in a forum post."""

from collections.abc import Iterator

from rules.samurai_sword.content.cards import card_names
from rules.samurai_sword.content.characters import ability, full_resilience
from rules.samurai_sword.content.roles import role_name
from rules.samurai_sword.content.variants import rules_in_words
from rules.samurai_sword.names import full_name
from rules.samurai_sword.translation import _, ngettext
from rules.samurai_sword.views.sentences import result, situation
from rules.samurai_sword.views.view import View


def summary(view: View) -> Iterator[str]:
    yield situation(view)
    if view.score:
        yield result(view.score)
    for seat in range(len(view.seats)):
        yield _standing(view, seat)
        yield from ("  " + line for line in _holdings(view, seat))
    yield _("Deck: {deck}. Discards: {discard}.", deck=len(view.deck), discard=len(view.discard))
    if view.discard:
        yield "  " + _("Top discard: {card}", card=card_names(view.discard[:1], view.variant))
    yield rules_in_words(view.variant, view.left_out)


def _standing(view: View, seat: int) -> str:
    player = view.seats[seat]
    role = role_name(player.role, player.stars) if player.role else ""
    line = _(
        "{who}: Honor {honour}, Resilience {resilience}/{full}, {cards}",
        who=", ".join(filter(None, (full_name(view, seat), role))),
        honour=player.honour,
        resilience=player.resilience,
        full=full_resilience(player.character, view.variant),
        cards=ngettext("{n} card", "{n} cards", len(player.hand)),
    )
    return f"{line}, {_('Harmless')}" if player.harmless else line


def _holdings(view: View, seat: int) -> Iterator[str]:
    player = view.seats[seat]
    yield ability(player.character, view.variant)
    if player.in_play:
        yield _("In play: {cards}", cards=card_names(player.in_play, view.variant))
    if seen := [card for card in player.hand if card]:
        yield _("In hand: {cards}", cards=card_names(seen, view.variant))
