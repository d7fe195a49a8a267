"""The scene without what one seat may not know, so that its prompts and refusals can't tell."""

from random import Random

from bosque import Seat
from bosque.caching import per_object
from maps import Link, Zone
from rules.espiritu.character.skills import SKILLS
from rules.espiritu.combat.order import condition_of
from rules.espiritu.combat.targets import USUAL_DIFFICULTY
from rules.espiritu.model.state import Fighter, Memory, Placed, State
from rules.espiritu.views.known import known_to

#: What a foe whose sheet is private is taken to have in every skill.
GUESSED_RANK = USUAL_DIFFICULTY
GUESSED_SKILLS = dict.fromkeys(SKILLS, GUESSED_RANK)


@per_object
def _fit_for_the_rules(known: State) -> State:
    """They need a rank for each foe, and a memory that holds the zones that the seat remembers."""
    guessed = {id: f.but(skills=GUESSED_SKILLS) for id, f in known.fighters.items() if f.is_private}
    remembered = tuple(zone.id for zone in known.map.zones if zone.remembered)
    return known.but(fighters=known.fighters | guessed, memory=Memory(zones=remembered))


def as_known_to(state: State, seat: Seat) -> State:
    return _fit_for_the_rules(known_to(state, seat))


def with_other_secrets(state: State, seat: Seat, chance: Random) -> State:
    """A lurker, a trap, a hidden zone, a secret way, notes, and more on the foes' sheets."""
    zones = [zone.id for zone in state.map.zones]
    if len(zones) < 2:
        return state
    a, b = chance.sample(zones, 2)
    cave = Zone(id="cave", hidden=True, shape=((-900, -900), (-800, -900), (-800, -800)))
    ways = [Link(a=a, b="cave")]
    if state.map.link(a, b) is None:
        ways.append(Link(a=a, b=b, secret=True))
    lurker = Fighter(id="lurker", name="Lurker", side="lurkers", zone=b, hidden=True)
    lurker = lurker.but(skills={"alerta": chance.choice((-1, 9))})
    fighters = {
        key: f.but(aspects=(*f.aspects, "Coward"), fate_points=f.fate_points + 1, notes="Bribed")
        if f.is_private
        else f.but(notes="Cursed", own_notes=f.own_notes if key == seat else "Owes me")
        for key, f in state.fighters.items()
    }
    opening = state.opening
    return state.but(
        map=state.map.with_zones([cave]).with_links(ways).but(note="A trap"),
        fighters=fighters | {lurker.id: lurker},
        aspects=(*state.aspects, Placed(name="Pit", zone=a, hidden=True)),
        opening=opening
        and opening.but(fighters=opening.fighters | {lurker.id: condition_of(lurker)}),
    )
