"""Every action of the game. docs/espiritu-data.md describes them."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bosque import Action, Model
from bosque.model import AS_TYPED, Id, Json, Label, Name, Prose
from maps.edits import AnyMapEdit
from maps.model import Cover, Light, ZoneId
from rules.espiritu.campaign.records import Count, Evening, Page, Seats
from rules.espiritu.character.sheet import Box, Fate, FatePoints, GrowthKind, Milestone, Sheet
from rules.espiritu.character.skills import Skill
from rules.espiritu.gm.house_rules import HouseRules
from rules.espiritu.harm.tracks import Slot, Track
from rules.espiritu.ids import AspectId, FighterId
from rules.espiritu.state import MOST_FIGHTERS, Aim, Placed, Sight
from rules.espiritu.story.records import Call, Modifier

LONGEST_LINE = 2000

Tags = Annotated[tuple[AspectId, ...], Field(max_length=50)]
StuntKeys = Annotated[tuple[str, ...], Field(max_length=50)]
Boost = Annotated[int, Field(ge=0, le=20), AS_TYPED]
RestLength = Literal["minutes", "hours", "days", "weeks"]


class Move(Action):
    #: EB-40: do it even though the rules refuse.
    force: bool = False
    #: The seat that made it. It goes ahead of any hidden fighter's turn, and by known ways.
    by: FighterId | None = None


class Stepping(Move):
    """A turn's action that may come with a step (EB-11)."""

    step: ZoneId | None = None
    step_after: ZoneId | None = None
    #: W-23: mount or dismount first, in place of a step.
    mounting: bool = False

    @property
    def has_step(self) -> bool:
        return bool(self.step or self.step_after)


class Reroll(Model):
    aspect: AspectId
    #: It is the opponent who rolls again.
    defence: bool = False


class Rolling(Move):
    #: W-16: fate points spent for +1 each, and aspects invoked to roll again.
    boost: Boost = 0
    rerolls: Annotated[tuple[Reroll, ...], Field(max_length=20)] = ()
    #: W-13: the stunts that the GM says fit.
    stunts: StuntKeys = ()
    #: W-3.
    limited_by: Skill | None = None
    complemented_by: Skill | None = None
    tags: Tags = ()
    modifier: Modifier = 0
    #: EB-40: give or deny the critical bonus.
    critical: bool | None = None


class Opposed(Rolling, Stepping):
    target: FighterId | None = None
    defence: Skill | None = None
    defence_tags: Tags = ()
    defence_modifier: Modifier = 0
    defence_boost: Boost = 0
    defence_stunts: StuntKeys = ()
    #: W-31: it sets the skill, the range and the opposition.
    spell: Name | None = None
    #: EB-40: who has the gear edge, in place of EB-21.
    gear_edge: Literal["actor", "opponent", "nobody"] | None = None


# A turn's actions


class Attack(Opposed):
    type: Literal["attack"] = "attack"
    target: FighterId = Field()
    skill: Skill | None = None
    #: W-12: in place of those of the target's zone.
    cover: Cover | None = None
    light: Light | None = None


class AttackObject(Rolling, Stepping):
    type: Literal["attack_object"] = "attack_object"
    guard: FighterId
    skill: Literal["combate", "arco"]


class Run(Rolling):
    type: Literal["run"] = "run"
    to: ZoneId


class Guard(Rolling, Stepping):
    type: Literal["block"] = "block"
    protect: FighterId | None = None
    object: Name | None = None
    link: ZoneId | None = None
    skill: Skill = "combate"
    spell: Name | None = None


class Manoeuvre(Opposed):
    type: Literal["manoeuvre"] = "manoeuvre"
    skill: Skill | None = None
    aspect: Name | None = None
    remove: AspectId | None = None
    push: ZoneId | None = None
    fragile: bool = False
    zone: ZoneId | None = None
    difficulty: Modifier | None = None


class SkillRoll(Opposed):
    """Against a difficulty or, with a target, against their defence."""

    type: Literal["skill_roll"] = "skill_roll"
    skill: Skill
    difficulty: Modifier = 0
    #: Anyone, at any time, and at the cost of no turn. Without it the actor spends theirs.
    fighter: FighterId | None = None
    #: What it is for. That of a GM's character is the GM's, unless it is shared.
    about: Label = ""
    about_shared: bool = False
    #: The GM alone is told of it.
    secret: bool = False


