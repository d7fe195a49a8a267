"""The rules that no program can judge, as short help for the GM, and the game's terms."""

from rules.blood_honor.content.lore import Entry, about
from rules.blood_honor.translation import N_

HELP = {
    "BH-1": Entry(
        N_("When to roll"),
        N_(
            "Roll only if the story turns on it, or it touches another character. Anything else "
            "just happens as the player tells it."
        ),
    ),
    "BH-3": Entry(
        N_("Privilege"),
        N_(
            "With 10 or more the player tells how the risk ends, well or badly. That covers this "
            "risk and no more: a search may turn up a clue, but it can’t kill a spy."
        ),
    ),
    "BH-7": Entry(
        N_("What a wager buys"),
        N_(
            "One new fact: “yes, and” or “yes, but”. It can’t undo what is already true, and "
            "can’t win what needs a risk of its own. A detail bought with Honour works alike."
        ),
    ),
    "BH-12": Entry(
        N_("Aspects and tags"),
        N_(
            "Invoke one Aspect of your own for 3 dice. Tags, and an opponent’s Aspects, give 2 "
            "dice each, and never help whoever bears them."
        ),
    ),
    "BH-21": Entry(
        N_("Glory"),
        N_(
            "Two wagers make one point, and ten points raise a Reputation. Award points for great"
            " deeds, and think of it when two players and two people of note ask."
        ),
    ),
    "BH-27": Entry(
        N_("The province"),
        N_(
            "Name the thing that the province makes best of all. Give the clan a name "
            "that means something, colours and a crest. Each player adds one truth, never about "
            "another’s samurai."
        ),
    ),
    "BH-33": Entry(
        N_("Injuries"),
        N_(
            "Ranks 1 and 2 heal a rank a day, 3 and 4 a rank a season, and 5 takes a year. At "
            "rank 5 anyone can kill you by saying so."
        ),
    ),
    "BH-40": Entry(
        N_("Yowamushi"),
        N_(
            "Commoners and nameless soldiers die with no roll, as many at a time as the samurai’s"
            " Prowess."
        ),
    ),
    "unruled": Entry(
        N_("Left to the table"),
        N_(
            "Season actions, espionage, building, koku, war, magic, Blessings and sword Qualities"
            " have no rules here. Keep them as counters and notes on the Clan page."
        ),
    ),
}

#: What a tap on one of these words tells a player.
TERMS = {
    "virtue": Entry(
        N_("Virtue"),
        N_(
            "Each risk is rolled with one Virtue, which gives its rank in dice. A Weakness gives "
            "none."
        ),
    ),
    "aspect": Entry(N_("Aspect"), N_("One of your Aspects gives 3 dice when it fits the risk.")),
    "reputation": Entry(
        N_("Reputation"),
        N_(
            "One Reputation gives its rank in dice when it fits the risk. Ten points of Glory "
            "raise it, and a stained one gives none."
        ),
    ),
    "tag": Entry(
        N_("Tags"), N_("A tag of the scene or of an opponent gives 2 dice when it helps you.")
    ),
    "wager": Entry(
        N_("Wagers"),
        N_("A wager is a die that you don’t roll. If the rest make 10, it buys a fact."),
    ),
    "honour": Entry(
        N_("Honour"),
        N_(
            "The samurai share one pool. A point buys four dice, a detail, or a life under the "
            "katana."
        ),
    ),
    "honour-rank": Entry(
        N_("Honour rank"), N_("What this samurai brought to the clan’s pool of Honour.")
    ),
    "holding": Entry(
        N_("Holdings"), N_("A part of the province, with its rank. The table agrees what it gives.")
    ),
    "on-guard": Entry(
        N_("On guard"),
        N_("You can’t be surprised, and whoever strikes at you gains no dice for it."),
    ),
    "target": Entry(
        N_("Secret target"), N_("Whom you will attack. Nobody sees it until the reveal.")
    ),
}


def meaning(term: str) -> str:
    return about(TERMS, term)
