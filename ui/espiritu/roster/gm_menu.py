"""All that can be done with one fighter out of turn, as a menu."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import get_args

from PySide6.QtWidgets import QApplication, QInputDialog

from rules.espiritu import actions
from rules.espiritu.character.sheet import Fate
from rules.espiritu.combat.groups import can_lead
from rules.espiritu.combat.stunt_moves import can_interfere, open_stunts
from rules.espiritu.gm.roster import copy_of, reserves
from rules.espiritu.harm.tracks import TRACKS, Track
from rules.espiritu.prompts import open_moves
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import stunt_in_words
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.scene_menus import rest_items
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import SEPARATOR, Item, toggle

USUAL_HITS = range(1, 11)


def fate_items(session: Session, *losers: Fighter) -> list[Item]:
    def decide(fate: Fate) -> None:
        for loser in losers:
            session.do(actions.DecideFate(fighter=loser.id, fate=fate))

    return [
        Item(
            f"fate.{fate}",
            rule_word(fate),
            partial(decide, fate),
            on=fate == losers[0].fate,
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


def stunt_items(turn: Turn, fighter: Fighter) -> list[Item]:
    """The stunts that this fighter can use just now, as moves of their own."""
    items = [
        Item(
            f"use.{fighter.id}.{stunt.key}{move.box or ''}",
            f"{fighter.name}: {stunt.label}"
            + (f" ({_('Box {n}', n=move.box)})" if move.box else ""),
            partial(turn.commit, move),
            "star-circle-outline",
            tip=stunt_in_words(stunt),
            look="chip",
            detail=_("{n} FP", n=stunt.cost) * bool(stunt.cost),
            colour=theme.ACCENT,
        )
        for stunt, move in open_stunts(turn.state, fighter)
    ]
    if can_interfere(turn.state, fighter):
        cut_in = partial(turn.start, actions.Interfere(fighter=fighter.id))
        items.append(
            Item(
                f"interfere.{fighter.id}",
                _("{name} interferes", name=fighter.name),
                cut_in,
                "star-circle-outline",
                look="chip",
                colour=theme.ACCENT,
            )
        )
    return items


def _compel_items(turn: Turn, fighter: Fighter) -> list[Item]:
    def answers(aspect: str) -> list[Item]:
        do, can_refuse = turn.session.do, purse_for(turn.state, fighter) is not None
        return [
            Item(
                "accept",
                _("Gives in: +1 FP"),
                partial(do, actions.Compel(aspect=aspect, accepted=True)),
            ),
            Item(
                "refuse",
                _("Resists: −1 FP"),
                partial(do, actions.Compel(aspect=aspect, accepted=False)),
                enabled=can_refuse,
            ),
        ]

    own = (aspect for aspect in aspects_in(turn.state).values() if aspect.fighter == fighter.id)
    return [Item(aspect.id, aspect.name, menu=partial(answers, aspect.id)) for aspect in own]


def _leader_items(turn: Turn, group: Fighter) -> list[Item]:
    def attach(leader: Fighter | None) -> Item:
        is_far = leader is not None and leader.zone != group.zone
        action = actions.Attach(
            fighter=group.id, leader=leader.id if leader else None, force=is_far
        )
        name = leader.name if leader else _("Nobody")
        return Item(
            leader.id if leader else "nobody",
            name,
            partial(turn.session.do, action),
            on=action.leader == group.leader,
        )

    leaders = [f for f in turn.state.fighters.values() if can_lead(f, group)]
    return [*map(attach, leaders), *[attach(None)] * bool(group.leader)]


def _reserve_items(turn: Turn, fighter: Fighter) -> list[Item]:
    state = turn.state

    def hold_back(fighters: list[Fighter], name: str) -> None:
        for each in fighters:
            turn.session.do(actions.EditFighter(fighter=each.id, changes={"reserve": name}))

    numbered = (_("Reinforcements") + f" {n}" * (n > 1) for n in count(1))
    fresh = next(name for name in numbered if name not in reserves(state))
    company = [f for f in state.standing if (f.side, f.zone) == (fighter.side, fighter.zone)]
    return [
        Item("alone", _("As a new group"), partial(hold_back, [fighter], fresh)),
        Item("company", _("With all their side in this zone"), partial(hold_back, company, fresh)),
        *(Item(name, name, partial(hold_back, [fighter], name)) for name in reserves(state)),
    ]


def _standing_items(turn: Turn, fighter: Fighter) -> list[Item]:
    session, do, key = turn.session, turn.session.do, fighter.id
    hit_names = {"physical": _("Deal a physical hit"), "mental": _("Deal a mental hit")}
    roll = actions.SkillRoll(
        fighter=key, skill=open_moves.best_skill(fighter), difficulty=open_moves.USUAL_DIFFICULTY
    )
    compels, leaders = (
        _compel_items(turn, fighter),
        _leader_items(turn, fighter) if fighter.minions else [],
    )
    return [
        *stunt_items(turn, fighter),
        Item("roll", _("Roll a skill"), partial(turn.start, roll), "dice-multiple"),
        Item("ambush", _("Ambush"), partial(turn.start, actions.Ambush(fighter=key)), "eye-off"),
        Item(
            "compel", _("Compel"), icon="star-four-points", enabled=bool(compels), menu=compels.copy
        ),
        *[Item("attach", _("Attach to a leader"), icon="link-variant", menu=leaders.copy)]
        * bool(leaders),
        SEPARATOR,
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
        toggle(
            "surprised",
            _("Surprised"),
            fighter.surprised,
            lambda on: do(actions.SetSurprised(fighter=key, surprised=on)),
        ),
        Item(
            "take_out", _("Take out"), partial(do, actions.SetOut(fighter=key, out=True)), "skull"
        ),
        Item(
            "to_reserve",
            _("Hold in reserve"),
            icon="account-clock",
            menu=partial(_reserve_items, turn, fighter),
        ),
    ]


def fighter_menu(turn: Turn, fighter: Fighter, edit: Callable[[], object]) -> list[Item]:
    session, do, key = turn.session, turn.session.do, fighter.id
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
        *(fallen if fighter.out else [] if fighter.reserve else _standing_items(turn, fighter)),
        toggle(
            "hidden",
            _("Hidden"),
            fighter.hidden,
            lambda on: do(actions.EditFighter(fighter=key, changes={"hidden": on})),
        ),
        Item("rest", _("Rest"), icon="sleep", menu=partial(rest_items, session, [fighter])),
        SEPARATOR,
        Item("edit", _("Edit the sheet"), edit, "pencil"),
        Item(
            "duplicate",
            _("Duplicate"),
            partial(do, actions.AddFighter(fighter=copy_of(turn.state, fighter))),
            "content-copy",
        ),
        Item(
            "remove",
            _("Remove"),
            partial(do, actions.RemoveFighter(fighter=key)),
            "trash-can-outline",
        ),
    ]
