"""Everything that can change a game. docs/blood-honor-data.md lists them for scripts."""

from typing import Annotated, Literal

from pydantic import Field

from bosque import Action
from bosque.model import AS_TYPED, Id, Label, Name, Prose
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import (
    Character,
    CharacterId,
    Clan,
    Count,
    House,
    Keyed,
    Listed,
    Rank,
    Recruit,
)
from rules.blood_honor.model.state import MOST_ROLLERS, Claim, Date, Fact, Several, Sources

Points = Annotated[int, Field(ge=1, le=99), AS_TYPED]


class InRisk(Action):
    """An action that is played in one of the open risks, or that goes on from one."""

    #: The risk's number. Left out, it is the newest, and 0 is outside them all.
    risk: Count | None = None


class QuickRisk(Action):
    """A risk with no character. The pool includes the wagers."""

    type: Literal["risk"] = "risk"
    pool: Several
    wagers: Several = 0
    free_wagers: Several = 0


class Declare(InRisk):
    """The attacker or the challenger comes first in `who`."""

    type: Literal["declare"] = "declare"
    kind: lore.Kind
    who: Annotated[tuple[Id, ...], Field(min_length=1, max_length=MOST_ROLLERS)]
    virtue: lore.Virtue | None = None
    about: Label = ""


class Gather(InRisk):
    type: Literal["gather"] = "gather"
    who: Id
    sources: Sources


class FinishGathering(InRisk):
    """A duellist's pool is complete, until either pool changes."""

    type: Literal["gathered"] = "gathered"
    who: Id


class Arm(InRisk):
    type: Literal["arm"] = "arm"
    who: Id
    weapon: lore.Weapon


class Stance(Action):
    type: Literal["stance"] = "stance"
    who: Id
    on_guard: bool | None = None
    surprised: bool | None = None


class Wager(InRisk):
    type: Literal["wager"] = "wager"
    who: Id
    wagers: Several


class Aim(InRisk):
    type: Literal["aim"] = "aim"
    who: Id
    target: Id


class RollSecretly(InRisk):
    type: Literal["roll"] = "roll"
    who: Id


class Reroll(InRisk):
    type: Literal["reroll"] = "reroll"
    who: Id


class Reveal(InRisk):
    type: Literal["reveal"] = "reveal"


class PickVictor(InRisk):
    """Breaks a tie, or overrules the dice."""

    type: Literal["pick_victor"] = "pick_victor"
    who: Id


class PickFirst(InRisk):
    type: Literal["pick_first"] = "pick_first"
    who: Id


class Narrate(InRisk):
    type: Literal["narrate"] = "narrate"
    text: Annotated[Prose, Field(min_length=1)]
    #: The samurai whose player tells it.
    who: Id | None = None


class AddFact(InRisk):
    type: Literal["fact"] = "fact"
    text: Prose = ""


class RaiseInjury(InRisk):
    type: Literal["raise_injury"] = "raise_injury"


class TakeGlory(InRisk):
    """Two wagers a point. A name that the samurai lacks starts a Reputation."""

    type: Literal["glory"] = "glory"
    reputation: Name
    points: Points = 1
    replace: Name | None = None


class Pass(InRisk):
    type: Literal["pass"] = "pass"


class EndRisk(InRisk):
    type: Literal["end_risk"] = "end_risk"


class EarnHonour(InRisk):
    type: Literal["earn_honour"] = "earn_honour"
    who: Id
    conditions: Listed[lore.Condition]


class Compel(Action):
    type: Literal["compel"] = "compel"
    who: Id
    obeyed: bool
    aspect: Label = ""
    #: Spend Beyond Reproach on the loss.
    excused: bool = False


class OfferCompel(Action):
    """It waits for the player's `compel`. With no Aspect, the offer is withdrawn."""

    type: Literal["offer_compel"] = "offer_compel"
    who: Id
    aspect: Label = ""


class LoseHonour(Action):
    type: Literal["lose_honour"] = "lose_honour"
    who: Id
    reason: Annotated[Literal["shame", "refused-danger"], lore.AS_KEYWORD] = "shame"
    excused: bool = False


class BuyDetail(Action):
    type: Literal["detail"] = "detail"
    text: Prose = ""
    who: Id | None = None


class AwardGlory(Action):
    type: Literal["award_glory"] = "award_glory"
    who: Id
    reputation: Name
    points: Points = 1
    replace: Name | None = None


class Stain(Action):
    type: Literal["stain"] = "stain"
    who: Id
    reputation: Name


class UseAbility(Action):
    type: Literal["use"] = "use"
    who: Id
    use: lore.Use
    text: Prose = ""


class Decide(InRisk):
    """The outcome of a strike, a duel or an attack: nobody is hit, or one, or both."""

    type: Literal["outcome"] = "outcome"
    struck: Listed[Id] = ()


class Hit(InRisk):
    """A blow that the story deals, outside a strike."""

    type: Literal["hit"] = "hit"
    target: Id
    weapon: lore.Weapon
    by: Id | None = None


class Answer(InRisk):
    """`by` is the Yojimbo, or the leader of the troops. "spare" is the GM's ruling."""

    type: Literal["answer"] = "answer"
    choice: Annotated[Literal["take", "honour", "troops", "yojimbo", "spare"], lore.AS_KEYWORD]
    by: Id | None = None


