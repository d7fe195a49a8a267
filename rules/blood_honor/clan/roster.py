"""Who joins and leaves the story, and the GM's edits to them."""

from collections.abc import Iterable

from bosque import RuleError
from bosque.words.text import fresh_id
from rules.blood_honor import actions, spelling
from rules.blood_honor.clan import creation, honour
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import MOST_CHARACTERS, Character, House
from rules.blood_honor.play import Play
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _


def _refuse(mistakes: Iterable[creation.Mistake]) -> None:
    if reasons := [mistake.why for mistake in mistakes]:
        raise RuleError("\n".join(reasons))


def set_clan(play: Play, action: actions.SetClan) -> None:
    _refuse(creation.clan_mistakes(action.clan))
    old, clan = play.state.clan, creation.founded(action.clan, play.dice)
    play.change(clan=clan)
    play.note("clan_edited" if old else "clan_founded", text=clan.name, ruling=bool(old))
    if clan.mood and clan.mood != (old and old.mood):
        play.note("mood", what=clan.mood)


def _join(play: Play, character: Character) -> None:
    if len(play.state.characters) >= MOST_CHARACTERS:
        raise RuleError(_("A game holds at most {n} characters.", n=MOST_CHARACTERS))
    if character.id in play.state.characters:
        raise RuleError(_("The id “{id}” is used twice.", id=character.id))
    taken = {*play.state.characters, *play.state.drafts.recruits}
    who = character.id or fresh_id(character.name, taken)
    play.put(character.but(id=who))
    play.put(spelling.with_ward(play.state.character(who), play.state.characters))
    play.note("joined" if character.player else "appeared", who)
    if character.player:
        honour.shift(play, who, character.honour_rank, "joined")  # BH-15


def add_samurai(play: Play, action: actions.AddSamurai) -> None:
    clan = play.state.clan
    if clan is None:
        raise RuleError(_("Make the clan before its samurai."))
    _refuse(creation.samurai_mistakes(action.samurai, clan))
    _join(play, creation.sworn(action.samurai, clan, play.dice))


def add_character(play: Play, action: actions.AddCharacter) -> None:
    _join(play, spelling.housed(action.character, play.state.houses))


def edit_character(play: Play, action: actions.EditCharacter) -> None:
    old, new = play.state.character(action.character.id), action.character
    if new.house != old.house:
        new = spelling.housed(new, play.state.houses)
    if new.guarding != old.guarding:
        new = spelling.with_ward(new, play.state.characters)
    play.put(new)
    # The chronicle tells what changes the story, and not every keystroke on a sheet.
    for tag in new.tags:
        if tag not in old.tags:
            play.note("tagged", new.id, text=tag)
    if (new.injuries, new.reputations, new.dead) != (old.injuries, old.reputations, old.dead):
        play.note("edited", new.id, ruling=True)


def remove_character(play: Play, action: actions.RemoveCharacter) -> None:
    state = play.state
    character = state.character(action.who)
    if any(character.id in threads.involved(each) for each in threads.all_open(state)):
        raise RuleError(_("{name} is in the middle of a risk. End it first.", name=character.name))
    play.note("left", character.id)
    rest = {
        who: other.but(guarding="") if other.guarding == character.id else other
        for who, other in state.characters.items()
        if who != character.id
    }
    study = None if state.study and state.study.by == character.id else state.study
    compels = {who: aspect for who, aspect in state.compels.items() if who in rest}
    play.change(characters=rest, study=study, compels=compels)


def _rehouse(play: Play, houses: dict[str, House]) -> None:
    """Members follow a clan whose name is respelt. No other is left a slip away from a clan."""
    old = play.state.houses
    for character in play.state.characters.values():
        house, meant = character.house, spelling.house_meant(character.house, houses)
        if meant is None or meant == house:
            continue
        if (house in old and meant not in old) or lore.bare(house) == lore.bare(meant):
            play.put(character.but(house=meant))
        elif meant != spelling.house_meant(house, old):  # Or the slip is not this edit's doing.
            raise RuleError(
                _(
                    "{name} is of the clan “{house}”, which would look like a slip for “{near}”. "
                    "Change the clan on that sheet first.",
                    name=character.name,
                    house=house,
                    near=meant,
                )
            )


def set_table(play: Play, action: actions.SetTable) -> None:
    if action.houses is not None:
        _rehouse(play, action.houses)
    if action.date and action.date != play.state.date:
        play.note("date_set", ruling=True)
    if action.facts is not None:
        for fact in play.state.facts:
            if fact not in action.facts:
                play.note("fact_struck", text=fact.text, ruling=True)
    if action.gm_sees_wagers not in (None, play.state.gm_sees_wagers):
        play.note("wagers_shown" if action.gm_sees_wagers else "wagers_masked")
    play.change(**{name: value for name, value in action if name != "type" and value is not None})
