"""Short ways to set a scene and play it."""

import pytest

from bosque import RuleError, Table

ASPECTS = [
    "none-of-us-is-as-great-as-all-of-us",
    "dig-two-graves",
    "nail-and-hammer",
    "a-fan-cannot-clear-fog",
]
CLAN = {"name": "Ishi", "daimyo": "ambitious", "virtue": "prowess", "aspects": ASPECTS}


def samurai(who, prowess=3, **more):
    virtues = {"beauty": 3, "courage": 3, "cunning": 3, "prowess": prowess}
    known = [{"name": "Steady"}]
    return {
        "id": who,
        "name": who.upper(),
        "player": True,
        "virtues": virtues,
        "reputations": known,
    } | more


class Story:
    def __init__(self, *characters, **more):
        self.table = Table.new(
            {"game": "blood-honor", "clan": CLAN, "characters": characters} | more, seed=1
        )

    def __getitem__(self, who):
        return self.table.state.characters[who]

    @property
    def state(self):
        return self.table.state

    @property
    def honour(self):
        return self.state.honour

    @property
    def risk(self):
        return self.state.risk

    @property
    def pools(self):
        return self.table.view()["pools"]

    @property
    def kept(self):
        return [entrant.kept for entrant in self.risk.entrants]

    def injuries(self, who):
        return [injury.rank for injury in self[who].injuries]

    def do(self, type, dice=None, **fields):
        return self.table.do({"type": type, **fields}, dice)

    def refuses(self, why, type, **fields):
        with pytest.raises(RuleError, match=why):
            self.do(type, **fields)

    def declare(self, kind, who, **fields):
        self.do("declare", kind=kind, who=list(who), **fields)

    def gather(self, who, **sources):
        self.do("gather", who=who, sources=sources)

    def reveal(self, **stakes):
        """Each roller's wagers and faces. The GM's dice make the pool fit them."""
        for who, (wagers, faces) in stakes.items():
            sources = self.risk.entrant(who).sources.model_dump()
            sources["extra"] += wagers + len(faces) - self.pools[who]
            self.gather(who, **sources)
            self.do("wager", who=who, wagers=wagers)
        self.do("reveal", [face for who in self.risk.ids for face in stakes.get(who, (0, []))[1]])

    def roll(self, kind, **stakes):
        self.declare(kind, stakes)
        self.reveal(**stakes)
