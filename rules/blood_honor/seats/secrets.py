"""The game without what one seat may not know, so that its prompts and refusals can't tell."""

from random import Random

from bosque import Seat
from rules.blood_honor.clan.sheet import Character, House
from rules.blood_honor.content import lore
from rules.blood_honor.state import Drafts, Entrant, Risk, State


def _entrants(state: State) -> tuple[Entrant, ...]:
    return state.risk.entrants if state.risk else ()


def _named_in_the_risk(state: State) -> set[str | None]:
    """An Aspect that is in a pool has been said aloud."""
    return {name for e in _entrants(state) for name in (e.sources.aspect, *e.sources.tags)}


def _houses_named(state: State) -> set[str]:
    tagged = (e.sources.daimyo_tag for e in _entrants(state))
    return {state.character(who).house for who in tagged if who}


def _others_stakes(state: State, seat: Seat) -> tuple[Risk, list[Entrant]] | None:
    risk = state.risk
    if risk is None or risk.stage != "staking":
        return None
    return risk, [e for e in risk.entrants if state.leader(e.who).id != seat]


def as_known_to(state: State, seat: Seat) -> State:
    """A stranger's Virtues stay, since their pool is on the table. No prompt shows them."""
    named, houses = _named_in_the_risk(state), _houses_named(state)

    def known(sheet: Character) -> Character:
        aspects = (aspect for aspect in sheet.aspects if sheet.player or aspect in named)
        return sheet.but(aspects=tuple(aspects), notes="", oath=sheet.oath * sheet.player)

    risk = state.risk
    if stakes := _others_stakes(state, seat):
        risk, others = stakes
        for each in others:
            wagers = each.wagers if risk.is_open else 0 if each.sealed else None
            risk = risk.with_entrant(each.but(wagers=wagers, target=None, faces=(), typed_total=0))
    return state.but(
        characters={who: known(sheet) for who, sheet in state.characters.items()},
        houses={k: h if k in houses else House(honour=h.honour) for k, h in state.houses.items()},
        risk=risk,
        notes="",
        drafts=Drafts(recruits={k: each for k, each in state.drafts.recruits.items() if k == seat}),
    )


def with_other_secrets(state: State, seat: Seat, chance: Random) -> State:
    risk = state.risk
    if stakes := _others_stakes(state, seat):
        risk, others = stakes
        for each in others:
            target = chance.choice([who for who in risk.ids if who != each.who] or [each.who])
            wagers = 0 if each.wagers and not risk.is_open else each.wagers
            risk = risk.with_entrant(each.but(wagers=wagers, target=target if each.aimed else None))
    aspect = chance.choice(list(lore.ASPECTS))
    extra = () if aspect in _named_in_the_risk(state) else (aspect,)
    characters = {
        who: sheet.but(notes="A traitor", aspects=(*sheet.aspects, *extra * (not sheet.player)))
        for who, sheet in state.characters.items()
    }
    drafts = state.drafts.but(texts={"fact": "It is poisoned", "narrate": "He lies"})
    return state.but(risk=risk, characters=characters, notes="An ambush", drafts=drafts)
