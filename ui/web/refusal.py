"""Why a request gets no 200."""

from http import HTTPStatus

from ui.translation import _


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
