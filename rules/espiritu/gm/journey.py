"""Where the party has been. In a file with no origins, only this tells the newest sheet."""

import json
from collections import Counter
from typing import NamedTuple

from bosque import Table
from rules.espiritu.actions import Arrive

#: A stored action begins with its type.
_ARRIVAL = '{"type":"arrive"'


class Leg(NamedTuple):
    scene: int
    #: The scene that it came from, if that can still be told.
    source: int | None
    arrival: Arrive


def legs(table: Table) -> list[Leg]:
    """Every move of the party that stands, the latest first."""
    by_name = {scene.name: scene.number for scene in table.scenes()}
    found = []
    for scene in table.scenes():
        for step in table.steps(scene.number):
            if step.action.startswith(_ARRIVAL):
                arrival = Arrive.model_validate(json.loads(step.action))
                source = arrival.source if arrival.leg else by_name.get(arrival.coming_from)
                found.append(Leg(scene.number, source, arrival))
    # Moves that have no number end where more have come than gone, or else where they began.
    stayed = Counter(leg.scene for leg in found)
    stayed.subtract(leg.source for leg in found if leg.source is not None)
    return sorted(found, key=lambda leg: (-leg.arrival.leg, -stayed[leg.scene], leg.scene))
