"""Taking the party to another scene, with the GM and the players' window."""

from collections.abc import Callable, Sequence
from functools import partial

from bosque import Table
from rules.espiritu.campaign.travel import (
    Send,
    friends_left_behind,
    going_with_the_party,
    where_they_went,
)
from rules.espiritu.model.cast import Person, is_open, players
from ui.espiritu.campaign.cast import names
from ui.espiritu.translation import _, ngettext
from ui.session import Session
from ui.widgets import Item


def take_the_party(session: Session, source: int, to: int) -> None:
    friends = friends_left_behind(session.table.at_scene(source).viewpoint.campaign(), to)

    def go(along: Sequence[Person]) -> None:
        session.attempt(partial(_move, session.table, source, to, along))

    if not friends:
        go(())
        return
    question = ngettext(
        "{names} is on the party's side. Take them along?",
        "{names} are on the party's side. Take them along?",
        len(friends),
        names=names(friends),
    )
    answers = [
        Item("friends_come", _("Take them along"), partial(go, friends), keys=("Return",)),
        Item("friends_stay", _("Leave them here"), partial(go, ())),
    ]
    if len(friends) > 1:
        each = [Item(f"only.{who.id}", who.name, partial(go, [who])) for who in friends]
        answers.append(Item("one_friend", _("Take only"), menu=each.copy))
    session.offered.emit(question, answers)


def _move(table: Table, source: int, to: int, friends: Sequence[Person]) -> None:
    going = going_with_the_party(table.at_scene(source).viewpoint.campaign(), to)
    move = Send(
        to=to, characters=tuple(who.id for who in going), others=tuple(who.id for who in friends)
    )
    with table.changes.as_one():
        table.do_in(source, move)
        table.go_to(to)
        table.bring_players()


def following_the_party(table: Table, undo_or_redo: Callable[[], object]) -> None:
    """The GM and the players' window went along with a move, so they go back with it too."""
    before = players(table.viewpoint.campaign())
    with table.changes.as_one():
        undo_or_redo()
        campaign = table.viewpoint.campaign()
        shown = where_they_went(campaign, before, table.scene_in_play)
        if shown is not None and is_open(campaign, shown):
            table.at_scene(shown).bring_players()
        if (here := where_they_went(campaign, before, table.scene)) is not None:
            table.go_to(here)
