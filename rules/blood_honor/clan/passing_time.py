"""BH-34, G-15 and G-18: what a scene, a day, a season and a chapter put right."""

from collections.abc import Iterable

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.clan import creation
from rules.blood_honor.model.sheet import HELPLESS, Character, Injury
from rules.blood_honor.play import Play
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _

LIGHT = 2
SEASONS_A_YEAR = 4
SEASONAL_USES = ("blessings", "ancestor")


def after_day(injury: Injury, fast: bool = False) -> Injury | None:
    rank = injury.rank
    if injury.rank <= LIGHT:
        rank -= 1
    if fast:
        rank -= 1
    if rank == injury.rank:
        return injury
    return Injury(rank=rank) if rank > 0 else None


def after_season(injury: Injury) -> Injury | None:
    if injury.rank <= LIGHT:
        return None
    if injury.rank == HELPLESS and injury.seasons + 1 < SEASONS_A_YEAR:
        return injury.but(seasons=injury.seasons + 1)
    return Injury(rank=injury.rank - 1)


def _living(play: Play) -> list[Character]:
    return [character for character in play.state.characters.values() if not character.dead]


def _heal(play: Play, character: Character, healed: Iterable[Injury | None]) -> None:
    pairs = list(zip(character.injuries, healed, strict=True))
    play.put(character.but(injuries=tuple(new for _old, new in pairs if new)))
    for old, new in pairs:
        if new is None:
            play.note("healed", character.id, value=old.rank)
        elif new.rank < old.rank:
            play.note("mended", character.id, value=old.rank, now=new.rank)


def _refresh(play: Play, who: str, seasonal: bool) -> None:
    character = play.state.character(who)
    due = [use for use in character.used if (use in SEASONAL_USES) == seasonal]
    play.put(character.but(used={use: n for use, n in character.used.items() if use not in due}))
    for use in due:
        if character.used[use]:
            play.note("refreshed", who, what=use)


def _leave_scene(play: Play, action: actions.InRisk) -> None:
    """G-27: surprise and guard last for a contest that is still to be rolled."""
    play.make_way(action.risk)
    play.change(study=None)
    unrolled = (risk for risk in threads.risks(play.state) if risk.stage == "staking")
    contesting = {who for risk in unrolled if risk.is_opposed for who in risk.ids}
    for character in _living(play):
        if character.id not in contesting:
            play.put(character.but(on_guard=False, surprised=False))


def end_scene(play: Play, action: actions.EndScene) -> None:
    _leave_scene(play, action)
    play.change(tags=())
    play.note("new_scene")


def _fast_healed(character: Character, rank: int | None) -> int | None:
    """The place of the injury that heals an extra rank: the chosen one, or else the worst."""
    ranks = [injury.rank for injury in character.injuries]
    is_fast = character.advantage == "fast-healing"
    if rank is not None and not (is_fast and rank in ranks):
        raise RuleError(_("{name} has no such injury to heal fast.", name=character.name))
    return ranks.index(rank or max(ranks)) if is_fast and ranks else None


def end_day(play: Play, action: actions.EndDay) -> None:
    _leave_scene(play, action)
    for who in action.fast_healing:
        play.living(who)
    date = play.state.date
    play.change(date=date.next_day())
    play.note("new_day", value=date.day + 1)
    for character in _living(play):
        fast = _fast_healed(character, action.fast_healing.get(character.id))
        _heal(
            play,
            character,
            (after_day(each, n == fast) for n, each in enumerate(character.injuries)),
        )


def _close_season(play: Play, notes: str) -> None:
    """A season's actions are its own, and are told before the next begins."""
    temper = play.state.clan.temper if play.state.clan else None
    favoured = [each.id for each in _living(play) if each.advantage == "daimyos-favour"]
    extra = {"ambitious": "extra_action", "cunning": "extra_espionage"}.get(temper or "")
    if notes or favoured or extra:
        play.note("season_ends", value=play.state.date.season)
    for who in favoured:
        play.note("favoured", who)
    if extra:
        play.note(extra)
    if notes:
        play.note("narrated", text=notes)


def end_season(play: Play, action: actions.EndSeason) -> None:
    _leave_scene(play, action)
    date, clan = play.state.date, play.state.clan
    _close_season(play, action.notes)
    play.change(date=date.next_season())
    play.note("new_season", value=date.season + 1)
    for character in _living(play):
        _heal(play, character.but(troops_lost=0), map(after_season, character.injuries))
        if character.troop and character.troops_lost:
            play.note("troops_restored", character.id, now=character.giri_rank)
        _refresh(play, character.id, seasonal=True)
    if clan and clan.daimyo == "mad":
        clan = creation.with_new_mood(clan, play.dice)
        play.change(clan=clan)
        play.note("mood", what=clan.mood)


def new_chapter(play: Play, action: actions.NewChapter) -> None:
    _leave_scene(play, action)
    date = play.state.date
    play.change(date=date.next_chapter())
    play.note("new_chapter", value=date.chapter + 1)
    for character in play.state.characters.values():
        play.put(character.but(prediction=""))
        if not character.dead:
            _refresh(play, character.id, seasonal=False)
    for who, text in action.predictions.items():
        if text:
            use_ability(play, actions.UseAbility(who=who, use="prediction", text=text))


def use_ability(play: Play, action: actions.UseAbility) -> None:
    """BH-29, BH-32: the program counts the use, and the table says what it does."""
    play.living(action.who)
    play.use_up(action.who, action.use)
    character = play.state.character(action.who)
    if action.use == "prediction":
        if not action.text:
            raise RuleError(_("Say which risk is foretold."))
        play.put(character.but(prediction=action.text))
    play.note(
        "used", action.who, what=action.use, text=action.text, now=character.uses_left(action.use)
    )
