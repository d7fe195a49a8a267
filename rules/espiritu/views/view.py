"""What a seat sees: the state as data, as text, and as a picture of the map."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from bosque import PLAYERS, Dice, Model, RuleError, Seat
from maps import Picture, Token, ZoneMap
from rules.espiritu.character.gear import Gear
from rules.espiritu.character.sheet import Fate, Minions, Mount, Sheet, Spell
from rules.espiritu.combat.order import begun, move_on, turn_order, turn_takers, turns_to_come
from rules.espiritu.gm.roster import last_side_standing, reserves, sides
from rules.espiritu.harm.free_boxes import boxes, slots
from rules.espiritu.harm.tracks import TRACKS, Slot, Track
from rules.espiritu.play import Play
from rules.espiritu.rolling.aspects import Aspect, aspects_in
from rules.espiritu.state import Block, Fighter, Hit, Options, State, TotalDefence
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import rule_word, side_name
from rules.espiritu.views.secrets import as_players_know_it, is_concealed

#: What the players get in place of a foe's sheet, unless the GM shares it.
NOT_SHOWN: dict[str, object] = {
    "skills": {},
    "stunts": (),
    "spells": (),
    "aspects": (),
    "minions": None,
    "fate_points": 0,
    "stress": dict.fromkeys(TRACKS, ()),
}


class FighterView(Model):
    name: str
    side: str
    #: As its token has them: the side's number, its letters, and the signs on its rim.
    side_number: int
    mark: str
    signs: tuple[str, ...]
    zone: str | None
    player: bool
    hidden: bool
    skills: dict[str, int]
    stunts: tuple[str, ...]
    spells: tuple[Spell, ...]
    minions: Minions | None
    minions_standing: int
    leader: str | None
    reserve: str
    mounted: bool
    surprised: bool
    aspects: tuple[str, ...]
    weapon: Gear | None
    armour: Gear | None
    mount: Mount | None
    fate_points: int
    stress: dict[Track, tuple[bool, ...]]
    consequences: dict[Slot, str | None]
    status: str
    critical: bool
    total_defence: TotalDefence | None
    block: Block | None
    out: bool
    fate: Fate | None


class View(Model):
    title: str
    options: Options
    round: int
    turn: str | None
    order: tuple[str, ...]
    pending: Hit | None
    winner: str | None
    gm_fate_points: int
    map: ZoneMap
    fighters: dict[str, FighterView]
    aspects: tuple[Aspect, ...]


def known_to(state: State, seat: Seat) -> State:
    if seat is None:
        return state
    if seat != PLAYERS:
        raise RuleError(_("There is no seat “{seat}”. The only one is “players”.", seat=seat))
    play = Play(state, Dice())
    # A hidden fighter's turn is played as a pass, so the round and the stances agree with the next.
    while (
        (actor := play.state.actor)
        and is_concealed(play.state, actor)
        and not _hits_the_seen(play.state)
    ):
        if all(is_concealed(state, fighter) for fighter in turn_takers(state)):
            break
        play.state = begun(play.state).changing(actor.id, status="done").but(pending=None)
        move_on(play)
    return as_players_know_it(play.state, turns_to_come(play.state))


def _hits_the_seen(state: State) -> bool:
    return state.pending is not None and not is_concealed(
        state, state.fighter(state.pending.target)
    )


def view(state: State, seat: Seat) -> View:
    state = known_to(state, seat)
    marks = dict(zip(state.fighters, token_marks(list(state.fighters.values())), strict=True))
    numbers = sides(state)
    fighters = {
        key: _fighter_view(state, f, numbers[f.side], marks[key])
        for key, f in state.fighters.items()
    }
    private = {key for key, fighter in state.fighters.items() if seat and fighter.is_private}
    aspects = (
        a for a in aspects_in(state).values() if a.kind != "sheet" or a.fighter not in private
    )
    return View(
        title=state.title,
        options=state.options,
        round=state.round,
        turn=state.turn,
        order=tuple(fighter.id for fighter in turn_order(state)),
        pending=state.pending,
        winner=last_side_standing(state),
        gm_fate_points=state.gm_fate_points,
        map=state.map,
        fighters={key: f.but(**NOT_SHOWN) if key in private else f for key, f in fighters.items()},
        aspects=tuple(aspects),
    )


def _fighter_view(state: State, fighter: Fighter, side: int, mark: str) -> FighterView:
    taken = {slot: consequence.name for slot, consequence in fighter.consequences.items()}
    shown = {
        "side_number": side,
        "mark": mark,
        "signs": tuple(conditions(state, fighter)),
        "stress": {track: boxes(fighter, track) for track in TRACKS},
        "consequences": dict.fromkeys(slots(fighter)) | taken,
        "stunts": [stunt if isinstance(stunt, str) else stunt.key for stunt in fighter.stunts],
        "aspects": [aspect for aspect in fighter.aspects if aspect],
    }
    return FighterView.model_validate(
        {name: getattr(fighter, name) for name in FighterView.model_fields.keys() - shown.keys()}
        | shown
    )


def conditions(state: State, fighter: Fighter) -> dict[str, str]:
    """A fighter's passing states in words, by the name of the sign that stands for each."""
    if fighter.out:
        return {"out": rule_word(fighter.fate) if fighter.fate else _("Taken out")}
    found = {}
    if fighter.status == "waiting":
        found["waiting"] = _("Waiting")
    if fighter.total_defence:
        found["defence"] = _("Total defence +{bonus}", bonus=fighter.total_defence.bonus)
    if block := fighter.block:
        guarded = block.object or ""
        if block.protect:
            guarded = state.fighter(block.protect).name
        elif block.link:
            guarded = state.map.zone(block.link).label
        found["block"] = _("Block {total}: {guarded}", total=block.total, guarded=guarded)
    if fighter.critical:
        found["critical"] = _("Critical +1")
    if fighter.surprised:
        found["surprised"] = _("Surprised")
    if fighter.leader:
        found["attached"] = _("With {leader}", leader=state.fighter(fighter.leader).name)
    if fighter.mount and fighter.mounted:
        name = fighter.mount.name or _("Mount")
        found["mount"] = _("{mount}, Speed {speed}", mount=name, speed=fighter.mount.speed)
    if fighter.hidden:
        found["hidden"] = _("Hidden")
    return found


