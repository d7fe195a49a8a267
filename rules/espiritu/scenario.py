"""A scenario: what people write and share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from bosque import Dice, FileError, Model, RuleError
from bosque.model import Label
from maps import ZoneMap
from maps.checks import checked
from rules.espiritu.character.sheet import FatePoints, Sheet, fields_of
from rules.espiritu.combat.groups import regrouped
from rules.espiritu.combat.order import move_on
from rules.espiritu.gm.roster import check_company, joined
from rules.espiritu.gm.rulings import with_checked_aspect
from rules.espiritu.play import Play
from rules.espiritu.rolling.fate_points import with_pool_by_players
from rules.espiritu.state import MOST_FIGHTERS, Options, Placed, State
from rules.espiritu.views.fog import looked_around


class Scenario(Model):
    title: Label = ""
    options: Options = Options()
    gm_fate_points: FatePoints | None = None
    fighters: Annotated[tuple[Sheet, ...], Field(max_length=MOST_FIGHTERS)] = ()
    aspects: Annotated[tuple[Placed, ...], Field(max_length=2000)] = ()
    map: ZoneMap = ZoneMap()


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise FileError(f"{place}: {error}") from None


def set_up(scenario: Scenario, dice: Dice) -> State:
    state = State(
        title=scenario.title, options=scenario.options, map=checked(scenario.map, FileError)
    )
    for n, sheet in enumerate(scenario.fighters):
        with _at(f"fighters[{n}] ({sheet.id})"):
            state = joined(state, sheet)
    for n, aspect in enumerate(scenario.aspects):
        with _at(f"aspects[{n}]"):
            state = with_checked_aspect(state, aspect)
    for n, sheet in enumerate(scenario.fighters):
        with _at(f"fighters[{n}] ({sheet.id})"):
            check_company(state, state.fighter(sheet.id))
    state, points = regrouped(state), scenario.gm_fate_points
    play = Play(
        with_pool_by_players(state) if points is None else state.but(gm_fate_points=points), dice
    )
    move_on(play)
    return looked_around(play.state)


def export(state: State) -> Scenario:
    sheets = tuple(
        Sheet.model_construct(None, **fields_of(Sheet, f)) for f in state.fighters.values()
    )
    return Scenario().but(**fields_of(Scenario, state) | {"fighters": sheets})
