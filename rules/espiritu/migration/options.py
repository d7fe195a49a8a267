"""The options as version 1 had them, so that a later change of a default changes no old game."""

from bosque.model import Json

_HOUSE: Json = {
    "bow_penalties_add_up": True,
    "minion_initiative": 0,
    "minion_other_skills": 0,
    "pony_speed": 1,
    "horse_speed": 2,
    "steed_speed": 3,
    "mounting_penalty": -1,
    "first_aid_removes_mild": True,
    "treated_moderate_goes": True,
    "mental_attacks": ["intimidacion", "intriga", "socializar"],
    "mental_defence": "voluntad",
    "spell_range": 2,
    "spell_defence": "atletismo",
    "mental_spell_defence": "voluntad",
    "minutes_of_rest": 10,
    "hours_of_rest": 2,
    "days_of_rest": 3,
    "weeks_of_rest": 2,
    "days_a_season": 91,
    "highest_skill": 5,
}
_OPTIONS: Json = {"long_shots": False, "gm_pool_by_players": False, "show_odds": True, "fog": 0}


def house_rules_in(state: Json) -> Json:
    house: Json = state["options"].get("house", {})
    return _HOUSE | house


def options_to_store(state: Json) -> Json:
    """The house rules are the campaign's, so a scene stores the usual ones."""
    options: Json = state["options"]
    return _OPTIONS | options | {"house": _HOUSE}
