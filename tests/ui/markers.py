"""A played campaign with a marker of its own in every text field, and who may read each.

The fields are found by their types, so a new one is filled with no change here. A marker's readers
are those who can see the thing that has it, narrowed by the audience of each field on the way.
"""

import re
from itertools import count

from pydantic import BaseModel

from bosque import PLAYERS, Table
from bosque.audience import ITS_OWNER, audience_of
from bosque.model import LONGEST_PROSE
from rules.espiritu.model.actions import LONGEST_LINE
from rules.espiritu.model.campaign_state import NotebookPage
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.pass_turn import Pass
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede
from rules.espiritu.moves.story.compel import OfferCompel
from rules.espiritu.moves.story.narrate import Narrate
from rules.espiritu.moves.story.party_roll import PartyRoll
from rules.espiritu.moves.story.skill_roll import SkillRoll
from rules.espiritu.scenario import Scenario
from rules.espiritu.writing.notes import WriteAbout
from rules.espiritu.writing.pages import WritePage
from rules.espiritu.writing.words import TellTheGm
from tests.scenes import elf, fighter, orc, road

SEATS = (PLAYERS, "ana", "bel")
#: The audience of an exported scenario.
ANOTHER_GM = "another GM"
ALL, GMS = frozenset({*SEATS, ANOTHER_GM}), frozenset({ANOTHER_GM})
MARKER = re.compile(r"q\d{4}q")
#: Text here would change the game: it puts a fighter in reserve, or names a rule.
LEFT_AS_IT_IS = {
    "reserve",
    "side",
    "free_for",
    "dealt_by",
    "terrain",
    "when",
    "what",
    "id",
    "rival",
}
GEAR = {"name": "Gear"}
HAZARD = {"name": "Hazard", "strength": 1, "defence": "atletismo"}
#: In the open, hidden there, and in the hidden zone.
SEEN_AND_UNSEEN = ({"zone": "z2"}, {"zone": "z2", "hidden": True}, {"zone": "z3"})
WHOLE_SHEET = {
    "aspects": ["Aspect"],
    "stunts": [{"name": "Stunt", "effects": [{"kind": "note"}]}],
    "spells": [{"name": "Spell"}],
    "weapon": GEAR,
    "other_weapons": [GEAR],
    "armour": GEAR,
    "belongings": ["Rope"],
    "mount": {"speed": 1},
    "companion": {"name": "Companion"},
    "consequences": {"severe": "Wound"},
    "growth": [{"kind": "aspect", "new": "Grown"}],
    "fate_points": 5,
}


def is_text(field):
    """A name, a label or prose, by itself or in a tuple. Ids and skills are not."""
    hint = repr(field.rebuild_annotation())
    limits = {int(limit) for limit in re.findall(r"max_length=(\d+)", hint)}
    return bool(limits & {200, LONGEST_LINE, LONGEST_PROSE}) and "AfterValidator" not in hint


class Markers:
    def __init__(self):
        self.readers, self.places, self._numbers = {}, {}, count()

    def new(self, readers, place):
        marker = f"q{next(self._numbers):04}q"
        self.readers[marker], self.places[marker] = frozenset(readers), place
        return marker

    def fill(self, thing, readers, place, by_audience=True):
        """The model, with a marker in each of its text fields at any depth."""
        changes = {}
        for name, field in type(thing).model_fields.items():
            audience = audience_of(type(thing), name)
            own = {r for r in readers if not by_audience or self._reads(audience, thing, r)}
            has_text = is_text(field) and name not in LEFT_AS_IT_IS
            changes[name] = self._filled(
                getattr(thing, name), has_text, own, f"{place}.{name}", by_audience
            )
        return thing.model_copy(update=changes)

    def _reads(self, audience, thing, reader):
        return (
            audience is not ITS_OWNER if reader == ANOTHER_GM else audience.includes(thing, reader)
        )

    def _filled(self, value, has_text, readers, place, by_audience):
        if isinstance(value, BaseModel):
            return self.fill(value, readers, place, by_audience)
        if isinstance(value, tuple):
            return tuple(
                self._filled(each, has_text, readers, place, by_audience) for each in value
            )
        if isinstance(value, dict):
            return {
                k: self._filled(v, False, readers, place, by_audience) for k, v in value.items()
            }
        return self.new(readers, place) if has_text and isinstance(value, str) else value

    def leaks_in(self, output, reader):
        found = MARKER.findall(output.lower())
        return sorted({self.places[each] for each in found if reader not in self.readers[each]})


