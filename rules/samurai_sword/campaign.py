"""Who holds each place at the table, which is no part of a deal and outlasts it."""

from collections.abc import Sequence
from typing import Any

from bosque import Dice, Sitter
from bosque.campaign import Campaign, CampaignRules
from bosque.seats import Tenures
from rules.samurai_sword.actions import SetPlayer
from rules.samurai_sword.prompts.seats import person_at, sitters
from rules.samurai_sword.state import State

SwordCampaign = Campaign[State, Tenures]


class SwordCampaignRules(CampaignRules[State, Tenures]):
    state_model = Tenures
    lasting = frozenset({"tenures_begun"})

    def play(self, campaign: SwordCampaign, before: State, action: Any, dice: Dice) -> None:
        """Whoever takes a seat from a bot is somebody new."""
        super().play(campaign, before, action, dice)
        if isinstance(action, SetPlayer) and action.bot is False and before.seats[action.seat].bot:
            campaign.state = campaign.state.handed_over(person_at(before, action.seat))

    def seats(self, campaign: SwordCampaign) -> Sequence[Sitter]:
        return campaign.state.of(sitters(campaign.stored(campaign.here)))
