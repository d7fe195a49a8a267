"""The tokens on another program's map, as fighters."""

from collections.abc import Sequence

from bosque.words.text import fold
from maps.game import Figure
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.state import State
from rules.espiritu.scene.line_up import side_for
from rules.espiritu.scene.roster import as_newcomer, copy_of
from rules.espiritu.translation import _


def foes_for(state: State, figures: Sequence[Figure], known: Sequence[Sheet]) -> list[Sheet]:
    """Each starts from the known foe of its name, or else from a blank sheet."""
    models, foes = {fold(sheet.name): sheet for sheet in known if not sheet.player}, []
    for figure in figures:
        side = side_for(state, "neutral" if figure.is_neutral else "foe")
        blank = Sheet(id="new", name=figure.name or _("Foe"), side=side)
        placed = models.get(fold(figure.name), blank).but(
            side=side, zone=figure.zone, hidden=figure.is_hidden
        )
        foes.append(foe := copy_of(state, as_newcomer(state, placed)))
        state = state.but(fighters=state.fighters | {foe.id: foe})
    return foes
