"""What one seat is asked: its own part of the table's prompts. The state is the one it knows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import TypeVar

from bosque import Option, Prompt, Question, Sitter
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import honour
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Recruit
from rules.blood_honor.model.state import Entrant, State
from rules.blood_honor.moves import awaiting, mass_murder, staking
from rules.blood_honor.prompts import fight, incidents, making, open_moves, outcome, stakes
from rules.blood_honor.prompts import options as prompts
from rules.blood_honor.prompts.options import Move, move
from rules.blood_honor.risk import threads
from rules.blood_honor.seats.permissions import is_move_of
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording
from rules.blood_honor.views.view import seat_ids

OptionT = TypeVar("OptionT", bound=Option[AnyAction])


def sitters(state: State) -> list[Sitter]:
    def name(seat: str) -> str:
        made = state.characters.get(seat) or state.drafts.recruits[seat]
        return made.name or _("A new samurai")

    return [Sitter(seat, name(seat), state.persons.get(seat, seat)) for seat in seat_ids(state)]


def seat_making(state: State) -> list[Option[AnyAction]]:
    """The GM keeps a seat for a player who will make their own samurai, or gives one up."""
    taken = {*state.characters, *state.drafts.recruits}
    free = next(key for n in count(1) if (key := f"samurai-{n}") not in taken)
    new = actions.DraftRecruit(seat=free, samurai=Recruit())
    why = "" if state.clan else _("Make the clan before its samurai.")
    return [
        Option("new_seat", _("A seat for a new samurai"), new, closed=why),
        *(
            Option(
                f"drop_seat.{each.id}",
                _("Take away: {name}", name=each.name),
                actions.DraftRecruit(seat=str(each.id)),
            )
            for each in sitters(state)
            if each.id in state.drafts.recruits
        ),
    ]


def own_only(state: State, seat: str, options: Iterable[OptionT]) -> list[OptionT]:
    kept = []
    for option in options:
        inner = tuple(own_only(state, seat, option.options))
        if inner or (option.reply and is_move_of(state, option.reply, seat)):
            kept.append(replace(option, options=inner))
    return kept


def staking_for(state: State, seat: str) -> list[Entrant]:
    """The samurai, and their troop, while a risk's stakes are open."""
    risk = state.risk
    entrants = risk.entrants if risk and risk.stage == "staking" else ()
    return [entrant for entrant in entrants if state.leader(entrant.who).id == seat]


def compel(state: State, seat: str) -> prompts.Question | None:
    if seat not in state.compels or state.character(seat).dead:
        return None
    aspect = state.compels[seat]
    obeys = actions.Compel(who=seat, aspect=aspect, obeyed=True)
    refuses = obeys.but(obeyed=False)
    answers = [
        Move("obeys", _("Obey"), obeys, cost="+1"),
        Move("refuses", _("Refuse"), refuses, cost=f"−{honour.LOSS}"),
    ]
    if state.character(seat).uses_left("reproach"):
        excused = refuses.but(excused=True)
        answers.append(Move("excused", _("Refuse"), excused, cost=_("(beyond reproach)")))
    asked = _("The GM compels “{aspect}”", aspect=lore.name_in(lore.ASPECTS, aspect))
    return prompts.Question(asked, lore.about(lore.ASPECTS, aspect), choices=tuple(answers))


def at_the_table(state: State, seat: str) -> prompts.Question | None:
    """What the table waits for after a reveal, with the seat's moves alone. It may have none."""
    risk, asked = state.risk, None
    if state.blows:
        asked = fight.blow(state)
    elif risk and risk.stage == "staking":
        return None
    elif mass_murder.upcoming(state) and (risk is None or risk.stage == "done"):
        asked = fight.queue(state)
    elif risk:
        asked = outcome.what_next(state, risk, {})
    if asked is None:
        return None
    moves = (*map(_unforced, asked.moves),)
    return replace(
        asked,
        moves=tuple(own_only(state, seat, moves)),
        choices=tuple(own_only(state, seat, asked.choices)),
    )


def _unforced(offered: Move) -> Move:
    """A player picks another target only once theirs has fallen."""
    if offered.id != "retarget":
        return offered
    targets = (replace(x, reply=x.reply.but(force=False)) for x in offered.options if x.reply)
    return replace(offered, options=tuple(targets))


def guide(state: State, seat: str) -> making.Guide:
    """Its replies are `DraftSamurai`s, which `as_own_draft` makes the seat's."""
    recruit = state.drafts.recruits[seat].but(id=seat)
    return making.samurai_guide(state.but(drafts=state.drafts.but(samurai=recruit)))


def as_own_draft(action: AnyAction, seat: str) -> AnyAction:
    if isinstance(action, actions.DraftSamurai):
        return actions.DraftRecruit(seat=seat).but(samurai=action.samurai)
    return action


def own_moves(state: State, seat: str) -> list[AnyAction]:
    if seat in state.drafts.recruits:
        finish = guide(state, seat).finish
        return [finish.reply] if finish.reply and not finish.closed else []
    asked = compel(state, seat)
    answers = [each.reply for each in asked.choices if each.reply] if asked else []
    at_stake = (
        threads.told_apart(each, move)
        for each in reversed(list(threads.each_in_hand(state)))
        for move in _moves_in_hand(each, seat)
    )
    return [*answers, *at_stake]


