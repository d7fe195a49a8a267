"""Dice that are thrown on the table and typed in."""

from dataclasses import replace

from rules.espiritu.drafts.draft import Draft, Drafted, RollAtHand, Situation
from rules.espiritu.drafts.rollers import rollers
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.odds import blank_roll

#: The ids of the blanks for the roller's dice, the opponent's, and those of any others.
OWN_DICE, DEFENCE_DICE, OTHERS_DICE = DICE_BLANKS = ("dice", "defence_dice", "others_dice")
#: Typed in place of dice, this has the program roll for someone who rolls their own.
ROLL_FOR_ME = "?"


def typed_dice(text: str) -> str | None:
    return None if text.strip() in ("", ROLL_FOR_ME) else text.strip()


def _of_both_sides(draft: Draft) -> list[str | None]:
    return [typed_dice(draft.typed.get(id, "")) for id in (OWN_DICE, DEFENCE_DICE)]


def others_who_roll(situation: Situation) -> list[Fighter]:
    return situation.action.others_who_roll(situation.state) if situation.action else []


def dice_for_the_draft(situation: Situation) -> list[str | None]:
    own, opponents = _of_both_sides(situation.draft)
    if others_who_roll(situation):
        others = situation.draft.typed.get(OTHERS_DICE, "").split(",")
        return [own, *map(typed_dice, others)]
    return [own, opponents]


def corrected_dice(last: RollAtHand, draft: Draft) -> list[str | None]:
    """Typed dice replace a side's latest throw. After a reroll, that is not its first one."""
    sides = (last.event.roll, last.event.against) if last.event else ()
    typed = zip(sides, _of_both_sides(draft), strict=False)
    by_slot = {side.slot: dice for side, dice in typed if side and dice}
    return [by_slot.get(slot) for slot in range(max(by_slot, default=-1) + 1)]


def needs_real_dice(state: State, move: AnyAction) -> bool:
    """Whether anyone who would roll for this move rolls their own."""
    if not isinstance(move, Drafted):
        return False
    roll = RollAtHand(move, state, blank_roll(state, move))
    return any(side.has_dice and side.fighter.own_dice for side in rollers(roll))


def without_dice(draft: Draft) -> Draft:
    return replace(
        draft, typed={id: text for id, text in draft.typed.items() if id not in DICE_BLANKS}
    )
