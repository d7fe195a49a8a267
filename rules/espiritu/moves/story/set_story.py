"""From talk to a fight, and back (W-32)."""

from typing import Literal

from bosque import Option, RuleError
from maps.edits import AddGrid
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.scene.map_changes import edit_map
from rules.espiritu.translation import N_, _

SENTENCES = {
    "fight_begins": Sentence(N_("A fight begins"), "divider"),
}


class SetStory(SceneAction):
    type: Literal["set_story"] = "set_story"
    story: bool

    name_for_undo = N_("The change between story and fight")

    def play(self, play: Play) -> None:
        """A fight with no map has one zone."""
        if self.story and play.state.begun:
            raise RuleError(_("The fight has begun. End the scene to go back to the story."))
        if not (self.story or play.state.map.zones):
            edit_map(play, AddGrid(columns=1, rows=1, terrain="clearing"))
        if play.state.is_talk and not self.story:
            play.say("fight_begins")
        play.state = play.state.but(story=self.story, aftermath=None)


def change_of_pace(state: State) -> FightOption:
    if state.is_talk:
        return Option("start_fight", _("Start a fight"), commit(SetStory(story=False)))
    closed = _("End the scene first.") if state.begun else ""
    talk = commit(SetStory(story=True))
    return Option("start_talk", _("Make it a scene of talk"), talk, closed=closed)