def _moves_in_hand(state: State, seat: str) -> Iterator[AnyAction]:
    own = (each for each in open_moves.candidates(state) if is_move_of(state, each, seat))
    return (each for each in own if open_moves.is_allowed(state, each))


def _with_moves(state: State, seat: str) -> list[State]:
    """Each risk in which the seat has a move, in hand."""
    return [each for each in threads.each_in_hand(state) if any(_moves_in_hand(each, seat))]


def is_awaited(state: State, seat: str) -> bool:
    """By the risk in hand."""
    return any(state.leader(who).id == seat for who in awaiting.awaited(state))


def _key(state: State, seat: str) -> object:
    risk = state.risk
    own = [e for e in risk.entrants if state.leader(e.who).id == seat] if risk else []
    return [
        state.risk_number,
        risk and (risk.kind, risk.about, risk.ids, risk.stage, risk.turn, risk.draw_refused),
        [
            (e.sources, e.weapon, e.sealed, e.aimed, e.faces, e.kept, e.banked, e.passed)
            for e in own
        ],
        state.blows[:1],
        len(mass_murder.upcoming(state)),
    ]


def question(state: State, seat: str) -> Question | None:
    """Nothing that another player does at the same time is part of its key, nor others' risks."""
    if recruit := state.drafts.recruits.get(seat):
        return Question(recruit, is_awaited=False)
    risks, is_compelled = _with_moves(state, seat), compel(state, seat) is not None
    if not (risks or is_compelled):
        return None
    key = [[_key(each, seat) for each in risks], state.compels.get(seat), state.asides.get(seat)]
    return Question(key, is_compelled or any(is_awaited(each, seat) for each in risks))


def _stakes(state: State, entrant: Entrant) -> Iterator[Move]:
    assert state.risk
    roller = stakes.roller(state, state.risk, entrant)
    yield from (*roller.virtue, *roller.ticks, *roller.lists, *roller.injuries)
    yield from (each for line in roller.arms for each in line)
    yield from filter(None, [roller.target])
    if roller.wager:
        amounts = range(staking.most_wagers(state, state.risk, entrant.who) + 1)
        wagers = (
            move(state, str(n), sentences.wager_words(n), roller.wager.filled(n)) for n in amounts
        )
        yield Move(roller.wager.id, roller.wager.text, options=tuple(wagers))


def whole_prompt(state: State, seat: str) -> Prompt[AnyAction]:
    if seat in state.drafts.recruits:
        made = guide(state, seat)
        return Prompt(made.title, " ".join(each.why for each in made.mistakes), (made.finish,))
    if asked := compel(state, seat):
        return asked
    risks = _with_moves(state, seat) or [state]
    if len(risks) == 1:
        return _numbered_prompt(risks[0], seat)
    groups = []
    for each in risks:
        one, number = _numbered_prompt(each, seat), each.risk_number
        title, options = wording.heading(number, each.risk, each.blows), (*one.choices, *one.moves)
        groups.append(Move(f"risk.{number}", title, options=options, about=one.question))
    return Prompt(_("You have moves in several risks"), moves=tuple(groups))


def _numbered_prompt(state: State, seat: str) -> Prompt[AnyAction]:
    def numbered(options: Iterable[Option[AnyAction]]) -> tuple[Option[AnyAction], ...]:
        return tuple(
            replace(
                each,
                reply=each.reply and threads.told_apart(state, each.reply),
                options=numbered(each.options),
            )
            for each in options
        )

    asked = _prompt_in_hand(state, seat)
    return replace(asked, moves=numbered(asked.moves), choices=numbered(asked.choices))


def _prompt_in_hand(state: State, seat: str) -> Prompt[AnyAction]:
    if asked := at_the_table(state, seat):
        return asked
    at_stake = (each for entrant in staking_for(state, seat) for each in _stakes(state, entrant))
    title = lore.name_in(lore.KINDS, state.risk.kind) if state.risk else ""
    return Prompt(title, moves=tuple(own_only(state, seat, at_stake)))


def at_any_time(state: State, seat: str) -> Iterator[Move]:
    """What a samurai can do out of turn with words of the player's: Honour, Giri and Advantage."""
    own = state.character(seat)
    yield move(state, "narrate", _("Narrate"), actions.Narrate(text="…", who=seat))
    yield move(state, "detail", _("Buy a detail"), actions.BuyDetail(who=seat), cost=_("1 Honour"))
    for use, most in own.allowances.items():
        if use not in ("luck", "reproach"):  # These are offered when they apply.
            name, about = lore.name_in(lore.USES, use), lore.about(lore.USES, use)
            used = actions.UseAbility(who=seat, use=use, text="…")
            yield move(
                state, f"use.{use}", name, used, cost=f"{own.uses_left(use)}/{most}", about=about
            )


def stances(state: State, seat: str) -> list[Move]:
    offered = incidents.incidents(state, state.character(seat))
    return own_only(state, seat, (each for each in offered if each.id in ("on_guard", "guard")))


def usual_answer(state: State, seat: str) -> AnyAction:
    """The least that lets the game go on: no wager, and else the first way."""
    waiting = [each for each in _with_moves(state, seat) if is_awaited(each, seat)]
    moves = own_moves(state, seat)
    if waiting and not compel(state, seat):
        moves = [threads.told_apart(waiting[0], each) for each in _moves_in_hand(waiting[0], seat)]
    return next((each for each in moves if not isinstance(each, actions.Gather)), moves[0])