def _scene(markers, readers, place, seen, unseen):
    """`unseen` are hidden fighters. Its last zone is hidden, with a secret way to it."""
    zone_map = road(0, 0, 0)
    for zone in zone_map["zones"]:
        zone["aspects"] = ["Aspect"]
    given = Scenario.model_validate(
        {
            "map": zone_map,
            "fighters": [*seen, *unseen],
            "aspects": [{"name": "A"}, {"name": "B", "hidden": True}],
            "hazards": [HAZARD | where for where in SEEN_AND_UNSEEN],
            "props": [{"name": "Prop"} | where for where in SEEN_AND_UNSEEN],
            "clocks": [{"name": "Clock", "hidden": is_hidden} for is_hidden in (False, True)],
        }
    )

    def fill(thing, is_seen, name):
        return markers.fill(thing, readers if is_seen else readers & GMS, f"{place}.{name}")

    def person(sheet, is_seen):
        filled = fill(sheet, is_seen, sheet.id)
        if sheet.player:
            return filled
        side = markers.new(readers if is_seen else readers & GMS, f"{place}.{sheet.id}.side")
        return filled.but(side=side, id=markers.new(readers & GMS, f"{place}.{sheet.id}.id"))

    *zones, last = given.map.zones
    *links, way = given.map.links
    filled = markers.fill(
        given.but(
            map=given.map.but(zones=(), links=()),
            fighters=(),
            aspects=(),
            hazards=(),
            props=(),
            clocks=(),
        ),
        readers & GMS,
        place,
        by_audience=False,
    )
    filled = filled.but(
        title=markers.new(readers, f"{place}.title"),
        campaign=markers.new(readers, f"{place}.campaign"),
        map=fill(given.map.but(zones=tuple(zones), links=tuple(links)), True, "map"),
        fighters=tuple(person(each, n < len(seen)) for n, each in enumerate(given.fighters)),
        aspects=tuple(fill(each, not each.hidden, "aspect") for each in given.aspects),
        hazards=tuple(fill(each, n == 0, "hazard") for n, each in enumerate(given.hazards)),
        props=tuple(fill(each, n == 0, "prop") for n, each in enumerate(given.props)),
        clocks=tuple(
            fill(each, not each.hidden, "clock").but(
                then=(Narrate(text=markers.new(readers & GMS, f"{place}.then")).as_data(),)
            )
            for each in given.clocks
        ),
    )
    hidden = fill(last.but(hidden=True), False, "hidden zone")
    whole = filled.map.with_zones([hidden]).with_links([fill(way.but(secret=True), False, "way")])
    return filled.but(map=whole).model_dump(mode="json", exclude_defaults=True)


def marked_campaign():
    """A fight in its second round, and a scene that is being prepared."""
    markers = Markers()
    seen = [
        elf("ana", sheet=WHOLE_SHEET, alerta=5, combate=4),
        elf("bel", sheet=WHOLE_SHEET, alerta=4),
        orc("private", sheet=WHOLE_SHEET | {"kept": True}, alerta=2, arco=4),
        fighter("open", "x", "z1", WHOLE_SHEET | {"shared": True}, alerta=1),
    ]
    unseen = [
        orc("lurker", sheet=WHOLE_SHEET | {"hidden": True}, arco=5),
        orc("waiting", sheet=WHOLE_SHEET | {"reserve": markers.new(GMS, "reserve")}),
        orc("in-the-crypt", "z3", WHOLE_SHEET),
    ]
    first = _scene(markers, ALL, "fight", seen, unseen)
    later = _scene(markers, GMS, "prepared", [orc("boss", sheet=WHOLE_SHEET | {"kept": True})], [])
    table = Table.new({"game": "espiritu", **first, "later_scenes": [later]}, seed=1)
    _write(table, markers)
    _play(table, markers)
    return table, markers


def _write(table, markers):
    def do(action, readers, scene=0):
        table.do_in(scene, markers.fill(action, readers, action.type, by_audience=False))

    audiences = [({}, GMS), ({"shared": True}, ALL), ({"seen_by": ("ana",)}, GMS | {"ana"})]
    for n, (sharing, readers) in enumerate(audiences):
        do(WritePage(id=f"p{n}", page=NotebookPage(title="T", **sharing)), readers)
        about = WriteAbout(zone=f"z{n}", for_players=True, **sharing)
        do(about, readers)
        do(about, GMS, scene=1)
    do(WriteAbout(zone="z3", for_players=True, shared=True), GMS)
    do(WritePage(id="gone", page=NotebookPage(title="T", shared=True, removed=True)), set())
    do(TellTheGm(fighter="bel", text="T"), {"bel"})
    do(Narrate(text="T"), ALL)
    do(Narrate(text="T", secret=True), set())
    do(Narrate(text="T", seen_by=("bel",)), {"bel"})


def _play(table, markers):
    def do(action, readers, *dice):
        table.do(markers.fill(action, readers, action.type, by_audience=False), list(dice))

    def aspects_of(id):
        return tuple(each["id"] for each in table.view()["aspects"] if each["fighter"] == id)

    _ana, _bel, private, _open, lurker, *_rest = table.state.fighters
    do(SkillRoll(fighter=private, skill="intriga"), set())
    do(SkillRoll(fighter="ana", skill="alerta", secret=True), set())
    do(SkillRoll(fighter=lurker, skill="sigilo", about_shared=True), set())
    do(PartyRoll(skill="alerta"), ALL)
    do(
        Attack(target=private, skill="combate", defence_tags=aspects_of(private)),
        ALL,
        4,
        0,
    )
    do(Absorb(consequences={"moderate": "Cut"}), ALL)
    do(Pass(), ALL)
    hidden = tuple(each["id"] for each in table.view()["aspects"] if each["hidden"])
    do(Attack(target="bel", skill="arco", tags=hidden), ALL, -3)
    do(Concede(accepted=True), ALL)
    do(Pass(), ALL)
    do(OfferCompel(aspect=aspects_of("ana")[-1]), ALL)
