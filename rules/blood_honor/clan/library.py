"""Clans and samurai that come ready made, or rolled at random."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from bosque import Dice, Example
from bosque.model import Json
from rules.blood_honor.clan.creation import VIRTUE_RANKS, samurai_mistakes
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Clan, Holding, Recruit
from rules.blood_honor.translation import N_, _, catalogue

T = TypeVar("T")
DraftT = TypeVar("DraftT", Clan, Recruit)

#: A new clan has a holding for each player.
USUAL_PLAYERS = 3

CLAN_NAMES = {
    "Kurokawa": N_("Black river"),
    "Takamine": N_("High peak"),
    "Akaishi": N_("Red stone"),
    "Matsukaze": N_("Wind in the pines"),
    "Fuyuno": N_("Winter field"),
    "Tetsuyama": N_("Iron mountain"),
}
NAMES = {
    "Isamu": N_("Daring"),
    "Makoto": N_("Sincere"),
    "Shizuka": N_("Quiet"),
    "Hayate": N_("Gale"),
    "Tomoe": N_("Whirlpool"),
    "Satoru": N_("Understanding"),
    "Chiyo": N_("A thousand years"),
    "Mamoru": N_("Protector"),
    "Akane": N_("Deep red"),
    "Tadashi": N_("Upright"),
}
REPUTATIONS = (
    N_("Never late"),
    N_("Held the bridge"),
    N_("Forgets no debt"),
    N_("Poet of the rain"),
    N_("Feared by bandits"),
)
PRODUCTS = (N_("Indigo cloth"), N_("Lacquer bowls"), N_("Rice paper"), N_("Temple bells"))
#: The fields of a clan or a recruit that are typed, not picked.
WORDS = (
    "name",
    "meaning",
    "concept",
    "reputation",
    "oath",
    "daimyo_name",
    "meibutsu",
    "colours",
    "crest",
    "truths",
)


def _any(dice: Dice, items: Iterable[T]) -> T:
    return dice.shuffled(list(items))[0]


def random_clan(dice: Dice) -> Clan:
    name = _any(dice, CLAN_NAMES)
    others = dice.shuffled([aspect for aspect in lore.ASPECTS if aspect != lore.FIRST_ASPECT])
    return Clan(
        name=name,
        meaning=_(CLAN_NAMES[name]),
        daimyo=_any(dice, lore.DAIMYOS),
        virtue=_any(dice, lore.VIRTUES),
        holdings=tuple(Holding(kind=_any(dice, lore.HOLDINGS)) for _n in range(USUAL_PLAYERS)),
        aspects=(lore.FIRST_ASPECT, *others[:3]),
        meibutsu=_(_any(dice, PRODUCTS)),
    )


def random_samurai(dice: Dice, clan: Clan, taken: Collection[str] = ()) -> Recruit:
    """A legal samurai, with a name that is not `taken` while any other is left."""
    name = _any(dice, [name for name in NAMES if name not in taken] or NAMES)
    virtues = dict(zip(lore.VIRTUES, dice.shuffled(VIRTUE_RANKS), strict=True))
    recruit = Recruit(
        name=name,
        meaning=_(NAMES[name]),
        giri=_any(dice, lore.GIRI),
        virtues=virtues,
        aspects=tuple(dice.shuffled(clan.aspects)[:3]),
        other_virtue=_any(dice, (v for v, rank in virtues.items() if rank and v != clan.virtue)),
        extra_aspect=_any(dice, (each for each in lore.ASPECTS if each not in clan.aspects)),
        reputation=_(_any(dice, REPUTATIONS)),
    )
    gifted = (recruit.but(advantage=advantage) for advantage in lore.ADVANTAGES)
    return _any(dice, (each for each in gifted if not any(samurai_mistakes(each, clan))))


def _stock_words() -> set[str]:
    stock = [*CLAN_NAMES.values(), *NAMES.values(), *REPUTATIONS, *PRODUCTS]
    return {*CLAN_NAMES, *NAMES, *(word for each in stock for word in catalogue.spellings(each))}


def keeping_words(draft: DraftT, rolled: DraftT) -> DraftT:
    """What was rolled, with the words that people typed. Those of an earlier roll give way."""
    ours = _stock_words()
    typed = {key: value for key, value in draft if key in WORDS and value and value not in ours}
    if "name" in typed:
        typed.setdefault("meaning", "")
    return rolled.but(**typed)


def has_choices(draft: Clan | Recruit) -> bool:
    """Whether a roll would replace anything in it."""
    blank = dict(type(draft)())
    return any(value != blank[key] for key, value in draft if key not in WORDS)


def _virtues(*ranks: int) -> dict[str, int]:
    return dict(zip(lore.VIRTUES, ranks, strict=True))


def _salt_coast() -> Json:
    all_of_us, sword = lore.FIRST_ASPECT, "the-best-sword-stays-sheathed"
    fog, mountain = "a-fan-cannot-clear-fog", "the-mountain-never-falls"
    return {
        "game": "blood-honor",
        "title": _("The salt road"),
        "clan": {
            "name": "Shiomi",
            "meaning": _("Those who watch the tide"),
            "daimyo": "kind",
            "daimyo_name": "Shiomi Harunobu",
            "virtue": "courage",
            "holdings": [
                {"kind": kind} for kind in ("garrison", "shinto-shrine", "forge", "stables")
            ],
            "aspects": [all_of_us, sword, fog, mountain],
            "meibutsu": _("Sea salt"),
            "colours": _("Grey and white"),
            "crest": _("A heron over three waves"),
            "truths": [
                _("The salt road crosses Kurogane land."),
                _("The Daimyo’s heir has not been seen since the thaw."),
            ],
        },
        "samurai": [
            {
                "name": "Isamu",
                "meaning": _("Daring"),
                "concept": _("A general with no war"),
                "giri": "hatamoto",
                "virtues": _virtues(0, 3, 3, 4, 2, 2),
                "aspects": [all_of_us, sword, mountain],
                "advantage": "born-to-the-sword",
                "reputation": _("Held the bridge"),
            },
            {
                "name": "Tomoe",
                "meaning": _("Whirlpool"),
                "concept": _("A pearl diver’s daughter"),
                "giri": "yojimbo",
                "virtues": _virtues(2, 4, 2, 3, 3, 0),
                "aspects": [all_of_us, sword, mountain],
                "advantage": "lucky",
                "reputation": _("Never late"),
            },
            {
                "name": "Shizuka",
                "meaning": _("Quiet"),
                "concept": _("Keeper of the tide tables"),
                "giri": "oniwaban",
                "virtues": _virtues(3, 2, 4, 2, 0, 3),
                "aspects": [all_of_us, fog, sword],
                "advantage": "quick",
                "reputation": _("Forgets no debt"),
            },
            {
                "name": "Satoru",
                "meaning": _("Understanding"),
                "concept": _("A monk called home"),
                "giri": "onmyoji",
                "virtues": _virtues(3, 2, 3, 0, 2, 4),
                "aspects": [all_of_us, fog, mountain],
                "advantage": "beyond-reproach",
                "reputation": _("Poet of the rain"),
            },
        ],
        "houses": {"Kurogane": {"honour": 4, "daimyo": "cruel"}},
        "characters": [
            {
                "name": "Genzo",
                "concept": _("Collects the toll on the salt road"),
                "house": "Kurogane",
                "giri": "kaishaku",
                "virtues": _virtues(0, 3, 2, 4, 3, 2),
                "aspects": ["dig-two-graves"],
                "tags": [_("One eye")],
                "reputations": [{"name": _("Feared by bandits"), "rank": 2}],
            },
        ],
        "tags": [_("Sea mist")],
        "counters": {"Koku": 12},
    }


def examples() -> list[Example]:
    return [
        Example(
            _("The salt road"),
            _("Four samurai of the Shiomi clan, and the neighbour who taxes their salt."),
            _salt_coast(),
        ),
        Example(
            _("A new clan"),
            _("Make a clan and its samurai step by step, or roll them."),
            {"game": "blood-honor"},
            blank=True,
        ),
    ]
