"""A scene's name, options, picture and aim, and what the players remember of its map."""

from typing import Literal

from bosque.model import Id, Label
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Aim, Memory, Sight
from rules.espiritu.scene.aims import check_aim
from rules.espiritu.translation import N_


class SetUpTable(Edit):
    type: Literal["set_up_table"] = "set_up_table"
    title: Label | None = None
    long_shots: bool | None = None
    gm_pool_by_players: bool | None = None
    show_odds: bool | None = None
    fog: Sight | None = None
    house: HouseRules | None = None

    name_for_undo = N_("The scene’s name or options")

    def play(self, play: Play) -> None:
        given = {
            k: value for k, value in self if value is not None and k not in ("type", "force", "by")
        }
        title = given.pop("title", play.state.title)
        play.state = play.state.but(title=title, options=play.state.options.but(**given))


class SetPicture(Edit):
    type: Literal["set_picture"] = "set_picture"
    picture: Id | None = None

    name_for_undo = N_("The scene’s picture")

    def play(self, play: Play) -> None:
        play.state = play.state.but(picture=self.picture)


class SetAim(Edit):
    type: Literal["set_aim"] = "set_aim"
    aim: Aim | None = None

    name_for_undo = N_("The scene’s aim")

    def play(self, play: Play) -> None:
        check_aim(play.state, self.aim)
        play.state = play.state.but(aim=self.aim)


class ForgetMap(Edit):
    """The players know only what they see now."""

    type: Literal["forget_map"] = "forget_map"

    name_for_undo = N_("What the players forgot")

    def play(self, play: Play) -> None:
        play.state = play.state.but(memory=Memory())
