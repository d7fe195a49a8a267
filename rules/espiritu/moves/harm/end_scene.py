"""The end of a scene (EB-37)."""

from typing import Literal

from bosque import Option
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.rolling.fate_points import with_pool_by_players
from rules.espiritu.scene.aftermath import aftermath_of
from rules.espiritu.scene.recovery import after_scene, at_round_one
from rules.espiritu.translation import N_, _

SENTENCES = {
    "scene_ends": Sentence(N_("End of the scene"), "divider"),
}


class EndScene(SceneAction):
    type: Literal["end_scene"] = "end_scene"
    #: The GM's fighters who conceded or were taken out don't come back, whatever their fate.
    beaten_stay_out: bool = True

    begins_play = True

    def play(self, play: Play) -> None:
        state = play.state.but(story=True, aftermath=aftermath_of(play.state), calls=())
        after = {key: after_scene(f, self.beaten_stay_out) for key, f in state.fighters.items()}
        state = at_round_one(state, after)
        play.state = state.but(aspects=tuple(aspect for aspect in state.aspects if aspect.lasting))
        play.state = with_pool_by_players(play.state)
        play.say("scene_ends")

    @property
    def is_open_during_a_threat(self) -> bool:
        return True


def ending() -> FightOption:
    return Option("end_scene", _("End scene"), commit(EndScene()))
