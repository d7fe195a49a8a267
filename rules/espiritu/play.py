"""One action being worked out: the state so far, and the events told so far."""

from dataclasses import dataclass
from typing import Any

from bosque import BasePlay, RuleError
from maps import Zone
from rules.espiritu.events import Event
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.secrets import is_concealed

#: These events give away a fighter's boxes or fate points.
ABOUT_THE_SHEET = frozenset(
    {"marks_box", "marks_mental_box", "box_ticked", "box_cleared", "box_healed", "fate_points_set"}
)


class AgainstTheRules(RuleError):
    """A refusal that the GM can overrule with `force` (EB-40)."""


@dataclass
class Play(BasePlay[State, Event]):
    force: bool = False

    @property
    def actor(self) -> Fighter:
        if self.state.actor is None:
            raise RuleError(_("Nobody is left to act."))
        return self.state.actor

    def refuse(self, reason: str) -> None:
        """Stop here, unless the GM is forcing the action."""
        if not self.force:
            raise AgainstTheRules(reason)

    def able(self, fighter_id: str) -> Fighter:
        """A fighter who is still in the fight."""
        fighter = self.state.fighter(fighter_id)
        if fighter.out:
            self.refuse(_("{name} is out of the fight.", name=fighter.name))
        if fighter.reserve:
            raise RuleError(_("{name} is still in reserve.", name=fighter.name))
        return fighter

    def change(self, fighter: Fighter, /, **changes: object) -> Fighter:
        self.state = self.state.changing(fighter.id, **changes)
        return self.state.fighters[fighter.id]

    def unhidden(self, fighter: Fighter) -> Fighter:
        """Striking gives a hidden fighter away."""
        return self.change(fighter, hidden=False) if fighter.hidden else fighter

    def say(
        self,
        event: str,
        who: Fighter | None = None,
        whom: Fighter | None = None,
        zone: Zone | None = None,
        secret: bool = False,
        **details: Any,
    ) -> None:
        state = self.state
        unseen = bool(who and event in ABOUT_THE_SHEET and who.is_private)
        named = (state.fighters.get(each.id, each) for each in (who, whom) if each)
        unseen |= any(is_concealed(state, fighter) for fighter in named)
        self.events.append(
            Event(
                type=event,
                who=who.name if who else "",
                whom=whom.name if whom else "",
                zone=(zone.name or zone.id) if zone else "",
                secret=secret or unseen or bool(zone and zone.hidden),
                **details,
            )
        )
