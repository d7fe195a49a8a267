"""A seat's side of a roll, as that seat knows it."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import ReadOnlyTable
from bosque.words.text import signed
from rules.espiritu.character.skills import skill_name
from rules.espiritu.drafts.draft import Change, FightOption, RollAtHand, Situation
from rules.espiritu.drafts.options import setting
from rules.espiritu.drafts.roles import Role
from rules.espiritu.drafts.rollers import Roller, rollers
from rules.espiritu.model.actions import Opposed, Rolling
from rules.espiritu.model.companions import seat_of
from rules.espiritu.moves.fight.block import Guard
from rules.espiritu.moves.open_rolls import LastRoll
from rules.espiritu.prompts.aids import chances_in_words, sum_ahead
from rules.espiritu.prompts.situations import last_roll, parts_of_the_party_roll
from rules.espiritu.seats.amendments import has_a_side_in, is_settled
from rules.espiritu.seats.knowledge import GUESSED_RANK, as_known_to
from rules.espiritu.seats.permissions import is_the_players
from rules.espiritu.translation import _
from rules.espiritu.views.known import aliases_for
from rules.espiritu.views.sentences import tell
from rules.espiritu.views.witness import witness


def own_roll(table: ReadOnlyTable, seat: str) -> RollAtHand | None:
    """The open roll if the seat has a side in it, or else its part of the party's roll."""
    roll = table.history.open_roll(seat)
    if roll is None or is_settled(roll) or _is_of_others(roll, seat):
        return None
    last = last_roll(table, seat) or parts_of_the_party_roll(table, seat).get(seat)
    if last is None or last.event is None or not has_a_side_in(last.state, last.action, seat):
        return None
    if (event := witness(last.event, seat)) is None:
        return None
    return last._replace(
        action=aliases_for(last.state, seat).outward(last.action),
        state=as_known_to(last.state, seat),
        event=event,
        outcome=tell(event).text if last.outcome else "",
    )


def _is_of_others(roll: LastRoll, seat: str) -> bool:
    """Most phones are told so at once, and are spared working out the roll."""
    action = roll.action
    if not isinstance(action, Rolling):
        return False
    named = (action.opponent, action.doer(roll.before), action.by, roll.before.turn)
    return all(seat_of(roll.before, id) != seat for id in named)


def own_side(roll: RollAtHand | None, seat: str) -> Roller | None:
    if roll is None:
        return None
    defender = roll.action.opponent
    if defender is None or seat_of(roll.state, defender) != seat or roll.action.by == seat:
        return next((side for side in rollers(roll) if side.fighter.seat == seat), None)
    # The blow of someone unseen is told with the defender's sum alone.
    event = roll.event
    attacker = None if event and "who" in event.unseen else roll.roller
    own_sum = (event.against if attacker else event.roll) if event else None
    return Roller(
        roll,
        is_defence=True,
        fighter=roll.state.fighter(defender),
        opponent=attacker,
        sum=own_sum,
        has_dice=bool(own_sum and own_sum.dice),
    )


def own_tags(side: Roller) -> Iterator[FightOption]:
    """A phone shows a tag's name right above what it is about, so that need not repeat it."""
    for tag in side.tags():
        yield replace(tag, about=_("Tag this aspect ({holder})", holder=tag.holder))


def late_options(side: Roller) -> Iterator[FightOption]:
    """What a side can still add to a roll. What it has spent is the GM's to take back."""
    own = (_naming_the_roll(each, side.roll) for each in _own_choices(side))
    for option in (*own, *side.stunts(), *own_tags(side), *side.others()):
        yield replace(option, reply=None) if option.is_chosen else option


def _own_choices(side: Roller) -> Iterator[FightOption]:
    action = side.roll.action
    if not side.is_defence:
        choices = action.late_choices(side.roll, side.fighter)
        yield from (each for each in choices if is_the_players(each, action.late_fields))
    elif side.has_dice and isinstance(action, Opposed):
        now = side.sum.skill if side.sum else ""
        for skill in action.defences_to_choose_from:
            option = setting(f"defence.{skill}", skill_name(skill), skill == now, defence=skill)
            about = _("Defend with this skill instead, on the same dice.")
            yield replace(option, about=about, role=Role.DEFENCE)


def _naming_the_roll(option: FightOption, roll: RollAtHand) -> FightOption:
    reply = replace(option.reply, roll=roll.id) if isinstance(option.reply, Change) else None
    inner = tuple(_naming_the_roll(each, roll) for each in option.options)
    return replace(option, reply=reply, options=inner)


def sum_and_odds(situation: Situation) -> list[str]:
    """The draft's sum and its chances. A private sheet is guessed at, and the words say so."""
    action, roll = situation.action, situation.roll
    if action is None or roll is None or roll.event is None or situation.refusal:
        return []
    state, event = situation.state, roll.event
    chances = action.for_a_trial().chances(state, event) if state.options.show_odds else {}
    opponent = state.fighters.get(action.opponent or "")
    is_against_any_foe = isinstance(action, Guard)
    if not (is_against_any_foe or (opponent and opponent.is_private)):
        return [sum_ahead(situation, event), chances_in_words(chances)]
    told = chances_in_words({k: n for k, n in chances.items() if k not in ("forced", "out")})
    if is_against_any_foe or (event.against and event.against.dice):
        guess = _("Against a skill of {rank}", rank=signed(GUESSED_RANK))
        return [sum_ahead(situation, event.but(against=None)), f"{guess}: {told}" if told else ""]
    return [sum_ahead(situation, event), told]
