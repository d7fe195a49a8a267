"""A roll by the whole party (W-33)."""

from typing import Literal

from pydantic import Field

from bosque import RuleError
from bosque.model import Label
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import Skill
from rules.espiritu.model.actions import Extras, SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Modifier
from rules.espiritu.moves.story.call_for_rolls import note_answered
from rules.espiritu.moves.story.skill_roll import SkillRoll, succeeds
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.line_up import present_party
from rules.espiritu.translation import N_, _

SENTENCES = {
    "party_rolls": Sentence(N_("The party rolls"), "heading"),
    "makes_it": Sentence(N_("{who} succeeds"), "good", plural=N_("{who} succeed")),
    "does_not_make_it": Sentence(N_("{who} fails"), plural=N_("{who} fail")),
}


class PartyRoll(SceneAction):
    type: Literal["party_roll"] = "party_roll"
    skill: Skill
    difficulty: Modifier = 0
    about: Label = ""
    secret: bool = False
    extras: dict[FighterId, Extras] = Field(default_factory=dict)

    def play(self, play: Play) -> None:
        """W-33: each rolls for themselves, with their own tags and stunts."""
        if not (party := present_party(play.state)):
            raise RuleError(_("No player has a character here."))
        for key in self.extras:
            play.state.fighter(key)
        first = len(play.events)
        play.say("party_rolls", words=self.about)
        needed = rolls.difficulty(self.difficulty)
        for elf in party:
            attempt = Attempt(play.state.fighter(elf.id), self.skill)
            roll = rolls.among_others(play, part_of(self, elf.id), attempt)
            outcome = (
                "makes_it" if succeeds(roll.total, needed.total, False) else "does_not_make_it"
            )
            play.say(outcome, elf, roll=roll, against=needed, name=self.about)
            if not self.secret:
                note_answered(play, elf, self.skill)
        if self.secret:
            play.keep_secret(first)

    @property
    def leaves_roll_open(self) -> bool:
        return self.secret


def part_of(action: PartyRoll, fighter_id: str) -> SkillRoll:
    return SkillRoll(fighter=fighter_id, skill=action.skill, difficulty=action.difficulty).but(
        **dict(action.extras.get(fighter_id, Extras()))
    )
