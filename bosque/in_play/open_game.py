"""A game's record with its states worked out, and the few ways in which it changes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from bosque.audience import Seat
from bosque.campaign import AnyCampaign, Campaign, NewScene, campaign_rules_of
from bosque.dice import Dice, Typed
from bosque.errors import BosqueError, FileError, RuleError
from bosque.formats.scenario import SetUp, check_scene_count
from bosque.formats.writing import delete, replacing
from bosque.game import AnyGame, OpenRoll, Outcome
from bosque.model import Action, Json
from bosque.plugins import find_game
from bosque.storage import patch
from bosque.storage.autosave import Autosave
from bosque.storage.changed_parts import dumped, loaded, loaded_whole
from bosque.storage.documents import with_version
from bosque.storage.history import Record, Scene, Step, compact, event_data
from bosque.storage.savefile import SaveFile, settle_journal, too_new
from bosque.storage.tables import damaged
from bosque.words.language import _

#: What stored data of the wrong shape can raise.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)


class StoredState(NamedTuple):
    """One state, as JSON and as the game's own model."""

    data: Json
    state: Any


@dataclass(frozen=True)
class Checkpoint:
    """A whole game at one moment, to go back to or to write out later."""

    record: Record
    scenes: Mapping[int, StoredState]
    campaign_state: Any
    edits: int

    def save(self, path: Path) -> None:
        """Write the game in place of any file at `path`, whole or not at all."""
        with replacing(path) as draft:
            delete(draft)
            SaveFile.create(draft, self.record).close()
            settle_journal(path)


def _sharing_parts(new: BaseModel, old: BaseModel) -> BaseModel:
    """What has been worked out about an object, such as a map's paths, goes by its identity."""
    models = ((name, part) for name, part in old if isinstance(part, BaseModel))
    same = {name: part for name, part in models if part == getattr(new, name)}
    return new.model_copy(update=same)


