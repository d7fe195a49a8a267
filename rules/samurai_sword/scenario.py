"""Setting up (SS-6 to SS-9): a fresh deal, or a position with its gaps dealt at random."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Annotated, TypeVar

from pydantic import Field, model_validator

from bosque import Dice, FileError, Model, Outcome
from bosque.model import Label
from rules.samurai_sword.content.cards import Variant, full_deck
from rules.samurai_sword.content.characters import CHARACTERS, full_resilience
from rules.samurai_sword.content.fields import (
    ANY_CASE,
    CharacterId,
    Count,
    LeftOut,
    Pile,
    SeatNumber,
    Stars,
    TableSize,
)
from rules.samurai_sword.content.roles import MOST_PLAYERS, ROLES, STARS, Role, starting_honour
from rules.samurai_sword.events import Event
from rules.samurai_sword.play import Play
from rules.samurai_sword.positions import check_cards, check_position
from rules.samurai_sword.state import Ending, Phase, Player, RealGame, State
from rules.samurai_sword.translation import _
from rules.samurai_sword.turn.ending import check_end
from rules.samurai_sword.turn.phases import begin_turn

T = TypeVar("T")

STARTING_HANDS = (4, 5, 5, 6, 6, 7, 7)
USUAL_PLAYERS = 5
#: The keys of a view that follow from the rest of it.
WORKED_OUT = ("over", "winner", "score")


class SeatSetUp(Model):
    role: Annotated[Role, ANY_CASE] | None = None
    stars: Stars | None = None
    character: CharacterId | None = None
    honour: Count | None = None
    resilience: Count | None = None
    hand: Pile | None = None
    in_play: Pile = ()
    name: Label = ""
    bot: bool | None = None


class Scenario(Model):
    title: Label = ""
    players: TableSize | None = None
    #: How many seats, picked at random, the window leaves to people. Bots take the rest.
    people: Count = 1
    #: The people's names, clockwise. They go to those whose seat gives none.
    names: Annotated[tuple[Label, ...], Field(max_length=MOST_PLAYERS)] = ()
    briefing: bool = False
    variant: Annotated[Variant, ANY_CASE] = "published"
    left_out: LeftOut = ()
    seats: Annotated[tuple[SeatSetUp, ...], Field(max_length=MOST_PLAYERS)] | None = None
    deck: Pile | None = None
    discard: Pile | None = None
    calculator: RealGame | None = None
    # The rest is for a position in the middle of a turn.
    played: Pile = ()
    turn: SeatNumber = 0
    active: SeatNumber | None = None
    phase: Annotated[Phase, ANY_CASE] = "recover"
    weapons_played: Count = 0
    ending: Ending | None = None
    reading: Annotated[tuple[SeatNumber, ...], Field(max_length=MOST_PLAYERS)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _accept_a_view(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        return {key: value for key, value in data.items() if key not in WORKED_OUT}


def set_up(scenario: Scenario, dice: Dice) -> Outcome[State, Event]:
    """The table at its first decision. Raises FileError for one that can't be."""
    given = _given_seats(scenario)
    spare = iter(dice.shuffled(_unplaced_cards(scenario, given)))
    hands = [
        tuple(islice(spare, size)) if seat.hand is None else seat.hand
        for seat, size in zip(given, STARTING_HANDS, strict=False)
    ]
    state = State(
        **scenario.model_dump(
            include={"title", "variant", "played", "turn", "phase", "weapons_played", "ending"}
        ),
        active=scenario.turn if scenario.active is None else scenario.active,
        seats=_named(_players(scenario, given, hands, dice), scenario.names, dice),
        deck=(*(scenario.deck or ()), *spare),
        discard=scenario.discard or (),
        calculator=scenario.calculator,
        left_out=scenario.left_out,
        briefing=scenario.briefing,
    )
    check_position(state)
    play = Play(state, dice)
    play.note("dealt")
    if not play.over:
        check_end(play)
    if play.state.phase == "recover":
        begin_turn(play, state.active)
    if not play.over:
        play.change(reading=_readers(scenario, state))
    return play.outcome


