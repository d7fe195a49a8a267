"""What can be seen. A secret wager, target or roll is in its owner's view and no other."""

from collections.abc import Iterator

from pydantic import Field

from bosque import PLAYERS, RuleError, Seat
from rules.blood_honor.clan.sheet import Character
from rules.blood_honor.content import lore
from rules.blood_honor.fighting import mass_murder
from rules.blood_honor.risk import pools
from rules.blood_honor.state import (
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
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences


class View(Campaign):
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
    entrants = tuple(
        entrant.but(terms=pools.terms(state, risk, entrant))
        if state.leader(entrant.who).id == seat
        else Entrant(
            who=entrant.who,
            sources=entrant.sources,
            weapon=entrant.weapon,
            terms=pools.terms(state, risk, entrant),
            sealed=entrant.sealed,
            aimed=entrant.aimed,
            rolled=entrant.rolled,
            rerolled=entrant.rerolled,
            wagers=entrant.wagers if risk.is_open else None,
        )
        for entrant in risk.entrants
    )
    return risk.but(entrants=entrants)


def _as_players_know(character: Character) -> Character:
    if character.player:
        return character.but(notes="")
    plain = (
        "id",
        "name",
        "house",
        "samurai",
        "reputations",
        "injuries",
        "tags",
        "dead",
        "on_guard",
    )
    return Character(**{name: getattr(character, name) for name in plain})


def view(state: State, seat: Seat) -> View:
    check_seat(seat, state)
    risk, is_gm = public_risk(state, seat), seat is None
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
        characters=sheets,
        uses_left={
            who: {use: c.uses_left(use) for use in c.allowances} for who, c in sheets.items()
        },
        honour=state.honour,
        ledger=state.ledger,
        risk=risk,
        pools={e.who: pools.size(e.terms) for e in risk.entrants} if risk else {},
        free_wagers={e.who: pools.free_wagers(state, e) for e in risk.entrants} if risk else {},
        blows=state.blows,
        attacks=tuple(mass_murder.upcoming(state)),
        study=state.study,
        last_risk=state.last_risk,
        drafts=state.drafts if is_gm else Drafts(recruits=own_draft),
        compels=state.compels,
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
    if risk := public_risk(state):
        yield lore.name_in(lore.KINDS, risk.kind)
        for entrant in risk.entrants:
            name = sentences.name_of(state.who(entrant.who))
            yield f"  {name}: {sentences.pool_words(entrant.terms)}"