def minions_in_words(group: Sheet) -> str:
    quality, count = (group.minions.quality, group.minions.count) if group.minions else (0, 0)
    return _(
        "Minions +{quality}: {standing} of {count}",
        quality=quality,
        standing=group.minions_standing,
        count=count,
    )


def describe(state: State) -> list[str]:
    lines = [state.title] if state.title else []
    turn = state.actor.name if state.actor else "–"
    lines.append(_("Round {round}. Turn: {name}", round=state.round, name=turn))
    for fighter in turn_order(state):
        where = state.zone_of(fighter).label if fighter.zone else "–"
        notes = [
            *conditions(state, fighter).values(),
            *(c.name for c in fighter.consequences.values()),
        ]
        tracks = (
            f"{rule_word(track)} "
            + "".join("[x]" if box else "[ ]" for box in boxes(fighter, track))
            for track in TRACKS
        )
        lines.append(
            f"{fighter.name} ({side_name(fighter.side)}), {where}"
            + "".join(f"; {n}" for n in notes)
        )
        harm = [minions_in_words(fighter)] if fighter.minions else tracks
        lines.append("  " + "  ".join([*harm, _("Fate points: {n}", n=fighter.fate_points)]))
    for name, waiting in reserves(state).items():
        lines.append(
            _("In reserve, {name}: {names}", name=name, names=", ".join(f.name for f in waiting))
        )
    if state.aspects:
        lines.append(
            _("Aspects: {names}", names=", ".join(aspect.name for aspect in state.aspects))
        )
    if hit := state.pending:
        target = state.fighter(hit.target).name
        lines.append(_("A hit of {value} on {name} is waiting.", value=hit.shifts, name=target))
    lines.append(
        _("Zones: {zones}. Links: {links}.", zones=len(state.map.zones), links=len(state.map.links))
    )
    return lines


def _possible_marks(name: str) -> list[str]:
    letters = "".join(filter(str.isalnum, name)) or name
    number = re.search(r"\D(\d{1,2})$", name)
    first, rest = letters[0].upper(), letters[1:].lower()
    if number:
        return [f"{first}{second}{number[1]}" for second in ("", *filter(str.isalpha, rest))]
    return [first + second for second in rest or [""]]


def token_marks(fighters: list[Fighter]) -> list[str]:
    """Two letters a fighter, such as "Li", or "O2" for "Orco 2". Namesakes are told apart."""
    marks, used = [], Counter[str]()
    for fighter in fighters:
        if fighter.minions:
            marks.append(f"×{fighter.minions_standing}")
            continue
        mark = min(_possible_marks(fighter.name), key=used.__getitem__)
        used[mark] += 1
        marks.append(mark if used[mark] == 1 else f"{mark}{used[mark]}")
    return marks


def picture(state: State, unexplored: ZoneMap) -> Picture:
    numbers, fighters = sides(state), list(state.fighters.values())
    tokens = tuple(
        Token(
            f.id,
            f.name,
            f.zone,
            numbers[f.side],
            side_name(f.side),
            mark,
            f.out,
            tuple(conditions(state, f)),
        )
        for f, mark in zip(fighters, token_marks(fighters), strict=True)
        if f.zone and not f.reserve
    )
    return Picture(
        state.title, state.map, tokens, captions_of(aspects_in(state).values()), unexplored
    )


def captions_of(aspects: Iterable[Aspect]) -> dict[str, tuple[str, ...]]:
    captions: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for aspect in aspects:
        if aspect.zone:
            captions[aspect.zone] += (aspect.name,)
    return dict(captions)
