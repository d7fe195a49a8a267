"""Listing a game's scenes, adding one, and going from one to another."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bosque.errors import RuleError
from bosque.formats.scenario import set_up_all
from bosque.in_play.open_game import OpenGame
from bosque.words.language import _


class SceneInfo(NamedTuple):
    number: int
    name: str
    put_away: bool


def check_exists(opened: OpenGame, number: int) -> None:
    if number not in range(len(opened.record.scenes)):
        raise RuleError(_("There is no scene {number}.", number=number))


def described(opened: OpenGame) -> list[SceneInfo]:
    return [
        SceneInfo(number, opened.game.name(opened.stored(number).state), scene.put_away)
        for number, scene in enumerate(opened.record.scenes)
    ]


def state_in(opened: OpenGame, number: int) -> Any:
    check_exists(opened, number)
    return opened.shown(number)


def add(opened: OpenGame, scenario: Mapping[str, Any]) -> int:
    number = len(opened.record.scenes)
    opened.add_scenes(set_up_all(scenario, f"{opened.record.scenes[0].seed}.{number}"))
    return number


def go_to(opened: OpenGame, number: int) -> None:
    opened.check_open()
    state_in(opened, number)  # This refuses a scene that is damaged, or isn't there.
    opened.record.current = number
    opened.record.scenes[number].put_away = False
    opened.save()


def bring_players(opened: OpenGame, number: int) -> None:
    opened.check_open()
    opened.record.in_play = number
    # A scene that was opened by a step closes again if that step is undone.
    if not opened.rules.has_been_entered(opened.campaign(number), number):
        opened.record.scenes[number].was_shown = True
    opened.save()


def put_away(opened: OpenGame, number: int) -> None:
    opened.check_open()
    check_exists(opened, number)
    if number == opened.record.current:
        raise RuleError(_("Go to another scene first."))
    opened.rules.check_can_put_away(opened.campaign(opened.record.current), number)
    opened.record.scenes[number].put_away = True
    opened.save()
