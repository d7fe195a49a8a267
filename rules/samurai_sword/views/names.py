"""What to call whoever sits in a seat."""

from rules.samurai_sword.content.characters import CHARACTERS
from rules.samurai_sword.state import Position


def name_at(position: Position, seat: int) -> str:
    return CHARACTERS[position.seats[seat].character].name


def played_by(character: str, player: str) -> str:
    """The character, with its player's name if they gave one."""
    name = CHARACTERS[character].name
    return f"{name} ({player})" if player else name


def full_name(position: Position, seat: int) -> str:
    return played_by(position.seats[seat].character, position.seats[seat].name)
