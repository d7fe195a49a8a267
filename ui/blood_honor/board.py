"""The clan on the players' window."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from bosque.text import signed
from rules.blood_honor.clan.sheet import Character
from rules.blood_honor.content import lore
from rules.blood_honor.events import Who
from rules.blood_honor.state import TROOPS, Entrant, Risk, is_troop
from rules.blood_honor.views import sentences, wording
from rules.blood_honor.views.view import View
from ui import theme
from ui.blood_honor.translation import _
from ui.players.board import Board, Plate

#: The letters that fit across a plate, which shortens a longer note and doesn't wrap it.
NOTE_WIDTH = 28


def _leader(view: View, fighter: str) -> Character:
    return view.characters[fighter.removesuffix(TROOPS)]


def _name(view: View, fighter: str) -> str:
    leader = _leader(view, fighter)
    if is_troop(fighter) and not leader.troop:  # The view hides a stranger's Giri.
        return _("Troops of {name}", name=leader.name)
    return sentences.name_of(Who(name=leader.name, troop=leader.troop * is_troop(fighter)))


def _notes(*lines: str) -> tuple[str, ...]:
    return tuple(
        part
        for line in lines
        for part in textwrap.wrap(line, NOTE_WIDTH, max_lines=4, placeholder="…")
    )


def _honour(view: View) -> Plate:
    latest = [f"{signed(e.change)}  {wording.ledger_reason(e)}" for e in view.ledger[-1:]]
    return Plate(_("Honour: {n}", n=view.honour), theme.ACCENT, notes=_notes(*latest))


def _at_rest(view: View, fighter: str) -> Plate:
    character = _leader(view, fighter)
    plate = Plate(_name(view, fighter), theme.side_colour(int(not character.player)))
    if is_troop(fighter):
        return plate
    known_for = ", ".join(
        _("{name} (stained)", name=each.name) if each.stain else f"{each.name} {each.rank}"
        for each in character.reputations
    )
    marks = [*character.tags, *[_("On guard")] * character.on_guard]
    injuries = sorted((injury.rank for injury in character.injuries), reverse=True)
    return replace(
        plate,
        is_out=character.dead,
        figure=_("Glory {n}", n=character.glory_rank) if character.glory_rank else "",
        notes=_notes(known_for, ", ".join(marks)),
        harms=(_("Has died"),) if character.dead else tuple(map(wording.injury, injuries)),
    )


def _stake(entrant: Entrant, pool: int) -> Iterator[str]:
    if entrant.wagers is not None:
        yield sentences.wager_words(entrant.wagers)
    elif pool:
        yield _("Wager sealed") if entrant.sealed else _("Still to wager")
    if entrant.aimed:
        yield _("Target sealed")
    if entrant.rolled:
        yield _("Rolled")


def _roller(view: View, risk: Risk, entrant: Entrant) -> Plate:
    plate = _at_rest(view, entrant.who)
    if risk.stage == "staking":
        pool = view.pools[entrant.who]
        return replace(
            plate,
            is_current=pool > 0 and not entrant.sealed,
            figure=sentences.dice_words(pool),
            notes=_notes(" · ".join(_stake(entrant, pool)), sentences.terms_words(entrant.terms)),
        )
    staked = wording.stake(entrant, view.free_wagers[entrant.who])
    wagers = _("Wagered {n} · Holds {kept}", n=staked, kept=entrant.kept)
    target = _("Target: {name}", name=_name(view, entrant.target)) if entrant.target else ""
    return replace(
        plate,
        is_current=entrant.who == (risk.turn or risk.victor),
        figure=str(entrant.total),
        notes=_notes(wording.verdict(risk, entrant), wagers, target),
    )


def _awaited(view: View) -> str:
    """What the table is waiting for."""
    risk = view.risk
    if view.blows:
        return wording.fate(view.blows[0], _name(view, view.blows[0].target))
    if risk and risk.turn:
        return _("{name} spends a wager", name=_name(view, risk.turn))
    if risk and risk.victor and risk.stage == "outcome":
        return _("{name} tells how it ends", name=_name(view, risk.victor))
    if risk and risk.stage == "opening":
        return _("{name} picks who spends first", name=_name(view, risk.order[0]))
    if view.attacks and not (risk and risk.stage == "staking"):
        return _("{name} attacks next", name=_name(view, view.attacks[0].who))
    return ""


def _table(view: View) -> Iterator[Plate]:
    yield _honour(view)
    risk = view.risk
    if scene := _notes(risk.about if risk else "", _awaited(view), ", ".join(view.tags)):
        yield Plate(_("The scene"), notes=scene)
    if risk:
        yield from (_roller(view, risk, entrant) for entrant in risk.entrants)
    for who, character in view.characters.items():
        # Strangers make way for a risk, and their dead for good: the plates shrink to fit.
        is_shown = character.player or not (risk or character.dead)
        if is_shown and who not in view.pools:
            yield _at_rest(view, who)


def board(view: View) -> Board:
    title = view.title or (view.clan.name if view.clan else "")
    if view.risk:
        return Board(title, lore.name_in(lore.KINDS, view.risk.kind), plates=tuple(_table(view)))
    return Board(title, subheading=sentences.date_words(view.date), plates=tuple(_table(view)))
