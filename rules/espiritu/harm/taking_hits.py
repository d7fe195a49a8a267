"""What becomes of a hit: absorbing it, conceding, and being taken out (EB-31, EB-32)."""

from collections.abc import Mapping

from bosque import RuleError
from rules.espiritu.actions import Absorb, Concede, DealHit, DecideFate, OfferConcession
from rules.espiritu.character.sheet import Fate
from rules.espiritu.combat.groups import followers
from rules.espiritu.harm.free_boxes import slots, way_with, with_box
from rules.espiritu.harm.tracks import Consequence, Slot, extra_slot, severity_of
from rules.espiritu.play import Play
from rules.espiritu.rolling.fate_points import gaining, purse_for
from rules.espiritu.state import Fighter, Hit, State
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import severity_name

#: EB-19.
CRITICAL_MARGIN = 3


def land_hit(play: Play, hit: Hit) -> None:
    """W-22: minions take it first, the weakest first of all. The rest may wait for an answer."""
    target, shifts = play.state.fighter(hit.target), hit.shifts
    for group in (target, *sorted(followers(play.state, target), key=_quality)):
        shifts = _fell_minions(play, group, shifts)
    if target.minions or not shifts:
        return
    if target.takes_consequences:
        # Once minions have fallen to it, it is too late to block.
        left = hit if shifts == hit.shifts else hit.but(shifts=shifts, total=None)
        play.state = play.state.but(pending=left)
    else:
        _take(play, hit.but(shifts=shifts), {})


def _quality(group: Fighter) -> int:
    return group.minions.quality if group.minions else 0


def stress_to_fell(group: Fighter) -> int:
    """What it would take to fell every minion that still stands."""
    whole = group.minions.count * group.minions.quality if group.minions else 0
    return max(0, whole - group.minion_stress)


def _fell_minions(play: Play, group: Fighter, shifts: int) -> int:
    """W-21. Gives the stress that is left over."""
    if group.minions is None or not shifts:
        return shifts
    taken = min(shifts, stress_to_fell(group))
    after = play.change(group, minion_stress=group.minion_stress + taken)
    fallen = group.minions_standing - after.minions_standing
    play.say("minions_fall", after, value=fallen, name=str(after.minions_standing))
    if not after.minions_standing:
        play.say("taken_out", take_out(play, after))
    return shifts - taken


def deal_hit(play: Play, action: DealHit) -> None:
    target = play.able(action.target)
    play.say("dealt_hit", target, value=action.shifts, what=action.track, ruling=True)
    land_hit(play, Hit(target=target.id, shifts=action.shifts, track=action.track))


def _waiting_hit(state: State) -> Hit:
    if state.pending is None:
        raise RuleError(_("No hit is waiting."))
    return state.pending


def absorb(play: Play, action: Absorb) -> None:
    hit, chosen = _waiting_hit(play.state), dict[Slot, str]()
    target = play.state.fighter(hit.target)
    if action.consequences and not target.takes_consequences:
        play.refuse(_("{name} takes no consequences.", name=target.name))
    own = slots(target, hit.track)
    for slot, name in (action.consequences or {}).items():
        spare = extra_slot(severity_of(slot), hit.track)
        if (
            slot in target.consequences
            and spare in own
            and spare not in (action.consequences or {})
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
    _take(play, hit, chosen)


def _take(play: Play, hit: Hit, chosen: Mapping[Slot, str]) -> None:
    target, attacker = play.state.fighter(hit.target), play.state.fighters.get(hit.attacker or "")
    dealt_by = attacker.side if attacker and attacker.side != target.side else None
    for slot, name in chosen.items():
        taken = Consequence(
            name=name, track=hit.track, dealt_by=dealt_by, fresh=True, where=play.state.title
        )
        target = play.change(target, consequences=target.consequences | {slot: taken})
        play.say("takes_consequence", target, name=name, what=severity_of(slot))
    way = way_with(target, hit.track, hit.shifts, chosen.keys())
    if way.box:
        play.change(target, stress=with_box(target, hit.track, way.box, marked=True))
        play.say(
            "marks_box" if hit.track == "physical" else "marks_mental_box", target, value=way.box
        )
    elif way.out:
        play.say("taken_out", take_out(play, target))


def take_out(play: Play, fighter: Fighter, fate: Fate | None = None) -> Fighter:
    return play.change(
        fighter,
        out=True,
        fate=fate,
        has_conceded=False,
        terms="",
        total_defence=None,
        critical=False,
    )


def can_refuse_concession(state: State, hit: Hit) -> bool:
    """EB-32: refusing costs the attacker a fate point."""
    attacker = state.fighters.get(hit.attacker or "")
    return attacker is not None and purse_for(state, attacker) is not None


def offer_concession(play: Play, action: OfferConcession) -> None:
    hit = _waiting_hit(play.state)
    if hit.concession_refused:
        raise RuleError(_("The concession was refused, so the hit must be absorbed."))
    if hit.concession_offered:
        raise RuleError(_("The attacker has yet to answer."))
    play.state = play.state.but(pending=hit.but(concession_offered=True, terms=action.terms))
    play.say("offers_concession", play.state.fighter(hit.target), words=action.terms)


def concede(play: Play, action: Concede) -> None:
    hit = _waiting_hit(play.state)
    target, attacker = play.state.fighter(hit.target), play.state.fighters.get(hit.attacker or "")
    if hit.concession_refused:
        play.refuse(_("The concession was refused, so the hit must be absorbed."))
    if action.accepted:
        play.state = play.state.but(pending=None)
        terms = action.terms or hit.terms
        conceder = play.change(take_out(play, target, action.fate), has_conceded=True, terms=terms)
        play.say("concedes", conceder, words=terms)
        if action.fate:
            play.say("fate", target, what=action.fate)
        return
    purse = purse_for(play.state, attacker) if attacker else None
    if purse is None:
        play.refuse(_("Refusing a concession costs the attacker a fate point, and there is none."))
    else:
        play.state = gaining(play.state, purse, -1)
    play.state = gaining(play.state, target.id, +1)
    note_refusal(play, target)


def note_refusal(play: Play, conceder: Fighter) -> None:
    if hit := play.state.pending:
        play.state = play.state.but(
            pending=hit.but(concession_refused=True, concession_offered=False)
        )
    play.say("concession_refused", conceder)


def decide_fate(play: Play, action: DecideFate) -> None:
    fighter = play.state.fighter(action.fighter)
    if not fighter.out:
        raise RuleError(_("{name} is still in the fight.", name=fighter.name))
    play.say("fate", play.change(fighter, fate=action.fate), what=action.fate)
