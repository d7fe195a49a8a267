"""Why a request gets no 200."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from pydantic import ValidationError

from bosque import BosqueError
from ui.translation import _

#: How a refused action says where its fault is, such as "write_notes.text: ".
INNER_NAME = re.compile(r"^[a-z][a-z0-9_]*([.\[]\S*)?: ", re.MULTILINE)


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, why: str) -> None:
        super().__init__(why)
        self.status = status


def no_key() -> Refusal:
    return Refusal(HTTPStatus.UNAUTHORIZED, _("This link no longer works. Ask the GM for another."))


def not_in_the_scene() -> Refusal:
    why = _("Your character is not in the game. This page comes back when they are.")
    return Refusal(HTTPStatus.UNAUTHORIZED, why)


def too_late() -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, _("The game has moved on, so that was not played."))


def unplayable(why: str) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, why)


def not_found() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("There is no such thing here."))


def too_long() -> Refusal:
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("That is too long to send."))


def too_many() -> Refusal:
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, _("Too many requests. Wait a moment."))


def _cause_of(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "string_too_long":
        return _("That is longer than {most} characters.", most=fault["ctx"]["max_length"])
    if fault["type"] == "string_too_short":
        return _("Something has yet to be written.")
    return _("That can’t be played as it stands.")


@contextmanager
def in_plain_words() -> Iterator[None]:
    """For a player, who is told why and never the name that a field has in the code."""
    try:
        yield
    except BosqueError as error:
        raise unplayable(INNER_NAME.sub("", str(error))) from None
    except ValidationError as error:  # A page made an action of words that it can't hold.
        raise unplayable(_cause_of(error)) from None