class FirstAid(Rolling, Stepping):
    type: Literal["first_aid"] = "first_aid"
    patient: FighterId
    #: The highest box that the roll reaches, unless this one is within it.
    box: Box | None = None
    mild: bool = False


class Defend(Stepping):
    type: Literal["total_defence"] = "total_defence"
    fighter: FighterId | None = None


class Pass(Stepping):
    type: Literal["pass"] = "pass"


class Wait(Move):
    type: Literal["wait"] = "wait"


class StepIn(Move):
    type: Literal["step_in"] = "step_in"
    fighter: FighterId


# Out of turn


class Ambush(Rolling):
    type: Literal["ambush"] = "ambush"
    fighter: FighterId
    #: Everyone on another side, unless given.
    victims: tuple[FighterId, ...] | None = None


class Extras(Model):
    """What one roller adds to the party's roll."""

    tags: Tags = ()
    boost: Boost = 0
    stunts: StuntKeys = ()
    modifier: Modifier = 0


class PartyRoll(Move):
    type: Literal["party_roll"] = "party_roll"
    skill: Skill
    difficulty: Modifier = 0
    about: Label = ""
    secret: bool = False
    extras: dict[FighterId, Extras] = Field(default_factory=dict)


class Treat(Rolling):
    type: Literal["treat"] = "treat"
    fighter: FighterId
    patient: FighterId
    slot: Slot


class UseStunt(Move):
    type: Literal["use_stunt"] = "use_stunt"
    fighter: FighterId
    stunt: Name
    box: Box | None = None


# Answers to a hit


class Interfere(Rolling):
    type: Literal["interfere"] = "interfere"
    fighter: FighterId
    skill: Skill = "combate"


class TagInDefence(Move):
    """EB-29, for one who can't amend the roll, such as a bot."""

    type: Literal["tag_in_defence"] = "tag_in_defence"
    aspect: AspectId


class Absorb(Move):
    type: Literal["absorb"] = "absorb"
    consequences: dict[Slot, Name] | None = None


class Concede(Move):
    type: Literal["concede"] = "concede"
    accepted: bool
    fate: Fate | None = None
    #: Those that were offered, unless given.
    terms: Label = ""


class OfferConcession(Move):
    """The target's half of EB-32. The attacker answers with `concede`."""

    type: Literal["offer_concession"] = "offer_concession"
    terms: Label = ""


# The scene's course


class EndScene(Move):
    type: Literal["end_scene"] = "end_scene"
    #: The GM's fighters who conceded or were taken out don't come back, whatever their fate.
    beaten_stay_out: bool = True


class Rest(Move):
    type: Literal["rest"] = "rest"
    length: RestLength
    #: Everyone, unless given.
    fighters: tuple[FighterId, ...] | None = None


class Refresh(Move):
    type: Literal["refresh"] = "refresh"


class SetStory(Move):
    type: Literal["set_story"] = "set_story"
    story: bool


class DealHit(Move):
    type: Literal["deal_hit"] = "deal_hit"
    target: FighterId
    shifts: Annotated[int, Field(ge=1, le=999), AS_TYPED]
    track: Track = "physical"


class Edit(Move):
    """Bookkeeping. It is open while a hit waits, and it outlasts an amendment."""


class DecideFate(Edit):
    type: Literal["decide_fate"] = "decide_fate"
    fighter: FighterId
    fate: Fate


class AddFighter(Edit):
    type: Literal["add_fighter"] = "add_fighter"
    fighter: Sheet


