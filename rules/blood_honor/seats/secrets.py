"""The game without what one seat may not know, so that its prompts and refusals can't tell."""

from collections.abc import Callable, Iterator
from random import Random

from bosque import Seat
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character, House
from rules.blood_honor.model.state import Drafts, Entrant, Risk, State
from rules.blood_honor.risk import threads


def _entrants(state: State) -> Iterator[Entrant]:
    return (entrant for risk in threads.risks(state) for entrant in risk.entrants)


def _named_in_a_risk(state: State) -> set[str | None]:
    """An Aspect that is in a pool has been said aloud."""
    return {name for e in _entrants(state) for name in (e.sources.aspect, *e.sources.tags)}


def _houses_named(state: State) -> set[str]:
    tagged = (e.sources.daimyo_tag for e in _entrants(state))
    return {state.character(who).house for who in tagged if who}


def _with_others_stakes(
    state: State, seat: Seat, change: Callable[[Risk, Entrant], Entrant], texts: dict[str, str]
) -> State:
    """In every risk that is not revealed yet. `texts` are the drafts of those that lie aside."""

    def changed(risk: Risk | None) -> Risk | None:
        if risk is None or risk.stage != "staking":
            return risk
        entrants = (e if state.leader(e.who).id == seat else change(risk, e) for e in risk.entrants)
        return risk.but(entrants=tuple(entrants))

    aside = tuple(each.but(risk=changed(each.risk), texts=texts) for each in state.aside)
    return state.but(risk=changed(state.risk), aside=aside)


def _masked(risk: Risk, entrant: Entrant) -> Entrant:
    wagers = entrant.wagers if risk.is_open else 0 if entrant.sealed else None
    return entrant.but(wagers=wagers, target=None, faces=(), typed_total=0)


def as_known_to(state: State, seat: Seat) -> State:
    """A stranger's Virtues stay, since their pool is on the table. No prompt shows them."""
    named, houses = _named_in_a_risk(state), _houses_named(state)

    def known(sheet: Character) -> Character:
        aspects = (aspect for aspect in sheet.aspects if sheet.player or aspect in named)
        oath = sheet.oath if sheet.player else ""
        return sheet.but(aspects=tuple(aspects), notes="", oath=oath)

    return _with_others_stakes(state, seat, _masked, {}).but(
        characters={who: known(sheet) for who, sheet in state.characters.items()},
        houses={k: h if k in houses else House(honour=h.honour) for k, h in state.houses.items()},
        notes="",
        drafts=Drafts(recruits={k: each for k, each in state.drafts.recruits.items() if k == seat}),
        opening=state.opening and state.opening.but(threads=()),
        gm_sees_wagers=False,  # Or the prompts would show the masks as if they were the wagers.
    )


def with_other_secrets(state: State, seat: Seat, chance: Random) -> State:
    def other(risk: Risk, each: Entrant) -> Entrant:
        target = chance.choice([who for who in risk.ids if who != each.who] or [each.who])
        wagers = 0 if each.wagers and not risk.is_open else each.wagers
        return each.but(wagers=wagers, target=target if each.aimed else None)

    texts = {"fact": "It is poisoned", "narrate": "He lies"}
    state = _with_others_stakes(state, seat, other, texts)
    aspect = chance.choice(list(lore.ASPECTS))
    extra = () if aspect in _named_in_a_risk(state) else (aspect,)

    def with_secrets(sheet: Character) -> Character:
        aspects = sheet.aspects if sheet.player else (*sheet.aspects, *extra)
        return sheet.but(notes="A traitor", aspects=aspects)

    characters = {who: with_secrets(sheet) for who, sheet in state.characters.items()}
    return state.but(characters=characters, notes="An ambush", drafts=state.drafts.but(texts=texts))
