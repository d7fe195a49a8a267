"""Plays the phones' moves, or keeps them for the GM to approve."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from http import HTTPStatus

from bosque import PLAYERS, BosqueError, FileError, Move, Table
from bosque.prompting.prompt_data import prompt_and_roll_id
from bosque.words.language import current_language, speaking
from ui.translation import N_, _
from ui.web.hosting.seat import HostedSeat, Proposal
from ui.web.refusal import Refusal

#: It runs a change to the game, and then has it shown.
Attempt = Callable[[Callable[[], object]], object]

MOVED_ON = N_("The game has moved on, so that was not played.")


def _answered_by(move: Move, hosted: HostedSeat) -> str | None:
    """An amendment that waits for the GM is for one roll. Other moves outlast that roll."""
    return prompt_and_roll_id(hosted.table, hosted.seat) if move.amends else hosted.prompt_id


class Moves:
    def __init__(self, table: Table, attempt: Attempt) -> None:
        self._table, self._attempt = table, attempt

    def play(self, hosted: HostedSeat, move: Move, *, must_be_saved: bool = False) -> None:
        language = current_language()

        def play() -> None:
            with speaking(language), self._table.all_or_none() if must_be_saved else nullcontext():
                move.play(hosted.table, hosted.seat)

        try:
            self._attempt(play)
        except FileError:  # Its words name a path of the GM's.
            why = _("The game can’t be saved just now, so that was not played.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, why) from None

    def propose(self, hosted: HostedSeat, move: Move) -> bool:
        """False for a move that tells the table nothing, such as a note, and so needn't wait."""
        trial = hosted.table.fork()
        last = next(trial.history.steps(), None)
        move.play(trial, hosted.seat)
        step = next(trial.history.steps(), None)
        if step is None or step is last:
            return False
        events = trial.history.events(step, PLAYERS) or trial.history.events(step, hosted.seat)
        if events:
            hosted.proposal = Proposal(move, _answered_by(move, hosted), events[0])
        return bool(events)

    def decide(self, hosted: HostedSeat, is_approved: bool) -> None:
        proposal, hosted.proposal = hosted.proposal, None
        hosted.news = "" if is_approved else N_("The GM has turned that move down.")
        try:
            if proposal and is_approved:
                self.play(hosted, proposal.move)
        except (BosqueError, Refusal):
            hosted.news = MOVED_ON


def drop_outdated_proposals(seats: Iterable[HostedSeat]) -> None:
    for hosted in seats:
        if hosted.proposal and hosted.proposal.prompt != _answered_by(hosted.proposal.move, hosted):
            hosted.proposal, hosted.news = None, MOVED_ON
