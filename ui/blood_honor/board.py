"""The clan on the players' window."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bosque.words.text import signed
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import TROOPS, Entrant, Risk, is_troop
from rules.blood_honor.views import sentences, summary, wording
from rules.blood_honor.views.view import OpenRisk, View
from ui import theme
from ui.blood_honor.translation import _
from ui.players.board import Board, Plate

#: The letters that fit across a plate, which shortens a longer note and doesn't wrap it.
NOTE_WIDTH = 28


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
    character = view.characters[fighter.removesuffix(TROOPS)]
    plate = Plate(summary.name(view, fighter), theme.side_colour(0 if character.player else 1))
    if is_troop(fighter):
        return plate
    known_for = ", ".join(
        _("{name} (stained)", name=each.name) if each.stain else f"{each.name} {each.rank}"
        for each in character.reputations
    )
    marks = list(character.tags)
    if character.on_guard:
        marks.append(_("On guard"))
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
    target = _("Target: {name}", name=summary.name(view, entrant.target)) if entrant.target else ""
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
        return wording.fate(view.blows[0], summary.name(view, view.blows[0].target))
    if risk and risk.turn:
        return _("{name} spends a wager", name=summary.name(view, risk.turn))
    if risk and risk.victor and risk.stage == "outcome":
        return _("{name} tells how it ends", name=summary.name(view, risk.victor))
    if risk and risk.stage == "opening":
        return _("{name} picks who spends first", name=summary.name(view, risk.order[0]))
    if view.attacks and not (risk and risk.stage == "staking"):
        return _("{name} attacks next", name=summary.name(view, view.attacks[0].who))
    return ""


def _one_of_several(view: View, each: OpenRisk) -> Plate:
    """A plate to a risk, since one samurai may be in several."""
    risk, lines = each.risk, []
    for entrant in risk.entrants if risk else ():
        if risk and risk.stage == "staking":
            pool = each.pools[entrant.who]
            told = [sentences.dice_words(pool), *islice(_stake(entrant, pool), 1)]
        elif risk:
            told = [str(entrant.total), wording.verdict(risk, entrant)]
        lines.append(f"{summary.name(view, entrant.who)}: {' · '.join(told)}")
    fates = (wording.fate(blow, summary.name(view, blow.target)) for blow in each.blows)
    return Plate(
        wording.heading(each.number, risk and risk.but(about=""), each.blows),
        notes=(
            *_notes(risk.about if risk else ""),
            *lines,
            *_notes(*fates, summary.waits_for(view, each)),
        ),
    )


def _table(view: View) -> Iterator[Plate]:
    yield _honour(view)
    if len(view.risks) > 1:
        yield from (_one_of_several(view, each) for each in view.risks)
        risk, awaited = None, ""
    else:
        risk, awaited = view.risk, _awaited(view)
    if scene := _notes(risk.about if risk else "", awaited, ", ".join(view.tags)):
        yield Plate(_("The scene"), notes=scene)
    if risk:
        yield from (_roller(view, risk, entrant) for entrant in risk.entrants)
    is_busy = any(each.risk for each in view.risks)
    for who, character in view.characters.items():
        # Strangers make way for a risk, and their dead for good: the plates shrink to fit.
        is_shown = character.player or not (is_busy or character.dead)
        if is_shown and not (risk and who in risk.ids):
            yield _at_rest(view, who)


def board(view: View) -> Board:
    shown = Board(
        view.title or (view.clan.name if view.clan else ""),
        plates=tuple(_table(view)),
        facts=tuple(map(summary.fact_words, reversed(view.facts))),
        facts_title=_("Facts established"),
    )
    if view.risk and len(view.risks) == 1:
        return replace(shown, heading=lore.name_in(lore.KINDS, view.risk.kind))
    return replace(shown, subheading=sentences.date_words(view.date))
