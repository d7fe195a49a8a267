"""The part of a scenario that every game shares: which game it is, and its images."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bosque.campaign import Exported
from bosque.dice import Dice
from bosque.errors import FileError
from bosque.formats.validation import validate
from bosque.game import AnyGame
from bosque.model import Id, Json
from bosque.plugins import find_game, game_ids
from bosque.words.language import _

#: The key of a campaign's later scenes, each a scenario of the same game.
LATER = "later_scenes"
MOST_SCENES = 1000
DIALECT = "https://json-schema.org/draft/2020-12/schema"


class SetUp(NamedTuple):
    """A scene that is ready to be added to a game."""

    game: AnyGame
    seed: str
    scenario: Any
    state: Any
    events: Sequence[Any]
    images: dict[str, bytes]


def image_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _read(scenario: object) -> tuple[AnyGame, object, dict[str, bytes]]:
    if not isinstance(scenario, Mapping):
        raise FileError(_("A scenario is one JSON object, in braces."))
    fields = dict(scenario)
    fields.pop("$schema", None)
    fields.pop(LATER, None)
    name = fields.pop("game", None)
    if not isinstance(name, str):
        games = ", ".join(game_ids())
        raise FileError(_("The scenario needs a “game”, one of: {games}.", games=games))
    game = find_game(name[:80])
    images = _decode_images(fields.pop("images", {}))
    return game, validate(game.scenario_model, fields, FileError), images


def set_up_is_random(scenario: object) -> bool:
    game, parsed, _images = _read(scenario)
    game.opening(parsed, dice := Dice())
    return dice.was_used


def set_up(scenario: object, seed: str) -> SetUp:
    """The scenario's first scene. Raises FileError."""
    game, parsed, images = _read(scenario)
    state, events = game.opening(parsed, Dice(f"{seed}/0"))
    for shown in game.images(state):
        if shown not in images:
            raise FileError(_("images: The picture “{id}” is missing.", id=shown))
    return SetUp(game, seed, parsed, state, events, images)


def set_up_all(scenario: object, seed: str) -> list[SetUp]:
    """Every scene of a scenario. Raises FileError."""
    later = _later_scenes(scenario)
    check_scene_count(1 + len(later))
    scenes = [set_up(scenario, seed)]
    for number, each in enumerate(later, start=1):
        try:
            if each.get(LATER):
                raise FileError(_("Only the first scene can list later ones."))
            scenes.append(set_up({"game": scenes[0].game.id} | each, f"{seed}.{number}"))
        except FileError as error:
            raise FileError(f"{LATER}[{number - 1}]: {error}") from None
    return scenes


def check_scene_count(count: int) -> None:
    if count > MOST_SCENES:
        raise FileError(_("A game holds at most {n} scenes.", n=MOST_SCENES))


def _later_scenes(scenario: object) -> list[Json]:
    given = scenario.get(LATER, []) if isinstance(scenario, Mapping) else []
    if not (isinstance(given, list) and all(isinstance(each, dict) for each in given)):
        raise FileError(_("later_scenes: This must be a list of scenarios."))
    return given


def _decode_images(images: object) -> dict[str, bytes]:
    try:
        encoded = TypeAdapter(dict[Id, str]).validate_python(images)
        return {key: base64.b64decode(text, validate=True) for key, text in encoded.items()}
    except ValueError:
        raise FileError(_("images: Each picture must be text in base64.")) from None


def as_data(exported: Exported, images: Mapping[str, bytes]) -> Json:
    """One scene of a scenario, with the pictures that it shows."""
    scene: Json = exported.scenario.model_dump(mode="json", exclude_defaults=True)
    shown = {key: base64.b64encode(images[key]).decode() for key in exported.images}
    return scene | {"images": shown} if shown else scene


def scenario_schema(game: AnyGame) -> Json:
    """The JSON Schema of a game's scenarios, in their exact spelling."""
    schema: Json = game.scenario_model.model_json_schema()
    shared = {
        "$schema": {"type": "string"},
        "game": {"const": game.id},
        LATER: {"type": "array", "items": {"type": "object"}, "maxItems": MOST_SCENES - 1},
        "images": {
            "type": "object",
            "additionalProperties": {"type": "string", "contentEncoding": "base64"},
        },
    }
    return (
        {"$schema": DIALECT}
        | schema
        | {
            "title": game.title,
            "properties": shared | schema.get("properties", {}),
            "required": ["game", *schema.get("required", ())],
        }
    )


def action_schema(game: AnyGame) -> Json:
    return {"$schema": DIALECT} | game.actions.json_schema()
