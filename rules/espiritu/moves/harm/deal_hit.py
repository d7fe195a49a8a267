"""A hit by the GM's word, with no roll (EB-40)."""

from typing import Annotated, Literal

from pydantic import Field

from bosque.model import AS_TYPED
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.tracks import Track
from rules.espiritu.combat.hits import land_hit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Hit
from rules.espiritu.translation import N_

SENTENCES = {
    "dealt_hit": Sentence(
        N_("{who} takes a hit of {value} ({what})"),
        "heading",
        plural=N_("{who} take a hit of {value} ({what})"),
    ),
}


class DealHit(SceneAction):
    type: Literal["deal_hit"] = "deal_hit"
    target: FighterId
    shifts: Annotated[int, Field(ge=1, le=999), AS_TYPED]
    track: Track = "physical"

    def play(self, play: Play) -> None:
        target = play.able(self.target)
        play.say("dealt_hit", target, value=self.shifts, what=self.track, ruling=True)
        land_hit(play, Hit(target=target.id, shifts=self.shifts, track=self.track))
