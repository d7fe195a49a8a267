"""The GM's map shows where each character who is awaited will stand."""

from collections.abc import Iterable

from bosque.words.text import fold
from maps import Token
from maps.game import NEUTRAL_SIDE
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.sides import ELVES, is_neutral
from rules.espiritu.model.state import Place, State
from rules.espiritu.scene.line_up import sides
from rules.espiritu.translation import _
from rules.espiritu.views.token_faces import token_faces

PLACE = "place:"


def _usual_side(sheet: Sheet, place: Place) -> int:
    """For a side of which nobody is in the scene yet."""
    if is_neutral(place.side):
        return NEUTRAL_SIDE
    return 0 if sheet.player or fold(place.side) in ELVES else 1


def place_tokens(state: State, awaited: Iterable[tuple[Sheet, Place]]) -> tuple[Token, ...]:
    """Once a fight has begun, it shows none of those who have left the scene."""
    shown = [
        (sheet, place)
        for sheet, place in awaited
        if sheet.fate != "dead" and not (state.begun and sheet.id in state.departed)
    ]
    numbers, faces = sides(state), token_faces([sheet for sheet, _place in shown])
    return tuple(
        Token(
            id=PLACE + sheet.id,
            name=_("{name}, awaited", name=sheet.name),
            zone=place.zone,
            side=numbers.get(place.side, _usual_side(sheet, place)),
            side_name=side_name(place.side),
            mark=faces[sheet.id].mark,
            emblem=faces[sheet.id].emblem,
            badges=("hidden",) if place.hidden else (),
            portrait=sheet.portrait,
            is_faint=True,
        )
        for sheet, place in shown
        if place.zone and state.map.has(place.zone)
    )


def awaited_at(state: State, token: str) -> str | None:
    """The character whose place a token marks. None for a fighter's own token."""
    return None if token in state.fighters else token.removeprefix(PLACE)
