"""The icon, the key and the label of the prompt's options, by their ids. Each is optional."""

from dataclasses import replace

from ui import theme
from ui.espiritu.translation import N_, _
from ui.widgets import SEPARATOR, Item

ICONS = {
    "attack": "sword",
    "weapon": "sword",
    "run": "run-fast",
    "block": "shield-account",
    "manoeuvre": "lightbulb-on",
    "total_defence": "shield",
    "defend": "shield",
    "fog_switch": "weather-fog",
    "wait": "timer-sand",
    "pass": "skip-next",
    "first_aid": "medical-bag",
    "spell": "auto-fix",
    "skill_roll": "dice-multiple",
    "shoot_instead": "bow-arrow",
    "run_instead": "run-fast",
    "goal": "map-marker",
    "patient": "medical-bag",
    "healer": "medical-bag",
    "which_spell": "auto-fix",
    "mental_attack": "head-flash",
    "target": "target",
    "holder": "target",
    "defence": "shield-outline",
    "guarded": "shield-account",
    "step": "shoe-print",
    "rulings": "gavel",
    "concede": "flag",
    "accept": "check",
    "refuse": "close",
    "boost": "star-four-points",
    "reroll": "dice-multiple",
    "roll": "dice-multiple",
    "ambush": "eye-off",
    "compel": "star-four-points",
    "attach": "link-variant",
    "give_turn": "play",
    "deal": "flash",
    "take_out": "skull",
    "to_reserve": "account-clock",
    "bring_back": "heart",
    "rest": "sleep",
    "duplicate": "content-copy",
    "remove": "trash-can-outline",
    "party_roll": "account-group",
    "call": "cellphone",
    "ask": "cellphone",
    "start_fight": "sword-cross",
    "start_talk": "forum-outline",
    "end_scene": "flag-checkered",
    "jump": "arrow-down-bold",
    "props": "hand-back-right",
    "deed": "hand-back-right",
    "area": "map-marker",
    "towards": "clock-outline",
    "push": "arrow-collapse-right",
    "alight": "fire",
    "hazard": "alert-outline",
    "strike": "flash",
    "collapse": "arrow-collapse-down",
    "cut": "content-cut",
    "cut_link": "content-cut",
    "chase": "run-fast",
    "exchange": "run-fast",
    "set_off": "play",
    "resist": "shield-outline",
    "resist_all": "dice-multiple",
    "spare": "gavel",
    "grant": "stairs-up",
    "grow": "stairs-up",
    **dict.fromkeys(["use", "interfere", "stunts", "defence_stunts"], "star-circle-outline"),
}
#: Each move's key, with what the page of shortcuts says of it.
MOVE_KEYS = {
    "attack": ("A", N_("Attack; again for the next foe")),
    "with": ("W", N_("Blade or bow")),
    "run": ("R", N_("Run")),
    "block": ("B", N_("Block")),
    "manoeuvre": ("M", N_("Manoeuvre")),
    "total_defence": ("D", N_("Total defence")),
    "wait": ("E", N_("Wait")),
    "pass": ("P", N_("Pass")),
    "skill_roll": ("T", N_("Any other skill roll")),
    "first_aid": ("H", N_("First aid")),
    "spell": ("Z", N_("Cast a spell")),
    "resist_all": ("Shift+Return", N_("All the GM's fighters resist")),
}
KEYS = {
    **{id: key for id, (key, _help) in MOVE_KEYS.items()},
    "shoot_instead": "W",
    "force": "F",
    "start_fight": "C",
    "concede": "C",
    "accept": "A",
    "refuse": "R",
}
#: Under Adjust, these choices would else have only their value for a name.
LABELS = {
    "target": N_("Target: {value}"),
    "weapon": N_("Weapon: {value}"),
    "holder": N_("Target: {value}"),
    "patient": N_("Target: {value}"),
    "goal": N_("Destination: {value}"),
    "area": N_("Zone: {value}"),
    "step": N_("Step: {value}"),
    "skill": N_("Skill: {value}"),
    "effect": N_("Effect: {value}"),
    "guarded": N_("Guarding: {value}"),
}
STANDING_OUT = ("force", "use", "interfere")
INKS = {"plain": theme.TEXT, "quiet": theme.DIM, "notice": theme.ACCENT, "harm": theme.HARM_TEXT}


def dressed(item: Item) -> Item:
    if item is SEPARATOR:
        return item
    kind = item.id.partition(".")[0]
    has_a_key = kind in KEYS and not (kind == "with" and item.on)
    return replace(
        item,
        icon=ICONS.get(kind, ""),
        keys=(KEYS[kind],) if has_a_key else (),
        colour=theme.ACCENT if kind in STANDING_OUT else "",
    )


def labelled(item: Item) -> Item:
    has_a_value = item.id in LABELS and item.on is not False
    return replace(item, text=_(LABELS[item.id], value=item.text)) if has_a_value else item


def numbered(items: list[Item]) -> list[Item]:
    """The first nine that have no key of their own get a digit."""
    digits = iter("123456789")
    return [item if item.keys else replace(item, keys=tuple(next(digits, ""))) for item in items]
