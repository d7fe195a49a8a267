"""A fighter leaves the scene, and is kept among the removed."""

from typing import Literal

from rules.espiritu.character.ids import FighterId
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.scene.companions import check_is_no_companion
from rules.espiritu.scene.roster import take_off


class RemoveFighter(Edit):
    type: Literal["remove_fighter"] = "remove_fighter"
    fighter: FighterId

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        check_is_no_companion(play.state, fighter)
        play.say("leaves", fighter)
        play.state = take_off(play.state, fighter)
