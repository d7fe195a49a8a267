"""What becomes of one who is out (EB-31)."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Fate
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.translation import _


class DecideFate(Edit):
    type: Literal["decide_fate"] = "decide_fate"
    fighter: FighterId
    fate: Fate

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        if not fighter.out:
            raise RuleError(_("{name} is still in the fight.", name=fighter.name))
        play.say("fate", play.change(fighter, fate=self.fate), what=self.fate)

    @property
    def settles_the_outcome(self) -> bool:
        return True
