"""A scene of talk has no rounds (W-32). Anyone rolls when the story asks for it."""

from bosque import RuleError
from maps.edits import AddGrid
from rules.espiritu import actions
from rules.espiritu.combat import defence
from rules.espiritu.combat.movement import stepping
from rules.espiritu.events import Event, Sum
from rules.espiritu.gm.roster import edit_map
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.state import Fighter, State
from rules.espiritu.story.records import Call
from rules.espiritu.translation import _
from rules.espiritu.views.secrets import is_concealed


def set_story(play: Play, action: actions.SetStory) -> None:
    """A fight with no map has one zone."""
    if action.story and play.state.begun:
        raise RuleError(_("The fight has begun. End the scene to go back to the story."))
    if not (action.story or play.state.map.zones):
        edit_map(play, AddGrid(columns=1, rows=1, terrain="clearing"))
    if play.state.is_talk and not action.story:
        play.say("fight_begins")
    play.state = play.state.but(story=action.story, aftermath=None)


def set_picture(play: Play, action: actions.SetPicture) -> None:
    play.state = play.state.but(picture=action.picture)


def narrate(play: Play, action: actions.Narrate) -> None:
    told = [play.state.fighter(seat) for seat in dict.fromkeys(action.seen_by)]
    for fighter in told:
        if not fighter.player:
            raise RuleError(_("{name} is no player's, so has no phone.", name=fighter.name))
    line = Event(type="narrated", name=action.text, secret=action.secret)
    if told:
        names = ", ".join(fighter.name for fighter in told)
        line = line.but(whom=names, secret=True, told_to=action.seen_by)
    play.events.append(line)


def present_party(state: State) -> list[Fighter]:
    return [fighter for fighter in state.standing if fighter.player]


def calls_for(state: State, fighter_id: str) -> list[Call]:
    return [call for call in state.calls if call.fighter == fighter_id]


def call_for_rolls(play: Play, action: actions.CallForRolls) -> None:
    """A player has one call at a time. With no calls, all are withdrawn."""
    for call in action.calls:
        if not play.state.fighter(call.fighter).player:
            raise RuleError(_("Only a player can be asked to roll."))
        if call.target and is_concealed(play.state, play.state.fighter(call.target), call.fighter):
            raise RuleError(_("A player can't be asked to roll against someone unseen."))
    asked = {call.fighter for call in action.calls}
    others = (call for call in play.state.calls if asked and call.fighter not in asked)
    play.state = play.state.but(calls=(*others, *action.calls))


def _answered(play: Play, roller: Fighter, skill: str) -> None:
    left = (c for c in play.state.calls if (c.fighter, c.skill) != (roller.id, skill))
    play.state = play.state.but(calls=tuple(left))


def succeeds(total: int, needed: int, is_opposed: bool) -> bool:
    """W-2: matching a difficulty is a bare success. EB-2: matching a character achieves nothing."""
    return total > needed if is_opposed else total >= needed


def _say_how_it_went(play: Play, roller: Fighter, roll: Sum, against: Sum, about: str) -> None:
    shifts = roll.total - against.total
    has_won = succeeds(roll.total, against.total, against.dice is not None)
    outcome = "succeeds" if has_won else "fails" if shifts else "ties"
    play.say(outcome, roller, value=max(shifts, 0), name=about)


def skill_roll(play: Play, action: actions.SkillRoll) -> None:
    """Another character meets it with the same skill, unless a defence is named."""
    roller = play.state.fighter(action.fighter) if action.fighter else play.actor
    target = play.state.fighter(action.target) if action.target else None
    if target is roller:
        raise RuleError(_("Nobody rolls against themselves. Give a difficulty."))
    if action.spell or (not target and (action.defence or action.defence_tags)):
        raise RuleError(_("A skill roll takes no spell, and a defence only with a target."))
    first, is_label_private = len(play.events), not (roller.player or action.about_shared)
    with stepping(play, roller, action) as actor:
        attempt = Attempt(actor, action.skill)
        if target:
            skill = action.defence or action.skill
            roll, against = defence.contest(play, action, attempt, target, skill)
        else:
            roll, against = rolls.alone(play, action, attempt), rolls.difficulty(action.difficulty)
        play.say(
            "rolls_against" if target else "rolls",
            actor,
            target,
            roll=roll,
            against=against,
            words=action.about,
            words_are_private=is_label_private,
            ruling=not action.fighter,
        )
        _say_how_it_went(play, actor, roll, against, "" if is_label_private else action.about)
    if action.secret:
        play.keep_secret(first)
    else:
        _answered(play, roller, action.skill)


def part_of(action: actions.PartyRoll, fighter_id: str) -> actions.SkillRoll:
    return actions.SkillRoll(
        fighter=fighter_id, skill=action.skill, difficulty=action.difficulty
    ).but(**dict(action.extras.get(fighter_id, actions.Extras())))


def party_roll(play: Play, action: actions.PartyRoll) -> None:
    """W-33: each rolls for themselves, with their own tags and stunts."""
    if not (party := present_party(play.state)):
        raise RuleError(_("Nobody here is a player's."))
    for key in action.extras:
        play.state.fighter(key)
    first = len(play.events)
    play.say("party_rolls", words=action.about)
    needed = rolls.difficulty(action.difficulty)
    for elf in party:
        attempt = Attempt(play.state.fighter(elf.id), action.skill)
        roll = rolls.among_others(play, part_of(action, elf.id), attempt)
        outcome = "makes_it" if succeeds(roll.total, needed.total, False) else "does_not_make_it"
        play.say(outcome, elf, roll=roll, against=needed, name=action.about)
        if not action.secret:
            _answered(play, elf, action.skill)
    if action.secret:
        play.keep_secret(first)