class AddFighters(Edit):
    type: Literal["add_fighters"] = "add_fighters"
    fighters: Annotated[tuple[Sheet, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]


class BringIn(Edit):
    type: Literal["bring_in"] = "bring_in"
    reserve: Name
    #: Each to their own zone, unless given.
    zone: ZoneId | None = None


class RevealNewcomers(Edit):
    """All who were hidden as they joined the fight."""

    type: Literal["reveal_newcomers"] = "reveal_newcomers"


class Attach(Edit):
    type: Literal["attach"] = "attach"
    fighter: FighterId
    #: None sets the group loose.
    leader: FighterId | None = None


class Compel(Edit):
    type: Literal["compel"] = "compel"
    aspect: AspectId
    accepted: bool
    #: Those that were offered, unless given.
    terms: Label = ""


class OfferCompel(Edit):
    """It waits for the player's `compel`."""

    type: Literal["offer_compel"] = "offer_compel"
    aspect: AspectId
    withdrawn: bool = False
    terms: Label = ""


class SetSurprised(Edit):
    type: Literal["set_surprised"] = "set_surprised"
    fighter: FighterId
    surprised: bool


class EditFighter(Edit):
    type: Literal["edit_fighter"] = "edit_fighter"
    fighter: FighterId
    #: Fields of the sheet, with their new values.
    changes: Json


class RemoveFighter(Edit):
    type: Literal["remove_fighter"] = "remove_fighter"
    fighter: FighterId


class MoveToken(Edit):
    type: Literal["move_token"] = "move_token"
    fighter: FighterId
    to: ZoneId


class SetBox(Edit):
    type: Literal["set_box"] = "set_box"
    fighter: FighterId
    track: Track = "physical"
    box: Box
    marked: bool


class SetConsequence(Edit):
    type: Literal["set_consequence"] = "set_consequence"
    fighter: FighterId
    severity: Slot
    #: Empty to clear the slot.
    name: Label = ""


class SetFatePoints(Edit):
    type: Literal["set_fate_points"] = "set_fate_points"
    #: The GM's pool, unless given.
    fighter: FighterId | None = None
    points: FatePoints


class SetCritical(Edit):
    type: Literal["set_critical"] = "set_critical"
    fighter: FighterId
    critical: bool


class SetOut(Edit):
    type: Literal["set_out"] = "set_out"
    fighter: FighterId
    out: bool


class GiveTurn(Edit):
    type: Literal["give_turn"] = "give_turn"
    fighter: FighterId


class AddAspect(Edit):
    type: Literal["add_aspect"] = "add_aspect"
    aspect: Placed


class RemoveAspect(Edit):
    type: Literal["remove_aspect"] = "remove_aspect"
    aspect: AspectId


class SetUpTable(Edit):
    type: Literal["set_up_table"] = "set_up_table"
    title: Label | None = None
    long_shots: bool | None = None
    gm_pool_by_players: bool | None = None
    show_odds: bool | None = None
    fog: Sight | None = None
    house: HouseRules | None = None


class SetAim(Edit):
    type: Literal["set_aim"] = "set_aim"
    aim: Aim | None = None


class Rebalance(Edit):
    """More foes or fewer, and better ones or worse."""

    type: Literal["rebalance"] = "rebalance"
    number: Annotated[int, Field(ge=-99, le=99), AS_TYPED] = 0
    quality: Annotated[int, Field(ge=-9, le=9), AS_TYPED] = 0


class ForgetMap(Edit):
    """The players know only what they see now."""

    type: Literal["forget_map"] = "forget_map"


# The story and the campaign


class SetPicture(Edit):
    type: Literal["set_picture"] = "set_picture"
    picture: Id | None = None


class Narrate(Edit):
    type: Literal["narrate"] = "narrate"
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]
    secret: bool = False
    #: If there are any, the GM and these seats alone are told.
    seen_by: Seats = ()


class CallForRolls(Edit):
    type: Literal["call_for_rolls"] = "call_for_rolls"
    calls: Annotated[tuple[Call, ...], Field(max_length=100)] = ()


class Advance(Edit):
    """Its fields are those of the `Growth` that it brings."""

    type: Literal["advance"] = "advance"
    fighter: FighterId
    kind: GrowthKind
    old: Label = ""
    new: Label = ""


class CampaignAction(Move):
    """It reaches beyond one scene's state, so only a table can play it."""


class Send(CampaignAction):
    """To a scene or, with null, off stage. It also brings back one who was removed."""

    type: Literal["send"] = "send"
    to: Count | None
    #: Unless given, the players' characters of this scene, and whoever is awaited where they go.
    characters: Annotated[tuple[Id, ...], Field(max_length=MOST_FIGHTERS)] | None = None
    #: Any other fighters of this scene who go too.
    others: Annotated[tuple[Id, ...], Field(max_length=MOST_FIGHTERS)] = ()


