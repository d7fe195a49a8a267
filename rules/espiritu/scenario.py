"""A scenario: what people write and share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from bosque import Dice, FileError, Model, RuleError
from bosque.audience import ITS_OWNER, audience_of
from bosque.model import Id, Label
from maps import ZoneMap
from maps.checks import checked
from rules.espiritu.character.sheet import FatePoints, Sheet, sheet_of
from rules.espiritu.combat.order import move_on
from rules.espiritu.ground.clocks import with_clock
from rules.espiritu.ground.hazards import with_hazard
from rules.espiritu.ground.props import with_prop
from rules.espiritu.model.aspects import with_checked_aspect
from rules.espiritu.model.campaign_state import Count, NotebookPage, PlayersText
from rules.espiritu.model.fog import looked_around
from rules.espiritu.model.ground import Clocks, Hazards, Props
from rules.espiritu.model.groups import regrouped
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import (
    MOST_FIGHTERS,
    Aim,
    Away,
    Memory,
    Options,
    Place,
    Placed,
    State,
)
from rules.espiritu.moves.ground.prepared import prepared_in
from rules.espiritu.rolling.fate_points import with_pool_by_players
from rules.espiritu.scene.aims import check_aim
from rules.espiritu.scene.companions import with_companions
from rules.espiritu.scene.roster import check_company, joined

AS_GIVEN = ("title", "options", "aim", "story", "picture")
AS_CHECKED = ("map", "aspects", "hazards", "props", "clocks")


class Scenario(Model):
    title: Label = ""
    options: Options = Options()
    gm_fate_points: FatePoints | None = None
    fighters: Annotated[tuple[Sheet, ...], Field(max_length=MOST_FIGHTERS)] = ()
    aspects: Annotated[tuple[Placed, ...], Field(max_length=2000)] = ()
    map: ZoneMap = ZoneMap()
    hazards: Hazards = ()
    props: Props = ()
    clocks: Clocks = ()
    aim: Aim | None = None
    story: bool = False
    picture: Id | None = None
    pages: Annotated[dict[Id, NotebookPage], Field(max_length=5000)] = Field(default_factory=dict)
    pictures: tuple[Id, ...] = ()
    #: These two go by "scene", "zone:ID" or "fighter:ID". A note that is listed is copied to
    #: its subject's text for the players, and that is shared.
    for_players: Annotated[dict[Id, PlayersText], Field(max_length=5000)] = Field(
        default_factory=dict
    )
    shared_notes: tuple[Id, ...] = ()
    #: The zones that the players have seen, under fog.
    explored: Memory = Memory()
    #: These are for a scene among a campaign's. The first may give the campaign its title.
    campaign: Label = ""
    #: In the first: they have no party, and nobody in them is of the campaign that adds them.
    adventure: bool = False
    minutes: Count = 0
    places: Annotated[dict[Id, Place], Field(max_length=MOST_FIGHTERS)] = Field(
        default_factory=dict
    )
    off_stage: Annotated[tuple[Sheet, ...], Field(max_length=MOST_FIGHTERS)] = ()
    removed: tuple[Sheet, ...] = ()
    #: The fighters who only share a name with someone else in this file, and mark no place.
    namesakes: tuple[Id, ...] = ()
    #: These three count when the file is opened, and not when it is added to a campaign.
    shown: bool = False
    in_play: bool = False
    put_away: bool = False


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise FileError(f"{place}: {error}") from None


def set_up(scenario: Scenario, dice: Dice) -> State:
    as_given = {name: getattr(scenario, name) for name in AS_GIVEN}
    away = (
        *(Away(sheet=sheet, is_removed=False) for sheet in scenario.off_stage),
        *(Away(sheet=sheet) for sheet in scenario.removed),
    )
    state = State(
        map=checked(scenario.map, FileError), away=away, memory=scenario.explored, **as_given
    )
    if "gm_pool_by_players" not in scenario.options.model_fields_set:
        by_players = scenario.gm_fate_points is None
        state = state.but(options=state.options.but(gm_pool_by_players=by_players))
    for n, sheet in enumerate(scenario.fighters):
        with _at(f"fighters[{n}] ({sheet.id})"):
            state = joined(state, sheet)
    for n, aspect in enumerate(scenario.aspects):
        with _at(f"aspects[{n}]"):
            state = with_checked_aspect(state, aspect)
    for n, sheet in enumerate(scenario.fighters):
        with _at(f"fighters[{n}] ({sheet.id})"):
            check_company(state, state.fighter(sheet.id))
    state = _with_the_ground(state, scenario)
    with _at("aim"):
        check_aim(state, scenario.aim)
    state, points = regrouped(with_companions(state)), scenario.gm_fate_points
    play = Play(
        with_pool_by_players(state) if points is None else state.but(gm_fate_points=points), dice
    )
    move_on(play)
    return looked_around(play.state)


def _with_the_ground(state: State, scenario: Scenario) -> State:
    for n, hazard in enumerate(scenario.hazards):
        with _at(f"hazards[{n}]"):
            state = with_hazard(state, hazard)
    for n, prop in enumerate(scenario.props):
        with _at(f"props[{n}]"):
            state = with_prop(state, prop)
    for n, clock in enumerate(scenario.clocks):
        with _at(f"clocks[{n}]"):
            prepared_in(clock)
            state = with_clock(state, clock)
    return state


def fit_to_share(sheet: Sheet) -> Sheet:
    """A scenario is for another GM, so it holds nothing that is a player's own."""
    own = (name for name in Sheet.model_fields if audience_of(Sheet, name) is ITS_OWNER)
    return sheet_of(sheet).but(**{name: Sheet.model_fields[name].default for name in own})


def export(state: State) -> Scenario:
    sheets = tuple(map(fit_to_share, state.fighters.values()))
    as_it_is = {name: getattr(state, name) for name in (*AS_GIVEN, *AS_CHECKED)}
    return Scenario().but(
        fighters=sheets, gm_fate_points=state.gm_fate_points, explored=state.memory, **as_it_is
    )
