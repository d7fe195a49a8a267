"""One action being worked out: the state so far, and the events told so far."""

from dataclasses import dataclass
from typing import Any

from bosque import BasePlay, RuleError
from maps import Zone
from rules.espiritu.model.events import Event, Party, Unseen
from rules.espiritu.model.secrets import (
    as_seen_from_within,
    is_all_in_view,
    is_concealed,
    is_covered,
    is_out_of_view,
)
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

#: These events give away a fighter's boxes, stunts or fate points.
ABOUT_THE_SHEET = frozenset(
    {"marks_box", "marks_mental_box", "box_ticked", "box_cleared", "box_healed", "fate_points_set"}
    | {"extra_stress", "critical_cut_off"}
)
#: The players are told of these though one of the two fighters is in the fog or a hidden zone.
AIMED = frozenset({"attacks", "shoots", "attacks_mind", "manoeuvres", "pushes", "pushes_over"})
FELT = AIMED | {"hits", "misses", "fails", "holds_on", "pushed", "pushed_over", "aspect_on_fighter"}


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
        return self.change(fighter, hidden=False, is_entering=False) if fighter.hidden else fighter

    def keep_secret(self, first: int) -> None:
        """The events from `first` on are for the GM alone."""
        self.events[first:] = (
            each.but(secret=True, seen_by="", witnesses=()) for each in self.events[first:]
        )

    def say(
        self,
        event: str,
        who: Fighter | None = None,
        whom: Fighter | None = None,
        zone: Zone | None = None,
        secret: bool = False,
        about_zone: str | None = None,
        **details: Any,
    ) -> None:
        """`about_zone` is one that the event tells of, though its sentence doesn't name it."""
        state = self.state
        who = who and state.fighters.get(who.id, who)
        whom = whom and state.fighters.get(whom.id, whom)
        unseen = _lost_in_the_fog(state, event, who, whom, zone)
        terrain = ""
        if zone and zone.goes_by_a_number:
            unseen, terrain = (*unseen, "number"), zone.terrain
        named = (("who", who), ("whom", whom))
        hidden = [f for part, f in named if f and part not in unseen and is_concealed(state, f)]
        secret = secret or bool(who and event in ABOUT_THE_SHEET and who.is_private)
        is_covered_up = bool(zone and "zone" not in unseen and is_covered(state, zone.id))
        is_covered_up = is_covered_up or bool(about_zone and is_covered(state, about_zone))
        witnesses: tuple[str, ...] = ()
        if not secret and (hidden or is_covered_up or set(unseen) - {"number"}):
            witnesses = _witnesses(state, who, whom, zone.id if zone else about_zone)
        own = hidden[0] if len(hidden) == 1 and hidden[0].player and not secret else None
        is_theirs_to_see = own and not (is_covered_up and zone and zone.id != own.zone)
        self.events.append(
            Event(
                type=event,
                who=who.name if who else "",
                whom=whom.name if whom else "",
                groups=_groups_among(who, whom),
                zone=(zone.name or zone.id) if zone else "",
                terrain=terrain,
                secret=secret or bool(hidden) or is_covered_up,
                seen_by=own.id if own and is_theirs_to_see else "",
                witnesses=witnesses,
                unseen=unseen,
                **details,
            )
        )


def _groups_among(who: Fighter | None, whom: Fighter | None) -> tuple[Party, ...]:
    first: tuple[Party, ...] = ("who",) if who and who.is_a_group else ()
    return (*first, "whom") if whom and whom.is_a_group else first


def _witnesses(
    state: State, who: Fighter | None, whom: Fighter | None, zone: str | None
) -> tuple[str, ...]:
    """The players from whom neither the two fighters nor the zone is concealed."""

    def sees_it_all(seat: str) -> bool:
        if zone and is_covered(as_seen_from_within(state, seat), zone):
            return False
        return not any(is_concealed(state, each, seat) for each in (who, whom) if each)

    return tuple(f.id for f in state.fighters.values() if f.player and sees_it_all(f.id))


def _lost_in_the_fog(
    state: State, event: str, who: Fighter | None, whom: Fighter | None, zone: Zone | None
) -> tuple[Unseen, ...]:
    """What can be left out of an event, so that the players may be told the rest."""
    if is_all_in_view(state) and not any(f and (f.hidden or f.reserve) for f in (who, whom)):
        return ()
    is_from_the_fog = bool(who and whom and event in FELT and is_out_of_view(state, who))
    is_at_the_unseen = whom and is_out_of_view(state, whom)
    if who and whom and who.is_a_players and not whom.is_a_players:
        # A player sees their own roll, even at a hidden foe.
        is_at_the_unseen = is_concealed(state, whom)
    parts: dict[Unseen, object] = {
        "who": is_from_the_fog or (who and event == "block_counts" and is_concealed(state, who)),
        "whom": event in AIMED and not is_from_the_fog and is_at_the_unseen,
        "zone": zone and event == "runs" and is_covered(state, zone.id),
    }
    return tuple(part for part, is_lost in parts.items() if is_lost)
