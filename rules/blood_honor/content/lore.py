"""The game's lists: each id with its name, and what it means at the table."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator

from bosque.words.text import fold, suggestion
from rules.blood_honor.translation import N_, _, catalogue


class Entry(NamedTuple):
    name: str
    about: str = ""
    #: The other side of it: a Daimyo's drawback, an Aspect's compel, a Giri's benefit.
    also: str = ""


Lore = Mapping[str, Entry]

VIRTUES: Lore = {
    "beauty": Entry(N_("Beauty"), N_("Speech, charm and art.")),
    "courage": Entry(N_("Courage"), N_("Standing up to fear, pain and temptation.")),
    "cunning": Entry(N_("Cunning"), N_("Seeing what others are planning.")),
    "prowess": Entry(N_("Prowess"), N_("Fighting with any weapon.")),
    "strength": Entry(N_("Strength"), N_("Feats of the body.")),
    "wisdom": Entry(N_("Wisdom"), N_("Learning and memory.")),
}

#: In the order of a mad Daimyo's die (G-17).
DAIMYOS: Lore = {
    "ambitious": Entry(N_("Ambitious"), N_("One more season action each season."), N_("Ambitious")),
    "clever": Entry(
        N_("Clever"), N_("All the clan’s gear is of good quality."), N_("Untraditional")
    ),
    "cruel": Entry(N_("Cruel"), N_("+2 dice to intimidate."), N_("Cruel")),
    "cunning": Entry(N_("Sly"), N_("One more espionage action each season."), N_("Untrustworthy")),
    "dangerous": Entry(
        N_("Dangerous"), N_("+2 dice if the risk could kill. Refusing such a risk costs 4 Honour.")
    ),
    "kind": Entry(N_("Kind"), N_("+2 dice in social risks that rest on trust."), N_("Trusting")),
    "mad": Entry(N_("Mad"), N_("Each season, a die makes him one of the other six.")),
}

HOLDINGS: Lore = {
    "forge": Entry(N_("Forge"), N_("Better weapons.")),
    "buddhist-temple": Entry(N_("Buddhist temple")),
    "dojo": Entry(N_("Dojo")),
    "gambling-den": Entry(N_("Gambling den")),
    "garrison": Entry(N_("Garrison"), N_("Each rank keeps one rank of ashigaru.")),
    "geisha-house": Entry(N_("Geisha house")),
    "rice-fields": Entry(N_("Rice fields")),
    "sake-brewery": Entry(N_("Sake brewery")),
    "shinto-shrine": Entry(N_("Shinto shrine")),
    "stables": Entry(N_("Stables")),
    "sumo-school": Entry(N_("Sumo school")),
    "quarry": Entry(N_("Quarry"), N_("Stone.")),
    "sawmill": Entry(N_("Sawmill"), N_("Timber.")),
}

FIRST_ASPECT = "none-of-us-is-as-great-as-all-of-us"
ASPECTS: Lore = {
    FIRST_ASPECT: Entry(
        N_("All of Us"), N_("working with a clanmate"), N_("go to a clanmate’s aid at any cost")
    ),
    "a-merry-companion-is-as-good-as-a-horse": Entry(
        N_("A Merry Companion"),
        N_("easing a hard moment with a joke"),
        N_("say one thing too many"),
    ),
    "not-all-married-women-are-wives": Entry(
        N_("Married Women"), N_("seducing"), N_("give in to a seducer")
    ),
    "the-best-sword-stays-sheathed": Entry(
        N_("The Best Sword"), N_("making threats"), N_("let the other draw first")
    ),
    "the-deer-hunter-ignores-hares": Entry(
        N_("The Deer Hunter"),
        N_("hunting and living in the wild"),
        N_("forget your manners at court"),
    ),
    "dig-two-graves": Entry(N_("Dig Two Graves"), N_("taking revenge"), N_("hear no excuse")),
    "even-a-thief-must-learn-his-trade": Entry(
        N_("Even a Thief"), N_("working with your hands"), N_("treat commoners gently")
    ),
    "first-the-man-takes-a-drink": Entry(
        N_("First the Man Drinks"), N_("acting while drunk"), N_("let the sake decide")
    ),
    "a-fan-cannot-clear-fog": Entry(N_("The Fog"), N_("telling lies"), N_("lie with no need")),
    "if-my-dog-knew-my-plans": Entry(
        N_("If My Dog Knew"),
        N_("digging up or guarding a secret"),
        N_("drop your task to chase a secret"),
    ),
    "if-one-man-praises-you": Entry(
        N_("If One Man Praises You"), N_("making the clan shine in public"), N_("show off")
    ),
    "laughter-is-the-hiccup-of-fools": Entry(
        N_("Laughter"), N_("standing by a decision"), N_("speak harshly")
    ),
    "one-word-can-warm-the-winter": Entry(
        N_("One Word"), N_("addressing an audience"), N_("talk when you should be silent")
    ),
    "ten-men-ten-colours": Entry(
        N_("Ten Men"), N_("showing that you understand someone"), N_("soften before those in need")
    ),
    "the-mountain-never-falls": Entry(
        N_("The Mountain"), N_("bearing pain and want"), N_("manage alone, and let others do so")
    ),
    "nail-and-hammer": Entry(
        N_("Nail and Hammer"), N_("following etiquette"), N_("demand that things be done properly")
    ),
    "to-wait-for-luck-is-to-wait-for-death": Entry(
        N_("Waiting for Luck"), N_("deciding in an instant"), N_("act before you look")
    ),
}

GIRI: Lore = {
    "hatamoto": Entry(
        N_("Hatamoto"),
        N_("The general. Studies the ground to give his side dice."),
        N_("Leads loyal ashigaru of his own rank."),
    ),
    "karo": Entry(
        N_("Karo"),
        N_("The seneschal. Stands in for the Daimyo, with extra dice in social risks."),
        N_("Has servants of his own rank."),
    ),
    "kaishaku": Entry(
        N_("Kaishaku"),
        N_("The executioner. Bears the clan’s sword, with a Quality for each rank."),
        N_("Opponents lose a die for each rank."),
    ),
    "oniwaban": Entry(
        N_("Oniwaban"),
        N_("The spymaster. States truths about the GM’s characters."),
        N_("Witnesses scenes from afar."),
    ),
    "onmyoji": Entry(
        N_("Onmyoji"),
        N_("The spiritual adviser. Foretells one risk a chapter, for extra dice."),
        N_("Gives Blessings each season."),
    ),
    "takumi": Entry(
        N_("Takumi"),
        N_("The courtier. Mends what another samurai has just said."),
        N_("Is owed a favour at court for each rank, every chapter."),
    ),
    "yojimbo": Entry(
        N_("Yojimbo"),
        N_("The bodyguard. Takes a clanmate’s injury, lessened by his rank."),
        N_("Leads guards of his own rank."),
    ),
}

ADVANTAGES: Lore = {
    "ancient-sword": Entry(N_("Ancient sword"), N_("An exquisite sword of rank 1.")),
    "blessed-virtue": Entry(
        N_("Blessed Virtue"), N_("A Virtue of 5 becomes 6, and another drops by 1.")
    ),
    "blood-oath": Entry(
        N_("Blood oath"), N_("Death waits until you have tried to keep your oath, and then comes.")
    ),
    "extra-aspect": Entry(
        N_("Extra Aspect"), N_("A fourth Aspect, from the list or agreed with the GM.")
    ),
    "born-to-the-sword": Entry(N_("Born to the sword"), N_("A free wager with Prowess.")),
    "large": Entry(N_("Large"), N_("A free wager with Strength.")),
    "perceptive": Entry(N_("Perceptive"), N_("A free wager with Cunning.")),
    "style": Entry(N_("Style"), N_("A free wager with Beauty.")),
    "unshakeable": Entry(N_("Unshakeable"), N_("A free wager with Courage.")),
    "well-educated": Entry(N_("Well educated"), N_("A free wager with Wisdom.")),
    "daimyos-favour": Entry(
        N_("Daimyo’s favour"), N_("One more season action as each season ends.")
    ),
    "fast-healing": Entry(
        N_("Fast healing"), N_("Each day, one injury of any rank heals a rank more.")
    ),
    "dedication": Entry(N_("Dedication"), N_("Your Giri starts at rank 2.")),
    "beyond-reproach": Entry(
        N_("Beyond reproach"), N_("Once a chapter, a loss of Honour doesn’t happen.")
    ),
    "lucky": Entry(N_("Lucky"), N_("Three times a chapter, roll a risk’s ones again.")),
    "outsider": Entry(N_("Outsider"), N_("Your +1 goes to a Virtue that is not the clan’s.")),
    "guardian-ancestor": Entry(N_("Guardian ancestor"), N_("One Blessing each season.")),
    "quick": Entry(N_("Quick"), N_("+2 dice when speed counts.")),
    "true-beauty": Entry(N_("True beauty"), N_("+2 dice in talk with someone drawn to you.")),
    "visions": Entry(
        N_("Visions"), N_("Once a chapter a fit fells you, and you state a truth about the future.")
    ),
    "way-of-the-land": Entry(
        N_("Way of the land"), N_("You never roll to find your way in the province.")
    ),
}
FREE_WAGER_VIRTUES = {
    "born-to-the-sword": "prowess",
    "large": "strength",
    "perceptive": "cunning",
    "style": "beauty",
    "unshakeable": "courage",
    "well-educated": "wisdom",
}

#: Where dice come from.
SOURCES: Lore = {
    "giri": Entry(N_("Giri"), N_("The risk is part of the samurai’s duty.")),
    "clan-name": Entry(N_("Clan name"), N_("The meaning of the clan’s name fits.")),
    "personal-name": Entry(N_("Own name"), N_("The meaning of the samurai’s name fits.")),
    "honour": Entry(N_("Honour"), N_("Costs 1 point from the pool.")),
    "quality-gear": Entry(
        N_("Good gear"), N_("A tool or weapon of good quality helps in this risk.")
    ),
    "intimidation": Entry(N_("Intimidating"), N_("The Daimyo is cruel.")),
    "deadly": Entry(N_("Could be fatal"), N_("The Daimyo is dangerous.")),
    "trust": Entry(N_("Trust"), N_("The Daimyo is kind.")),
    "social": Entry(N_("Social risk"), N_("The Karo speaks for the Daimyo.")),
    "speed": Entry(N_("Speed"), N_("The samurai is quick, and speed counts in this risk.")),
    "attraction": Entry(
        N_("Attraction"), N_("The samurai is talking with someone who is drawn to them.")
    ),
    "prediction": Entry(N_("Foretold"), N_("This is the risk that the Onmyoji predicted.")),
    "ground": Entry(N_("Studied ground"), N_("Once for each samurai, after the Hatamoto’s study.")),
    "shared": Entry(
        N_("Hatamoto’s dice"), N_("Dice from the Hatamoto’s study, which the whole side shares.")
    ),
    "injury": Entry(
        N_("Injury"), N_("An opponent’s injury gives its rank in dice. Their side earns 1 Honour.")
    ),
    "daimyo-tag": Entry(N_("Daimyo’s tag"), N_("Pays 1 Honour to the opponent’s clan.")),
    "first-strike": Entry(
        N_("Strikes first"),
        N_("Whoever calls the strike gains 2 dice, unless the target is on guard."),
    ),
    "won-strike": Entry(
        N_("Won the strike"), N_("The victor of the strike that began this fight gains 2 dice.")
    ),
    "kaishaku": Entry(
        N_("Faces a Kaishaku"), N_("A Kaishaku’s opponents lose a die for each rank.")
    ),
    "troops": Entry(N_("Troop’s rank"), N_("A troop rolls its own rank and its leader’s Prowess.")),
    "surprised": Entry(N_("Surprised"), N_("The surprised roll no dice in their next contest.")),
    "extra": Entry(N_("GM’s dice"), N_("Dice that the GM adds or takes away.")),
}

CONDITIONS: Lore = {
    "serves-clan": Entry(N_("Serves the clan"), N_("The clan gains by it, not the samurai.")),
    "raises-clan-dignity": Entry(N_("Dignity"), N_("It raises the clan’s standing.")),
    "danger-in-duty": Entry(N_("Danger in duty"), N_("Recklessness doesn’t count.")),
    "follows-clan-bushido": Entry(N_("Bushido"), N_("It lives up to the clan’s Virtue.")),
}

USES: Lore = {
    "truths": Entry(N_("Truths"), N_("State a truth about one of the GM’s characters.")),
    "spying": Entry(N_("Scenes spied"), N_("Witness a scene from afar.")),
    "prediction": Entry(
        N_("Prediction"),
        N_("Foretell one risk. Your side gains your Giri rank in dice when it comes."),
    ),
    "blessings": Entry(N_("Blessings"), N_("Give a Blessing. The table agrees what it does.")),
    "rephrasing": Entry(N_("Rephrasings"), N_("Mend what another samurai has just said.")),
    "favours": Entry(N_("Favours"), N_("Call in a favour at court.")),
    "reproach": Entry(
        N_("Beyond reproach"), N_("Once a chapter, a loss of Honour doesn’t happen.")
    ),
    "luck": Entry(N_("Luck"), N_("Three times a chapter, roll a risk’s ones again.")),
    "ancestor": Entry(N_("Ancestor"), N_("One Blessing each season.")),
    "visions": Entry(
        N_("Visions"), N_("Once a chapter a fit fells you, and you state a truth about the future.")
    ),
}

WEAPONS: Lore = {
    "katana": Entry(N_("Katana"), N_("Kills, unless 1 Honour makes it an injury of rank 5.")),
    "other": Entry(
        N_("Other weapon"),
        N_("An injury of rank 1. Wagers raise it, up to the attacker’s Prowess in number."),
    ),
    "firearm": Entry(N_("Firearm"), N_("Kills. Nothing stops a bullet.")),
}

INJURIES = (N_("Scratch"), N_("Sprain"), N_("Deep cut"), N_("Maimed"), N_("Devastating"))
SEASONS = (N_("Spring"), N_("Summer"), N_("Autumn"), N_("Winter"))

KindId = Literal[
    "simple",
    "contested",
    "cooperative",
    "strike",
    "duel",
    "mass_murder",
    "attack",
    "seppuku",
    "study",
]
KINDS: Lore = {
    "simple": Entry(
        N_("Simple risk"), N_("One samurai rolls. With 10 or more, the player says what happens.")
    ),
    "contested": Entry(
        N_("Contested risk"), N_("Only one can win. Pools are public, and wagers secret.")
    ),
    "cooperative": Entry(
        N_("Cooperative risk"), N_("One goal, and nothing hidden. All who make 10 have Privilege.")
    ),
    "strike": Entry(N_("Strike"), N_("Pick the attacker, who gains 2 dice, and then the target.")),
    "duel": Entry(
        N_("Duel"), N_("Pick the challenger first. The larger pool sets the wagers for both.")
    ),
    "mass_murder": Entry(
        N_("Mass murder"), N_("Three or more fighters, each with a secret target.")
    ),
    "attack": Entry(N_("Attack"), N_("Each attack is a contested Prowess risk.")),
    "seppuku": Entry(
        N_("Seppuku"),
        N_("Courage and Giri. Success restores 4 Honour and 1 a wager. The samurai dies."),
    ),
    "study": Entry(
        N_("Study of the ground"),
        N_("The Hatamoto rolls Cunning and Giri. His wagers become dice for his side."),
    ),
}


def name_in(lore: Lore, key: str) -> str:
    """In the reader's language. What the list lacks is the user's own text."""
    return _(lore[key].name) if key in lore else key


def injury_name(rank: int) -> str:
    return _(INJURIES[rank - 1])


def about(lore: Lore, key: str) -> str:
    if key not in lore:
        return ""
    entry = lore[key]
    if lore is ASPECTS:
        return _("Invoke: {invoke}. Compel: {compel}.", invoke=_(entry.about), compel=_(entry.also))
    if lore is DAIMYOS and entry.also:
        return f"{_(entry.about)} {_('Tag: {tag}.', tag=_(entry.also))}"
    return f"{_(entry.about)} {_(entry.also)}".strip()


def bare(text: str) -> str:
    """For telling whether two names are the same. One of signs alone stays as it is."""
    return fold(text) or text


def _spellings(lore: Lore) -> dict[str, str]:
    """Where two entries share a name, as a strike and an attack do in Spanish, the first has it."""
    names = {
        name: key for key in reversed(list(lore)) for name in catalogue.spellings(lore[key].name)
    }
    return names | {key: key for key in lore}  # Ids last, so that a suggestion prefers them.


def id_in(lore: Lore, text: str) -> str:
    """The entry with this id, or this name in any language. Failing that, the text."""
    if text in lore:
        return text
    return next((key for name, key in _spellings(lore).items() if fold(name) == fold(text)), text)


def _one_of(lore: Lore) -> BeforeValidator:
    def known(text: object) -> object:
        if not isinstance(text, str):
            return text
        if (key := id_in(lore, text[:200])) in lore:
            return key
        unknown = _("“{text}” is not one of: {choices}.", text=text[:80], choices=", ".join(lore))
        raise ValueError(unknown + suggestion(text[:80], _spellings(lore)))

    return BeforeValidator(known)


#: For a keyword that has no name of its own.
AS_KEYWORD = BeforeValidator(lambda text: fold(text) if isinstance(text, str) else text)

Kind = Annotated[KindId, _one_of(KINDS)]
Virtue = Annotated[str, _one_of(VIRTUES)]
Daimyo = Annotated[str, _one_of(DAIMYOS)]
HoldingKind = Annotated[str, _one_of(HOLDINGS)]
ListedAspect = Annotated[str, _one_of(ASPECTS)]
Giri = Annotated[str, _one_of(GIRI)]
Advantage = Annotated[str, _one_of(ADVANTAGES)]
Source = Annotated[str, _one_of(SOURCES)]
Condition = Annotated[str, _one_of(CONDITIONS)]
Use = Annotated[str, _one_of(USES)]
Weapon = Annotated[str, _one_of(WEAPONS)]
