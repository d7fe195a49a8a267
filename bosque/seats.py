"""The places that people take at a game, and what is asked of them."""

import hashlib
import json
from collections.abc import Iterable
from typing import NamedTuple, Self

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from bosque.errors import RuleError
from bosque.model import Action, Model
from bosque.prompting.prompts import Option, Prompt
from bosque.words.language import _


class Sitter(NamedTuple):
    """A seat that a person can take."""

    id: str | int
    name: str
    #: In a game where people change seats, an id of the person in this one. Their link follows it.
    person: str = ""
    #: It changes when the seat is handed to somebody else, who then gets a link of their own.
    tenure: int = 0
    #: An invitation offers it. One that the players don't know of is only given by its link.
    is_listed: bool = True
    #: Its id in an invitation, where the true one would tell a secret.
    alias: str = ""


class Tenures(Model):
    """A campaign's state, for a game whose seats change hands. `tenures_begun` must be lasting."""

    #: Undo doesn't lower this count, so a handover that was undone never has its number reused.
    tenures_begun: int = 0
    #: By `Sitter.person`. A seat that has never changed hands is left out.
    tenures: dict[str, int] = Field(default_factory=dict)

    def handed_over(self, person: str) -> Self:
        number = self.tenures_begun + 1
        return self.but(tenures_begun=number, tenures=self.tenures | {person: number})

    def of(self, sitters: Iterable[Sitter]) -> list[Sitter]:
        return [each._replace(tenure=self.tenures.get(each.person, 0)) for each in sitters]


class Question(NamedTuple):
    """What tells one of a seat's questions from another."""

    #: Plain data with no secret and no translated word. It changes once the seat has answered.
    key: object
    #: The game waits for it. If not, the seat merely has moves that it could make.
    is_awaited: bool = True


def not_yours() -> RuleError:
    return RuleError(_("That is not yours to do just now."))


def check_fields(action: BaseModel, *allowed: str) -> None:
    """Raises RuleError unless every other field is left at its default."""
    for name, field in type(action).model_fields.items():
        is_set = getattr(action, name) != field.get_default(call_default_factory=True)
        if is_set and name not in ("type", *allowed):
            raise RuleError(_("Only the GM can set “{field}”.", field=name))


def digest(data: object) -> str:
    text = json.dumps(to_jsonable_python(data), sort_keys=True)
    return hashlib.blake2s(text.encode(), digest_size=8).hexdigest()


def in_words(action: Action) -> str:
    """An action's label, for a game that has no words of its own for it."""
    fields = action.as_data()
    name = str(fields.pop("type")).replace("_", " ").capitalize()
    return f"{name}: {', '.join(map(str, fields.values()))}" if fields else name


def prompt_of(moves: Iterable[Action]) -> Prompt[Action]:
    options = (Option(f"move.{n}", in_words(move), move) for n, move in enumerate(moves))
    return Prompt(_("Your move"), moves=tuple(options))
