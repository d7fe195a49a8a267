"""The rules of writing in the notebook, and of remembering names so that links outlast them."""

from collections.abc import Iterator

from rules.espiritu import actions
from rules.espiritu.play import Play
from rules.espiritu.state import State

MOST_FORMER_NAMES = 300
#: How a scene names its own page. Those of its zones and fighters are "zone:ID" and "fighter:ID".
SCENE = "scene"


def write_page(play: Play, action: actions.WritePage) -> None:
    state = play.state
    pages = state.pages | {action.id: action.page}
    play.state = _with_pictures(state.but(pages=pages), action.pictures)


def write_about(play: Play, action: actions.WriteAbout) -> None:
    state = _with_pictures(play.state, action.pictures)
    if action.fighter:
        play.state = state.changing(action.fighter, notes=action.text, notes_shared=action.shared)
        return
    if action.zone:
        zone_map = state.map.with_zones([state.map.zone(action.zone).but(note=action.text)])
    else:
        zone_map = state.map.but(note=action.text)
    subject = f"zone:{action.zone}" if action.zone else SCENE
    others = (each for each in state.shared_notes if each != subject)
    play.state = state.but(map=zone_map, shared_notes=(*others, *[subject] * action.shared))


def _with_pictures(state: State, pictures: tuple[str, ...]) -> State:
    return state.but(pictures=tuple(dict.fromkeys((*state.pictures, *pictures))))


def _names(state: State) -> Iterator[tuple[str, str]]:
    yield SCENE, state.title
    yield from ((f"fighter:{key}", fighter.name) for key, fighter in state.fighters.items())
    yield from ((f"zone:{zone.id}", zone.name) for zone in state.map.zones)


def with_former_names(before: State, after: State) -> State:
    now = dict(_names(after))
    dropped = {name: key for key, name in _names(before) if name and now.get(key, name) != name}
    if not dropped:
        return after
    latest = list((after.former_names | dropped).items())[-MOST_FORMER_NAMES:]
    return after.but(former_names=dict(latest))
