"""BH-19 to BH-22: Glory and Reputations."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.model.sheet import MOST_RENOWN, POINTS_A_RANK, Character, Reputation
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _, ngettext


def grown(reputation: Reputation, points: int) -> Reputation:
    """G-9: points clean a stain first, and then each ten are traded for a rank."""
    cleaning = min(points, reputation.stain)
    ranks, left = divmod(reputation.points + points - cleaning, POINTS_A_RANK)
    return reputation.but(
        rank=min(reputation.rank + ranks, MOST_RENOWN),
        points=left,
        stain=reputation.stain - cleaning,
    )


def has_room(character: Character, name: str) -> bool:
    return bool(character.reputation(name)) or character.glory_rank < character.most_reputations


def held(character: Character, name: str) -> Reputation:
    if reputation := character.reputation(name):
        return reputation
    raise RuleError(_("{name} has no Reputation “{text}”.", name=character.name, text=name))


def _with(character: Character, new: Reputation) -> Character:
    by_name = {each.name: each for each in character.reputations} | {new.name: new}
    return character.but(reputations=tuple(by_name.values()))


def gain(play: Play, who: str, name: str, points: int, replace: str | None = None) -> None:
    """Add points to a Reputation, or found it. `replace` names one to erase for it."""
    character = play.state.character(who)
    if replace:
        erased = held(character, replace)
        character = character.but(
            reputations=tuple(r for r in character.reputations if r != erased)
        )
        play.note("reputation_erased", who, text=erased.name)
    elif not has_room(character, name):
        raise RuleError(
            ngettext(
                "{name} can hold only {n} Reputation. Erase it to make room.",
                "{name} can hold only {n} Reputations. Erase one to make room.",
                character.most_reputations,
                name=character.name,
            )
        )
    old = character.reputation(name)
    name = old.name if old else name
    new = grown(old or Reputation(name=name), points)
    play.put(_with(character, new))
    if old is None:
        play.note("reputation_founded", who, text=name)
    if points:
        play.note("glory", who, text=name, value=points)
    if old and old.stain and not new.stain:
        play.note("reputation_cleaned", who, text=name)
    if new.rank > (old.rank if old else 1):
        play.note("reputation_raised", who, text=name, now=new.rank)


def award(play: Play, action: actions.AwardGlory) -> None:
    play.note("awarded", action.who)
    gain(play, action.who, action.reputation, action.points, action.replace)


def stain(play: Play, action: actions.Stain) -> None:
    character = play.state.character(action.who)
    reputation = held(character, action.reputation)
    play.put(_with(character, reputation.but(stain=POINTS_A_RANK)))
    play.note("stained", action.who, text=reputation.name)
