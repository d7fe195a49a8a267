"""The figures that are Bosque's own and not the game's. The GM can change every one."""

from typing import Annotated

from pydantic import Field

from bosque import Model
from bosque.audience import Public
from bosque.model import AS_TYPED
from maps.editing.slopes import Climbing
from rules.espiritu.character.sheet import Small
from rules.espiritu.character.skills import Rank, Skill
from rules.espiritu.model.ground import ClockSize
from rules.espiritu.translation import N_, _

HOUR = 60
DAY = 24 * HOUR
Length = Annotated[int, Field(ge=1, le=999), AS_TYPED]


class HouseRules(Model):
    #: W-7. Nor can they take total defence out of turn.
    surprised_act_last: Public[bool] = True
    #: W-12. Otherwise only the worst of cover, light and distance counts.
    bow_penalties_add_up: Public[bool] = True
    #: W-20: added to a group's quality for the turn order.
    minion_initiative: Public[Rank] = 0
    #: W-20: minions' rank outside their kind of conflict.
    minion_other_skills: Public[Rank] = 0
    #: W-23.
    pony_speed: Public[Small] = 1
    horse_speed: Public[Small] = 2
    steed_speed: Public[Small] = 3
    mounting_penalty: Public[Rank] = -1
    #: G-1: the barrier that the editor gives a border, for each level.
    climb_up: Public[Small] = Climbing.up
    climb_down: Public[Small] = Climbing.down
    steps_up: Public[Small] = Climbing.steps_up
    steps_down: Public[Small] = Climbing.steps_down
    #: W-26.
    first_aid_removes_mild: Public[bool] = True
    shifts_to_remove_mild: Public[Annotated[int, Field(ge=1, le=9), AS_TYPED]] = 3
    treated_moderate_goes: Public[bool] = True
    #: W-28.
    mental_attacks: Public[tuple[Skill, ...]] = ("intimidacion", "intriga", "socializar")
    mental_defence: Public[Skill] = "voluntad"
    #: W-31.
    spell_range: Public[Small] = 2
    spell_defence: Public[Skill] = "atletismo"
    mental_spell_defence: Public[Skill] = "voluntad"
    #: W-35: how long each rest is.
    minutes_of_rest: Public[Length] = 10
    hours_of_rest: Public[Length] = 2
    days_of_rest: Public[Length] = 3
    weeks_of_rest: Public[Length] = 2
    days_a_season: Public[Length] = 91
    #: W-36: a skill point raises no skill past it.
    highest_skill: Public[Rank] = 5
    #: G-4.
    shot_from_above: Public[Small] = 1
    #: G-5: the strength of each ready-made hazard.
    fire_strength: Public[Small] = 3
    inferno_strength: Public[Small] = 5
    smoke_strength: Public[Small] = 2
    current_strength: Public[Small] = 2
    thorns_strength: Public[Small] = 1
    dread_strength: Public[Small] = 2
    #: G-8.
    fall_a_level: Public[Small] = 2
    worst_fall: Public[Small] = 8
    soft_landing: Public[Small] = 2
    #: G-9: in shifts.
    push_over_an_edge: Public[Small] = 2
    hold_in_light_cover: Public[Small] = 1
    hold_in_heavy_cover: Public[Small] = 2
    #: G-14.
    chase_length: Public[ClockSize] = 3
    chase_clear_lead: Public[Small] = 3


NAMES = {
    "surprised_act_last": N_("The surprised act last"),
    "bow_penalties_add_up": N_("A shot's penalties add up"),
    "minion_initiative": N_("Minions' initiative: quality plus"),
    "minion_other_skills": N_("Minions' other skills"),
    "pony_speed": N_("A pony's Speed"),
    "horse_speed": N_("A horse's Speed"),
    "steed_speed": N_("An elven steed's Speed"),
    "mounting_penalty": N_("Mounting or dismounting"),
    "climb_up": N_("Barrier for each level up"),
    "climb_down": N_("Barrier for each level down"),
    "steps_up": N_("The same up a ladder or stair"),
    "steps_down": N_("The same down a ladder or stair"),
    "first_aid_removes_mild": N_("First aid can remove a mild consequence"),
    "shifts_to_remove_mild": N_("The shifts that it takes"),
    "treated_moderate_goes": N_("A treated moderate one goes at once"),
    "mental_attacks": N_("Mental attacks"),
    "mental_defence": N_("Mental defence"),
    "spell_range": N_("A spell's usual range"),
    "spell_defence": N_("Against a spell"),
    "mental_spell_defence": N_("Against a mental spell"),
    "minutes_of_rest": N_("A rest of minutes, in minutes"),
    "hours_of_rest": N_("A rest of hours, in hours"),
    "days_of_rest": N_("A rest of days, in days"),
    "weeks_of_rest": N_("A rest of weeks, in weeks"),
    "days_a_season": N_("Days in a season"),
    "highest_skill": N_("A skill point raises a skill up to"),
    "shot_from_above": N_("A shot at a lower level"),
    "fire_strength": N_("A fire's strength"),
    "inferno_strength": N_("An inferno's strength"),
    "smoke_strength": N_("Smoke's strength"),
    "current_strength": N_("A current's strength"),
    "thorns_strength": N_("Thorns' strength"),
    "dread_strength": N_("Dread's strength"),
    "fall_a_level": N_("A fall, for each level"),
    "worst_fall": N_("A fall, at most"),
    "soft_landing": N_("Water, marsh and snow take off"),
    "push_over_an_edge": N_("Shifts to push over an edge"),
    "hold_in_light_cover": N_("More shifts with light cover to hold"),
    "hold_in_heavy_cover": N_("More shifts with heavy cover to hold"),
    "chase_length": N_("Segments in a chase"),
    "chase_clear_lead": N_("The lead that marks two segments"),
}


def house_rule_names() -> dict[str, str]:
    """By their fields, in the order to show them."""
    return {field: _(name) for field, name in NAMES.items()}
