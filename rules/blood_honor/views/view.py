"""What can be seen. A secret wager, target or roll is in its owner's view and no other.

A GM may choose to see the wagers and the targets too.
"""

from collections.abc import Iterator

from pydantic import Field

from bosque import PLAYERS, Model, RuleError, Seat
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import (
    Attack,
    Blow,
    Campaign,
    Drafts,
    Entrant,
    LastRisk,
    LedgerEntry,
    Risk,
    State,
    Study,
)
from rules.blood_honor.moves import awaiting, mass_murder
from rules.blood_honor.risk import pools, threads
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording


class OpenRisk(Model):
    """It has no `risk` if it is a lone blow, or a mass murder between attacks."""

    number: int
    risk: Risk | None
    pools: dict[str, int]
    free_wagers: dict[str, int]
    blows: tuple[Blow, ...]
    attacks: tuple[Attack, ...]
    #: With nobody, it waits for the GM.
    awaited: tuple[str, ...]


class View(Campaign):
    """`risk`, `pools`, `free_wagers`, `blows` and `attacks` are those of the newest of `risks`."""

    characters: dict[str, Character]
    uses_left: dict[str, dict[str, int]]
    honour: int
    ledger: tuple[LedgerEntry, ...]
    risk: Risk | None
    #: The dice that each roller of the risk has, wagers included.
    pools: dict[str, int]
    free_wagers: dict[str, int] = Field(default_factory=dict)
    blows: tuple[Blow, ...]
    attacks: tuple[Attack, ...]
    study: Study | None
    last_risk: LastRisk | None
    drafts: Drafts
    compels: dict[str, str] = Field(default_factory=dict)
    risks: tuple[OpenRisk, ...] = ()


def seat_ids(state: State) -> list[str]:
    return [*(who for who, each in state.characters.items() if each.player), *state.drafts.recruits]


def check_seat(seat: Seat, state: State | None = None) -> None:
    if seat not in (None, PLAYERS, *(seat_ids(state) if state else ())):
        raise RuleError(_("There is no seat “{seat}”.", seat=seat))


def public_risk(state: State, seat: Seat = None) -> Risk | None:
    """BH-8: before the reveal, only the pools, who is ready, and a seat's own secrets."""
    risk = state.risk
    if risk is None or risk.stage != "staking":
        return risk
    is_shown = seat is None and state.gm_sees_wagers
    entrants = tuple(
        entrant.but(terms=pools.terms(state, risk, entrant))
        if state.leader(entrant.who).id == seat
        else Entrant(
            who=entrant.who,
            sources=entrant.sources,
            weapon=entrant.weapon,
            terms=pools.terms(state, risk, entrant),
            gathered=entrant.gathered,
            sealed=entrant.sealed,
            aimed=entrant.aimed,
            rolled=entrant.rolled,
            rerolled=entrant.rerolled,
            wagers=entrant.wagers if risk.is_open or is_shown else None,
            target=entrant.target if is_shown else None,
        )
        for entrant in risk.entrants
    )
    return risk.but(entrants=entrants)


def _open_risk(state: State, seat: Seat) -> OpenRisk:
    risk = public_risk(state, seat)
    entrants = risk.entrants if risk else ()
    return OpenRisk(
        number=threads.in_hand(state),
        risk=risk,
        pools={each.who: pools.size(each.terms) for each in entrants},
        free_wagers={each.who: pools.free_wagers(state, each) for each in entrants},
        blows=state.blows,
        attacks=tuple(mass_murder.upcoming(state)),
        awaited=awaiting.awaited(state),
    )


def _as_players_know(character: Character) -> Character:
    if character.player:
        return character.but(notes="")
    return Character(
        id=character.id,
        name=character.name,
        house=character.house,
        samurai=character.samurai,
        reputations=character.reputations,
        injuries=character.injuries,
        tags=character.tags,
        dead=character.dead,
        on_guard=character.on_guard,
    )


def view(state: State, seat: Seat) -> View:
    check_seat(seat, state)
    risks = tuple(_open_risk(each, seat) for each in threads.each_in_hand(state))
    newest, is_gm = risks[-1] if risks else _open_risk(state, seat), seat is None
    own_draft = {key: each for key, each in state.drafts.recruits.items() if key == seat}
    sheets = {who: c if is_gm else _as_players_know(c) for who, c in state.characters.items()}
    return View(
        title=state.title,
        clan=state.clan,
        houses=state.houses if is_gm else {},
        date=state.date,
        tags=state.tags,
        gear_dice=state.gear_dice,
        counters=state.counters,
        notes=state.notes if is_gm else "",
        facts=state.facts,
        gm_sees_wagers=state.gm_sees_wagers,
        characters=sheets,
        uses_left={
            who: {use: c.uses_left(use) for use in c.allowances} for who, c in sheets.items()
        },
        honour=state.honour,
        ledger=state.ledger,
        risk=newest.risk,
        pools=newest.pools,
        free_wagers=newest.free_wagers,
        blows=newest.blows,
        attacks=newest.attacks,
        study=state.study,
        last_risk=state.last_risk,
        drafts=state.drafts if is_gm else Drafts(recruits=own_draft),
        compels=state.compels,
        risks=risks,
    )


def describe(state: State) -> Iterator[str]:
    yield _("Clan {name}", name=state.clan.name) if state.clan else _("There is no clan yet.")
    yield sentences.date_words(state.date)
    yield _("Honour: {n}", n=state.honour)
    for character in state.characters.values():
        parts = [f"{lore.name_in(lore.VIRTUES, v)} {character.virtue(v)}" for v in lore.VIRTUES]
        parts += [f"{lore.injury_name(i.rank)} ({i.rank})" for i in character.injuries]
        parts += [*character.tags, *([_("dead")] if character.dead else [])]
        yield f"{character.name} [{character.id}]: {', '.join(parts)}"
    for each in threads.each_in_hand(state):
        if risk := public_risk(each):
            numbered = wording.heading(each.risk_number, risk, each.blows)
            yield numbered if each.aside else lore.name_in(lore.KINDS, risk.kind)
            for entrant in risk.entrants:
                yield f"  {wording.name(state, entrant.who)}: {sentences.pool_words(entrant.terms)}"
