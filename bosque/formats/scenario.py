"""The part of a scenario that every game shares: which game it is, and its images."""

import base64
import hashlib
from collections.abc import Mapping

from pydantic import TypeAdapter

from bosque.dice import Dice
from bosque.errors import FileError
from bosque.formats.validation import validate
from bosque.game import AnyGame
from bosque.language import _
from bosque.model import Id, Json
from bosque.plugins import find_game, game_ids
from bosque.storage.history import Record, Scene, compact, event_data

#: The key of a campaign's later scenes, each a scenario of the same game.
LATER = "later_scenes"
DIALECT = "https://json-schema.org/draft/2020-12/schema"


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
    return game, validate(TypeAdapter(game.scenario_model), fields, FileError), images


def set_up_is_random(scenario: object) -> bool:
    game, parsed, _images = _read(scenario)
    game.opening(parsed, dice := Dice())
    return dice.was_used


def first_record(scenario: object, seed: str) -> Record:
    """A game that is set up and has no steps yet. Raises FileError."""
    game, parsed, images = _read(scenario)
    state, events = game.opening(parsed, Dice(f"{seed}/0"))
    for shown in game.images(state):
        if shown not in images:
            raise FileError(_("images: The picture “{id}” is missing.", id=shown))
    opening = compact([event_data(event) for event in events])
    scene = Scene(seed, state.model_dump(mode="json"), opening=opening)
    record = Record(game.id, game.state_version, [scene], images=images)
    for number, later in enumerate(_later_scenes(scenario), start=1):
        try:
            added = first_record(later | {"game": game.id, LATER: []}, f"{seed}.{number}")
        except FileError as error:
            raise FileError(f"{LATER}[{number - 1}]: {error}") from None
        record.scenes += added.scenes
        record.images = added.images | record.images
    return record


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


def as_scenario(game: AnyGame, state: object, images: Mapping[str, bytes]) -> Json:
    scenario = {"game": game.id} | game.export(state).model_dump(mode="json", exclude_defaults=True)
    shown = {key: base64.b64encode(images[key]).decode() for key in game.images(state)}
    result: Json = scenario | {"images": shown} if shown else scenario
    return result


def scenario_schema(game: AnyGame) -> Json:
    """The JSON Schema of a game's scenarios, in their exact spelling."""
    schema: Json = game.scenario_model.model_json_schema()
    shared = {
        "$schema": {"type": "string"},
        "game": {"const": game.id},
        LATER: {"type": "array", "items": {"type": "object"}},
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
