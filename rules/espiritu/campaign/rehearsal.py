"""A prepared scene as it would be if the party came to it now, for bots to play."""

from dataclasses import replace

from bosque import RuleError
from rules.espiritu.campaign.places import awaited
from rules.espiritu.campaign.restarting import has_been_left
from rules.espiritu.campaign.storing import under_house_rules
from rules.espiritu.campaign.travel import travel, usual_travellers
from rules.espiritu.model.cast import ElvenCampaign, Person, is_open, party, players
from rules.espiritu.model.state import State
from rules.espiritu.scene.recovery import stays_out


def waits_for_the_party(campaign: ElvenCampaign, scene: int) -> bool:
    """A newcomer who was made in a closed scene is not yet the party."""
    state = campaign.stored(scene)
    if state.begun or has_been_left(campaign, state):
        return False
    return not is_open(campaign, scene) or all(map(stays_out, party(state)))


def expected(campaign: ElvenCampaign, scene: int) -> list[Person]:
    """Whoever is awaited, and the elves who are with them. If no elf is awaited, all of them."""
    if not waits_for_the_party(campaign, scene):
        return []
    elves = [w for w in players(campaign) if w.status == "present" and not stays_out(w.sheet)]
    with_a_place = [who for who, _place in awaited(campaign, scene) if who in elves]
    sources = {who.scene for who in with_a_place or elves}
    coming = [who for who in elves if who.scene in sources]
    coming += usual_travellers(replace(campaign, here=scene), scene)
    return list({who.key: who for who in coming if who.stands_in != scene}.values())


def rehearsed(campaign: ElvenCampaign, scene: int) -> ElvenCampaign | None:
    """A copy in which those who are expected have come. None if nobody is, or they can't."""
    if not (coming := expected(campaign, scene)):
        return None
    copy = replace(campaign, here=scene, changed=dict(campaign.changed), written={})
    try:
        travel(copy, coming, scene)
    except RuleError:
        return None
    return copy


def with_the_party(campaign: ElvenCampaign, scene: int) -> State:
    """They bring their wounds and fate points, and the road clears their stress."""
    return under_house_rules(rehearsed(campaign, scene) or campaign, scene)
