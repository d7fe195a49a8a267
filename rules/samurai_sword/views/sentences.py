"""Events and states as sentences."""

from collections.abc import Iterator

from bosque import Line
from bosque.words.chronicle import Tone
from rules.samurai_sword.content.cards import card_name, card_names
from rules.samurai_sword.content.characters import full_resilience
from rules.samurai_sword.content.roles import role_name, team_name
from rules.samurai_sword.events import Event
from rules.samurai_sword.prompts.refusals import waiting_for
from rules.samurai_sword.state import State
from rules.samurai_sword.translation import N_, _, ngettext
from rules.samurai_sword.turn.scoring import Score, final_score
from rules.samurai_sword.views.names import full_name, played_by

SENTENCES: dict[str, tuple[str, Tone]] = {
    "dealt": (N_("A new deal"), "divider"),
    "ready": (N_("{who} is ready"), "plain"),
    "skipped-reading": (N_("Play starts without waiting"), "plain"),
    "turn": (N_("{who}’s turn"), "divider"),
    "recovered": (N_("{who} is back to {value} Resilience"), "good"),
    "flipped": (N_("Bushido tests {who}: {card}"), "heading"),
    "bushido-passed": (N_("Bushido moves on to {whom}"), "plain"),
    "bushido-failed": (N_("{who} loses 1 Honor, and Bushido is discarded"), "harm"),
    "bushido-dropped": (N_("{who} discards Bushido at no cost"), "plain"),
    "drew": (N_("{who} draws {secret}"), "plain"),
    "took-discard": (N_("{who} takes {card} from the discards"), "plain"),
    "traded": (N_("{who} trades 1 Resilience for a card"), "heading"),
    "attacked": (N_("{who} attacks {whom} with {card}"), "heading"),
    "played": (N_("{who} plays {card}"), "heading"),
    "parried": (N_("{who} stops it with {card}"), "good"),
    "gave-up": (N_("{who} gives up {card}"), "plain"),
    "spared": (N_("It passes {who} by"), "plain"),
    "defeated": (N_("{who} defeats {whom} and takes 1 Honor"), "harm"),
    "stole": (N_("{who} takes {secret} from {whom}"), "plain"),
    "lost-property": (N_("{whom} loses {card} from play"), "harm"),
    "lost-card": (N_("{whom} loses {card} from hand"), "harm"),
    "discarded": (N_("{who} discards {card}"), "plain"),
    "shuffled": (N_("The discards become the deck"), "plain"),
    "deck-ran-out": (N_("The deck runs out: everyone loses 1 Honor"), "harm"),
    "ended-honour": (N_("The game ends: someone has no Honor left"), "heading"),
    "ended-last-standing": (N_("The game ends: only one player still stands"), "heading"),
    "deadly-strike": (N_("Deadly Strike, −3 points: {team}"), "harm"),
    "sword-master": (N_("Sword Master victory: {team}"), "good"),
    "won": (N_("Victory of Honor: {team}"), "good"),
    "to-bot": (N_("A bot takes over {who}"), "heading"),
    "to-person": (N_("A person takes over {who}"), "heading"),
}


def tell(event: Event) -> Line:
    who = event.who and played_by(event.who, event.who_name)
    whom = event.whom and played_by(event.whom, event.whom_name)
    if event.type == "wounded":
        text = ngettext("{who} takes {n} wound", "{who} takes {n} wounds", event.value, who=who)
        return Line(text, "harm")
    sentence, tone = SENTENCES[event.type]
    if event.type == "played" and whom:
        sentence = N_("{who} plays {card} on {whom}")
    text = _(
        sentence,
        who=who,
        whom=whom,
        value=event.value,
        card=card_name(event.card, event.variant) if event.card else "",
        team=team_name(event.what) if event.what else "",
        secret=card_names(event.secret, event.variant)
        or ngettext("{n} card", "{n} cards", event.value or 1),
    )
    return Line(text, tone)


def result(score: Score) -> str:
    totals = ", ".join(f"{team_name(team)} {total}" for team, total in score.totals.items())
    return _("Winner: {team}. Points: {totals}.", team=team_name(score.winner), totals=totals)


def describe(state: State) -> Iterator[str]:
    yield waiting_for(state)
    if score := final_score(state):
        yield result(score)
    yield _("Deck: {deck}. Discards: {discard}.", deck=len(state.deck), discard=len(state.discard))
    if state.played:
        yield _("Being played: {cards}", cards=card_names(state.played, state.variant))
    for seat, player in enumerate(state.seats):
        yield _(
            "{seat}. {who}, {role}: Honor {honour}, Resilience {resilience}/{full}",
            seat=seat,
            who=full_name(state, seat),
            role=role_name(player.role, player.stars),
            honour=player.honour,
            resilience=player.resilience,
            full=full_resilience(player.character, state.variant),
        ) + (f", {_('Harmless')}" if player.harmless else "")
        if player.hand:
            yield "   " + _("In hand: {cards}", cards=card_names(player.hand, state.variant))
        if player.in_play:
            yield "   " + _("In play: {cards}", cards=card_names(player.in_play, state.variant))
