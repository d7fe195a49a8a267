"""The GM's overrides (EB-40). Each is logged as a ruling."""

from typing import Literal

from bosque import RuleError
from bosque.model import Label
from maps.model import ZoneId
from rules.espiritu.character.boxes import box_count, with_box
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Box, FatePoints
from rules.espiritu.character.tracks import Consequence, Slot, Track, severity_of
from rules.espiritu.combat.hits import take_out
from rules.espiritu.combat.order import cut_in, place_has_gone_by, set_back_the_surprised
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.groups import carriers
from rules.espiritu.model.play import Play
from rules.espiritu.rolling.fate_points import GM_POOL, own_purse, with_points
from rules.espiritu.translation import N_, _

SENTENCES = {
    "token_moved": Sentence(N_("{who} is moved to {zone}"), plural=N_("{who} are moved to {zone}")),
    "box_ticked": Sentence(N_("{who}: box {value} is marked ({what})")),
    "box_cleared": Sentence(N_("{who}: box {value} is cleared ({what})")),
    "pool_set": Sentence(N_("The GM's fate points: {value}"), sets_a_value=True),
    "critical_denied": Sentence(
        N_("{who} loses the critical"), plural=N_("{who} lose the critical")
    ),
    "comes_back": Sentence(
        N_("{who} is back in the fight"), plural=N_("{who} are back in the fight")
    ),
    "turn_given": Sentence(N_("The turn goes to {who}")),
}


class MoveToken(Edit):
    type: Literal["move_token"] = "move_token"
    fighter: FighterId
    to: ZoneId

    name_for_undo = N_("A token’s move")

    def play(self, play: Play) -> None:
        zone = play.state.map.zone(self.to)
        carrier = carriers(play.state).get(self.fighter, self.fighter)
        fighter = play.change(play.state.fighter(carrier), zone=zone.id)
        if play.state.begun:  # Until then it is only setting the scene.
            play.say("token_moved", fighter, zone=zone, ruling=True)


class SetBox(Edit):
    type: Literal["set_box"] = "set_box"
    fighter: FighterId
    track: Track = "physical"
    box: Box
    marked: bool

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        if self.box > box_count(fighter, self.track):
            raise RuleError(_("{name} has no box {box}.", name=fighter.name, box=self.box))
        play.change(fighter, stress=with_box(fighter, self.track, self.box, self.marked))
        event = "box_ticked" if self.marked else "box_cleared"
        play.say(event, fighter, value=self.box, what=self.track, ruling=True)

    @property
    def settles_the_outcome(self) -> bool:
        return True


class SetConsequence(Edit):
    type: Literal["set_consequence"] = "set_consequence"
    fighter: FighterId
    severity: Slot
    #: Empty to clear the slot.
    name: Label = ""

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        slots = dict(fighter.consequences)
        old = slots.pop(self.severity, None)
        if self.name:
            new = Consequence(name=self.name, fresh=play.state.begun, where=play.state.title)
            slots[self.severity] = old.but(name=self.name) if old else new
            play.say(
                "takes_consequence",
                fighter,
                name=self.name,
                what=severity_of(self.severity),
                ruling=True,
            )
        elif old:
            play.say("heals", fighter, name=old.name, ruling=True)
        play.change(fighter, consequences=slots)

    @property
    def settles_the_outcome(self) -> bool:
        return True


class SetFatePoints(Edit):
    type: Literal["set_fate_points"] = "set_fate_points"
    #: The GM's pool, unless given.
    fighter: FighterId | None = None
    points: FatePoints

    def play(self, play: Play) -> None:
        purse = own_purse(play.state.fighter(self.fighter)) if self.fighter else GM_POOL
        play.state = with_points(play.state, purse, self.points)
        fighter = play.state.fighter(purse) if self.fighter else None
        play.say(
            "fate_points_set" if fighter else "pool_set", fighter, value=self.points, ruling=True
        )


class SetCritical(Edit):
    type: Literal["set_critical"] = "set_critical"
    fighter: FighterId
    critical: bool

    def play(self, play: Play) -> None:
        fighter = play.change(play.state.fighter(self.fighter), critical=self.critical)
        play.say("critical" if self.critical else "critical_denied", fighter, ruling=True)


class SetSurprised(Edit):
    type: Literal["set_surprised"] = "set_surprised"
    fighter: FighterId
    surprised: bool

    def play(self, play: Play) -> None:
        fighter = play.change(play.state.fighter(self.fighter), surprised=self.surprised)
        play.say("surprised" if self.surprised else "alert", fighter, ruling=True)
        if fighter.id == play.state.turn:
            set_back_the_surprised(play)


class SetOut(Edit):
    type: Literal["set_out"] = "set_out"
    fighter: FighterId
    out: bool

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        if self.out:
            play.say("taken_out", take_out(play, fighter), ruling=True)
            return
        if fighter.out and place_has_gone_by(play.state, fighter):
            fighter = play.change(fighter, status="done")
        back = play.change(
            fighter, out=False, fate=None, has_conceded=False, terms="", minion_stress=0
        )
        play.say("comes_back", back, ruling=True)

    @property
    def settles_the_outcome(self) -> bool:
        return True


class GiveTurn(Edit):
    type: Literal["give_turn"] = "give_turn"
    fighter: FighterId

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        cut_in(play, fighter)
        play.say("turn_given", fighter, ruling=True)
