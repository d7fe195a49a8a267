"""What one seat is asked: its own part of the fight's prompt. The state is the one it knows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bosque import Option, Prompt, Question, Sitter, Table
from bosque.words.text import signed
from rules.espiritu import actions
from rules.espiritu.actions import AnyAction
from rules.espiritu.campaign.growth import open_advances
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.defence import MELEE_DEFENCES
from rules.espiritu.combat.stunt_moves import can_interfere, open_stunts
from rules.espiritu.harm.taking_hits import can_refuse_concession
from rules.espiritu.prompts import aids, hit_answers, open_moves, out_of_turn, story, turn
from rules.espiritu.prompts.choices import after_the_roll
from rules.espiritu.prompts.draft import Draft, Moment, Subject, last_roll, named
from rules.espiritu.prompts.replies import Choice, Commit, Reply, commit, setting
from rules.espiritu.prompts.rollers import Roller, rollers
from rules.espiritu.rolling.aspects import Aspect, aspects_in
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.seats.knowledge import GUESSED_RANK, as_known_to
from rules.espiritu.seats.permissions import players_part, side_of
from rules.espiritu.state import Fighter, State
from rules.espiritu.story.talk import calls_for
from rules.espiritu.translation import _
from rules.espiritu.views.known import aliases_for
from rules.espiritu.views.sentences import tell
from rules.espiritu.views.witness import witness

#: The choices, by their ids, that are the GM's.
RULINGS = (
    "rulings",
    "force",
    "opposition",
    "difficulty",
    "defence",
    "party_roll",
    "call",
    "secret",
)


def sitters(state: State) -> list[Sitter]:
    return [Sitter(f.id, f.name) for f in state.fighters.values() if f.player]


def compelled(state: State, seat: str) -> list[Aspect]:
    asked = filter(None, map(aspects_in(state).get, state.compels))
    return [aspect for aspect in asked if aspect.fighter == seat]


def is_hit(state: State, seat: str) -> bool:
    hit = state.pending
    return hit is not None and hit.target == seat and not hit.concession_offered


def is_offered_a_concession(state: State, seat: str) -> bool:
    hit = state.pending
    return hit is not None and hit.attacker == seat and hit.concession_offered


def has_the_turn(state: State, seat: str) -> bool:
    return state.turn == seat and not (state.pending or state.story)


def compel_answers(state: State, own: Fighter, aspect: Aspect) -> tuple[Choice, ...]:
    no_point = _("Can't refuse: no fate point") * (purse_for(state, own) is None)
    gives_in, resists = (
        commit(actions.Compel(aspect=aspect.id, accepted=x)) for x in (True, False)
    )
    return (
        Option(f"give_in.{aspect.id}", _("Give in"), gives_in, cost=_("+1 FP")),
        Option(f"resist.{aspect.id}", _("Resist"), resists, cost=_("−1 FP"), closed=no_point),
    )


def out_of_turn_moves(state: State, own: Fighter) -> Iterator[Choice]:
    yield from out_of_turn.stunt_moves(state, own) if own.in_play else ()
    if open_moves.can_step_in(state, own):
        yield Option("step_in", _("Step in"), commit(actions.StepIn(fighter=own.id)))
    if open_moves.can_defend_out_of_turn(state, own) and not state.is_talk:
        defend = commit(actions.Defend(fighter=own.id))
        yield Option("defend", _("Total defence, out of turn"), defend)


def own_moves(state: State, seat: str) -> Iterator[AnyAction]:
    if state.is_closed:
        return
    own, hit = state.fighter(seat), state.pending
    for aspect in compelled(state, seat):
        yield actions.Compel(aspect=aspect.id, accepted=True)
        if purse_for(state, own) is not None:
            yield actions.Compel(aspect=aspect.id, accepted=False)
    if hit and is_hit(state, seat):
        yield from (x for x in open_moves.answers(state, hit) if isinstance(x, actions.Absorb))
        yield from () if hit.concession_refused else [actions.OfferConcession()]
    elif hit and is_offered_a_concession(state, seat):
        yield actions.Concede(accepted=True)
        yield from [actions.Concede(accepted=False)] * can_refuse_concession(state, hit)
    elif has_the_turn(state, seat):
        yield from open_moves.turn_moves(state, own)
    for call in () if hit else calls_for(state, seat):
        yield players_part(story.called_roll(call))
    yield from open_advances(state, own)
    yield from _at_any_time(state, own)


def _at_any_time(state: State, own: Fighter) -> Iterator[AnyAction]:
    yield from (move for _stunt, move in open_stunts(state, own))
    if can_interfere(state, own):
        yield actions.Interfere(fighter=own.id)
    if open_moves.can_step_in(state, own):
        yield actions.StepIn(fighter=own.id)
    if open_moves.can_defend_out_of_turn(state, own) and not state.is_talk:
        yield actions.Defend(fighter=own.id)


def question(state: State, seat: str) -> Question | None:
    """Where the others stand is no part of its key, so the GM's edits leave a choice alone."""
    if state.is_closed:
        return None
    own, hit, asked = state.fighter(seat), state.pending, None
    if hit and is_hit(state, seat):
        asked = [
            "hit",
            hit.shifts,
            hit.track,
            hit.concession_refused,
            own.stress,
            [*own.consequences],
        ]
    elif is_offered_a_concession(state, seat):
        asked = ["concession"]
    elif has_the_turn(state, seat):
        asked = ["turn", own.has_waited]
    compels = [aspect.id for aspect in compelled(state, seat)]
    anyway = [move.as_data() for move in _at_any_time(state, own)]
    calls = calls_for(state, seat) * (hit is None)
    if not (asked or compels or calls or anyway or own.granted):
        return None
    is_awaited = bool(compels or calls or (asked and (hit or not state.is_talk)))
    return Question([state.round, asked, compels, calls, anyway, own.granted], is_awaited)


