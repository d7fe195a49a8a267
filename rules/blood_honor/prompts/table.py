"""The GM's prompt at the table, put together from the others in this folder."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from bosque import Option, Prompt
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts import declaring, fight, open_risks, outcome, stakes
from rules.blood_honor.prompts.between_risks import AtTable, BetweenRisks, between_risks
from rules.blood_honor.prompts.options import ActionBlank, ActionOption
from rules.blood_honor.translation import _


@dataclass(frozen=True, kw_only=True)
class TablePrompt(Prompt[Any]):
    """The window draws each part on a card. The fields of `Prompt` hold them all, in one list."""

    blow: Prompt[AnyAction] | None
    stakes: stakes.Stakes | None
    #: After the reveal, by who rolled.
    honour_earned: Mapping[str, tuple[ActionOption, ...]]
    rulings: Mapping[str, tuple[ActionOption, ...]]
    following: outcome.Next | None
    queue: fight.Queue | None
    starts: list[Option[declaring.Picking]]
    between: BetweenRisks | None
    #: The open risks, and then the way to leave them all.
    risks: list[Option[int]]
    another_risk: Option[int]


def table_prompt(state: State, page: AtTable, first_roller: str | None = None) -> TablePrompt:
    """About the risk in hand. A new risk would begin with `first_roller` picked."""
    risk, starts = state.risk, declaring.starts(state, first_roller)
    revealed = risk if risk and risk.stage != "staking" else None
    honour_earned, rulings = {}, {}
    if revealed:
        for each in revealed.entrants:
            honour_earned[each.who] = outcome.honour_earned(state, each)
            rulings[each.who] = tuple(outcome.rulings(state, revealed, each))
    parts = TablePrompt(
        "",
        blow=fight.blow(state) if state.blows else None,
        stakes=stakes.stakes(state, risk) if risk and not revealed else None,
        honour_earned=honour_earned,
        rulings=rulings,
        following=outcome.what_next(state, revealed) if revealed else None,
        queue=fight.queue(state),
        starts=starts,
        between=between_risks(state, page) if starts and not risk else None,
        risks=open_risks.open_risks(state),
        another_risk=open_risks.another(state),
    )
    return _as_one(parts)


def _as_one(parts: TablePrompt) -> TablePrompt:
    """The part that is most pressing gives its question and its way on."""
    asked = _most_pressing_first(parts)
    first, *others = asked
    moves = [move for each in asked for move in each.moves]
    moves += [each.confirm for each in others if each.confirm]
    choices = [*(choice for each in asked for choice in each.choices), *_other_choices(parts)]
    return replace(
        parts,
        question=first.question,
        hint=first.hint,
        moves=(*moves, *parts.starts),
        choices=(*choices, *_entries(choices, first.confirm)),
        confirm=first.confirm,
        notes=tuple(note for each in asked for note in each.notes),
        warning=first.warning,
    )


def _most_pressing_first(parts: TablePrompt) -> list[Prompt[Any]]:
    queue, between = parts.queue, parts.between
    asked: list[Prompt[Any] | None] = [parts.blow, parts.stakes, parts.following]
    if queue:
        is_pressing = not queue.is_aside and bool(queue.moves or queue.confirm)
        listed = replace(queue, notes=(*queue.notes, *fight.queue_lines(queue)))
        asked.insert(0 if is_pressing else len(asked), listed)
    if between:
        asked.append(Prompt(_("Between risks"), between.hint))
    return [each for each in asked if each] or [Prompt("")]


def _other_choices(parts: TablePrompt) -> Iterator[Option[Any]]:
    if parts.stakes:
        yield from parts.stakes.settings
    for options in (*parts.honour_earned.values(), *parts.rulings.values()):
        yield from options
    if following := parts.following:
        yield from following.claims
        yield from following.glory.options if following.glory else ()
    if between := parts.between:
        yield from (*between.numbers, between.roll, between.detail, *between.facts, *between.time)
    if parts.risks:
        yield from (each for each in (*parts.risks, parts.another_risk) if not each.is_chosen)


def _entries(choices: list[Option[Any]], confirm: Option[Any] | None) -> Iterator[ActionOption]:
    """What Enter does in each blank whose words are kept until they are played."""
    way_on = confirm.reply if confirm else None
    for blank in choices:
        if isinstance(blank, ActionBlank) and blank.value and blank.plays not in (None, way_on):
            yield Option(f"{blank.id}.play", blank.text, blank.plays)
