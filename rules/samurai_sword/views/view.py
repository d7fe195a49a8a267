"""What a seat may know (SS-7, R-15)."""

from bosque import PLAYERS, RuleError, Seat
from rules.samurai_sword.content.roles import Team
from rules.samurai_sword.state import Player, Position, SeenPlayer, State
from rules.samurai_sword.turn.refusals import no_such_seat
from rules.samurai_sword.turn.scoring import Score, final_score


class View(Position):
    over: bool
    winner: Team | None
    score: Score | None


def check_seat(state: State, seat: Seat) -> None:
    if not (seat in (None, PLAYERS) or (type(seat) is int and 0 <= seat < len(state.seats))):
        raise RuleError(no_such_seat(state, seat))


def _seen(player: Player, own: bool, over: bool) -> SeenPlayer:
    known = own or over or player.role == "shogun"
    return SeenPlayer(
        role=player.role if known else None,
        stars=player.stars if known else None,
        character=player.character,
        honour=player.honour,
        resilience=player.resilience,
        hand=player.hand if own else (None,) * len(player.hand),
        in_play=player.in_play,
        name=player.name,
        bot=player.bot,
    )


def view(state: State, seat: Seat) -> View:
    """Each field is listed, so that one added to the state stays secret until it is put here."""
    check_seat(state, seat)
    score, over = final_score(state), state.ending is not None
    return View.model_construct(
        title=state.title,
        variant=state.variant,
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        weapons_played=state.weapons_played,
        seats=tuple(_seen(p, seat in (None, n), over) for n, p in enumerate(state.seats)),
        deck=state.deck if seat is None else (None,) * len(state.deck),
        discard=state.discard,
        played=state.played,
        ending=state.ending,
        calculator=state.calculator,
        left_out=state.left_out,
        briefing=state.briefing,
        reading=state.reading,
        over=over,
        winner=score.winner if score else None,
        score=score,
    )
