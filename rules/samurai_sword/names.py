"""What to call whoever sits in a seat."""

from rules.samurai_sword.content.characters import CHARACTERS
from rules.samurai_sword.state import Position


def name_at(position: Position, seat: int) -> str:
    return CHARACTERS[position.seats[seat].character].name


def short_names(position: Position) -> list[str]:
    """For each seat, its player's name, or else its character's."""
    return [player.name or name_at(position, seat) for seat, player in enumerate(position.seats)]


def played_by(character: str, player: str) -> str:
    """The character, with its player's name if they gave one."""
    name = CHARACTERS[character].name
    return f"{name} ({player})" if player else name


def full_name(position: Position, seat: int) -> str:
    return played_by(position.seats[seat].character, position.seats[seat].name)