class SetPlace(CampaignAction):
    """A character is awaited in this scene. What is left out stays as it is."""

    type: Literal["set_place"] = "set_place"
    character: Id
    zone: ZoneId | None = None
    side: Name | None = None
    hidden: bool | None = None


class RemovePlace(CampaignAction):
    type: Literal["remove_place"] = "remove_place"
    character: Id


class StandIn(CampaignAction):
    """A fighter of this scene becomes the place of a character."""

    type: Literal["stand_in"] = "stand_in"
    fighter: FighterId
    character: Id


class ChooseSheet(CampaignAction):
    """Between a character's own sheet, and the one that this scene was written with."""

    type: Literal["choose_sheet"] = "choose_sheet"
    character: Id
    use: Literal["cast", "scene"]


class PassTime(CampaignAction):
    type: Literal["pass_time"] = "pass_time"
    minutes: Annotated[int, Field(ge=-(10**8), le=10**8), AS_TYPED]


class NoteEvening(CampaignAction):
    type: Literal["note_evening"] = "note_evening"
    evening: Evening


class Grant(CampaignAction):
    type: Literal["grant"] = "grant"
    milestone: Milestone
    #: Every player's character in the campaign, unless given.
    fighters: tuple[FighterId, ...] | None = None


class WritePage(CampaignAction):
    type: Literal["write_page"] = "write_page"
    id: Id
    page: Page


class WriteAbout(CampaignAction):
    """The GM's note on a fighter, on a zone or, with neither, on the scene.

    Each also has a text for the players, and only that is ever shared.
    """

    type: Literal["write_about"] = "write_about"
    fighter: FighterId | None = None
    zone: ZoneId | None = None
    text: Prose = ""
    #: These words are that text, and the GM's note stays as it is.
    for_players: bool = False
    #: True makes these words that text, and shares it. False takes it back.
    shared: bool | None = None
    seen_by: Seats | None = None


class WriteNotes(CampaignAction):
    """A player's own."""

    type: Literal["write_notes"] = "write_notes"
    fighter: FighterId
    text: Prose


class TellTheGm(CampaignAction):
    """A player's word to the GM alone. It is writing, so undo never takes it."""

    type: Literal["tell_gm"] = "tell_gm"
    fighter: FighterId
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]


class MarkWordRead(CampaignAction):
    type: Literal["mark_word_read"] = "mark_word_read"
    #: Its document's id.
    word: Id


TurnAction = Attack | AttackObject | Run | Guard | Manoeuvre | SkillRoll | FirstAid | Defend | Pass
OutOfTurn = Ambush | Treat | UseStunt | Interfere | PartyRoll
AnyEdit = (
    DecideFate
    | AddFighter
    | AddFighters
    | BringIn
    | RevealNewcomers
    | Attach
    | Compel
    | OfferCompel
    | SetSurprised
    | EditFighter
    | RemoveFighter
    | MoveToken
    | SetBox
    | SetConsequence
    | SetFatePoints
    | SetCritical
    | SetOut
    | GiveTurn
    | AddAspect
    | RemoveAspect
    | SetUpTable
    | ForgetMap
    | SetAim
    | Rebalance
    | SetPicture
    | Narrate
    | CallForRolls
    | Advance
)
AnyCampaignAction = (
    Send
    | SetPlace
    | RemovePlace
    | StandIn
    | ChooseSheet
    | PassTime
    | NoteEvening
    | Grant
    | WritePage
    | WriteAbout
    | WriteNotes
    | TellTheGm
    | MarkWordRead
)
AnyAction = (
    TurnAction
    | OutOfTurn
    | Refresh
    | SetStory
    | Wait
    | StepIn
    | Absorb
    | TagInDefence
    | Concede
    | OfferConcession
    | EndScene
    | Rest
    | DealHit
    | AnyEdit
    | AnyCampaignAction
    | AnyMapEdit
)


_TURN_ACTIONS = frozenset(get_args(TurnAction))


def is_turn_action(action: Action) -> bool:
    """Whether it spends a turn."""
    return type(action) in _TURN_ACTIONS and not (type(action) is SkillRoll and action.fighter)
