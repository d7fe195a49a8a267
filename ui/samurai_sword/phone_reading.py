"""The parts of a phone's page that are only read: the table, the rules and the final score."""

from collections.abc import Iterator

from bosque.words.text import plain
from rules.samurai_sword.content.roles import team_name
from rules.samurai_sword.names import full_name, short_names
from rules.samurai_sword.turn.scoring import Score
from rules.samurai_sword.views.primer import primer
from rules.samurai_sword.views.reference import reference
from rules.samurai_sword.views.score import score_lines
from rules.samurai_sword.views.seat import figures, role_and_cards
from rules.samurai_sword.views.view import View
from ui.samurai_sword.translation import _
from ui.web.blocks import Block, Facts, Words


def how_to_play(seen: View) -> Iterator[Block]:
    yield Words(_("How to play"), "title")
    for topic in primer(seen):
        yield Words(topic.title, "heading")
        yield Words(topic.text)


def rules(seen: View) -> Iterator[Block]:
    yield from how_to_play(seen)
    yield Words(f"{_('Cards')} ({_('discarded / copies')})", "title")
    for chapter in reference(seen):
        yield Words(chapter.title, "heading")
        yield Words(chapter.text, "dim")
        rows = [
            (f"{entry.name} · {entry.aside}" if entry.aside else entry.name, entry.text)
            for entry in chapter.entries
        ]
        yield Facts("", rows)


def whole_table(seen: View, reader: int) -> Iterator[Block]:
    """The reader's own seat comes first."""
    yield Words(_("Cards in the deck: {n}", n=len(seen.deck)), "dim")
    for seat in seen.clockwise_from(reader):
        rows = [(entry.name, entry.text) for entry in role_and_cards(seen, seat, reader)]
        yield Facts(full_name(seen, seat), [(figures(seen, seat), ""), *rows])


def final_score(seen: View, score: Score) -> Iterator[Block]:
    """The winners come first, and then the other teams by their points."""
    losers = sorted(set(score.totals) - {score.winner}, key=lambda t: (-score.totals[t], t))
    for team in (score.winner, *losers):
        yield Words(f"{team_name(team)}: {plain(score.totals[team])}", "heading")
        lines = score_lines(score, team, short_names(seen))
        yield Facts("", [(line.label, f"{line.how} → {plain(line.points)}") for line in lines])
