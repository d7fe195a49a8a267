"""The figures that are Bosque's own and not the game's. The GM can change every one."""

from bosque import Model
from rules.espiritu.character.sheet import Small
from rules.espiritu.character.skills import Rank, Skill


class HouseRules(Model):
    #: W-12. Otherwise only the worst of cover, light and distance counts.
    bow_penalties_add_up: bool = True
    #: W-20: added to a group's quality for the turn order.
    minion_initiative: Rank = 0
    #: W-20: minions' rank outside their kind of conflict.
    minion_other_skills: Rank = 0
    #: W-23.
    pony_speed: Small = 1
    horse_speed: Small = 2
    steed_speed: Small = 3
    mounting_penalty: Rank = -1
    #: W-26.
    first_aid_removes_mild: bool = True
    treated_moderate_goes: bool = True
    #: W-28.
    mental_attacks: tuple[Skill, ...] = ("intimidacion", "intriga", "socializar")
    mental_defence: Skill = "voluntad"
    #: W-31.
    spell_range: Small = 2
    spell_defence: Skill = "atletismo"
    mental_spell_defence: Skill = "voluntad"