class OpenGame:
    """All that the Tables of one game share, whichever scene each is at."""

    def __init__(self, record: Record, file: SaveFile | None = None) -> None:
        self.game: AnyGame = find_game(record.game)
        self.rules = campaign_rules_of(self.game)
        self.record, self.autosave = record, Autosave(file)
        self.edits, self.is_closed = 0, False
        self.dice_left_over: list[Typed] = []
        #: Working a state out replays its history, so each is done when it is first asked for.
        self._stored: dict[int, StoredState] = {}
        #: Each scene's shown state, with the count of edits at which it was made.
        self._shown: dict[int, tuple[int, Any]] = {}
        self._waiting: dict[Seat, Any] = {}
        #: Those asked for since the last change, by their scene and their step's index.
        self.open_rolls: dict[tuple[int, int], OpenRoll[Any, Any]] = {}
        if record.state_version > self.game.state_version:
            raise too_new()
        try:
            while record.state_version < self.game.state_version:
                self.rules.migrate(record)
                record.state_version += 1
            self._campaign_state = self.rules.state_model.model_validate(record.campaign)
        except UNREADABLE as error:
            raise damaged() from error
        if record.scenes:
            self.stored(record.current)  # A damaged game is refused as it is opened.

    @classmethod
    def new(cls, set_ups: Sequence[SetUp]) -> Self:
        game = set_ups[0].game
        opened = cls(Record(game.id, game.state_version, []))
        opened.add_scenes(set_ups)
        opened.record.scenes[0].was_shown = True
        opened.edits, opened._shown = 0, {}
        return opened

    # Reading

    def campaign(self, here: int) -> AnyCampaign:
        own = self._campaign_state
        return Campaign(
            self.record, here, own, lambda n: self.stored(n).state, order=self.rules.order(own)
        )

    def stored(self, scene: int) -> StoredState:
        if scene not in self._stored:
            try:
                data = self.record.scenes[scene].present()
                self._stored[scene] = StoredState(data, self.game.state_model.model_validate(data))
            except UNREADABLE as error:
                raise damaged() from error
        return self._stored[scene]

    def shown(self, scene: int) -> Any:
        made_at, state = self._shown.get(scene, (None, None))
        if made_at != self.edits:
            now = self.rules.shown(self.campaign(scene), scene)
            is_as_stored = now is self.stored(scene).state
            state = now if is_as_stored or state is None else _sharing_parts(now, state)
            self._shown[scene] = self.edits, state
        return state

    def while_waiting(self, seat: Seat) -> Any:
        if seat not in self._waiting:
            campaign = self.campaign(self.record.current)
            self._waiting[seat] = self.rules.while_waiting(campaign, seat)
        return self._waiting[seat]

    def shown_before(self, scene: int, latest: Sequence[Step]) -> Any:
        data = self.stored(scene).data
        for step in reversed(latest):
            data = step.backward(data)
        campaign = self.campaign(scene)
        campaign.change(scene, self._read(scene, data))
        return self.rules.shown(campaign, scene)

    def seen_and_undone(self, scene: int) -> list[Json]:
        revealing = self.game.revealing_events
        return self.record.scenes[scene].seen_and_undone(revealing) if revealing else []

    # Changing

    def commit(
        self,
        campaign: AnyCampaign,
        action: Action,
        dice: Dice,
        amends: int | None = None,
        leaves_roll_open: bool = False,
    ) -> None:
        """Store all that an action has changed. If any of it can't be, none is."""
        self.check_open()
        after = {n: self._to_store(n, outcome.state) for n, outcome in campaign.changed.items()}
        own_changes = self._undoable_changes(campaign.state)
        ids = {n: self.record.scenes[n].free_id for n in after}
        joint = tuple(ids.items()) if len(ids) > 1 else ()
        rolls = {k: roll.model_dump(exclude_defaults=True) for k, roll in dice.by_roller.items()}
        is_replayable = leaves_roll_open and not (joint or campaign.closes_the_roll)
        steps = {}
        for number, stored in after.items():
            scene, is_here = self.record.scenes[number], number == campaign.here
            taken_back = self.seen_and_undone(number)
            steps[number] = Step(
                action=compact(action.as_data()),
                dice=compact(rolls if is_here else {}),
                events=compact([event_data(event) for event in campaign.changed[number].events]),
                changes=compact(patch.diff(self.stored(number).data, stored.data)),
                place=scene.next_place if amends is None else scene.last_place,
                amends=amends,
                leaves_roll_open=is_replayable or campaign.keeps_rolls_open,
                taken_back=compact(taken_back) if taken_back else "",
                id=ids[number],
                parent=scene.last_step.id if scene.last_step else 0,
                joint=joint,
                campaign=compact(own_changes if is_here else {}),
            )
        for number, step in steps.items():
            self.record.scenes[number].add(step)
        self._stored |= after
        self._keep_the_rest(campaign)
        self.save()
        self.dice_left_over = dice.left_over

    def move_through(self, steps: Mapping[int, Step], is_undo: bool) -> None:
        """Undo or redo one step, given as its part in each scene."""
        self.check_open()
        after, own = {}, dict(self.record.campaign)
        for number, step in steps.items():
            was = self.stored(number).data
            data = step.backward(was) if is_undo else step.forward(was)
            after[number] = StoredState(data, self._read(number, data))
            for name, (old, new) in json.loads(step.campaign).items():
                own[name] = old if is_undo else new
        campaign = self.campaign(self.record.current)
        if own != self.record.campaign:
            campaign.state = loaded_whole(own, self.rules.state_model, FileError)
        self._stored |= after
        for number in steps:
            self.record.scenes[number].cursor += -1 if is_undo else 1
            self.rules.after_undo_or_redo(campaign, number)
        self._keep_the_rest(campaign)
        self.save()

    def add_scenes(self, set_ups: Sequence[SetUp]) -> None:
        self.check_open()
        first = len(self.record.scenes)
        check_scene_count(first + len(set_ups))
        if any(each.game.id != self.record.game for each in set_ups):
            raise FileError(_("That scenario is for another game."))
        before = self.checkpoint()
        try:
            with self.autosave.paused():
                self._admit(dict(enumerate(set_ups, start=first)))
        except BaseException:
            self._go_back(before)
            raise
        self.save()

    def _admit(self, set_ups: Mapping[int, SetUp]) -> None:
        record = self.record
        for each in set_ups.values():
            opening = compact([event_data(event) for event in each.events])
            record.scenes.append(Scene(each.seed, {}, opening=opening))
            record.images = each.images | record.images
        added = {n: NewScene(each.scenario, each.state, each.images) for n, each in set_ups.items()}
        campaign = self.campaign(record.current)
        campaign.changed = {n: Outcome(new.state, ()) for n, new in added.items()}
        actions = self.rules.admit(campaign, added)
        for number in added:
            data = campaign.stored(number).model_dump(mode="json")
            record.scenes[number].start = data
            self.stored(number)  # A state that couldn't be read back is never stored.
        self._keep_the_rest(campaign)
        for number, action in actions:
            campaign = self.campaign(number)
            self.rules.play(campaign, self.shown(number), action, Dice())
            self.commit(campaign, action, Dice())

    def _undoable_changes(self, campaign_state: BaseModel) -> Json:
        if campaign_state is self._campaign_state:
            return {}
        lasting = set(self.rules.lasting)
        old = self._campaign_state.model_dump(mode="json", exclude=lasting)
        new = campaign_state.model_dump(mode="json", exclude=lasting)
        return {name: [old[name], value] for name, value in new.items() if value != old[name]}

    def _keep_the_rest(self, campaign: AnyCampaign) -> None:
        """Store the campaign's own state and its documents."""
        if campaign.state is not self._campaign_state:
            self._campaign_state = campaign.state
            self.record.campaign = campaign.state.model_dump(mode="json")
        documents, now = self.record.documents, datetime.now().replace(microsecond=0)
        for key, document in campaign.written.items():
            documents[key] = with_version(documents.get(key, ()), document, now)

    def _to_store(self, scene: int, state: Any) -> StoredState:
        for key in self.game.images(state):
            if key not in self.record.images:
                raise RuleError(_("images: The picture “{id}” is missing.", id=key))
        known = self.stored(scene)
        if self.game.has_plain_state:
            data = dumped(state, known.state, known.data)
        else:
            data = state.model_dump(mode="json")
        self._read(scene, data, RuleError)  # A state that couldn't be read back is never stored.
        return StoredState(data, state)

    def _read(self, scene: int, data: Json, error: type[BosqueError] = FileError) -> Any:
        if self.game.has_plain_state:
            known = self.stored(scene)
            return loaded(data, known.state, known.data, error)
        return loaded_whole(data, self.game.state_model, error)

    # Saving, and going back

    def check_open(self) -> None:
        if self.is_closed:
            raise RuleError(_("This game is closed."))

    def save(self) -> None:
        """Call this after any change to the record."""
        self.edits, self.dice_left_over = self.edits + 1, []
        self._waiting, self.open_rolls = {}, {}
        self.autosave.save(self.record)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.record.copy(), dict(self._stored), self._campaign_state, self.edits)

    def roll_back(self, to: Checkpoint) -> None:
        if to.edits != self.edits and not self.is_closed:
            self._go_back(to)
            self.save()

    def _go_back(self, to: Checkpoint) -> None:
        self.record, self._stored = to.record.copy(), dict(to.scenes)
        self._campaign_state, self._shown, self.open_rolls = to.campaign_state, {}, {}
