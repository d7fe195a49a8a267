"""Whatever is done, in whatever order, nobody is doubled or lost, and nor is a wound or a word."""

import shutil
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bosque import RuleError, Table
from rules.espiritu.model.cast import stored_in
from rules.espiritu.scene.roster import blank_sheet
from rules.espiritu.writing.notes import fighter_note, players_note
from tests.scenes import elf, orc, scenario

FIXTURES = Path(__file__).parents[3] / "fixtures"
OLD_FILES = sorted(FIXTURES.glob("format-[12]/campaign*.bosque"))
KEPT = {"kept": True}
#: It picks one of whatever there is to pick from.
PICK = st.integers(0, 23)


def one_of(things, pick):
    things = list(things)
    return things[pick % len(things)] if things else None


class Campaign(RuleBasedStateMachine):
    @initialize(start=st.sampled_from([None, None, *OLD_FILES]))
    def begin(self, start):
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name) / "game.bosque"
        if start:
            self.table = Table.open(shutil.copy(start, self.path))
        else:
            people = elf("ana"), elf("bel"), orc("chief", sheet=KEPT, combate=3), orc()
            later = [scenario(orc("ana"), orc("chief", "z3", KEPT)), scenario(elf("bel", "z2"))]
            self.table = Table.new(scenario(*people, later_scenes=later), 1, self.path)
        self.numbers = count()
        #: What the test knows of the steps that it made, by their scene and their id there.
        self.made, self.wounded, self.arrived, self.restarted = {}, {}, {}, {}
        #: By key: the id that each character was first seen with. By document: all its words.
        self.ids, self.words = {}, {}
        self.had_at_first = {who.key for who in self.characters()}
        self.old_steps = self.standing_steps()

    def teardown(self):
        if hasattr(self, "table"):
            self.table.close()
            self.folder.cleanup()

    # Looking, by a plain search of every scene

    def everyone(self):
        campaign = self.table.viewpoint.campaign()
        return [who for scene in campaign.scenes for who in stored_in(campaign, scene)]

    def characters(self):
        return [who for who in self.everyone() if who.sheet.is_in_the_cast]

    def present(self):
        return [who for who in self.characters() if who.status == "present"]

    def at(self, pick):
        return self.table.at_scene(one_of(self.table.viewpoint.campaign().scenes, pick))

    def last_step(self, scene):
        return scene, next(self.table.history.steps(scene)).id

    def standing_steps(self):
        scenes = self.table.viewpoint.campaign().scenes
        return {(scene, step.id) for scene in scenes for step in self.table.history.steps(scene)}

    def attempt(self, work, *given):
        """A refusal changes nothing."""
        before = self.everyone(), self.standing_steps()
        try:
            work(*given)
        except RuleError:
            assert (self.everyone(), self.standing_steps()) == before
            return False
        return True

    # Doing

    @rule(scene=PICK, to=st.none() | PICK, who=st.none() | st.lists(PICK, min_size=1, max_size=3))
    def send(self, scene, to, who):
        to = None if to is None else self.at(to).scene
        ids = who and [one_of(self.characters(), pick).id for pick in who if self.characters()]
        before = {each.key: each.stands_in for each in self.characters()}
        if self.attempt(self.at(scene).do, {"type": "send", "characters": ids, "to": to}):
            came = {w.key for w in self.present() if before[w.key] != to and w.scene == to}
            if came:
                self.arrived[self.last_step(to)] = came

    @rule(pick=PICK)
    def remove(self, pick):
        if who := one_of(self.present(), pick):
            self.table.do_in(who.scene, {"type": "remove_fighter", "fighter": who.id})

    @rule(scene=PICK)
    def add_an_elf(self, scene):
        table = self.at(scene)
        table.do({"type": "add_fighter", "fighter": blank_sheet(table.state, is_elf=True)})
        key = table.state.fighter_keys[list(table.state.fighters)[-1]]
        self.made[self.last_step(table.scene)] = key

    @rule(pick=PICK, skill=st.integers(0, 2))
    def add_a_scene_that_awaits_someone(self, pick, skill):
        if (who := one_of(self.characters(), pick)) and len(self.table.scenes()) < 7:
            stand_in = orc(f"as-{who.id}", "z2", KEPT | {"name": who.name})
            stand_in["skills"] = {"arco": skill} if skill else {}
            self.table.add_scene(scenario(stand_in, orc(who.id, sheet={"name": "Local"})))

    @rule(pick=PICK, slot=st.sampled_from(["moderate", "severe"]))
    def wound(self, pick, slot):
        if (who := one_of(self.present(), pick)) and slot not in who.sheet.consequences:
            name = f"Wound {next(self.numbers)}"
            wound = {"type": "set_consequence", "fighter": who.id, "severity": slot, "name": name}
            self.table.do_in(who.scene, wound)
            self.wounded[self.last_step(who.scene)] = who.key, name

    @rule(scene=PICK, move=st.sampled_from(["pass", "end_scene"]))
    def play(self, scene, move):
        self.attempt(self.at(scene).do, {"type": move})

    @rule(scene=PICK, steps=st.integers(1, 3))
    def undo(self, scene, steps):
        for _step in range(steps):
            self.attempt(self.at(scene).undo)

    @rule(scene=PICK, steps=st.integers(1, 3))
    def redo(self, scene, steps):
        for _step in range(steps):
            self.attempt(self.at(scene).redo)

    @rule(scene=PICK, pick=PICK)
    def bring_back(self, scene, pick):
        if run := one_of(self.at(scene).discarded.runs(), pick):
            self.attempt(self.at(scene).discarded.bring_back, run.id)

    @rule(scene=PICK)
    def restart(self, scene):
        """It may take back a wound that was dealt here, unless its bearer has left since."""
        table, came_since, at_risk = self.at(scene), set(), set()
        here = {who.key for who in self.present() if who.scene == table.scene}
        for step in table.history.steps():
            came_since |= self.arrived.get((table.scene, step.id), set())
            key, name = self.wounded.get((table.scene, step.id), (None, None))
            if key in here - came_since:
                at_risk.add(name)
        table.restart()
        self.restarted[self.last_step(table.scene)] = at_risk

    @rule(scene=PICK, pick=PICK, kind=st.sampled_from(["page", "own", "about"]))
    def write(self, scene, pick, kind):
        text, who = f"Words {next(self.numbers):03}.", one_of(self.present(), pick)
        steps = self.standing_steps(), self.at(scene).can_redo
        if kind == "page" or who is None:
            page = {"title": "Page", "text": text}
            self.at(scene).do({"type": "write_page", "id": f"p{pick % 2}", "page": page})
            document = f"page:p{pick % 2}"
        elif kind == "own" and who.sheet.player:
            self.table.do({"type": "write_notes", "fighter": who.id, "text": text}, seat=who.id)
            document = players_note(who.key)
        else:
            edit = {"type": "edit_fighter", "fighter": who.id, "changes": {"notes": text}}
            self.table.do_in(who.scene, edit)
            document = fighter_note(who.key)
        self.words.setdefault(document, []).append(text)
        assert (self.standing_steps(), self.at(scene).can_redo) == steps

    @rule(scene=PICK)
    def look_at_a_scene_and_reopen(self, scene):
        self.table.go_to(self.at(scene).scene)
        before = self.table.campaign(), self.table.view(), self.table.log(), self.everyone()
        self.table.close()
        self.table = Table.open(self.path)
        assert (self.table.campaign(), self.table.view(), self.table.log()) == before[:3]
        assert [each[1:] for each in self.everyone()] == [each[1:] for each in before[3]]

    @rule()
    def hand_it_on(self):
        adventure = self.table.adventure()
        new, cast = Table.new(adventure), self.table.campaign()["characters"].values()
        kept = Counter(each["name"] for each in new.campaign()["characters"].values())
        assert Counter(each["name"] for each in cast if not each["player"]) <= kept
        assert (new.seats(), len(new.scenes())) == ([], len(self.table.scenes()))
        assert all(
            not any(c["consequences"].values()) for c in new.campaign()["characters"].values()
        )
        own = self.table.fork()
        own.add_scene(adventure)
        assert list(own.campaign()["characters"].values())[: len(cast)] == list(cast)

    # What always holds

    @invariant()
    def each_character_is_in_exactly_one_place(self):
        everyone, characters, standing = self.everyone(), self.characters(), self.standing_steps()
        assert set(Counter(who.key for who in everyone).values()) <= {1}
        assert set(Counter(who.id for who in characters).values()) <= {1}
        keys = {who.key for who in characters}
        assert all((key in keys) == (step in standing) for step, key in self.made.items())
        if self.old_steps <= standing:
            assert self.had_at_first <= {who.key for who in everyone}
        listed = {id: each["scene"] for id, each in self.table.campaign()["characters"].items()}
        assert listed == {w.id: w.stands_in for w in characters if w.status != "removed"}

    @invariant()
    def an_id_is_one_persons_for_good_and_their_seat(self):
        for who in self.characters():
            assert self.ids.setdefault(who.key, who.id) == who.id
        assert len(set(self.ids.values())) == len(self.ids)
        players = [w for w in self.characters() if w.sheet.player and w.status != "removed"]
        assert {seat["id"] for seat in self.table.seats()} == {who.id for who in players}
        for who in players:
            own = self.table.view(who.id)["fighters"][who.id]
            assert own["name"] == who.name
            if said := self.words.get(players_note(who.key)):
                assert own["own_notes"] == said[-1]

    @invariant()
    def every_wound_stands_that_nobody_took_back(self):
        standing = self.standing_steps()
        borne = {(w.key, c.name) for w in self.everyone() for c in w.sheet.consequences.values()}
        at_risk = {n for step, names in self.restarted.items() if step in standing for n in names}
        for step, (key, name) in self.wounded.items():
            if step not in standing:
                assert (key, name) not in borne
            elif name not in at_risk:
                assert (key, name) in borne

    @invariant()
    def every_word_is_kept_and_the_last_stands(self):
        for document, said in self.words.items():
            texts = [version.document.text for version in self.table.history.versions(document)]
            assert texts[-len(said) :] == said


@pytest.mark.parametrize("campaigns", [8, pytest.param(30, marks=pytest.mark.soak)])
def test_in_any_order(campaigns):
    length = settings(max_examples=campaigns, stateful_step_count=40)
    run_state_machine_as_test(Campaign, settings=length)
