"""What a seat sees: the state as data."""

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from bosque import Model, Seat
from maps import Picture, ZoneMap
from rules.espiritu.character.boxes import boxes, slots
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.gear import Gear
from rules.espiritu.character.sheet import Fate, Milestone, Minions, Mount, Spell
from rules.espiritu.character.tracks import TRACKS, Slot, Track
from rules.espiritu.model.aspects import Aspect, aspects_in
from rules.espiritu.model.ground import Clock, Hazard, Prop, Threat
from rules.espiritu.model.records import Aftermath, Call
from rules.espiritu.model.state import Block, Fighter, Hit, Options, State, TotalDefence
from rules.espiritu.scene.line_up import last_side_standing, sides
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.known import known_to, order_in
from rules.espiritu.views.map_picture import picture, players_picture
from rules.espiritu.views.token_faces import Face, faces_in


class FighterView(Model):
    name: str
    side: str
    #: As its token has them: the side's number, its letters, its emblem and the signs on its rim.
    side_number: int
    mark: str
    emblem: str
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
    other_weapons: tuple[Gear, ...] = ()
    belongings: tuple[str, ...] = ()
    companion: Companion | None = None
    companion_stress: tuple[int, ...] = ()
    companion_of: str | None = None
    epithet: str = ""


class View(Model):
    title: str
    options: Options
    round: int
    turn: str | None
    order: tuple[str, ...]
    pending: Hit | Threat | None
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
    #: All of this as the map draws it, for the players' window. It is no part of the JSON.
    drawn: SkipJsonSchema[InstanceOf[Picture]] = Field(exclude=True, repr=False)
    hazards: tuple[Hazard, ...] = ()
    props: tuple[Prop, ...] = ()
    clocks: tuple[Clock, ...] = ()


def view(state: State, seat: Seat) -> View:
    state = known_to(state, seat)
    numbers, faces = sides(state), faces_in(state)
    fighters = {
        key: _fighter_view(state, f, numbers[f.side], faces[key])
        for key, f in state.fighters.items()
    }
    for key, fighter in state.fighters.items():
        if seat is not None and fighter.is_private:
            # A blank sheet would give it the usual boxes, which need not be true.
            fighters[key] = fighters[key].but(stress=dict.fromkeys(TRACKS, ()), minions=None)
    return View(
        title=state.title,
        options=state.options,
        round=state.round,
        turn=state.turn,
        order=order_in(state),
        pending=state.waiting_for,
        winner=last_side_standing(state),
        gm_fate_points=state.gm_fate_points,
        map=state.map,
        fighters=fighters,
        aspects=tuple(aspects_in(state).values()),
        compels=tuple(key for key in state.compels if key in aspects_in(state)),
        story=state.is_talk,
        picture=state.picture,
        calls=state.calls,
        aftermath=state.aftermath,
        drawn=picture(state).without_fog() if seat is None else players_picture(state),
        hazards=state.hazards,
        props=state.props,
        clocks=state.clocks,
    )


def _fighter_view(state: State, fighter: Fighter, side: int, face: Face) -> FighterView:
    taken = {slot: consequence.name for slot, consequence in fighter.consequences.items()}
    shown = {
        "side_number": side,
        "mark": face.letters,
        "emblem": face.emblem,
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
