"""The ways that a game ends (SS-23, SS-24, SS-27). After that nothing resolves (R-5)."""

from rules.samurai_sword.content.roles import TEAM_OF, Team
from rules.samurai_sword.play import Play
from rules.samurai_sword.state import Ending
from rules.samurai_sword.turn.scoring import final_score


def check_end(play: Play, betrayed: Team | None = None) -> None:
    """`betrayed` is the team within which the defeat just now happened, if it did (R-7)."""
    seats = play.state.seats
    standing = [player for player in seats if player.resilience]
    strike = None if "deadly-strike" in play.state.left_out else betrayed
    if len(standing) == 1 and play.state.has_sword_master:
        master = None if betrayed else TEAM_OF[standing[0].role]
        ending = Ending(cause="last-standing", sword_master=master, deadly_strike=strike)
    elif not all(player.honour for player in seats):
        ending = Ending(deadly_strike=strike)
    else:
        return
    play.change(ending=ending, phase="over", turn=play.state.active)
    play.note(f"ended-{ending.cause}")
    if strike:
        play.note("deadly-strike", what=strike)
    if score := final_score(play.state):
        play.note("sword-master" if ending.sword_master else "won", what=score.winner)