class Finish(Action):
    type: Literal["finish"] = "finish"
    target: Id


class KillYowamushi(Action):
    type: Literal["yowamushi"] = "yowamushi"
    who: Id
    count: Points


class Guard(Action):
    type: Literal["guard"] = "guard"
    who: Id
    protect: Id | None = None


class OfferDraw(InRisk):
    type: Literal["offer_draw"] = "offer_draw"


class AnswerDraw(InRisk):
    type: Literal["answer_draw"] = "answer_draw"
    accepted: bool


class ClaimGlory(InRisk):
    """A duellist with no room for the Reputation chooses. With no `claim`, they forgo it."""

    type: Literal["claim"] = "claim"
    who: Id
    claim: Claim | None = None


class NameDuel(InRisk):
    """`claims` overrules what the duellists have chosen."""

    type: Literal["name_duel"] = "name_duel"
    name: Name
    claims: Keyed[Id, Claim] = Field(default_factory=dict)


class NextAttack(InRisk):
    """`force` lets the GM swap a target that still stands."""

    type: Literal["attack"] = "attack"
    target: Id | None = None
    force: bool = False


class HoldAttack(InRisk):
    type: Literal["hold"] = "hold"


class NewRound(InRisk):
    type: Literal["new_round"] = "new_round"
    joining: Listed[Id] = ()


class EndMassMurder(InRisk):
    type: Literal["end_mass_murder"] = "end_mass_murder"


class EndScene(InRisk):
    type: Literal["end_scene"] = "end_scene"


class EndDay(InRisk):
    """`fast_healing` gives the rank of the injury that each fast healer picks."""

    type: Literal["end_day"] = "end_day"
    fast_healing: Keyed[Id, Rank] = Field(default_factory=dict)


class EndSeason(InRisk):
    type: Literal["end_season"] = "end_season"
    notes: Prose = ""


class NewChapter(InRisk):
    type: Literal["new_chapter"] = "new_chapter"
    predictions: Keyed[Id, Prose] = Field(default_factory=dict)


class SetClan(Action):
    type: Literal["set_clan"] = "set_clan"
    clan: Clan


class AddSamurai(Action):
    type: Literal["add_samurai"] = "add_samurai"
    samurai: Recruit


class AddCharacter(Action):
    type: Literal["add_character"] = "add_character"
    character: Character


class EditCharacter(Action):
    type: Literal["edit_character"] = "edit_character"
    character: Character


class RemoveCharacter(Action):
    type: Literal["remove_character"] = "remove_character"
    who: Id


class SetHonour(Action):
    type: Literal["set_honour"] = "set_honour"
    honour: Count


class SetWagers(InRisk):
    """Overrules how many wagers someone holds after the reveal."""

    type: Literal["set_wagers"] = "set_wagers"
    who: Id
    kept: Several


class SetTable(Action):
    """What is left out stays as it is."""

    type: Literal["set_table"] = "set_table"
    title: Label | None = None
    houses: Keyed[Name, House] | None = None
    date: Date | None = None
    tags: Listed[Name] | None = None
    gear_dice: Rank | None = None
    counters: Keyed[Name, Count] | None = None
    notes: Prose | None = None
    facts: Listed[Fact] | None = None
    gm_sees_wagers: bool | None = None


class DraftClan(Action):
    """Keeps a clan that is still being made. With none, the draft is thrown away."""

    type: Literal["draft_clan"] = "draft_clan"
    clan: Clan | None = None


class DraftSamurai(Action):
    type: Literal["draft_samurai"] = "draft_samurai"
    samurai: Recruit | None = None


class DraftRecruit(Action):
    """Keeps a seat for a samurai whom its player is making. With none, the seat goes."""

    type: Literal["draft_recruit"] = "draft_recruit"
    seat: Annotated[CharacterId, Field(min_length=1)]
    samurai: Recruit | None = None


class DraftText(InRisk):
    """`key` is as in `Drafts.texts`."""

    type: Literal["draft_text"] = "draft_text"
    key: Id
    text: Prose = ""


AnyAction = (
    QuickRisk
    | Declare
    | Gather
    | FinishGathering
    | Arm
    | Stance
    | Wager
    | Aim
    | RollSecretly
    | Reroll
    | Reveal
    | PickVictor
    | PickFirst
    | Narrate
    | AddFact
    | RaiseInjury
    | TakeGlory
    | Pass
    | EndRisk
    | EarnHonour
    | Compel
    | OfferCompel
    | LoseHonour
    | BuyDetail
    | AwardGlory
    | Stain
    | UseAbility
    | Decide
    | Hit
    | Answer
    | Finish
    | KillYowamushi
    | Guard
    | OfferDraw
    | AnswerDraw
    | ClaimGlory
    | NameDuel
    | NextAttack
    | HoldAttack
    | NewRound
    | EndMassMurder
    | EndScene
    | EndDay
    | EndSeason
    | NewChapter
    | SetClan
    | AddSamurai
    | AddCharacter
    | EditCharacter
    | RemoveCharacter
    | SetHonour
    | SetWagers
    | SetTable
    | DraftClan
    | DraftSamurai
    | DraftRecruit
    | DraftText
)
