"""Answering a hit: the ways to absorb it, the consequences' names, and conceding."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from rules.espiritu import actions
from rules.espiritu.harm.free_boxes import Way
from rules.espiritu.harm.taking_hits import can_refuse_concession
from rules.espiritu.harm.tracks import Slot
from rules.espiritu.prompts import open_moves
from rules.espiritu.state import Hit
from rules.espiritu.views.rule_names import severity_name
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.translation import _
from ui.widgets import Field, Item


def result_of(way: Way) -> str:
    if way.out:
        return _("Taken out")
    return _("Box {n}", n=way.box) if way.box else _("No box")


def _price(way: Way) -> str:
    names = [severity_name(slot) for slot in way.consequences]
    if len(names) > 1:  # Short enough for every way to show in a small window.
        return "+".join(name if len(name) <= 4 else f"{name[:3]}." for name in names)
    return names[0] if names else _("Stress only")


class HitAnswers:
    def __init__(self, turn: Turn, changed: Callable[[], object]) -> None:
        self._turn, self._changed = turn, changed
        self._hit: Hit | None = None
        self._picked: Way | None = None
        self._conceding = False
        self.names = {
            slot: Field(f"consequence.{slot}", severity_name(slot), submit=self.confirm)
            for slot in get_args(Slot)
        }
        for slot, field in self.names.items():
            field.offer(partial(self._suggested, slot))

    def _suggested(self, slot: Slot) -> list[str]:
        return open_moves.suggested_names(slot, self._hit.track if self._hit else "physical")

    def sync(self) -> None:
        state = self._turn.state
        if state.pending != self._hit:
            self._hit, self._picked, self._conceding = state.pending, None, False
            for slot, field in self.names.items() if state.pending else ():
                field.present(self._suggested(slot)[0])

    def names_asked(self) -> list[Field]:
        way = self.way
        return [field for slot, field in self.names.items() if way and slot in way.consequences]

    @property
    def way(self) -> Way | None:
        """The one that Enter takes."""
        state = self._turn.state
        if state.pending is None or self._conceding:
            return None
        picked = self._picked in open_moves.ways_to_offer(state)
        return self._picked if picked else open_moves.likely_way(state)

    def confirm(self) -> None:
        if way := self.way:
            names = {
                slot: self.names[slot].text().strip() or severity_name(slot)
                for slot in way.consequences
            }
            self._turn.commit(actions.Absorb(consequences=names or None))

    def _pick(self, way: Way) -> None:
        self._picked, self._conceding = way, False
        if way.consequences:
            self._changed()
            self.names[way.consequences[0]].start_typing()
        else:
            self.confirm()

    def _offer_to_concede(self) -> None:
        self._conceding = not self._conceding
        self._changed()

    def hint(self, hit: Hit) -> str:
        if self._conceding:
            return _("Does the attacker accept?")
        if self.way is None:
            return _("No free box is high enough. Take a consequence, concede, or fall.")
        if self.way.consequences:
            return _("Name the consequence, or keep the one offered, and press Enter.")
        return _("Enter takes the stress. Both sides can still tag.")

    def ways(self, hit: Hit) -> list[Item]:
        chosen = self.way
        ways = [
            Item(
                "way." + ("+".join(way.consequences) or "stress"),
                result_of(way),
                partial(self._pick, way),
                keys=(str(n),) if n < 10 else (),
                on=way == chosen,
                detail=_price(way),
                tip=" + ".join(map(severity_name, way.consequences)),
                colour=theme.HARM_TEXT if way.out else "",
            )
            for n, way in enumerate(open_moves.ways_to_offer(self._turn.state), start=1)
        ]
        concede = Item(
            "concede", _("Concede"), self._offer_to_concede, "flag", ("C",), self._conceding
        )
        return ways if hit.concession_refused else [*ways[:4], concede, *ways[4:]]

    def _take_as(self, slot: Slot, name: str) -> None:
        self.names[slot].setText(name)
        self.confirm()

    def follow_ups(self, hit: Hit) -> list[Item]:
        """The names to offer for one consequence, or the attacker's answer to a concession."""
        if self.way and len(self.way.consequences) == 1:
            (slot,) = self.way.consequences
            return [
                Item(f"suggested.{n}", name, partial(self._take_as, slot, name), look="chip")
                for n, name in enumerate(self._suggested(slot))
            ]
        if not self._conceding:
            return []
        commit, can_refuse = self._turn.commit, can_refuse_concession(self._turn.state, hit)
        refuse = _("Refuse, for 1 FP") if can_refuse else _("Can't refuse: no fate point")
        return [
            Item(
                "accept",
                _("Accept"),
                partial(commit, actions.Concede(accepted=True)),
                "check",
                ("A",),
                look="chip",
            ),
            Item(
                "refuse",
                refuse,
                partial(commit, actions.Concede(accepted=False)),
                "close",
                ("R",),
                enabled=can_refuse,
                look="chip",
            ),
        ]
