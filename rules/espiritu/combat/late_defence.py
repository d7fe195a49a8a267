"""Lessening a hit that has been rolled and still waits."""

from bosque import RuleError
from rules.espiritu.actions import TagInDefence
from rules.espiritu.events import SECRET_TAGS
from rules.espiritu.harm.taking_hits import CRITICAL_MARGIN
from rules.espiritu.play import Play
from rules.espiritu.rolling.aspects import TAG_BONUS
from rules.espiritu.rolling.rolls import invoke
from rules.espiritu.state import Hit
from rules.espiritu.translation import _


def shifts_at(hit: Hit, margin: int) -> int:
    """If the attack had won by this margin."""
    return hit.shifts - (hit.margin - margin) if margin > 0 else 0


def lessen(play: Play, hit: Hit, margin: int) -> None:
    state, shifts = play.state, shifts_at(hit, margin)
    if hit.attacker in state.fighters and margin < CRITICAL_MARGIN <= hit.margin:
        play.change(state.fighter(hit.attacker or ""), critical=False)
    play.say(
        "hits" if shifts > 0 else "misses", whom=state.fighter(hit.target), value=max(shifts, 0)
    )
    play.state = play.state.but(
        pending=hit.but(shifts=shifts, margin=margin) if shifts > 0 else None
    )


def can_still_tag(hit: Hit) -> bool:
    """Not one that was dealt with no roll, or beat a block, or has felled minions."""
    return hit.total is not None and not hit.beat_a_block and not hit.concession_offered


def tag_in_defence(play: Play, action: TagInDefence) -> None:
    hit = play.state.pending
    if hit is None or not can_still_tag(hit):
        raise RuleError(_("No hit is waiting that a tag could lessen."))
    if action.aspect in hit.tagged:
        raise RuleError(_("That aspect has already counted in this roll."))
    target = play.state.fighter(hit.target)
    aspect, tag = invoke(play, target, action.aspect)
    play.say("tags_in_defence", target, name=aspect.name, secret=tag.kind in SECRET_TAGS)
    lessen(play, hit.but(tagged=(*hit.tagged, aspect.id)), hit.margin - TAG_BONUS)
