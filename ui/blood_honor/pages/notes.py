"""A box of notes, which is saved as it is typed, and the way to its earlier versions."""

from functools import partial

from rules.blood_honor.actions import EditCharacter, SetTable
from rules.blood_honor.campaign import notes_id
from ui.blood_honor.session import ClanSession
from ui.widgets.form import Form
from ui.widgets.versions import versions_item


def draw(form: Form, game: ClanSession, id: str, prompt: str, who: str | None = None) -> None:
    """A character's notes or, with nobody named, the GM's own."""
    table, state, write = game.session.table, game.state, partial(_write, game, who)
    text = state.notes if who is None else state.character(who).notes
    document = notes_id(table.scene, None if who is None else state.persons[who])
    line = form.row(id, gap=2)
    line.column(stretch=1).lines(id, prompt, text, write, saves_as_typed=True)
    earlier = versions_item(
        f"{id}.versions",
        form,
        partial(table.history.versions, document),
        lambda old: write(old.text),
    )
    line.button(earlier.as_icon(), 26)


def _write(game: ClanSession, who: str | None, text: str) -> None:
    """The sheet is looked up afresh, since a phone may have changed it while this was typed."""
    if who is None:
        game.do(SetTable().but(notes=text))
    elif sheet := game.state.characters.get(who):
        game.do(EditCharacter(character=sheet.but(notes=text)))
