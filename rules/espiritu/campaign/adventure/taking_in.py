"""Fitting another GM's adventure into a campaign, so that it takes the place of nothing there."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

from bosque import Dice
from bosque.campaign import NewScene
from bosque.formats.scenario import image_id
from bosque.words.text import fold
from rules.espiritu.campaign import storing
from rules.espiritu.campaign.adventure import rewriting
from rules.espiritu.character.sides import ELVES
from rules.espiritu.model.cast import ElvenCampaign, cast, players
from rules.espiritu.scenario import Scenario, set_up
from rules.espiritu.writing.pages import pages

#: Half of a name is left for the adventure's own, and for a number.
LONGEST_PART = 90


def _titles_in_use(campaign: ElvenCampaign, older: range) -> set[str]:
    """A page would also take over the links to a character of its name."""
    of_pages = (
        title
        for page in pages(campaign).values()
        if not page.removed
        for title in (page.title, *page.former_titles)
    )
    of_scenes = (campaign.stored(scene).title for scene in older)
    return set(map(fold, chain(of_pages, of_scenes, (who.name for who in cast(campaign)))))


def _other_titles(title: str, adventure: str) -> Iterator[str]:
    if adventure and fold(adventure) != fold(title):
        yield f"{title[:LONGEST_PART]} ({adventure[:LONGEST_PART]})"
    yield from (f"{title[:LONGEST_PART]} {number}" for number in count(2))


def _with_titles_of_their_own(scenarios: Sequence[Scenario], in_use: set[str]) -> list[Scenario]:
    """A page or a scene whose title is in use gets another, and the links to it follow."""
    of_pages = (page.title for each in scenarios for page in each.pages.values())
    titles = [title for title in (*of_pages, *(each.title for each in scenarios)) if fold(title)]
    taken, new = {*in_use, *map(fold, titles)}, dict[str, str]()
    for title in titles:
        if fold(title) in in_use and fold(title) not in new:
            others = _other_titles(title, scenarios[0].campaign)
            new[fold(title)] = free = next(each for each in others if fold(each) not in taken)
            taken.add(fold(free))
    links = {old: f"[[{title}]]" for old, title in new.items()}

    def retitled(scenario: Scenario) -> Scenario:
        return scenario.but(
            title=new.get(fold(scenario.title), scenario.title),
            pages={
                id: page.but(title=new.get(fold(page.title), page.title))
                for id, page in scenario.pages.items()
            },
        )

    return [retitled(rewriting.with_links(each, links)) for each in scenarios]


def _at_this_table(campaign: ElvenCampaign, scenario: Scenario) -> Scenario:
    """It is played by this campaign's options, and its pages wait until the GM shares them."""
    own = storing.under_house_rules(campaign, campaign.here).options
    has_a_pool = scenario.gm_fate_points is not None and not scenario.options.gm_pool_by_players
    options = own.but(fog=scenario.options.fog)
    scenario = scenario.but(
        options=options.but(gm_pool_by_players=own.gm_pool_by_players and not has_a_pool),
        pages={id: page.but(shared=False) for id, page in scenario.pages.items()},
    )
    sides = Counter(who.sheet.side for who in players(campaign)).most_common(1)
    return rewriting.with_sides(scenario, {name: side for side, _n in sides for name in ELVES})


def _as_new_scenes(
    scenarios: Sequence[Scenario], added: Mapping[int, NewScene]
) -> dict[int, NewScene]:
    return {
        scene: new._replace(scenario=scenario, state=set_up(scenario, Dice()))
        for (scene, new), scenario in zip(added.items(), scenarios, strict=True)
    }


def fitted_in(campaign: ElvenCampaign, added: Mapping[int, NewScene]) -> dict[int, NewScene]:
    scenarios = [_at_this_table(campaign, new.scenario) for new in added.values()]
    in_use = _titles_in_use(campaign, range(min(added)))
    return _as_new_scenes(_with_titles_of_their_own(scenarios, in_use), added)


def with_pictures_of_their_own(
    campaign: ElvenCampaign, added: Mapping[int, NewScene]
) -> Mapping[int, NewScene]:
    """Two files that were written by hand may each call a different picture "map"."""
    kept, scenarios, has_a_clash = campaign.record.images, [], False
    for new in added.values():
        ids = {id: image_id(data) for id, data in new.images.items() if kept[id] != data}
        kept.update({ids[id]: new.images[id] for id in ids})
        scenarios.append(rewriting.with_pictures(new.scenario, ids) if ids else new.scenario)
        has_a_clash = has_a_clash or bool(ids)
    return _as_new_scenes(scenarios, added) if has_a_clash else added
