"""Taking a scenario's scenes into the campaign. Who is who is settled here, once."""

from collections.abc import Container, Mapping
from functools import partial
from typing import Any, NamedTuple

from bosque import Action, FileError
from bosque.campaign import NewScene
from bosque.words.text import suggestion
from rules.espiritu.campaign import identity, places, storing
from rules.espiritu.campaign.adventure import taking_in
from rules.espiritu.campaign.places import ChooseSheet
from rules.espiritu.model.cast import ElvenCampaign, Person, cast, namesakes
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Place, State
from rules.espiritu.scenario import Scenario
from rules.espiritu.translation import _
from rules.espiritu.writing import notes, pages


class AddedFile(NamedTuple):
    first_scene: int
    is_an_adventure: bool

    def called(self, campaign: ElvenCampaign, name: str) -> list[Person]:
        """Those whom a name in it may mean. An adventure was written for another cast."""
        found = namesakes(campaign, name)
        return [who for who in found if who.scene >= self.first_scene or not self.is_an_adventure]


def admit(campaign: ElvenCampaign, added: Mapping[int, NewScene]) -> list[tuple[int, Action]]:
    """Gives the actions that are yet to change older scenes."""
    first: Scenario = added[min(added)].scenario
    added = taking_in.with_pictures_of_their_own(campaign, added)
    if 0 in added:
        campaign.state = campaign.state.but(title=first.campaign, house=first.options.house)
    elif first.adventure:
        added = taking_in.fitted_in(campaign, added)
    file = AddedFile(min(added), first.adventure)
    choices: list[tuple[int, Action]] = []
    for scene, (scenario, state, _images) in added.items():
        state = state.but(minutes=scenario.minutes if 0 in added else 0)
        own = scenario if 0 in added else _for_other_seats(scenario)
        _take_in(campaign, scene, own, state, file)
        for who, choice in _blank_sheets_to_fill(campaign, scene):
            if who.scene in added:
                campaign.here = scene
                choice.play_in_campaign(campaign)
            else:
                choices.append((scene, choice))
    for scene, new in added.items():
        _await_those_listed(campaign, scene, new.scenario.places, file)
    if 0 in added:
        _open_as_it_was_left(campaign, added)
    return choices


def _open_as_it_was_left(campaign: ElvenCampaign, added: Mapping[int, NewScene]) -> None:
    record = campaign.record
    in_play = next((scene for scene, new in added.items() if new.scenario.in_play), 0)
    record.current = record.in_play = in_play
    for scene, new in added.items():
        record.scenes[scene].was_shown = new.scenario.shown or scene == in_play
        record.scenes[scene].put_away = new.scenario.put_away and scene != in_play


def _for_other_seats(scenario: Scenario) -> Scenario:
    """What another group's file had for some of its players is for nobody here."""

    def closed(writing: dict[str, Any]) -> dict[str, Any]:
        private = {id: each for id, each in writing.items() if each.seen_by}
        return writing | {id: each.but(shared=False, seen_by=()) for id, each in private.items()}

    return scenario.but(pages=closed(scenario.pages), for_players=closed(scenario.for_players))


def _write_players_texts(campaign: ElvenCampaign, scene: int, scenario: Scenario) -> None:
    subjects = {subject: note for note, subject in notes.notes_in(campaign, scene).items()}
    for subject in subjects.keys() & scenario.shared_notes:
        notes.share_as_it_stands(campaign, subjects[subject])
    for subject, words in scenario.for_players.items():
        if subject not in subjects:
            unknown = _("for_players: The scene has no “{subject}”.", subject=subject)
            raise FileError(unknown + suggestion(subject, subjects))
        campaign.write(notes.players_text(subjects[subject]), **dict(words))


def _take_in(
    campaign: ElvenCampaign, scene: int, scenario: Scenario, state: State, file: AddedFile
) -> None:
    for picture in scenario.pictures:
        if picture not in campaign.record.images:
            raise FileError(_("images: The picture “{id}” is missing.", id=picture))
    state = identity.with_keys(campaign, state.but(fighter_keys={}, zone_keys={}))
    notes.write_down(campaign, scene, state)
    for each in state.away:
        notes.write_down_sheet(campaign, each.sheet, each.key)
    pages.add_pages(campaign, scenario.pages)
    stand_ins = _stand_ins(campaign, state, scenario.namesakes, file)
    state = state.but(options=state.options.but(house=HouseRules()))
    campaign.change(scene, state)
    _write_players_texts(campaign, scene, scenario)
    storing.play_in(campaign, scene, partial(_make_places, campaign, stand_ins))


def _stand_ins(
    campaign: ElvenCampaign, state: State, apart: Container[str], file: AddedFile
) -> dict[str, Person]:
    """A player's or kept fighter with the name of someone of the cast marks their place.

    Those who are `apart` stand in for nobody of their own file.
    """
    found: dict[str, Person] = {}
    for fighter in state.fighters.values():
        if fighter.is_in_the_cast:
            alike = file.called(campaign, fighter.name)
            free = [who for who in alike if who not in found.values()]
            if fighter.id in apart:
                free = [who for who in free if who.scene < file.first_scene]
            if free:
                found[fighter.id] = max(free, key=lambda who: who.id == fighter.id)
    return found


def _make_places(campaign: ElvenCampaign, stand_ins: Mapping[str, Person], play: Play) -> None:
    for id, who in stand_ins.items():
        places.make_a_place(campaign, play, id, who)


def _blank_sheets_to_fill(campaign: ElvenCampaign, scene: int) -> list[tuple[Person, ChooseSheet]]:
    return [
        (who, ChooseSheet(character=who.id, use="scene"))
        for who, place in places.awaited(campaign, scene)
        if place.other_sheet and not who.sheet.skills
    ]


def _await_those_listed(
    campaign: ElvenCampaign, scene: int, listed: Mapping[str, Place], file: AddedFile
) -> None:
    """A place may be for someone who is in a later scene of the same scenario."""
    state = campaign.stored(scene)
    for id, place in listed.items():
        called = file.called(campaign, place.name)
        if file.is_an_adventure and not called:
            own = (who.name for who in cast(campaign) if who.scene >= file.first_scene)
            unknown = _(
                "places: Nobody kept in this adventure is called “{name}”.", name=place.name
            )
            raise FileError(unknown + suggestion(place.name, own))
        alike = [who for who in called if who.stands_in != scene]
        if alike:
            who = max(alike, key=lambda each: each.id == id)
            state = state.but(places=state.places | {who.id: place.but(other_sheet=0)})
    campaign.change(scene, state)
