"""The GM's rulings on one fighter and on the scene, as menus."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QApplication, QInputDialog

from rules.espiritu import actions
from rules.espiritu.names import rule_word
from rules.espiritu.roster import copy_of
from rules.espiritu.sheet import TRACKS, Fate, Track
from rules.espiritu.state import Fighter, State
from ui.espiritu.words import _
from ui.session import Session
from ui.widgets import SEPARATOR, Item, toggle

USUAL_HITS = range(1, 11)


def fate_items(session: Session, fighter: Fighter) -> list[Item]:
    return [
        Item(
            f"fate.{fate}",
            rule_word(fate),
            partial(session.do, actions.DecideFate(fighter=fighter.id, fate=fate)),
            on=fate == fighter.fate,
            look="chip",
        )
        for fate in get_args(Fate)
    ]


def _hit_items(session: Session, fighter: Fighter, track: Track) -> list[Item]:
    def deal(shifts: int) -> None:
        session.do(actions.DealHit(target=fighter.id, shifts=shifts, track=track))

    def ask() -> None:
        shifts, given = QInputDialog.getInt(
            QApplication.activeWindow(), "Bosque", _("Size of the hit"), 11, 1, 999
        )
        if given:
            deal(shifts)

    return [
        *(Item(f"hit.{n}", str(n), partial(deal, n)) for n in USUAL_HITS),
        Item("hit.other", _("Other…"), ask),
    ]


def _rest_items(session: Session, fighters: tuple[str, ...] | None) -> list[Item]:
    return [
        Item(
            f"rest.{length}",
            rule_word(length),
            partial(session.do, actions.Rest(length=length, fighters=fighters)),
        )
        for length in get_args(actions.RestLength)
    ]


def fighter_menu(session: Session, fighter: Fighter, edit: Callable[[], object]) -> list[Item]:
    do, key = session.do, fighter.id
    state: State = session.table.state
    hit_names = {"physical": _("Deal a physical hit"), "mental": _("Deal a mental hit")}
    standing = [
        Item("give_turn", _("Give the turn"), partial(do, actions.GiveTurn(fighter=key)), "play"),
        *(
            Item(
                f"deal.{t}",
                hit_names[t],
                icon="flash",
                menu=partial(_hit_items, session, fighter, t),
            )
            for t in TRACKS
        ),
        toggle(
            "critical",
            _("Critical bonus"),
            fighter.critical,
            lambda on: do(actions.SetCritical(fighter=key, critical=on)),
        ),
        Item(
            "take_out", _("Take out"), partial(do, actions.SetOut(fighter=key, out=True)), "skull"
        ),
    ]
    fallen = [
        *fate_items(session, fighter),
        SEPARATOR,
        Item(
            "bring_back",
            _("Back into the fight"),
            partial(do, actions.SetOut(fighter=key, out=False)),
            "heart",
        ),
    ]
    return [
        *(fallen if fighter.out else standing),
        toggle(
            "hidden",
            _("Hidden"),
            fighter.hidden,
            lambda on: do(actions.EditFighter(fighter=key, changes={"hidden": on})),
        ),
        Item("rest", _("Rest"), icon="sleep", menu=partial(_rest_items, session, (key,))),
        SEPARATOR,
        Item("edit", _("Edit the sheet"), edit, "pencil"),
        Item(
            "duplicate",
            _("Duplicate"),
            partial(do, actions.AddFighter(fighter=copy_of(state, fighter))),
            "content-copy",
        ),
        Item(
            "remove",
            _("Remove"),
            partial(do, actions.RemoveFighter(fighter=key)),
            "trash-can-outline",
        ),
    ]


def scene_menu(session: Session) -> list[Item]:
    do, options = session.do, session.table.state.options
    return [
        Item("end_scene", _("End scene"), partial(do, actions.EndScene()), "flag-checkered"),
        Item("rest", _("Rest"), icon="sleep", menu=partial(_rest_items, session, None)),
        Item(
            "restart",
            _("Restart scene"),
            partial(session.attempt, session.table.restart),
            "restart",
        ),
        SEPARATOR,
        toggle(
            "long_shots",
            _("Long shots: −1 from 3 zones"),
            options.long_shots,
            lambda on: do(actions.SetUpTable(long_shots=on)),
        ),
        toggle(
            "gm_pool",
            _("GM's pool: 1 FP a player, each scene"),
            options.gm_pool_by_players,
            lambda on: do(actions.SetUpTable(gm_pool_by_players=on)),
        ),
    ]
