"""What a seat sees: the state as data."""

from bosque import PLAYERS, Model, RuleError, Seat
from bosque.caching import per_object
from maps import ZoneMap
from rules.espiritu.character.gear import Gear
from rules.espiritu.character.sheet import Fate, Milestone, Minions, Mount, Spell
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.combat.order import turn_order, turns_to_come
from rules.espiritu.gm.roster import last_side_standing, sides
from rules.espiritu.harm.free_boxes import boxes, slots
from rules.espiritu.harm.tracks import TRACKS, Slot, Track
from rules.espiritu.rolling.aspects import Aspect, aspects_in
from rules.espiritu.state import Block, Fighter, Hit, Options, State, TotalDefence
from rules.espiritu.story.records import Aftermath, Call
from rules.espiritu.translation import _
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.map_picture import token_marks
from rules.espiritu.views.secrets import as_players_know_it, is_concealed

#: What the players get in place of a foe's sheet, unless the GM shares it.
NOT_SHOWN: dict[str, object] = {
    "skills": {},
    "stunts": (),
    "spells": (),
    "aspects": (),
    "minions": None,
    "granted": (),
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
    portrait: str | None = None
    has_conceded: bool = False
    terms: str = ""
    own_notes: str = ""
    granted: tuple[Milestone, ...] = ()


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
    compels: tuple[str, ...] = ()
    story: bool = False
    picture: str | None = None
    calls: tuple[Call, ...] = ()
    aftermath: Aftermath | None = None


def check_seat(state: State, seat: Seat) -> None:
    """A fighter who is no player's is refused in the same words as one who doesn't exist."""
    own = state.fighters.get(seat) if isinstance(seat, str) else None
    if seat not in (None, PLAYERS) and not (own and own.player):
        raise RuleError(_("There is no seat “{seat}”.", seat=seat))


@per_object
def _known_to_the_table(state: State) -> State:
    state = past_the_hidden(state)
    return as_players_know_it(state, turns_to_come(state))


def known_to(state: State, seat: Seat) -> State:
    check_seat(state, seat)
    if seat is None:
        return state
    own = None if seat == PLAYERS else state.fighter(str(seat))
    if own is None or not (own.own_notes or is_concealed(state, own)):
        return _known_to_the_table(state)
    state = past_the_hidden(state, own.id)
    return as_players_know_it(state, turns_to_come(state), own.id)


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
        a.but(free_for=tuple(side for side in a.free_for if side in numbers))
        if seat and a.free_for
        else a
        for a in aspects_in(state).values()
        if a.kind != "sheet" or a.fighter not in private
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
        compels=tuple(key for key in state.compels if key in aspects_in(state)),
        story=state.is_talk,
        picture=state.picture,
        calls=state.calls,
        aftermath=state.aftermath,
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
