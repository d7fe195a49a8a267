"""The bot at the GM's elbow: it suggests a move, or plays the foes' turns."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from rules.espiritu.bot.player import (
    Tactician,
    awaits_a_player,
    foes_play_on,
    is_foes_move,
    last_round_for_the_foes,
)
from rules.espiritu.drafts.draft import Draft, Drafted
from rules.espiritu.drafts.options import commit
from rules.espiritu.drafts.real_dice import needs_real_dice
from rules.espiritu.views.sentences import tell
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.widgets import Item

#: Long enough for the table to follow each move.
PAUSE_MS = 900
#: While a player with a phone could still tag the last roll.
PAUSE_FOR_A_TAG_MS = 5000


class FoePlayer(QObject):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._turn = turn
        self.is_playing = False
        self._last_round = self._scene = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        turn.session.changed.connect(self._go_on)

    def items(self) -> list[Item]:
        if self.is_playing:
            keys, tip = ("Esc", "Shift+G"), _("Stop playing the foes")
            return [chip("stop_foes", _("Stop"), self.stop, "stop", keys, on=True, tip=tip)]
        is_open = is_foes_move(self._turn.state)
        can_play = is_open and not self._turn.state.waiting_for
        suggest = chip("suggest", _("Suggest"), self._suggest, "robot-outline", ("G",))
        play = chip("play_foes", _("Play the foes"), self._start, "fast-forward", ("Shift+G",))
        return [
            replace(suggest, enabled=is_open, tip=_("Suggest a move")),
            replace(play, enabled=can_play, tip=_("Play the foes' turns")),
        ]

    def _suggest(self) -> None:
        plan, turn = Tactician().plan(self._turn.state), self._turn
        if isinstance(plan.move, Drafted):
            turn.answer(Draft(plan.move, plan.in_words))
        else:
            outcome = tell(turn.session.table.preview(plan.move).events[0]).text
            turn.answer(Draft(note=f"{outcome}. {plan.in_words}", suggestion=plan.move))

    def _start(self) -> None:
        self.is_playing, self._last_round = True, last_round_for_the_foes(self._turn.state)
        self._turn.answer(Draft())
        self._scene = self._turn.session.table.scene
        self._move()

    def stop(self) -> None:
        self._timer.stop()
        if self.is_playing:
            self.is_playing = False
            self._turn.changed.emit()

    def _go_on(self) -> None:
        """A hit on an elf is the player's to answer, and play goes on after it. An undo ends it."""
        state = self._turn.state
        if not self.is_playing:
            return
        table = self._turn.session.table
        has_moved_on = table.can_redo or table.scene != self._scene
        if has_moved_on or not foes_play_on(state, self._last_round):
            self.stop()
        elif awaits_a_player(state):
            self._timer.stop()
        else:
            host = self._turn.session.host
            is_open = host and host.leaves_time_to_amend(self._turn.session.table.scene)
            self._timer.start(PAUSE_FOR_A_TAG_MS if is_open else PAUSE_MS)

    def _move(self) -> None:
        turn = self._turn
        if turn.situation.action:
            return
        move = Tactician().plan(turn.state).move
        if needs_real_dice(turn.state, move):
            self._suggest()
        elif not turn.answer(commit(move)):
            self.stop()