def own_roll(table: Table, seat: str) -> Subject | None:
    """The open roll as the seat knows it, if it is one of its two sides."""
    last = last_roll(table)
    if last is None or last.event is None or side_of(last.state, last.action, seat) is None:
        return None
    if (event := witness(last.event, seat)) is None:
        return None
    action = aliases_for(last.state, seat).outward(last.action)
    return Subject(action, as_known_to(last.state, seat), event, tell(event).text)


def own_part(table: Table, seat: str) -> Subject | None:
    """Of the party's roll, while it is open."""
    part = story.parts_of_the_party_roll(table).get(seat)
    event = part and part.event and witness(part.event, seat)
    if not (part and event):
        return None
    action = aliases_for(part.state, seat).outward(part.action)
    return Subject(action, as_known_to(part.state, seat), event)


def own_side(roll: Subject | None, seat: str) -> Roller | None:
    if (
        roll
        and getattr(roll.action, "target", None) == seat
        and side_of(roll.state, roll.action, seat)
    ):
        attacker = None if roll.event and "who" in roll.event.unseen else roll.roller
        own_sum = (roll.event.against if attacker else roll.event.roll) if roll.event else None
        has_dice = bool(own_sum and own_sum.dice)
        return Roller(roll, "defence_", roll.state.fighter(seat), attacker, own_sum, has_dice)
    return next((side for side in rollers(roll) if side.fighter.id == seat), None)


