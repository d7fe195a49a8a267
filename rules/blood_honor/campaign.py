"""Notes and the players' unfinished samurai, which are documents and no part of any step.

An id can be given again, so they belong to a person: one holder of an id. The first holder's
person is the id itself, and the later ones' are `id+2`, `id+3` and so on.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import Field

from bosque import Action, Dice, Outcome, Sitter
from bosque.campaign import Campaign, CampaignRules, NewScene
from bosque.seats import Tenures
from bosque.storage.history import Record
from bosque.words.text import fresh_id
from rules.blood_honor import actions, migration
from rules.blood_honor.model.sheet import Character, Recruit
from rules.blood_honor.model.state import State


class Register(Tenures):
    #: How many persons have held each id, in any scene and in steps that were undone.
    holders: dict[str, int] = Field(default_factory=dict)


ClanCampaign = Campaign[State, Register]


class _OpenSeat(NamedTuple):
    person: str
    samurai: Recruit


def notes_id(scene: int, person: str | None = None) -> str:
    """The document with a person's notes or, with no person, the GM's own."""
    return f"notes/{scene}" if person is None else f"notes/{scene}/{person}"


def draft_id(scene: int, person: str) -> str:
    return f"samurai/{scene}/{person}"


class ClanCampaignRules(CampaignRules[State, Register]):
    state_model = Register
    lasting = frozenset({"holders", "tenures_begun"})

    def shown(self, campaign: ClanCampaign, scene: int) -> State:
        state = campaign.stored(scene)
        seats = _open_seats(campaign, scene)
        characters = {
            who: _with_notes(sheet, campaign.document(notes_id(scene, state.persons[who])).text)
            for who, sheet in state.characters.items()
        }
        return state.but(
            notes=campaign.document(notes_id(scene)).text,
            characters=characters,
            drafts=state.drafts.but(recruits={who: seat.samurai for who, seat in seats.items()}),
            persons=state.persons | {who: seat.person for who, seat in seats.items()},
        )

    def play(self, campaign: ClanCampaign, before: State, action: Any, dice: Dice) -> None:
        outcome = self.game.apply(before, action, dice)
        if _only_writes(before, action):
            _write(campaign, campaign.here, _with_persons(campaign, outcome.state))
        else:
            self.keep(campaign, campaign.here, outcome)

    def keep(self, campaign: ClanCampaign, scene: int, outcome: Outcome[State, Any]) -> None:
        old, state = campaign.stored(scene), _with_persons(campaign, outcome.state)
        closed = [
            seat.person
            for who, seat in _open_seats(campaign, scene).items()
            if who not in state.drafts.recruits
        ]
        for who, sheet in state.characters.items():
            # Whoever is given a character that the GM has been playing is somebody new.
            if sheet.player and who in old.characters and not old.characters[who].player:
                campaign.state = campaign.state.handed_over(state.persons[who])
        _write(campaign, scene, state)
        stored = _without_writing(state, old).but(closed_seats=(*old.closed_seats, *closed))
        campaign.change(scene, stored, outcome.events)

    def admit(
        self, campaign: ClanCampaign, added: Mapping[int, NewScene]
    ) -> Sequence[tuple[int, Action]]:
        """Whoever has the id of someone in an earlier scene is that person, with that phone."""
        known: dict[str, str] = {}
        for scene in campaign.scenes:
            if scene in added:
                state = added[scene].state.but(persons=dict(known))
                self.keep(campaign, scene, Outcome(state, ()))
            known |= campaign.stored(scene).persons
        return ()

    def seats(self, campaign: ClanCampaign) -> Sequence[Sitter]:
        return campaign.state.of(self.game.seats(self.shown(campaign, campaign.here)))

    def migrate(self, record: Record) -> None:
        migration.take_the_writing_out(record)


def _only_writes(state: State, action: actions.AnyAction) -> bool:
    """Taking a seat away is a step, so that undo gives its player's work back."""
    match action:
        case actions.DraftRecruit():
            return action.samurai is not None or action.seat not in state.drafts.recruits
        case actions.EditCharacter(character=new):
            old = state.character(new.id)
            return new.but(notes=old.notes) == old
        case actions.SetTable():
            given = {name: value for name, value in action if value is not None}
            rest = given.keys() - {"type", "notes"}
            after = state.but(**{name: given[name] for name in rest})
            # As text, since the order of a table counts too.
            return after.model_dump_json(include=rest) == state.model_dump_json(include=rest)
    return False


def _open_seats(campaign: ClanCampaign, scene: int) -> dict[str, _OpenSeat]:
    """By their ids. If undo or redo has given a seat's id to another, the seat has a fresh one."""
    state, prefix = campaign.stored(scene), draft_id(scene, person="")
    drafts = {
        key.removeprefix(prefix): campaign.document(key)
        for key in campaign.document_ids
        if key.startswith(prefix)
    }
    wanted = {draft.data["seat"] for draft in drafts.values()}
    seats: dict[str, _OpenSeat] = {}
    for person, draft in drafts.items():
        if draft.removed or person in state.closed_seats:
            continue
        who = draft.data["seat"]
        if who in state.characters or who in seats:
            who = fresh_id(who, {*state.characters, *seats, *wanted})
        seats[who] = _OpenSeat(person, Recruit.model_validate(draft.data["samurai"]))
    return seats


def _with_persons(campaign: ClanCampaign, state: State) -> State:
    """With a person for each character and seat, and for nobody else."""
    persons = {
        who: state.persons.get(who) or _new_person(campaign, who)
        for who in (*state.characters, *state.drafts.recruits)
    }
    return state.but(persons=persons)


def _new_person(campaign: ClanCampaign, who: str) -> str:
    number = campaign.state.holders.get(who, 0) + 1
    campaign.state = campaign.state.but(holders=campaign.state.holders | {who: number})
    return who if number == 1 else f"{who}+{number}"


def _write(campaign: ClanCampaign, scene: int, state: State) -> None:
    already_there = campaign.stored(scene).characters
    campaign.write(notes_id(scene), text=state.notes)
    for who, sheet in state.characters.items():
        # A samurai who is finished again after an undo keeps the notes from the first time.
        if sheet.notes or who in already_there:
            campaign.write(notes_id(scene, state.persons[who]), text=sheet.notes)
    seats = _open_seats(campaign, scene)
    for who, samurai in state.drafts.recruits.items():
        if who not in seats or samurai != seats[who].samurai:
            data = {"seat": who, "samurai": samurai.model_dump(mode="json")}
            campaign.write(draft_id(scene, state.persons[who]), data=data)


def _with_notes(sheet: Character, notes: str) -> Character:
    return sheet if sheet.notes == notes else sheet.but(notes=notes)


def _without_notes(
    sheets: Mapping[str, Character], stored: Mapping[str, Character]
) -> dict[str, Character]:
    """A sheet that is as it was stays the same object, which isn't written or checked again."""
    blanked = {who: _with_notes(sheet, "") for who, sheet in sheets.items()}
    return {who: stored[who] if each == stored.get(who) else each for who, each in blanked.items()}


def _without_writing(state: State, old: State) -> State:
    opening = state.opening
    if opening and opening is not old.opening:
        opening = opening.but(characters=_without_notes(opening.characters, old.characters))
    return state.but(
        notes="",
        characters=_without_notes(state.characters, old.characters),
        drafts=state.drafts.but(recruits={}),
        persons={who: state.persons[who] for who in state.characters},
        opening=opening,
    )