def _readers(scenario: Scenario, state: State) -> tuple[int, ...]:
    people = [seat for seat, player in enumerate(state.seats) if not player.bot]
    if scenario.reading is None:
        return tuple(people) if scenario.briefing else ()
    return tuple(seat for seat in people if seat in scenario.reading)


def _named(players: tuple[Player, ...], names: Sequence[str], dice: Dice) -> tuple[Player, ...]:
    """The names start at a random person, or the first would be the likeliest Shogun."""
    free = [seat for seat, player in enumerate(players) if not (player.bot or player.name)]
    if not (names and free):
        return players
    first = dice.shuffled(range(len(free)))[0]
    given = dict(zip(free[first:] + free[:first], names, strict=False))
    return tuple(p.but(name=given.get(seat, p.name)) for seat, p in enumerate(players))


def _given_seats(scenario: Scenario) -> Sequence[SeatSetUp]:
    seats = scenario.seats
    if seats is None:
        return [SeatSetUp()] * (scenario.players or USUAL_PLAYERS)
    if len(seats) not in ROLES:
        raise FileError("seats: " + _("The game is for 3 to 7 players."))
    if scenario.players not in (None, len(seats)):
        raise FileError("players: " + _("There are {n} seats.", n=len(seats)))
    return seats


def _unplaced_cards(scenario: Scenario, seats: Sequence[SeatSetUp]) -> list[str]:
    piles = [scenario.deck, scenario.discard, scenario.played]
    piles += [pile for seat in seats for pile in (seat.hand, seat.in_play)]
    placed = Counter(card for pile in piles for card in pile or ())
    check_cards(placed, scenario.variant, whole=None not in piles)
    return list((full_deck(scenario.variant) - placed).elements())


def _filled(given: Sequence[T | None], pool: Sequence[T], dice: Dice) -> list[T]:
    """What is given, with each gap dealt from the rest of the pool."""
    rest = iter(dice.shuffled([*(Counter[T | None](pool) - Counter(given)).elements()]))
    return [item for each in given if (item := next(rest) if each is None else each) is not None]


def _players(
    scenario: Scenario, seats: Sequence[SeatSetUp], hands: Sequence[tuple[str, ...]], dice: Dice
) -> tuple[Player, ...]:
    count = len(seats)
    roles = _filled([seats[0].role or "shogun", *(s.role for s in seats[1:])], ROLES[count], dice)
    characters = _filled([seat.character for seat in seats], list(CHARACTERS), dice)
    stars = iter(dice.shuffled([n for n in STARS if all(seat.stars != n for seat in seats)]))
    people = min(scenario.people, count)
    bots = _filled([s.bot for s in seats], [False] * people + [True] * (count - people), dice)
    return tuple(
        Player(
            role=role,
            stars=seat.stars or (next(stars, None) if role == "ninja" else None),
            character=character,
            honour=starting_honour(role, count) if seat.honour is None else seat.honour,
            resilience=full_resilience(character, scenario.variant)
            if seat.resilience is None
            else seat.resilience,
            hand=hand,
            in_play=seat.in_play,
            name=seat.name,
            bot=bot,
        )
        for seat, role, character, hand, bot in zip(
            seats, roles, characters, hands, bots, strict=True
        )
    )


def export(state: State) -> Scenario:
    return Scenario.model_validate(
        state.model_dump(exclude={"deal", "moved_round"}) | {"players": len(state.seats)}
    )


def deal_again(state: State, dice: Dice) -> Outcome[State, Event]:
    """A new game for the same people, in the same order, with any of them as Shogun."""
    players = [SeatSetUp(name=player.name, bot=player.bot) for player in state.seats]
    first = dice.shuffled(range(len(players)))[0]
    seats = (*players[first:], *players[:first])
    kept = state.model_dump(include={"title", "variant", "left_out", "briefing"})
    dealt, events = set_up(Scenario(seats=seats, **kept), dice)
    dealt = dealt.but(deal=state.deal + 1, moved_round=state.moved_round + first)
    return Outcome(dealt.but(calculator=state.calculator), events)
