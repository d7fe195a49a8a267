"""A line of the GM's own in the chronicle."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from rules.espiritu.model.actions import LONGEST_LINE, Edit
from rules.espiritu.model.campaign_state import Seats
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.translation import _

SENTENCES = {
    "narrated": Sentence("{name}", "heading"),
}


class Narrate(Edit):
    type: Literal["narrate"] = "narrate"
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]
    secret: bool = False
    #: If there are any, the GM and these seats alone are told.
    seen_by: Seats = ()

    sets_the_scene = False

    def play(self, play: Play) -> None:
        told = [play.state.fighter(seat) for seat in dict.fromkeys(self.seen_by)]
        for fighter in told:
            if not fighter.player:
                raise RuleError(
                    _("No player has {name}, so there is no phone to tell.", name=fighter.name)
                )
        line = Event(type="narrated", name=self.text, secret=self.secret)
        if told:
            names = ", ".join(fighter.name for fighter in told)
            line = line.but(whom=names, secret=True, told_to=self.seen_by)
        play.events.append(line)
