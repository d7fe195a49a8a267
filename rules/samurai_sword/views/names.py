"""What to call whoever sits in a seat."""

from rules.samurai_sword.content.characters import CHARACTERS
from rules.samurai_sword.state import Position


def name_at(position: Position, seat: int) -> str:
    return CHARACTERS[position.seats[seat].character].name


def full_name(position: Position, seat: int) -> str:
    """The character, with its player's name if they gave one."""
    character, player = name_at(position, seat), position.seats[seat].name
    return f"{character} ({player})" if player else character
