"""The GM asks players to roll on their phones."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from rules.espiritu.character.skills import skill_name
from rules.espiritu.drafts.choices import rung_name
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Call
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _


class CallForRolls(Edit):
    type: Literal["call_for_rolls"] = "call_for_rolls"
    calls: Annotated[tuple[Call, ...], Field(max_length=100)] = ()

    name_for_undo = N_("The call for a roll")

    def play(self, play: Play) -> None:
        """A player has one call at a time. With no calls, all are withdrawn."""
        for call in self.calls:
            if not play.state.fighter(call.fighter).player:
                raise RuleError(_("Only a player can be asked to roll."))
            if call.target and is_concealed(
                play.state, play.state.fighter(call.target), call.fighter
            ):
                raise RuleError(_("A player can't be asked to roll against someone unseen."))
        asked = {call.fighter for call in self.calls}
        others = (call for call in play.state.calls if asked and call.fighter not in asked)
        play.state = play.state.but(calls=(*others, *self.calls))


def calls_for(state: State, fighter_id: str) -> list[Call]:
    return [call for call in state.calls if call.fighter == fighter_id]


def note_answered(play: Play, roller: Fighter, skill: str) -> None:
    left = (c for c in play.state.calls if (c.fighter, c.skill) != (roller.id, skill))
    play.state = play.state.but(calls=tuple(left))


def call_in_words(state: State, call: Call) -> str:
    target = state.fighters.get(call.target or "")
    what = target.name if target else rung_name(call.difficulty)
    roll = f"{skill_name(call.skill)} {_('vs {what}', what=what)}"
    return f"{roll}: {call.about}" if call.about else roll
