"""One scene's states, as version 2 stores them."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from bosque.model import Json
from bosque.words.text import fresh_id
from rules.espiritu.migration.arrivals import places_of_leaving
from rules.espiritu.migration.options import options_to_store
from rules.espiritu.migration.reading.old_cast import stays_out
from rules.espiritu.migration.reading.old_scenes import CopyId, OldScene, Snapshot
from rules.espiritu.migration.reading.people import People
from rules.espiritu.migration.renaming import renamed
from rules.espiritu.migration.taking_off import aftermath_of, place_of, without

_NO_LONGER_STORED = frozenset(
    {"origins", "gone", "elapsed", "evenings", "pages", "pictures", "shared_notes", "former_names"}
)
#: What a fighter has besides a sheet.
_OF_A_FIGHT = frozenset(
    {"status", "has_waited", "critical", "total_defence", "block", "surprised", "surprised_next"}
    | {"used", "tended_in", "owes_a_turn", "has_conceded"}
)
_NO_NOTES: Json = {"notes": "", "own_notes": "", "notes_shared": False}


@dataclass
class NewStates:
    scene: OldScene
    people: People
    #: Every id that the campaign has used.
    ids_in_use: set[str]
    arrivals: list[Json]
    #: The scene's time, at its present step.
    minutes: int
    #: Whoever left a scene before play began there is still awaited.
    was_left_unplayed: bool

    def at(self, snapshot: Snapshot) -> Json:
        old, people = snapshot.state, self.people
        elsewhere, ids = self.elsewhere(snapshot), self.new_ids(snapshot)
        staying = {id: copy for id, copy in snapshot.standing.items() if id not in elsewhere}
        kept = {name: part for name, part in old.items() if name not in _NO_LONGER_STORED}
        state = without(kept, elsewhere)
        state = state | {
            "options": options_to_store(old),
            "map": _map_without_notes(old["map"]),
            "fighters": {id: _without_notes(each) for id, each in state["fighters"].items()},
            "opening": self._dated(_opening_for(snapshot.openings.fight, staying)),
            "prepared": self._dated(_opening_for(snapshot.openings.prepared, staying)),
        }
        if snapshot.openings.fight and self._has_the_party_left(snapshot):
            state["aftermath"] = aftermath_of(old, snapshot.openings.fight)
        places, departed = self._places(snapshot, staying)
        return renamed(state, ids) | {
            "places": places,
            "departed": departed,
            "away": list(self._away(snapshot, staying)),
            "arrivals": self.arrivals,
            "minutes": self._minutes_at(old.get("elapsed", 0)),
            "fighter_keys": {people.owner(c).id: people.owner(c).key for c in staying.values()},
            "zone_keys": snapshot.zone_keys,
            "former_names": self._former_names(snapshot),
            "is_closed": False,
        }

    def _minutes_at(self, elapsed: int) -> int:
        """The time in the campaign when so much had passed in this scene."""
        at_present: int = self.scene.present.state.get("elapsed", 0)
        return max(self.minutes + elapsed - at_present, 0)

    def _dated(self, opening: Json | None) -> Json | None:
        return opening and opening | {"minutes": self._minutes_at(opening["minutes"])}

    def elsewhere(self, snapshot: Snapshot) -> list[str]:
        """The old ids of the fighters whose present sheet is another copy."""
        return [id for id, copy in snapshot.standing.items() if not self.people.is_home(copy)]

    def new_ids(self, snapshot: Snapshot) -> dict[str, str]:
        """By their old ids, for the fighters whose id changes."""
        ids = ((id, self.people.owner(copy).id) for id, copy in snapshot.standing.items())
        return {old: new for old, new in ids if old != new}

    @cached_property
    def keeps_its_fighters_as_they_are(self) -> bool:
        """Whether no fighter is taken out or gets another id, at any step."""
        return not any(
            self.elsewhere(each) or self.new_ids(each) for each in self.scene.snapshots()
        )

    @cached_property
    def _left_at(self) -> dict[CopyId, int]:
        return places_of_leaving(self.scene)

    def _has_the_party_left(self, snapshot: Snapshot) -> bool:
        fighters, people = snapshot.state["fighters"], self.people
        elves = {copy: fighters[id] for id, copy in snapshot.standing.items()}
        elves = {copy: sheet for copy, sheet in elves.items() if sheet["player"]}
        can_play_on = any(people.is_home(c) and not stays_out(elf) for c, elf in elves.items())
        return not can_play_on and not people.left_behind.isdisjoint(elves)

    def _places(self, snapshot: Snapshot, staying: dict[str, CopyId]) -> tuple[Json, Json]:
        """Those of the characters who are awaited, and of those who have left."""
        state, people, ids = snapshot.state, self.people, self.new_ids(snapshot)
        opening = snapshot.openings.fight or snapshot.openings.prepared
        here = {people.owner(copy) for copy in staying.values()}
        gone = zip(snapshot.gone, state.get("gone", ()), strict=True)
        sent = {copy: each["sheet"] for copy, each in gone if not each["is_removed"]}
        standing = {copy: state["fighters"][id] for id, copy in snapshot.standing.items()}
        places, departed = {}, {}
        for copy, sheet in (sent | standing).items():
            person = people.owner(copy)
            if person in here or not person.is_a_character:
                continue
            place = place_of(state, opening, sheet, is_standing=copy in standing)
            place["followers"] = [ids.get(id, id) for id in place["followers"] if id in staying]
            place = renamed(place, ids) | {"name": person.sheet["name"]}
            has_left = copy in sent or copy in people.left_behind
            if has_left:
                departed[person.id] = place
            if self.was_left_unplayed or not has_left:
                rival = people.spares[copy].key if copy in people.rivals else 0
                places[person.id] = place | {"other_sheet": rival}
        return places, departed

    def _away(self, snapshot: Snapshot, staying: dict[str, CopyId]) -> Iterator[Json]:
        people = self.people
        company = {id: people.owner(copy).id for id, copy in staying.items()}
        gone = zip(snapshot.gone, snapshot.state.get("gone", ()), strict=True)
        off_stage = {c: g["sheet"] for c, g in gone if people.is_home(c) and not g["is_removed"]}
        riders = {
            (self._left_at.get(copy), sheet["mount"]["sheet"]): people.owner(copy).key
            for copy, sheet in off_stage.items()
            if sheet["mount"]
        }
        taken = set(company.values())
        overwritten = people.overwritten.get(self.scene.number, ())
        sheets = {each.home: each.sheet for each in overwritten} | dict(snapshot.sheets())
        for copy, sheet in sheets.items():
            is_gone = people.is_home(copy) and copy in snapshot.gone
            person = people.owner(copy) if is_gone else people.spares.get(copy)
            if person is None:
                continue
            # Another fighter may have been given the id of one who was removed.
            id = fresh_id(person.id, taken | self.ids_in_use) if person.id in taken else person.id
            taken.add(id)
            left_at = self._left_at.get(copy) if copy in snapshot.gone else None
            yield {
                "sheet": _stored_sheet(sheet, id, company),
                "key": person.key,
                "is_removed": copy not in off_stage,
                "rider": riders.get((left_at, sheet["id"]), 0) if copy in off_stage else 0,
                "left_at": left_at or 1,
            }

    def _former_names(self, snapshot: Snapshot) -> dict[str, str]:
        """A link also led to a character by the name on any copy of their sheet."""
        documents = {f"zone:{id}": f"zone:{key}" for id, key in snapshot.zone_keys.items()}
        documents["scene"] = f"scene:{self.scene.number}"
        names = {}
        for copy, sheet in snapshot.sheets():
            person = self.people.owner(copy)
            documents.setdefault(f"fighter:{sheet['id']}", f"character:{person.key}")
            if copy != person.home and sheet["name"] != person.sheet["name"]:
                names[sheet["name"]] = f"character:{person.key}"
        former = snapshot.state.get("former_names", {})
        return names | {name: documents[of] for name, of in former.items() if of in documents}


def _without_notes(sheet: Json) -> Json:
    written = {name: blank for name, blank in _NO_NOTES.items() if sheet.get(name)}
    return sheet | written if written else sheet


def _map_without_notes(zone_map: Json) -> Json:
    if any(zone["note"] for zone in zone_map["zones"]):
        zones = [zone | {"note": ""} if zone["note"] else zone for zone in zone_map["zones"]]
        zone_map = zone_map | {"zones": zones}
    return zone_map | {"note": ""} if zone_map.get("note") else zone_map


def _stored_sheet(fighter: Json, id: str, company: dict[str, str]) -> Json:
    """`company` has the new ids of those who stand in the scene, by their old ones."""
    sheet = {name: part for name, part in fighter.items() if name not in _OF_A_FIGHT}
    mount = sheet["mount"] and sheet["mount"] | {"sheet": company.get(sheet["mount"].get("sheet"))}
    return _without_notes(sheet) | {
        "id": id,
        "mount": mount,
        "leader": company.get(sheet["leader"]),
    }


def _opening_for(opening: Json | None, ids: Container[str]) -> Json | None:
    """With only these fighters in it."""
    if opening is None:
        return None
    fighters = {
        id: was if was["leader"] is None or was["leader"] in ids else was | {"leader": None}
        for id, was in opening["fighters"].items()
        if id in ids
    }
    aspects = [each for each in opening["aspects"] if not each["fighter"] or each["fighter"] in ids]
    return opening | {"fighters": fighters, "aspects": aspects}
