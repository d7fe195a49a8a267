"""An ambush (W-7)."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.combat.order import set_back_the_surprised
from rules.espiritu.drafts.draft import Drafted
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.translation import N_, _

SENTENCES = {
    "ambushes": Sentence(
        N_("{who} springs an ambush"), "heading", plural=N_("{who} spring an ambush")
    ),
}


class Ambush(Drafted):
    type: Literal["ambush"] = "ambush"
    fighter: FighterId
    #: Everyone on another side, unless given.
    victims: tuple[FighterId, ...] | None = None

    def play(self, play: Play) -> None:
        """The dice are the ambusher's, then any rerolls, and then each victim's."""
        ambusher = play.able(self.fighter)
        victims = (
            victims_of(play.state, ambusher)
            if self.victims is None
            else [*map(play.able, self.victims)]
        )
        if not victims:
            raise RuleError(_("There is nobody to ambush."))
        stealth = rolls.alone(play, self, Attempt(ambusher, "sigilo"))
        play.say("ambushes", ambusher, roll=stealth)
        for victim in victims:
            alertness = rolls.bare(play, Attempt(victim, "alerta"))
            surprised = alertness.total < stealth.total
            play.change(victim, ambushed=True, surprised=surprised)
            play.say("surprised" if surprised else "alert", victim, roll=alertness)
        set_back_the_surprised(play)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    def others_who_roll(self, state: State) -> list[Fighter]:
        return victims_of(state, state.fighter(self.fighter))


def victims_of(state: State, ambusher: Fighter) -> list[Fighter]:
    others = (f for f in state.standing if f.side != ambusher.side)
    return [f for f in others if not (f.leader or is_neutral(f.side))]
