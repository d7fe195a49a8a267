"""A plugin's state may use any of pydantic, and is still saved and undone as it was."""

from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, Field, PlainSerializer, TypeAdapter, model_validator

from bosque import Action, Game, Line, Model, Outcome, Table
from bosque.testing.conformance import a_plain_state_is_plain


class Card(Model):
    n: int


def in_order(hand):
    return tuple(sorted(hand, key=lambda card: card.n))


class SortedWhenRead(Model):
    hand: Annotated[tuple[Card, ...], AfterValidator(in_order)]


class SortedWhenWritten(Model):
    hand: Annotated[tuple[Card, ...], PlainSerializer(in_order)]


class Shorthand(Model):
    hand: tuple[Card, ...]

    @model_validator(mode="before")
    @classmethod
    def numbers_for_cards(cls, data):
        return {"hand": [{"n": n if isinstance(n, int) else n["n"]} for n in data["hand"]]}


class Curse(Model):
    n: int = Field(0, exclude_if=lambda n: n == 0)


class Open(Model, extra="allow"):
    pass


class Bidding(Model):
    phase: Literal["bidding"] = "bidding"
    top: Curse


class Playing(Model):
    phase: Literal["playing"] = "playing"
    top: Card


def draw(part):
    return part.but(hand=(*part.hand, Card(n=1)))


def discard(part):
    return part.but(hand=tuple(card for card in part.hand if card.n != 9))


def game_of(kind, first, changes):
    class State(Model):
        part: kind

    class Change(Action):
        n: int

    class Plugin(Game):
        id = title = "plugin"
        scenario_model, state_model = Model, State
        actions = events = TypeAdapter(Change)

        def setup(self, scenario, dice):
            return State(part=first)

        def apply(self, state, action, dice):
            return Outcome(state.but(part=changes[action.n](state.part)), [])

        def view(self, state, seat):
            return state

        def options(self, state, seat):
            return [Change(type="change", n=n) for n in range(len(changes))]

        describe = witness = export = lambda *_args: None

        def tell(self, event):
            return Line("")

    return Plugin()


def hand(*numbers):
    return {"hand": [{"n": n} for n in numbers]}


NOT_PLAIN = pytest.mark.parametrize(
    ("kind", "first", "changes", "last"),
    [
        (SortedWhenRead, hand(5, 9), [draw, discard], hand(1, 5)),
        (SortedWhenWritten, hand(5, 9), [draw, discard], hand(1, 5)),
        (Shorthand, {"hand": [5, 9]}, [draw, discard], hand(5, 1)),
        (Curse, {"n": 2}, [lambda part: part.but(n=0)], {}),
        (Open, {}, [lambda _part: Open(luck=7)], {"luck": 7}),
        (
            Annotated[Bidding | Playing, Field(discriminator="phase")],
            Bidding(top=Curse(n=3)),
            [lambda _part: Playing(top=Card(n=3))],
            {"phase": "playing", "top": {"n": 3}},
        ),
    ],
)


def install(game, monkeypatch):
    for module in ("in_play.open_game", "formats.scenario"):
        monkeypatch.setattr(f"bosque.{module}.find_game", lambda _id: game)


@NOT_PLAIN
def test_the_file_holds_what_memory_does(tmp_path, monkeypatch, kind, first, changes, last):
    game, path = game_of(kind, first, changes), tmp_path / "game.bosque"
    install(game, monkeypatch)
    with Table.new({"game": "plugin"}, 1, path) as table:
        for n in range(len(changes)):
            table.do({"type": "change", "n": n})
            table.undo()
            table.redo()
    with Table.open(path) as again:
        assert again.view() == table.view() == {"part": last}


@NOT_PLAIN
def test_none_of_them_passes_for_a_plain_state(monkeypatch, kind, first, changes, last):
    install(game := game_of(kind, first, changes), monkeypatch)
    a_plain_state_is_plain({"game": "plugin"}, 1)
    game.has_plain_state = True
    with pytest.raises(AssertionError, match="can't set has_plain_state"):
        a_plain_state_is_plain({"game": "plugin"}, 1)
