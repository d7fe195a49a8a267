"""Taking a hit as stress, and as consequences (EB-31, EB-33)."""

from typing import Literal

from bosque import RuleError
from bosque.model import Name
from rules.espiritu.character.boxes import slots
from rules.espiritu.character.rule_names import severity_name
from rules.espiritu.character.tracks import Slot, extra_slot, severity_of
from rules.espiritu.combat.hits import take_hit, waiting_hit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.translation import _


class Absorb(SceneAction):
    type: Literal["absorb"] = "absorb"
    consequences: dict[Slot, Name] | None = None

    players_fields = ("consequences",)
    is_open_during_a_hit = True

    def play(self, play: Play) -> None:
        hit, chosen = waiting_hit(play.state), dict[Slot, str]()
        target = play.state.fighter(hit.target)
        if self.consequences and not target.takes_consequences:
            play.refuse(_("{name} takes no consequences.", name=target.name))
        own = slots(target, hit.track)
        for slot, name in (self.consequences or {}).items():
            spare = extra_slot(severity_of(slot), hit.track)
            if (
                slot in target.consequences
                and spare in own
                and spare not in (self.consequences or {})
            ):
                slot = spare
            if slot not in own:
                raise RuleError(_("{name} has no such slot for this hit.", name=target.name))
            if slot in target.consequences:
                play.refuse(
                    _(
                        "{name} already has a consequence in the slot {slot}.",
                        name=target.name,
                        slot=severity_name(slot),
                    )
                )
            chosen[slot] = name
        play.state = play.state.but(pending=None)
        take_hit(play, hit, chosen)

    def mover(self, state: State) -> str | None:
        hit = state.pending
        return hit.target if hit and not hit.concession_offered else None