def without_rulings(options: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(option for option in options if option.id not in RULINGS)


def prompt(moment: Moment, seat: str) -> Prompt[Reply]:
    state, own, hit = moment.state, moment.state.fighter(seat), moment.state.pending
    aside = tuple(out_of_turn_moves(state, own))
    if compels := compelled(state, seat):
        asked = _("The GM compels “{name}”", name=compels[0].name)
        terms = state.terms.get(compels[0].id, "")
        return Prompt(asked, terms, compel_answers(state, own, compels[0]))
    if hit and is_offered_a_concession(state, seat):
        asked = _("{name} offers to concede", name=state.fighter(hit.target).name)
        return Prompt(asked, hit.terms, tuple(hit_answers.follow_ups(moment, hit)))
    if hit and is_hit(state, seat):
        offer = commit(actions.OfferConcession())
        ways = (
            replace(x, reply=offer) if x.id == "concede" else x
            for x in hit_answers.answers(moment, hit)
        )
        asked = _("You are hit for {n}", n=hit.shifts)
        return Prompt(asked, moves=tuple(ways), choices=aside)
    if not hit and (calls := calls_for(state, seat)):
        asked = _("Roll {what}", what=story.call_in_words(state, calls[0]))
        roll = Option[Reply]("called", _("Roll"), Draft(story.called_roll(calls[0])))
        return Prompt(asked, moves=(roll,))
    if not (has_the_turn(state, seat) or moment.action):
        return Prompt("", choices=aside)
    whole = turn.on_a_turn(replace(moment, last=None), is_aside=False)
    choices = without_rulings(whole.choices) if moment.action or moment.far_foe else aside
    has_words = moment.refusal or moment.draft.note
    question = whole.question if named(moment.action, "fighter") else _("Your turn")
    return Prompt(question, whole.hint if has_words else "", whole.moves, choices)


def _playable(moment: Moment, seat: str, option: Choice, is_a_move: bool) -> Option[AnyAction]:
    """With the action that it comes to and, for a move, with the choices inside it."""
    result, inner, action = turn.respond(moment, option.reply), option.options, None
    if isinstance(result, Commit):
        action = result.actions[0]
    elif isinstance(result, Draft) and result.way:
        action = hit_answers.absorbing(result.way, {})
    elif isinstance(result, Draft) and result.action:
        action = result.action
        if is_a_move:
            moment = replace(moment, draft=result)
            side = own_side(moment.subject, seat)
            inner = (*prompt(moment, seat).choices, *(side.tags() if side else ()))
    closed = option.closed or (result.note if isinstance(result, Draft) and not action else "")
    return Option(
        option.id,
        option.text,
        players_part(action) if action else None,
        tuple(_playable(moment, seat, each, is_a_move=False) for each in inner),
        option.is_chosen,
        option.cost,
        option.about,
        closed or (str(moment.refusal or "") if is_a_move else ""),
    )


def whole_prompt(state: State, seat: str) -> Prompt[AnyAction]:
    moment = Moment(state)
    asked = prompt(moment, seat)
    growing = story.growth_choices(state, state.fighter(seat))
    options = (*asked.moves, *asked.choices, *growing)
    moves = (_playable(moment, seat, each, True) for each in options)
    return Prompt(asked.question or _("It is not your turn"), asked.hint, tuple(moves))


def odds_in_words(moment: Moment) -> list[str]:
    """The draft's sum and its chances. A private sheet is guessed at, and the words say so."""
    state, action, subject = moment.state, moment.action, moment.subject
    if action is None or subject is None or subject.event is None or moment.refusal:
        return []
    event, chances = subject.event, (aids.odds(moment) or (action, {}))[1]
    others = map(state.fighter, named(action, "target"))
    is_guess = any(f.is_private for f in others) or isinstance(action, actions.Guard)
    if not is_guess:
        return [aids.sum_ahead(moment, event), aids.chances_in_words(chances)]
    told = aids.chances_in_words({k: n for k, n in chances.items() if k not in ("forced", "out")})
    if isinstance(action, actions.Guard) or (event.against and event.against.dice):
        guess = _("Against a skill of {rank}", rank=signed(GUESSED_RANK))
        return [aids.sum_ahead(moment, event.but(against=None)), f"{guess}: {told}" if told else ""]
    return [aids.sum_ahead(moment, event), told]


def late_choices(roll: Subject, side: Roller) -> list[Choice]:
    """What a side can still add to a roll. What it has spent is the GM's to take back."""
    choices = [*side.stunts(), *side.tags(), *side.others()]
    if (
        side.prefix
        and side.has_dice
        and named(roll.action, "skill") == ["combate"]
        and isinstance(roll.action, actions.Attack)
    ):
        labels = {skill: skill_name(skill) for skill in MELEE_DEFENCES}
        now = side.sum.skill if side.sum else ""
        choices[:0] = (
            setting(f"defence.{k}", name, k == now, defence=k) for k, name in labels.items()
        )
    elif not side.prefix:
        choices[:0] = (
            without_rulings(after_the_roll(roll, side.fighter))
            if isinstance(roll.action, actions.FirstAid)
            else ()
        )
    return [replace(each, reply=None) if each.is_chosen else each for each in choices]
