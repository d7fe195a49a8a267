"""Taking the copies that are nobody's present sheet out of a scene. All ids here are old ones."""

from collections.abc import Collection

from bosque.model import Json
from rules.espiritu.migration.renaming import is_borne_by


def without(state: Json, ids: Collection[str]) -> Json:
    """The state without these fighters, and with nothing left that names them."""
    if not ids:
        return state

    def names_none(thing: Json | None, *fields: str) -> bool:
        return thing is not None and all(thing.get(name) not in ids for name in fields)

    def is_anothers(aspect_id: str) -> bool:
        return not any(is_borne_by(aspect_id, id) for id in ids)

    hit = state["pending"] if names_none(state["pending"], "target") else None
    if hit and hit["attacker"] in ids:
        hit = hit | {"attacker": None}
    changes: Json = {
        "fighters": {id: _parted(f, ids) for id, f in state["fighters"].items() if id not in ids},
        "aspects": [each for each in state["aspects"] if names_none(each, "fighter")],
        "aim": state["aim"] if names_none(state.get("aim"), "fighter") else None,
        "interrupted": [id for id in state["interrupted"] if id not in ids],
        "pending": hit,
        "parry": state["parry"] if names_none(state["parry"], "defender", "attacker") else None,
        "last_paid": {id: paid for id, paid in state["last_paid"].items() if id not in ids},
        "compels": list(filter(is_anothers, state.get("compels", ()))),
        "terms": {id: terms for id, terms in state.get("terms", {}).items() if is_anothers(id)},
        "calls": [each for each in state.get("calls", ()) if names_none(each, "fighter", "target")],
    }
    left: Json = state | changes
    turn = left["fighters"].get(left["turn"])
    has_lost_its_hit = state["pending"] and not hit and turn and turn["status"] == "done"
    return _with_the_turn_passed_on(left) if left["turn"] in ids or has_lost_its_hit else left


def _parted(fighter: Json, ids: Collection[str]) -> Json:
    if fighter["leader"] in ids:
        fighter = fighter | {"leader": None}
    if fighter["mount"] and fighter["mount"].get("sheet") in ids:
        fighter = fighter | {"mount": fighter["mount"] | {"sheet": None}}
    if fighter["block"] and fighter["block"]["protect"] in ids:
        fighter = fighter | {"block": None}
    return fighter


def _with_the_turn_passed_on(state: Json) -> Json:
    """EB-7, but for stunts, whose effects are in a library that may have changed."""
    able = [each for each in state["fighters"].values() if not (each["out"] or each["reserve"])]
    ridden = {each["mount"].get("sheet") for each in able if each["mount"] and each["mounted"]}
    able = [each for each in able if not each["leader"] and each["id"] not in ridden]
    if not able:
        return state | {"turn": None}
    to_act = [each for each in able if each["status"] != "done"]
    if not to_act:
        ready = {"status": "ready", "has_waited": False, "surprised": False}
        fighters = {id: fighter | ready for id, fighter in state["fighters"].items()}
        state = state | {"fighters": fighters, "round": state["round"] + 1}
    id = max(to_act or able, key=_precedence)["id"]
    if state["interrupted"] and to_act:
        still_to_act = {each["id"] for each in to_act}
        id = next((each for each in reversed(state["interrupted"]) if each in still_to_act), id)
    actor = state["fighters"][id] | {"status": "ready"}
    for stance in ("total_defence", "block"):
        if actor[stance] and actor[stance]["round"] < state["round"]:
            actor[stance] = None
    return state | {
        "fighters": state["fighters"] | {id: actor},
        "turn": id,
        "interrupted": [each for each in state["interrupted"] if each != id],
    }


def _precedence(fighter: Json) -> tuple[bool, int, int]:
    skills, quality = fighter["skills"], fighter["minions"]["quality"] if fighter["minions"] else 0
    return fighter["status"] != "waiting", skills.get("alerta", quality), skills.get("voluntad", 0)


def place_of(state: Json, opening: Json | None, sheet: Json, *, is_standing: bool) -> Json:
    """Where someone stood before play, with what the scene says of them."""
    id = sheet["id"]
    at_first = opening["fighters"].get(id, sheet) if opening else sheet
    has_its_zone = any(zone["id"] == at_first["zone"] for zone in state["map"]["zones"])
    # Once they are gone, whatever has their id is about someone else.
    aspects = state["aspects"] if is_standing else []
    fighters = state["fighters"] if is_standing else {}
    aim = state.get("aim") if is_standing else None
    return {
        "name": sheet["name"],
        "side": sheet["side"],
        "zone": at_first["zone"] if has_its_zone else None,
        "hidden": at_first["hidden"],
        "reserve": at_first["reserve"],
        "aspects": [each for each in aspects if each["fighter"] == id and each["lasting"]],
        "followers": [other for other, group in fighters.items() if group["leader"] == id],
        "aim": aim if aim and aim["fighter"] == id else None,
        "other_sheet": 0,
    }


def aftermath_of(state: Json, opening: Json) -> Json:
    """How a fight stood when the party left it."""
    covered = {zone["id"] for zone in state["map"]["zones"] if zone["hidden"]}

    def toll(fighter: Json) -> Json:
        before = opening["fighters"][fighter["id"]]
        old = {(slot, taken["name"]) for slot, taken in before["consequences"].items()}
        taken = [(slot, each["name"]) for slot, each in fighter["consequences"].items()]
        # Under fog, it is safer to keep a foe from the players than to guess what they saw.
        may_be_in_the_fog = bool(state["options"].get("fog")) and not fighter["player"]
        return {
            "name": fighter["name"],
            "side": fighter["side"],
            "is_out": fighter["out"],
            "has_conceded": fighter["out"] and fighter.get("has_conceded", False),
            "fate": fighter["fate"],
            "boxes": sum(map(len, fighter["stress"].values())),
            "consequences": [name for slot, name in taken if (slot, name) not in old],
            "spent": before["fate_points"] - fighter["fate_points"],
            "is_secret": fighter["hidden"] or fighter["zone"] in covered or may_be_in_the_fog,
            "is_private": not (fighter["player"] or fighter["shared"]),
        }

    return {
        "rounds": state["round"],
        "tolls": [toll(each) for each in state["fighters"].values() if not each["reserve"]],
        "spent": opening["gm_fate_points"] - state["gm_fate_points"],
    }
