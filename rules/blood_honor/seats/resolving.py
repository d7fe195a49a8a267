"""A seat's prompt after the reveal: the table's own question, with the seat's moves alone."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Option, Prompt
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import Risk, State
from rules.blood_honor.moves import awaiting, duel, mass_murder, spending
from rules.blood_honor.prompts import fight, outcome
from rules.blood_honor.prompts.options import ActionBlank, ActionOption, answers_of, blanks_of
from rules.blood_honor.seats.draft import RiskDraft
from rules.blood_honor.seats.permissions import is_move_of, own_only
from rules.blood_honor.seats.sections import SeatPrompt, Section
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, summary, wording


def prompt(state: State, seat: str, draft: RiskDraft) -> SeatPrompt:
    """For a risk that is revealed, a blow, or a mass murder between attacks."""
    risk = state.risk
    if state.blows:
        return _own_part(state, seat, fight.blow(state), draft)
    queue = fight.queue(state)
    if queue and not queue.is_aside:
        return _next_attack(state, seat, queue, draft)
    following = outcome.what_next(state, risk) if risk else None
    if not (risk and following):
        return SeatPrompt("")
    if risk.stage == "naming":
        return _naming(state, risk, seat, following, draft)
    asked = _own_part(state, seat, following, draft)
    if risk.stage == "spending" and state.facts:
        last = _("Last fact: {fact}", fact=summary.fact_words(state.facts[-1]))
        asked = replace(asked, notes=(last, *asked.notes))
    if following.glory:
        asked = asked.with_sections(extras=list(_glory(state, seat, following.glory, draft)))
    return asked


def _waiting(state: State) -> str:
    return wording.waits_for([wording.name(state, who) for who in awaiting.awaited(state)])


def _as_typed(blank: ActionBlank, draft: RiskDraft) -> ActionBlank:
    return replace(blank, value=draft.words(blank.id))


def _own_part(state: State, seat: str, asked: Prompt[AnyAction], draft: RiskDraft) -> SeatPrompt:
    answers = own_only(state, seat, answers_of(asked))
    moves = own_only(state, seat, asked.moves)
    confirm, blanks = None, []
    if asked.confirm and own_only(state, seat, [asked.confirm]):
        confirm = asked.confirm
        blanks = [_as_typed(each, draft) for each in blanks_of(asked)]
    own = SeatPrompt(
        asked.question,
        hint=asked.hint if answers or moves or confirm else _waiting(state),
        moves=tuple(moves),
        confirm=confirm,
        notes=asked.notes,
        warning=asked.warning,
    )
    return own.with_sections(main=[Section([*answers, *blanks], is_explained=True)])


def _next_attack(state: State, seat: str, queue: fight.Queue, draft: RiskDraft) -> SeatPrompt:
    """An attack can't be taken back, so it is one move among the others and not the way on."""
    moves = [queue.confirm, *queue.moves] if queue.confirm else list(queue.moves)
    notes = (*queue.notes, *fight.queue_lines(queue))
    asked = replace(queue, moves=(), choices=tuple(moves), confirm=None, notes=notes)
    if mass_murder.is_decided(state):  # The table's hint is for the GM, who ends the fight.
        asked = replace(asked, hint="")
    return _own_part(state, seat, asked, draft)


def _naming(
    state: State, risk: Risk, seat: str, naming: outcome.Next, draft: RiskDraft
) -> SeatPrompt:
    """G-10: each duellist with no room for the Reputation chooses, and then the victor names it."""
    won = tuple(each.about for each in naming.claims)
    ways = own_only(state, seat, (way for each in naming.claims for way in each.options))
    if ways:
        asked = SeatPrompt(
            _("No room for another Reputation"),
            hint=_("The duel gives you a Reputation. Choose what becomes of it."),
            notes=won,
        )
        unticked = [replace(each, is_chosen=None) for each in ways]
        return asked.with_sections(main=[Section(unticked, is_explained=True)])
    if duel.still_to_claim(state, risk) or seat != risk.victor:
        return SeatPrompt(_("The duel is over"), hint=_waiting(state), notes=won)
    return _own_part(state, seat, replace(naming, notes=won), draft)


def _glory(state: State, seat: str, glory: outcome.Glory, draft: RiskDraft) -> Iterator[Section]:
    """A new Reputation's action has no name yet, and takes it from the draft."""
    found = actions.TakeGlory.model_construct(reputation="")
    if not is_move_of(state, found, seat):
        return
    yield Section(glory.held, title=_("Or 2 wagers for 1 Glory"))
    cost = sentences.wager_words(spending.WAGERS_A_POINT)
    new: ActionOption = Option("new_glory", _("Found it"), found, cost=cost)
    if swap := glory.in_place_of:
        new = replace(swap, options=tuple(replace(each, closed="") for each in swap.options))
    yield Section([_as_typed(glory.new, draft), new])
