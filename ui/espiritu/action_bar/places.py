"""Where each of the prompt's options goes. It looks at what an option does, never at its id."""

from collections.abc import Container
from dataclasses import dataclass

from bosque import Blank
from bosque.prompting.prompts import every_option
from rules.espiritu.drafts.draft import Begin, Commit, Draft, FightOption, Reply
from rules.espiritu.drafts.roles import Role
from rules.espiritu.prompts.hit_answers import WayOption
from rules.espiritu.prompts.turn import TurnPrompt

#: How many of a turn's moves have a button, and how many answers to any other question.
USUAL_MOVES, USUAL_ANSWERS = 4, 5


@dataclass(frozen=True)
class Places:
    #: Beside the sentence: what could be done in place of the draft.
    alternatives: list[FightOption]
    #: Each has a button, but for those that are under More.
    moves: list[FightOption]
    under_more: list[FightOption]
    blanks: list[Blank[Reply]]
    #: Before the aspects.
    chips: list[FightOption]
    under_adjust: list[FightOption]
    #: The moves are a turn's, and not the answers to a question.
    is_a_turn: bool


def places_for(asked: TurnPrompt, is_a_draft: bool, adjusted: Container[str]) -> Places:
    """`adjusted` has the ids of the choices that the GM has just changed under Adjust."""
    choices = [each for each in asked.choices if not isinstance(each, Blank)]
    adjustments = list(filter(_is_an_adjustment, choices))
    answers = [each for each in choices if not _is_an_adjustment(each)]
    chips = [each for each in adjustments if _stays_in_view(each, adjusted)]
    moves = sorted(asked.moves, key=lambda move: move.role != Role.MAIN_MOVE)
    if not (is_a_draft or moves or asked.lead):
        moves = answers
    elif not is_a_draft:
        chips = [*answers, *chips]
    is_a_turn = any(move.role == Role.MAIN_MOVE for move in moves)
    usual = USUAL_MOVES if is_a_turn else USUAL_ANSWERS
    if not is_a_turn and len(moves) == usual + 1:
        usual += 1  # More would take as much room as the one answer that it held.
    return Places(
        alternatives=answers if is_a_draft else [],
        moves=moves,
        under_more=[*moves[:1], *sorted(moves[1:], key=_takes_out)][usual:],
        blanks=[each for each in asked.choices if isinstance(each, Blank)],
        chips=chips,
        under_adjust=adjustments,
        is_a_turn=is_a_turn,
    )


def _takes_out(move: FightOption) -> bool:
    """One way to fall is enough to have in view, and the first is the one that costs nothing."""
    return isinstance(move, WayOption) and move.takes_out


def _is_an_adjustment(choice: FightOption) -> bool:
    """It only changes the roll at hand. Any other choice plays a move, or offers another."""
    plays = any(isinstance(each.reply, Commit) for each in every_option([choice]))
    return not (plays or isinstance(choice.reply, Draft))


def _stays_in_view(choice: FightOption, adjusted: Container[str]) -> bool:
    # One of several ways to begin a move is always chosen, and the sentence says which.
    is_on = bool(choice.is_chosen) and not isinstance(choice.reply, Begin)
    return is_on or choice.role == Role.UP_FRONT or choice.id in adjusted
