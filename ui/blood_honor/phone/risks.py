"""A risk on a phone: gathering dice and sealing a wager, and then spending what is kept."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from typing import Any

from bosque import Option
from rules.blood_honor import actions
from rules.blood_honor.model.state import Entrant, Risk, State
from rules.blood_honor.moves import staking
from rules.blood_honor.prompts import open_risks, outcome, stakes
from rules.blood_honor.prompts import options as prompts
from rules.blood_honor.risk import odds, pools
from rules.blood_honor.seats.asking import own_only
from rules.blood_honor.seats.permissions import is_move_of
from rules.blood_honor.views import sentences, wording
from ui.blood_honor.translation import _
from ui.web.blocks import Block, Buttons, Entry, Facts, Stepper, Words
from ui.web.phone import confirming


@dataclass(frozen=True)
class Considering:
    """A wager that isn't sealed yet."""

    who: str
    wagers: int


@dataclass(frozen=True)
class Worded:
    """An action that takes what is typed in an entry."""

    action: actions.AnyAction
    field: str
    entry: str


@dataclass(frozen=True)
class Showing:
    """One of the open risks."""

    risk: int


def switch(state: State, waiting: Container[int]) -> Iterator[Block]:
    """Between the open risks. Their titles would push the wager off the screen."""
    if state.aside:
        yield Buttons(
            [
                Option(
                    each.id,
                    _("No. {n}", n=each.reply),
                    Showing(each.reply or 0),
                    is_chosen=each.is_chosen,
                    cost=_("Your move") * (each.reply in waiting),
                )
                for each in open_risks.open_risks(state)
            ]
        )


def _number(who: str, wagers: int, most: int, by: int) -> Option[Any]:
    text, to = _("One more") if by > 0 else _("One fewer"), wagers + by
    return Option(f"wager{by:+}.{who}", text, Considering(who, to) if 0 <= to <= most else None)


def staking_blocks(
    state: State, seat: str, entrant: Entrant, wagers: int
) -> tuple[list[Block], list[Option[Any]]]:
    """With the button that seals it, while there is a wager to seal."""
    risk, who = state.risk, entrant.who
    assert risk
    roller, most = stakes.roller(state, risk, entrant), staking.most_wagers(state, risk, who)
    arms = [each for line in roller.arms for each in line]
    sources = [*roller.virtue, *roller.ticks, *roller.lists, *roller.injuries, *arms]
    can_wager = roller.wager is not None and not entrant.sealed and most > 0
    wagers = min(wagers, most) if can_wager else entrant.wagers or 0
    left = roller.dice - wagers
    chance = wording.percent(odds.chance(left), with_fraction=False)
    rolls = _(
        "You roll {dice}, and make 10 in {chance}", dice=sentences.dice_words(left), chance=chance
    )
    blocks: list[Block] = [
        Words(wording.name(state, who) * (who != seat), "heading"),
        Buttons(own_only(state, seat, sources)),
        Words(roller.imposed, "dim"),
        Facts("", [(sentences.dice_words(roller.dice), rolls)]),
    ]
    if entrant.aimed and entrant.target:
        blocks.append(Words(_("Target: {name}", name=wording.name(state, entrant.target)), "good"))
    if entrant.rolled and entrant.faces:
        blocks.append(Words(f"{' '.join(map(str, entrant.faces))} = {entrant.total}", "heading"))
    secrets = filter(None, [roller.target, roller.luck])
    blocks.append(Buttons(own_only(state, seat, secrets), "buttons"))
    if not can_wager:
        sealed = _("Sealed: {wagers}", wagers=sentences.wager_words(wagers))
        return [*blocks, Words(sealed * entrant.sealed, "good")], []
    label = _("Wagers, said aloud") if risk.is_open else _("Wagers, in secret")
    ends = (_number(who, wagers, most, by) for by in (-1, +1))
    blocks.append(Stepper(label, str(wagers), *ends))
    return blocks, [confirming(_("Seal the wager"), actions.Wager(who=who, wagers=wagers))]


def others_at_stake(state: State, seat: str, risk: Risk) -> Facts:
    def line(entrant: Entrant) -> str:
        pool = sentences.dice_words(pools.pool(state, risk, entrant.who))
        if entrant.sealed and risk.is_open:
            return f"{pool} · {sentences.wager_words(entrant.wagers or 0)}"
        return f"{pool} · {_('Wager sealed') if entrant.sealed else _('Still to wager')}"

    others = (each for each in risk.entrants if state.leader(each.who).id != seat)
    return Facts("", [(wording.name(state, each.who), line(each)) for each in others])


def results(state: State, risk: Risk) -> Facts:
    return Facts(
        "",
        [
            (
                f"{wording.name(state, each.who)} · {each.total}",
                f"{wording.verdict(risk, each)} · {sentences.wager_words(each.kept)}",
            )
            for each in risk.entrants
        ],
    )


def _with_words(option: Option[Any]) -> Option[Any]:
    """Those moves that take words get them from their entry."""
    match option.reply:
        case actions.AddFact():
            return replace(option, id="confirm", reply=Worded(option.reply, "text", "fact"))
        case actions.NameDuel():
            return replace(option, id="confirm", reply=Worded(option.reply, "name", "duel_name"))
    return option


def question_blocks(
    state: State, seat: str, asked: prompts.Question
) -> tuple[list[Block], list[Option[Any]]]:
    blocks: list[Block] = [Words(asked.about, "dim"), Words(asked.warning, "harm")]
    if not (asked.moves or asked.choices):
        return blocks, []
    moves = list(map(_with_words, asked.moves))
    worded = {each.reply.entry for each in moves if isinstance(each.reply, Worded)}
    blocks += (Words(asked.hint, "dim"), Buttons(asked.choices, "list"))
    for blank in (each for each in asked.blanks if each.id in worded):
        usual = blank.example if blank.id == "duel_name" else ""
        blocks.append(Entry(blank.id, blank.text, usual))
    if isinstance(asked, outcome.Next) and asked.glory:
        blocks += _glory(state, seat, asked.glory)
    return blocks, moves


def _glory(state: State, seat: str, glory: outcome.Glory) -> Iterator[Block]:
    if not is_move_of(state, found := actions.TakeGlory(reputation="?"), seat):
        return
    new: Option[Any] = Option(
        "new_glory", glory.new.text, Worded(found, "reputation", glory.new.id)
    )
    if glory.in_place_of:
        swaps = (
            Option(
                each.id, each.text, Worded(found.but(replace=each.text), "reputation", glory.new.id)
            )
            for each in glory.in_place_of.options
        )
        new = Option("new_glory", glory.in_place_of.text, options=tuple(swaps))
    yield Buttons(glory.held, title=_("Glory"))
    yield Entry(glory.new.id, glory.new.text)
    yield Buttons([new])
