"""A scene of the campaign as a scenario, and another's scenario made fit to add."""

from bosque import RuleError, Table
from bosque.campaign import Exported
from bosque.model import Json
from rules.espiritu.campaign import identity, storing
from rules.espiritu.campaign.journey import on_the_road
from rules.espiritu.campaign.places import at_their_place, awaited
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.campaign_state import PlayersText
from rules.espiritu.model.cast import ElvenCampaign, Person, is_open, namesakes, players, stored_in
from rules.espiritu.model.groups import regrouped
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.remove_fighter import RemoveFighter
from rules.espiritu.scenario import Scenario, export, fit_to_share
from rules.espiritu.scene.recovery import stays_out
from rules.espiritu.translation import _
from rules.espiritu.writing import notes
from rules.espiritu.writing.notebook import PICTURE
from rules.espiritu.writing.pages import pages


def _with_those_awaited(campaign: ElvenCampaign, scene: int, state: State) -> State:
    """A scenario that stands alone has no cast to draw on, so it holds their sheets."""
    for who, place in awaited(campaign, scene):
        if who.sheet.fate != "dead":
            sheet = notes.sheet_with_notes(campaign, on_the_road(who), who.key)
            id = identity.free_id(campaign, state, who.id) if who.id in state.fighters else who.id
            sheet = sheet.but(id=id, mount=sheet.mount and sheet.mount.but(sheet=None))
            state = at_their_place(state, sheet, place)
    return regrouped(state)


def _sheets(campaign: ElvenCampaign, scene: int, status: str) -> tuple[Sheet, ...]:
    found = (who for who in stored_in(campaign, scene) if who.status == status)
    return tuple(
        fit_to_share(notes.sheet_with_notes(campaign, who.sheet, who.key)) for who in found
    )


def _scene_to_open_at(campaign: ElvenCampaign) -> int:
    """The party's. If it is split, that of the players' window."""
    in_play = campaign.record.in_play
    able = (w for w in players(campaign) if w.status == "present" and not stays_out(w.sheet))
    scenes = [who.scene for who in able if is_open(campaign, who.scene)]
    return scenes[0] if scenes and in_play not in scenes else in_play


def exported(campaign: ElvenCampaign, scene: int, is_alone: bool) -> Exported:
    state, is_first = storing.shown(campaign, scene), scene == campaign.scenes_in_order[0]
    if is_alone:
        scenario = export(_with_those_awaited(campaign, scene, state))
    else:
        scenario = export(state).but(
            campaign=campaign.state.title if is_first else "",
            minutes=state.minutes,
            places={
                who.id: place.but(name=who.name, other_sheet=0)
                for who, place in awaited(campaign, scene)
            },
            off_stage=_sheets(campaign, scene, "off stage"),
            removed=_sheets(campaign, scene, "removed"),
            namesakes=tuple(
                id
                for id, fighter in state.fighters.items()
                if fighter.is_in_the_cast and len(namesakes(campaign, fighter.name)) > 1
            ),
            shown=not is_first and is_open(campaign, scene),
            in_play=not is_first and scene == _scene_to_open_at(campaign),
            put_away=campaign.record.scenes[scene].put_away,
        )
    if is_alone or is_first:
        standing = {id: page for id, page in pages(campaign).items() if not page.removed}
        scenario = scenario.but(pages=standing)
    texts = _players_texts(campaign, scene, scenario)
    return with_its_pictures(campaign, scenario.but(for_players=texts))


def with_its_pictures(campaign: ElvenCampaign, scenario: Scenario) -> Exported:
    scenario = scenario.but(pictures=_pictures_in_writing(campaign, scenario))
    background = scenario.map.background
    portraits = (sheet.portrait for sheet in _every_sheet(scenario))
    images = (*portraits, background and background.image, scenario.picture, *scenario.pictures)
    return Exported(scenario, [key for key in images if key])


def _every_sheet(scenario: Scenario) -> tuple[Sheet, ...]:
    return (*scenario.fighters, *scenario.off_stage, *scenario.removed)


def _players_texts(
    campaign: ElvenCampaign, scene: int, scenario: Scenario
) -> dict[str, PlayersText]:
    ids = {sheet.id for sheet in _every_sheet(scenario)}
    those_awaited = {
        notes.fighter_note(w.key): f"fighter:{w.id}"
        for w, _place in awaited(campaign, scene)
        if w.id not in campaign.stored(scene).fighters
    }
    found = {}
    for note, subject in (those_awaited | notes.notes_in(campaign, scene)).items():
        kind, _colon, id = subject.partition(":")
        words = campaign.document(notes.players_text(note))
        if words.text and (kind != "fighter" or id in ids):
            found[subject] = PlayersText(
                text=words.text, shared=words.shared, seen_by=words.seen_by
            )
    return found


def _pictures_in_writing(campaign: ElvenCampaign, scenario: Scenario) -> tuple[str, ...]:
    texts = [
        scenario.map.note,
        *(zone.note for zone in scenario.map.zones),
        *(sheet.notes for sheet in _every_sheet(scenario)),
        *(page.text for page in scenario.pages.values()),
        *(each.text for each in scenario.for_players.values()),
    ]
    keys = (key for text in texts for key in PICTURE.findall(text))
    return tuple(dict.fromkeys(key for key in keys if key in campaign.record.images))


def without_its_elves(scenario: Json) -> Json:
    """A ready scene's foes and map. The campaign's own party will play it."""
    draft = Table.new(scenario)
    for elf in players(draft.viewpoint.campaign()):
        draft.do(RemoveFighter(fighter=elf.id))
    return draft.export()


def for_this_party(table: Table, other: Table) -> tuple[Json, list[Person]]:
    """Every scene of another game, and those of its elves who are put among the removed.

    They are, if this campaign has a party and nobody in it has their name.
    """
    if other.game is not table.game:
        raise RuleError(_("That scenario is for another game."))
    campaign, draft = table.viewpoint.campaign(), other.fork()
    elves = players(draft.viewpoint.campaign()) if players(campaign) else []
    strangers = [
        who for who in elves if who.status == "present" and not namesakes(campaign, who.name)
    ]
    for who in strangers:
        draft.do_in(who.scene, RemoveFighter(fighter=who.id))
    return draft.export(every_scene=True), strangers
