"""A campaign as an adventure: every scene as it was prepared, with nothing of this party."""

from collections import Counter
from collections.abc import Mapping

from bosque.campaign import Adventure, Exported
from bosque.words.text import fold
from rules.espiritu.campaign import storing
from rules.espiritu.campaign.adventure import rewriting, writing
from rules.espiritu.campaign.adventure.preparation import as_prepared
from rules.espiritu.campaign.adventure.recurring import with_each_person_once
from rules.espiritu.campaign.adventure.without_the_party import (
    places_of_the_party,
    without_the_party,
)
from rules.espiritu.campaign.exporting import with_its_pictures
from rules.espiritu.character.sides import ELVES, is_neutral
from rules.espiritu.model.cast import ElvenCampaign
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.state import State
from rules.espiritu.scenario import Scenario, export, fit_to_share
from rules.espiritu.translation import _
from rules.espiritu.writing import notes


def _usual_name_for_the_party(campaign: ElvenCampaign, state: State) -> dict[str, str]:
    """The next party's friends are found by that name, whatever this one called itself."""
    sides = Counter(place.side for place in places_of_the_party(campaign, state))
    has_it = any(fold(each.side) in ELVES for each in state.fighters.values())
    if has_it or not sides or is_neutral(own := sides.most_common(1)[0][0]):
        return {}
    return {} if fold(own) in ELVES else {fold(own): _("Elves")}


def _namesakes(scenes: Mapping[int, State]) -> set[str]:
    """The folded names that two of the cast have."""
    standing = (each for state in scenes.values() for each in state.fighters.values())
    away = (each.sheet for state in scenes.values() for each in state.away)
    names = Counter(fold(each.name) for each in (*standing, *away) if each.kept)
    return {name for name, count in names.items() if count > 1}


def _scenario(campaign: ElvenCampaign, scene: int, state: State, namesakes: set[str]) -> Scenario:
    options = storing.campaigns_options(campaign, state.options)
    off_stage = (notes.sheet_with_notes(campaign, each.sheet, each.key) for each in state.away)
    return export(notes.with_notes(campaign, scene, state)).but(
        options=options.but(house=HouseRules()),
        gm_fate_points=None if options.gm_pool_by_players else state.gm_fate_points,
        places=state.places,
        off_stage=tuple(map(fit_to_share, off_stage)),
        namesakes=tuple(f.id for f in state.fighters.values() if fold(f.name) in namesakes),
        for_players=writing.players_texts(campaign, scene, state),
    )


def adventure_of(campaign: ElvenCampaign) -> Adventure:
    """A scene has its present title, since that is what the GM and the notes know it by."""
    prepared = {
        scene: as_prepared(campaign, scene).but(title=campaign.stored(scene).title)
        for scene in campaign.scenes_in_order
    }
    scenes = with_each_person_once(
        campaign, {scene: without_the_party(campaign, state) for scene, state in prepared.items()}
    )
    pages, namesakes = writing.pages_to_hand_on(campaign), _namesakes(scenes)
    first, *later = (
        rewriting.with_sides(
            _scenario(campaign, scene, state, namesakes),
            _usual_name_for_the_party(campaign, prepared[scene]),
        )
        for scene, state in scenes.items()
    )
    first = first.but(
        adventure=True,
        campaign=campaign.state.title,
        options=first.options.but(house=campaign.state.house),
        pages=pages,
    )
    links = writing.links_to_replace(campaign, scenes, pages)
    scenarios = [rewriting.with_links(each, links) for each in (first, *later)]
    exported: list[Exported] = [with_its_pictures(campaign, each) for each in scenarios]
    return Adventure(exported, list(writing.remarks_on(campaign, scenarios)))
