"""Minions join a leader, or leave one (W-22)."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.groups import can_lead
from rules.espiritu.model.play import Play
from rules.espiritu.translation import N_, _

SENTENCES = {
    "attaches": Sentence(N_("{who} joins {whom}"), "heading", plural=N_("{who} join {whom}")),
    "detaches": Sentence(N_("{who} leaves {whom}"), "heading", plural=N_("{who} leave {whom}")),
}


class Attach(Edit):
    type: Literal["attach"] = "attach"
    fighter: FighterId
    #: None sets the group loose.
    leader: FighterId | None = None

    def play(self, play: Play) -> None:
        """W-22."""
        group = play.state.fighter(self.fighter)
        leader = play.state.fighter(self.leader or group.leader or self.fighter)
        if group.minions is None or not can_lead(leader, group):
            raise RuleError(
                _("Only minions can be attached, to a leader of their side who is no minion.")
            )
        if leader.zone != group.zone:
            play.refuse(
                _("{name} must be in the same zone as {other}.", name=group.name, other=leader.name)
            )
        status = "done" if "done" in (group.status, leader.status) else "ready"
        play.change(group, leader=self.leader, status=status, total_defence=None, block=None)
        play.say("attaches" if self.leader else "detaches", group, leader)
