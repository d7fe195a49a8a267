"""A rest (EB-38, W-35)."""

from collections.abc import Sequence
from typing import Literal

from bosque import Option
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter
from rules.espiritu.scene.recovery import RESTS, RestLength, after_rest, healed_by_rest, minutes_in
from rules.espiritu.translation import N_, _

SENTENCES = {
    "rest": Sentence(N_("Rest: {what}"), "heading"),
}


class Rest(SceneAction):
    type: Literal["rest"] = "rest"
    length: RestLength
    #: Everyone, unless given.
    fighters: tuple[FighterId, ...] | None = None

    def play(self, play: Play) -> None:
        """The calendar moves on unless a player here is left out of it."""
        state, house = play.state, play.state.options.house
        ids = state.fighters if self.fighters is None else dict.fromkeys(self.fighters)
        resting = [state.fighter(key) for key in ids]
        hurt_here = any(
            taken.fresh for fighter in resting for taken in fighter.consequences.values()
        )
        if self.length != "minutes" and (state.begun or hurt_here):
            play.refuse(_("A long rest never fits in the same scene. End the scene first."))
        play.say("rest", what=self.length)
        if all(key in ids for key, fighter in state.fighters.items() if fighter.player):
            play.state = state.but(minutes=state.minutes + minutes_in(self.length, house))
        for fighter in resting:
            for slot in healed_by_rest(fighter, self.length, house):
                play.say("heals", fighter, name=fighter.consequences[slot].name)
            play.change(fighter, consequences=after_rest(fighter, self.length, house))


MOST_NAMED = 3


def rests(resting: Sequence[Fighter], house: HouseRules | None = None) -> FightOption:
    """Each length says what it would heal."""
    lengths = []
    for length in RESTS:
        healed = [f.consequences[s].name for f in resting for s in healed_by_rest(f, length, house)]
        names = ", ".join(healed[:MOST_NAMED]) + ("…" if healed[MOST_NAMED:] else "")
        rest = commit(Rest(length=length, fighters=tuple(f.id for f in resting)))
        heals = f"({names or _('heals nothing')})"
        lengths.append(Option(f"rest.{length}", rule_word(length), rest, cost=heals))
    return Option("rest", _("Rest"), options=tuple(lengths))
