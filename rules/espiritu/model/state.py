"""A scene in play."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from bosque import Model, RuleError
from bosque.audience import Public, Shared
from bosque.model import AS_TYPED, Id, Label, Name
from bosque.words.text import suggestion
from maps import Zone, ZoneMap
from maps.model import Door, ZoneId
from maps.sketch import Stroke
from rules.espiritu.character.ids import FIGHTER, AspectId, FighterId, StuntUse
from rules.espiritu.character.sheet import Condition, FatePoints, Sheet
from rules.espiritu.character.tracks import Track
from rules.espiritu.model.ground import (
    Clock,
    Clocks,
    Hazard,
    Hazards,
    Prop,
    Props,
    Threat,
    Wreck,
    item_with,
)
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.records import Aftermath, Call
from rules.espiritu.translation import _

MOST_FIGHTERS = 1000
FARTHEST_SIGHT = 99
Sight = Annotated[int, Field(ge=0, le=FARTHEST_SIGHT), AS_TYPED]


class Block(Model):
    """EB-22, EB-25. It guards a fighter, an object, or the link to a neighbouring zone."""

    total: Public[int]
    round: Public[int]
    zone: Public[ZoneId]
    protect: Public[FighterId | None] = None
    object: Public[Name | None] = None
    link: Public[ZoneId | None] = None
    #: W-31: how far away a spell can hold it.
    reach: Public[int] = 0


class TotalDefence(Model):
    bonus: Public[int]
    round: Public[int]


class Fighter(Sheet):
    #: Where they stand with this round's turn.
    status: Public[Literal["ready", "waiting", "done"]] = "ready"
    has_waited: Public[bool] = False
    critical: Public[bool] = False
    total_defence: Public[TotalDefence | None] = None
    block: Public[Block | None] = None
    #: W-7: until the end of the round.
    ambushed: Shared[bool] = False
    surprised: Public[bool] = False
    #: Ruled in the next round, before an amendment brought this one back.
    surprised_next: bool = False
    #: W-13: the stunts with a limit that are spent for this scene.
    used: Shared[tuple[StuntUse, ...]] = ()
    #: W-24: the round of their last first aid, and whether it costs next round's turn.
    tended_in: Public[int] = 0
    owes_a_turn: Public[bool] = False
    #: G-5: the ids of the hazards that they have met this round.
    has_met: tuple[str, ...] = ()

    @property
    def in_play(self) -> bool:
        return not self.out and not self.reserve


class Placed(Model):
    """An aspect put on a fighter, on a zone or, with neither, on the scene."""

    name: Public[Name]
    fighter: Public[FighterId | None] = None
    zone: Public[ZoneId | None] = None
    #: EB-29: the side that still has its free tag.
    free_for: Public[Name | None] = None
    fragile: Public[bool] = False
    hidden: bool = False
    #: Part of the setting, so it outlasts the scene. What a manoeuvre places doesn't.
    lasting: Public[bool] = True


class Hit(Model):
    """A hit that waits to be absorbed or conceded."""

    kind: Public[Literal["hit"]] = "hit"
    target: Public[FighterId]
    shifts: Public[int]
    track: Public[Track] = "physical"
    attacker: Public[FighterId | None] = None
    concession_refused: Public[bool] = False
    #: The attack's total and what it won by, for a block that comes late.
    total: Public[int | None] = None
    margin: Public[int] = 0
    concession_offered: Public[bool] = False
    #: Those of the concession that is offered.
    terms: Public[Label] = ""
    #: The aspects that have counted in the roll, by their ids.
    tagged: tuple[AspectId, ...] = ()
    #: The margin is over a block, so a better defence might not change it.
    beat_a_block: bool = False


class Aim(Model):
    """W-37: what the elves are there for, besides being the last side standing."""

    kind: Literal["protect", "defeat", "reach", "hold", "bring"]
    fighter: FighterId | None = None
    prop: Id | None = None
    zone: ZoneId | None = None
    rounds: Annotated[int, Field(ge=1, le=50), AS_TYPED] = 5


class Parry(Model):
    """A critical just won with Combate in defence, which a stunt can trade for a blow."""

    defender: Public[FighterId]
    attacker: Public[FighterId]
    margin: Public[int]


class Memory(Model):
    """What the players have seen of the map, under fog."""

    zones: tuple[Id, ...] = ()
    #: Each door's two zones, and how it stood when it was last in sight.
    doors: tuple[tuple[Id, Id, Door], ...] = ()
    #: Each aspect that a zone has been given since it was last in sight: the zone, and its name.
    unnoticed: tuple[tuple[Id, Name], ...] = ()
    #: What has fallen or been cut while it was out of their sight.
    unseen_wrecks: tuple[Wreck, ...] = ()


class Opening(Model):
    """How things stood when play began, for starting the scene again."""

    fighters: dict[FighterId, Condition] = Field(default_factory=dict)
    aspects: tuple[Placed, ...] = ()
    gm_fate_points: int = 0
    memory: Memory = Memory()
    story: bool = False
    #: The scene's time, unless that wasn't noted.
    minutes: NonNegativeInt | None = None
    hazards: Hazards = ()
    props: Props = ()
    clocks: Clocks = ()
    #: How many of the scene's wrecks there were already.
    wrecks: NonNegativeInt = 0


class Place(Model):
    """Where a character who is elsewhere will stand, with what the scene says of them."""

    name: Name
    side: Name
    zone: ZoneId | None = None
    hidden: bool = False
    reserve: Label = ""
    aspects: tuple[Placed, ...] = ()
    #: The minions that will be attached to them, and the scene's aim if it names them.
    followers: tuple[FighterId, ...] = ()
    aim: Aim | None = None
    #: The key of a removed sheet that was written for this place, until the GM has chosen.
    other_sheet: NonNegativeInt = 0


class Away(Model):
    """Someone who was removed or sent off stage. They stay stored in the scene that they left."""

    sheet: Sheet
    key: NonNegativeInt = 0
    is_removed: bool = True
    #: For a mount, the key of the rider with whom it left.
    rider: NonNegativeInt = 0
    #: The place of the step with which they left.
    left_at: NonNegativeInt = 0


class Arrival(Model):
    """A character's coming. Each leads back to the one before, so a player's chronicle goes on."""

    character: Id
    #: Later arrivals have higher keys.
    key: NonNegativeInt
    is_a_players: bool
    #: If they had been here before, the place of the last step that they missed.
    after: NonNegativeInt = 0
    #: The place of the step with which they came, or 0 if that wasn't noted.
    came_at: NonNegativeInt = 0
    #: None if that scene was closed to them.
    came_from: NonNegativeInt | None = None
    left_at: NonNegativeInt = 0


class Options(Model):
    #: W-11: −1 to a bow shot at range 3 or more.
    long_shots: Public[bool] = True
    #: EB-29: each scene, the GM's pool is one point for each player's fighter. A scenario
    #: that says nothing of it has it on, unless it gives the pool.
    gm_pool_by_players: Public[bool] = False
    #: The window shows the chances before each roll.
    show_odds: Public[bool] = True
    #: How many links away the players' fighters see. 0 is no fog.
    fog: Public[Sight] = 0
    house: Public[HouseRules] = HouseRules()


class State(Model):
    title: Public[Label] = ""
    options: Public[Options] = Options()
    map: Public[ZoneMap] = ZoneMap()
    #: In the order in which they joined.
    fighters: Public[Annotated[dict[FighterId, Fighter], Field(max_length=MOST_FIGHTERS)]] = Field(
        default_factory=dict
    )
    aspects: Public[tuple[Placed, ...]] = ()
    #: What the GM has drawn over the map for everyone, the latest last.
    sketch: Public[tuple[Stroke, ...]] = ()
    hazards: Public[Hazards] = ()
    props: Public[Props] = ()
    clocks: Public[Clocks] = ()
    #: G-6: the ids of the hazards that the GM may still spread this round.
    may_spread: tuple[str, ...] = ()
    wrecks: tuple[Wreck, ...] = ()
    aim: Aim | None = None
    gm_fate_points: Public[FatePoints] = 0
    round: Public[int] = 1
    #: A round that has begun for the players while someone unseen had yet to act in the last.
    round_shown: NonNegativeInt = 0
    turn: Public[FighterId | None] = None
    #: EB-8: those who were about to act when someone stepped in, the latest last.
    interrupted: tuple[FighterId, ...] = ()
    pending: Public[Hit | None] = None
    #: Hits that landed together with that one, and wait behind it.
    next_hits: tuple[Hit, ...] = ()
    #: The rolls that must be made once no hit waits, the first one first.
    threats: Public[tuple[Threat, ...]] = ()
    parry: Public[Parry | None] = None
    #: None until someone has acted or waited.
    opening: Public[Opening | None] = None
    #: What the last roll and those beside it cost in fate points, by fighter; "" is the GM's pool.
    last_paid: dict[Annotated[str, FIGHTER], int] = Field(default_factory=dict)
    memory: Memory = Memory()
    #: The ids of the aspects that the GM has compelled, until their players answer.
    compels: Public[tuple[AspectId, ...]] = ()
    #: For those that are a zone's or the scene's, whose player is asked.
    compelled: Public[dict[AspectId, FighterId]] = Field(default_factory=dict)
    #: What each of those would make them do.
    terms: Public[dict[AspectId, Label]] = Field(default_factory=dict)

    #: W-32: it is a scene of talk, until someone takes a turn.
    story: Public[bool] = False
    #: An image's id in the game file.
    picture: Public[Id | None] = None
    calls: Public[tuple[Call, ...]] = ()
    aftermath: Public[Aftermath | None] = None

    # This scene's part of the campaign.

    #: How things stood when play first began here. None while the scene is unplayed.
    prepared: Opening | None = None
    #: By characters' ids: who is awaited, and where those who have left stood before play.
    places: dict[str, Place] = Field(default_factory=dict)
    departed: dict[str, Place] = Field(default_factory=dict)
    away: tuple[Away, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    #: W-35: the time here, from the start of the campaign.
    minutes: NonNegativeInt = 0
    #: By id, the number under which each one's notes are kept. It is never given twice.
    fighter_keys: dict[FighterId, int] = Field(default_factory=dict)
    zone_keys: dict[str, int] = Field(default_factory=dict)
    #: Names that have been changed here, each with the id of its subject's note.
    former_names: dict[str, str] = Field(default_factory=dict)
    #: It is no scene, but the sheet alone of a player whose scene is closed to them.
    is_closed: Public[bool] = False
    #: It is closed, and that sheet is one that the GM has yet to accept.
    is_unfinished: Public[bool] = False
    #: The seats whose elves were accepted here. Undo takes one out, and it is unfinished again.
    accepted: tuple[str, ...] = ()

    @property
    def is_talk(self) -> bool:
        """A scene with no map is one too, until its fight begins."""
        return self.story or not (self.map.zones or self.begun)

    @property
    def begun(self) -> bool:
        return self.opening is not None

    @property
    def is_being_prepared(self) -> bool:
        """Nothing has been played here. Talk needs no roll, so it begins when a player comes."""
        if self.begun or self.prepared:
            return False
        return not (self.story and any(fighter.player for fighter in self.fighters.values()))

    @property
    def threat(self) -> Threat | None:
        """The one that is to be resisted just now."""
        return self.threats[0] if self.threats and not self.pending else None

    @property
    def waiting_for(self) -> Hit | Threat | None:
        """Nobody takes a turn until its target has answered it."""
        return self.pending or self.threat

    @property
    def standing(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if not (each.out or each.reserve)]

    @property
    def actor(self) -> Fighter | None:
        return self.fighters.get(self.turn or "")

    def fighter(self, fighter_id: str) -> Fighter:
        """Raises RuleError if there is none."""
        found = self.fighters.get(fighter_id)
        if found is None:
            unknown = _("There is no fighter “{id}”.", id=fighter_id)
            raise RuleError(unknown + suggestion(fighter_id, self.fighters))
        return found

    def hazard(self, id: str) -> Hazard:
        return item_with(self.hazards, id, _("There is no hazard “{id}”.", id=id))

    def prop(self, id: str) -> Prop:
        return item_with(self.props, id, _("There is no prop “{id}”.", id=id))

    def clock(self, id: str) -> Clock:
        return item_with(self.clocks, id, _("There is no clock “{id}”.", id=id))

    def zone_of(self, fighter: Fighter) -> Zone:
        if fighter.zone is None:
            raise RuleError(
                _("{name} is not on the map yet. Draw a zone first.", name=fighter.name)
            )
        return self.map.zone(fighter.zone)

    def changing(self, fighter_id: str, /, **changes: object) -> "State":
        """The state with these fields of one fighter changed."""
        changed = self.fighter(fighter_id).but(**changes)
        return self.but(fighters=self.fighters | {fighter_id: changed})

    def changing_anyone(self, id: str, /, **changes: object) -> "State":
        """`changing`, also for one who is off stage."""
        if id in self.fighters:
            return self.changing(id, **changes)
        away = (a.but(sheet=a.sheet.but(**changes)) if a.sheet.id == id else a for a in self.away)
        return self.but(away=tuple(away))

    def changing_all(self, **changes: object) -> "State":
        return self.but(fighters={key: f.but(**changes) for key, f in self.fighters.items()})
