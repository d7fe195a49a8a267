"""A GM who tries every kind of action at any moment, with values that are sound and dangling."""

import json
import random

from bosque import RuleError, Table
from rules.blood_honor.content import lore
from tests.rules.blood_honor.story import CLAN, Story, samurai

HOUSES = ["Kurogane", "Kuroganes", "KUROGANE", "Kurogame", "Tora", "!!", "??"]
WORDS = ["Steady", "steady", "Mud", "dig-two-graves", "La niebla", "!"]
KINDS = [kind for kind in lore.KINDS if kind != "attack"]
DICE = [None, None, None, ["=11"], ["1 1 6"], [6] * 30, [1] * 30]


def opening():
    return Story(
        samurai("a", giri="hatamoto", advantage="lucky", aspects=["dig-two-graves"]),
        samurai("b", giri="yojimbo", advantage="fast-healing", injuries=[{"rank": 2}]),
        samurai("c", giri="onmyoji", prediction="Rain", advantage="born-to-the-sword"),
        samurai("d", player=False, house="Kurogane", giri="kaishaku", tags=["Mud"]),
        samurai("e", player=False, house="Tora", giri="hatamoto"),
        houses={"Kurogane": {"honour": 1, "daimyo": "cruel"}},
    ).table


class Meddler:
    def __init__(self, table, seed):
        self.table, self.chance = table, random.Random(seed)

    def one(self, *choices):
        return self.chance.choice(choices)

    def some(self, choices, most=2):
        return self.chance.sample(list(choices), self.chance.randint(0, min(most, len(choices))))

    def who(self):
        state = self.table.state
        rollers = state.risk.ids * 4 if state.risk else ()
        return self.one(*rollers, *state.characters, *state.characters, "nobody", "A", "a+troops")

    def sheet_edit(self):
        edits = {
            "guarding": self.who(),
            "house": self.one("", *HOUSES),
            "name": self.one("A", "b", "Nobody"),
            "giri": self.one(None, *lore.GIRI),
            "giri_rank": self.one(1, 3, 10),
            "advantage": self.one(None, "lucky", "quick", "style"),
            "injuries": self.one([], [{"rank": 5}], [{"rank": 1}], [{"rank": 1}] * 100),
            "reputations": self.one([], [{"name": "Steady", "rank": 1000, "points": 9}]),
            "virtues": self.one({}, {"prowess": 10}),
            "aspects": self.some(WORDS),
            "tags": self.some(WORDS),
            "troops_lost": self.one(0, 10),
            "used": {"luck": self.one(0, 10)},
            "prediction": self.one("", "Snow"),
        } | {flag: self.one(True, False) for flag in ("dead", "player", "samurai", "surprised")}
        return {key: edits[key] for key in self.some(edits, 3)}

    def sources(self):
        sources = {
            "virtue": self.one("prowess", "courage"),
            "ticked": self.some(["honour", "giri", "prediction", "ground", "intimidation"]),
            "aspect": "dig-two-graves",
            "reputation": "Steady",
            "tags": self.some(WORDS),
            "injuries": {self.who(): self.some([1, 2])},
            "daimyo_tag": self.who(),
            "shared": 1,
            "extra": self.one(-99, 4, 99),
            "free_wagers": self.one(2, 99),
        }
        return {key: sources[key] for key in self.some(sources, 3)}

    def table_edit(self):
        house = {"honour": self.one(0, 2, 1_000_000), "daimyo": self.one(None, *lore.DAIMYOS)}
        edits = {
            "houses": dict.fromkeys(self.some(HOUSES, 3), house),
            "date": {self.one("day", "season", "chapter"): self.one(2, 1_000_000)},
            "tags": self.some(WORDS),
            "gear_dice": self.one(0, 10),
        }
        return {key: edits[key] for key in self.some(edits)}

    def actions(self):
        """The fields of one action of every type."""
        one, who, other, word = self.one, self.who(), self.who(), self.one(*WORDS)
        sheets = self.table.state.characters
        sheet = sheets[who].model_dump(mode="json") if who in sheets else samurai(who)
        weapon, flag, few = one(*lore.WEAPONS), one(True, False), one(0, 1, 2, 5, 99)
        glory = {"reputation": word, "points": one(1, 1, 99), "replace": one(None, "Steady")}
        recruit = {"name": word, "reputation": word, "giri": "karo", "advantage": "quick"}
        recruit["virtues"] = dict(zip(lore.VIRTUES, (4, 3, 3, 2, 2, 0), strict=True))
        recruit["aspects"] = CLAN["aspects"][:3]
        rollers = list(dict.fromkeys(self.who() for _n in range(one(1, 2, 2, 4))))
        plain = "reveal raise_injury pass end_risk offer_draw hold end_mass_murder end_scene"
        return {
            **{type: {} for type in plain.split()},
            **{type: {"who": who} for type in ("roll", "reroll", "pick_victor", "pick_first")},
            **{type: {"text": word} for type in ("narrate", "fact", "detail")},
            "risk": {"pool": one(0, 5), "wagers": one(0, 2), "free_wagers": few},
            "declare": {"kind": one(*KINDS), "who": rollers, "virtue": "prowess"},
            "gathered": {"who": who},
            "claim": {"who": who, "claim": one(None, {"reputation": word, "erase": flag})},
            "gather": {"who": who, "sources": self.sources()},
            "arm": {"who": who, "weapon": weapon},
            "stance": {"who": who, one("on_guard", "surprised"): flag},
            "wager": {"who": who, "wagers": few},
            "aim": {"who": who, "target": other},
            "glory": glory,
            "earn_honour": {"who": who, "conditions": self.some(lore.CONDITIONS, 4)},
            "compel": {"who": who, "obeyed": flag, "aspect": word},
            "lose_honour": {"who": who, "excused": one(True, False, False)},
            "award_glory": {"who": who} | glory,
            "stain": {"who": who, "reputation": word},
            "use": {"who": who, "use": one("luck", "prediction", "truths"), "text": word},
            "outcome": {"struck": self.some([who, other])},
            "hit": {"target": who, "weapon": weapon, "by": one(None, other)},
            "answer": {"choice": one("take", "honour", "troops", "yojimbo", "spare")},
            "finish": {"target": who},
            "yowamushi": {"who": who, "count": 3},
            "guard": {"who": who, "protect": one(None, other)},
            "answer_draw": {"accepted": flag},
            "name_duel": {"name": word, "claims": {who: {"reputation": "Steady", "erase": flag}}},
            "attack": {"target": one(None, who), "force": flag},
            "new_round": {"joining": self.some([who, other])},
            "end_day": {"fast_healing": one({}, {who: 2})},
            "end_season": {"notes": word},
            "new_chapter": {"predictions": one({}, {who: word})},
            "set_clan": {"clan": CLAN | {"daimyo": one(*lore.DAIMYOS), "mood": one(None, "mad")}},
            "add_samurai": {"samurai": recruit},
            "add_character": {
                "character": samurai(one("", "f", who), name="F") | self.sheet_edit()
            },
            "edit_character": {"character": sheet | self.sheet_edit()},
            "remove_character": {"who": who},
            "set_honour": {"honour": one(0, 0, 3, 1_000_000)},
            "set_wagers": {"who": who, "kept": few},
            "set_table": self.table_edit(),
            "draft_clan": {"clan": one(None, {"name": word})},
            "draft_samurai": {"samurai": one(None, {"name": word})},
            "draft_recruit": {"seat": one("new", who), "samurai": one(None, {"name": word})},
            "offer_compel": {"who": who, "aspect": one("", word)},
            "draft_text": {"key": one("fact", "narrate", "nothing"), "text": word},
        }

    def step(self):
        """Half the steps are the players', so that risks reach their later stages."""
        if self.one(True, False):
            options = self.table.options()
            type = self.one(*sorted({option["type"] for option in options}))
            self.table.do(self.one(*(option for option in options if option["type"] == type)))
            return
        actions = self.actions()
        type = self.one(*actions, *["edit_character", "gather", "declare", "set_table"] * 6)
        try:
            self.table.do({"type": type, **actions[type]}, self.one(*DICE))
        except RuleError as error:
            assert str(error)


def check_whole(table):
    """It offers a move, exports, loads again as the same, and restarts."""
    assert table.options()
    exported = json.loads(json.dumps(table.export()))
    assert Table.new(exported).export() == exported
    table.restart()
    assert table.options() and Table.new(table.export()).export() == table.export()
    table.undo()
