"""A move, with what it is worth and the reason for it."""

from typing import NamedTuple

from rules.espiritu.model.actions import AnyAction
from rules.espiritu.translation import N_, _

REASONS = {
    "attack": N_("{other} is the best target within reach."),
    "finish": N_("{other} is close to falling."),
    "tag": N_("There is a free tag to use on {other}."),
    "keep_range": N_("Strike at {other} from afar, and stay out of reach."),
    "close": N_("Nobody is within reach, and {other} is the nearest."),
    "range": N_("Get within range of {other}."),
    "guard": N_("{other} is in danger, and needs a guard."),
    "set_up": N_("{other} is hard to hurt. An aspect gives the next attack +2."),
    "hang_back": N_("{name} is no fighter, and keeps out of harm's way."),
    "wait": N_("{other} has yet to move. Let them come, and strike first."),
    "first_aid": N_("First aid for {other} is worth more than an attack."),
    "hold": N_("The aim is to hold out, so defence comes first."),
    "reach": N_("The aim is to get there."),
    "tag_in_defence": N_("This tag spares {name} the worst of the hit."),
    "neutral": N_("{name} takes no side."),
    "stuck": N_("There is no way to reach a foe."),
    "stress": N_("A box is free, so no consequence is needed."),
    "consequence": N_("This is the least that keeps {name} in the fight."),
    "concede": N_("Half of the side is down, and the fight is lost."),
    "mercy": N_("{name} has offered to concede."),
    "fall": N_("Nothing can absorb this hit."),
}


class Plan(NamedTuple):
    move: AnyAction
    #: A key of REASONS, and the names that it speaks of.
    reason: str
    name: str = ""
    other: str = ""
    #: In takings-out, each weighed by the fighter's worth.
    value: float = 0

    @property
    def in_words(self) -> str:
        return _(REASONS[self.reason], name=self.name, other=self.other)
