"""A forecast as lines of text, for a terminal."""

from collections.abc import Iterable, Iterator
from functools import partial

from bosque import Table
from bosque.simulation.forecast import Forecast, Share
from ui.translation import _


def forecast_lines(result: Forecast, table: Table) -> Iterator[str]:
    state = table.state_to_forecast
    label, subject = (partial(f, state) for f in (table.game.label, table.game.subject_label))

    def rows(shares: Iterable[tuple[str, Share]]) -> Iterator[str]:
        for name, share in sorted(shares, key=lambda row: (-row[1].rate, row[0])):
            low, high = share.interval
            spread = f"({100 * low:.0f}–{100 * high:.0f} %)"
            yield f"  {name:<22}{100 * share.rate:4.0f} %  {spread:<12}{share.times}/{share.out_of}"

    yield _("Games: {fights}. Seed: {seed}.", fights=result.fights, seed=result.seed)
    yield _("Wins by side")
    counts = [(label(side), count) for side, count in result.wins.items()]
    undecided = {_("Draws"): result.draws, _("Stalemates"): result.stalemates}
    counts += [(name, count) for name, count in undecided.items() if count]
    yield from rows((name, Share(count, result.fights)) for name, count in counts)
    if result.rounds:
        low, median, high = map(result.rounds_at, (0.1, 0.5, 0.9))
        yield _(
            "Rounds: usually {median}; four fights in five take {low} to {high}.",
            median=median,
            low=low,
            high=high,
        )
    for topic, shares in result.tallies.items():
        yield label(topic)
        yield from rows((subject(key), share) for key, share in shares.items())
    yield _("In brackets, the 95 % confidence interval. Bots are not players: take it as a guide.")
