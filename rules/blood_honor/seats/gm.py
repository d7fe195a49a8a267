"""The GM's draft, the prompt for it, and what each reply does."""

from dataclasses import dataclass, field, replace
from typing import Any

from bosque import Filled, Move, Prompt, Response, RuleError
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts import declaring, endings
from rules.blood_honor.prompts.between_risks import AtTable
from rules.blood_honor.prompts.options import blanks_of
from rules.blood_honor.prompts.table import table_prompt
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _


@dataclass(frozen=True)
class GmDraft:
    #: The number of the risk that is looked at. With None, or once that closes, it is the newest.
    risk: int | None = None
    page: AtTable | declaring.Picking | endings.Ending = field(default_factory=AtTable)


@dataclass(frozen=True)
class ConfirmPage:
    """It holds no action, since what it plays changes with each pick."""


def prompt(state: State, draft: GmDraft) -> Prompt[Any]:
    asked = _on_the_page(state, draft)
    if asked.confirm is None or isinstance(draft.page, AtTable):
        return asked
    return replace(asked, confirm=replace(asked.confirm, reply=ConfirmPage()))


def _on_the_page(state: State, draft: GmDraft) -> Prompt[Any]:
    state = threads.looking_at(state, draft.risk)
    match draft.page:
        case declaring.Picking():
            picking = declaring.settled(state, draft.page)
            return (
                declaring.declaring(state, picking) if picking else table_prompt(state, AtTable())
            )
        case endings.Ending():
            return endings.preview(state, draft.page)
    return table_prompt(state, draft.page)


def respond(state: State, draft: GmDraft, reply: Any) -> Response[GmDraft]:
    match reply:
        case int():
            return Response(GmDraft(risk=reply))
        case declaring.Picking() | endings.Ending():
            return Response(replace(draft, page=reply))
        case Filled():
            return _filled(state, draft, reply)
        case ConfirmPage():
            confirm = _on_the_page(state, draft).confirm
            if not (confirm and confirm.reply):
                raise RuleError(_("That is no longer being asked."))
            return Response(GmDraft(), (_move(state, draft, confirm.reply),))
    return Response(draft, (_move(state, draft, reply),))


def _filled(state: State, draft: GmDraft, filled: Filled[Any]) -> Response[GmDraft]:
    """All but the quick risk's numbers are saved in the game as they are typed."""
    if filled.blank in ("pool", "wagers") and isinstance(draft.page, AtTable):
        page = draft.page.with_number(filled.blank, int(filled.value))
        return Response(replace(draft, page=page))
    blanks = {each.reply: each for each in blanks_of(_on_the_page(state, draft))}
    if filled.blank not in blanks:
        raise RuleError(_("That is no longer being asked."))
    return Response(draft, (_move(state, draft, blanks[filled.blank].filled(filled.value)),))


def _move(state: State, draft: GmDraft, action: AnyAction) -> Move:
    return Move(threads.named(action, threads.in_hand(threads.looking_at(state, draft.risk))))
