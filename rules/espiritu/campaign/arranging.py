"""The campaign's name, and the order of its scenes. Neither is play, so undo passes them by."""

from typing import Literal

from bosque import RuleError
from bosque.model import Name
from rules.espiritu.model.campaign_state import Count
from rules.espiritu.model.cast import CampaignAction, ElvenCampaign, scene_name
from rules.espiritu.translation import _


class NameCampaign(CampaignAction):
    type: Literal["name_campaign"] = "name_campaign"
    title: Name

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        campaign.state = campaign.state.but(title=self.title)


class MoveScene(CampaignAction):
    """A scene keeps its number, so every seat, place and step still means the same scene."""

    type: Literal["move_scene"] = "move_scene"
    scene: Count
    #: Its new position among the scenes that aren't put away, from 0.
    position: Count

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        listed = campaign.listed_scenes
        if self.scene not in campaign.scenes:
            raise RuleError(_("There is no scene {number}.", number=self.scene))
        if self.scene not in listed:
            name = scene_name(campaign, self.scene)
            raise RuleError(_("“{scene}” has been put away. Bring it back first.", scene=name))
        if self.position >= len(listed):
            raise RuleError(_("The last position is {number}.", number=len(listed) - 1))
        listed.remove(self.scene)
        listed.insert(self.position, self.scene)
        # A scene that is put away keeps its position, for when it is brought back.
        rearranged = iter(listed)
        order = (next(rearranged) if each in listed else each for each in campaign.scenes_in_order)
        campaign.state = campaign.state.but(order=tuple(order))
