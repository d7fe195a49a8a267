"""The clan on the players' window."""

from rules.blood_honor import lore, telling
from rules.blood_honor.sheet import Character
from rules.blood_honor.view import View
from ui import theme
from ui.blood_honor.words import _
from ui.players.board import Board, Plate


def _plate(view: View, character: Character) -> Plate:
    pool = view.pools.get(character.id)
    return Plate(
        character.name,
        theme.side_colour(int(not character.player)),
        is_current=pool is not None,
        is_out=character.dead,
        figure="" if pool is None else telling.dice_words(pool),
        notes=(", ".join(character.tags),) * bool(character.tags),
        harms=tuple(_("Injury {rank}", rank=injury.rank) for injury in character.injuries),
    )


def board(view: View) -> Board:
    honour = _("Honour: {n}", n=view.honour)
    return Board(
        view.title or (view.clan.name if view.clan else ""),
        f"{lore.name_in(lore.KINDS, view.risk.kind)} · {honour}" if view.risk else honour,
        telling.date_words(view.date),
        tuple(_plate(view, character) for character in view.characters.values()),
    )
