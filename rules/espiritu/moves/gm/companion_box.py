"""The GM marks or clears a box of a companion, whether it is attached or acts alone (W-41)."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Box
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.companions import lone_companion
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.moves.gm.rulings import SetBox
from rules.espiritu.translation import N_, _

SENTENCES = {
    "companions_box_ticked": Sentence(N_("{name}: box {value} is marked")),
    "companions_box_cleared": Sentence(N_("{name}: box {value} is cleared")),
}


class SetCompanionBox(Edit):
    type: Literal["set_companion_box"] = "set_companion_box"
    #: The companion's elf.
    fighter: FighterId
    box: Box
    marked: bool

    def play(self, play: Play) -> None:
        elf = play.state.fighter(self.fighter)
        if elf.companion is None:
            raise RuleError(_("{name} has no companion.", name=elf.name))
        if alone := lone_companion(play.state, elf):
            SetBox(fighter=alone.id, box=self.box, marked=self.marked).play(play)
            return
        name = elf.companion.name
        if self.box > elf.companion.box_count:
            raise RuleError(_("{name} has no box {box}.", name=name, box=self.box))
        others = set(elf.companion_stress) - {self.box}
        marks = others | {self.box} if self.marked else others
        play.change(elf, companion_stress=tuple(sorted(marks)))
        event = "companions_box_ticked" if self.marked else "companions_box_cleared"
        play.say(event, elf, name=name, value=self.box, secret=elf.is_private, ruling=True)

    @property
    def settles_the_outcome(self) -> bool:
        return True
