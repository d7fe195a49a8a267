"""How a scene stood when play began in it, and the way back there."""

from rules.blood_honor import actions
from rules.blood_honor.model.sheet import MOST_COUNTED, Character
from rules.blood_honor.model.state import Opening, State
from rules.blood_honor.risk import threads

#: What play does to a sheet. The rest of it is the GM's, and keeps its edits.
CONDITION = (
    "injuries",
    "tags",
    "dead",
    "on_guard",
    "surprised",
    "reputations",
    "used",
    "prediction",
    "troops_lost",
    "guarding",
)
PREPARING = (
    actions.SetClan,
    actions.AddSamurai,
    actions.AddCharacter,
    actions.EditCharacter,
    actions.RemoveCharacter,
    actions.SetTable,
    actions.DraftClan,
    actions.DraftSamurai,
    actions.DraftRecruit,
    actions.DraftText,
)
ENDING = (actions.EndScene, actions.EndDay, actions.EndSeason, actions.NewChapter)


def _opening(state: State) -> Opening:
    return Opening().but(
        characters=state.characters,
        houses=state.houses,
        honour=state.honour,
        ledger=state.ledger,
        tags=state.tags,
        facts=state.facts,
        risks_opened=state.risks_opened,
        threads=threads.all_open(state),
    )


def with_opening_noted(before: State, now: State, action: actions.AnyAction) -> State:
    """The first action that is no edit begins the scene."""
    if isinstance(action, ENDING):
        return now.but(opening=None)
    if not isinstance(action, PREPARING):
        return now if now.opening else now.but(opening=_opening(before))
    if now.opening is None:
        return now
    return now.but(opening=_with_newcomers(now.opening, before, now))


def _with_newcomers(opening: Opening, before: State, now: State) -> Opening:
    """Whoever joins in mid-scene opens it as they came, and so does the Honour that they bring."""
    if now.honour != before.honour:
        honour = min(opening.honour + now.honour - before.honour, MOST_COUNTED)
        opening = opening.but(honour=honour, ledger=(*opening.ledger, now.ledger[-1]))
    if now.characters.keys() != opening.characters.keys():
        sheets = {who: opening.characters.get(who, each) for who, each in now.characters.items()}
        whole = (each for each in opening.threads if threads.involved(each) <= sheets.keys())
        opening = opening.but(characters=sheets, threads=tuple(whole))
    if now.houses is not before.houses:
        houses = dict(now.houses)
        for name in houses.keys() & before.houses.keys():
            if houses[name].honour == before.houses[name].honour:  # A pool that is edited stands.
                houses[name] = houses[name].but(honour=opening.houses[name].honour)
        opening = opening.but(houses=houses)
    return opening


def _as_it_was(sheet: Character, opening: Opening) -> Character:
    was = opening.characters[sheet.id]
    sheet = sheet.but(**{name: value for name, value in was if name in CONDITION})
    return sheet if sheet.guarding in opening.characters else sheet.but(guarding="")


def restarted(state: State) -> State:
    """The risks that came into the scene open are as they were then, and all lie aside."""
    opening = state.opening or _opening(threads.counted(state))
    state = state.but(
        compels={},
        characters={who: _as_it_was(each, opening) for who, each in state.characters.items()},
        houses=opening.houses,
        honour=opening.honour,
        ledger=opening.ledger,
        tags=opening.tags,
        facts=opening.facts,
        risks_opened=opening.risks_opened,
        study=None,
        last_risk=None,
        opening=None,
    )
    return threads.holding(state, opening.threads, threads.OUTSIDE)
