"""The requests of a phone that wants a seat."""

from http import HTTPStatus
from typing import Annotated

from aiohttp import web
from pydantic import StringConstraints

from bosque import Model
from ui.translation import _
from ui.web.host import Host
from ui.web.keys import is_same_secret
from ui.web.refusal import Refusal, in_plain_words
from ui.web.routes.guards import caller_of
from ui.web.routes.requests import Short, body_of, json_of, secret_of
from ui.web.routes.table_thread import TableThread


class SentKnock(Model):
    #: An empty one asks for a new seat.
    seat: Short
    name: Annotated[str, StringConstraints(max_length=40)] = ""


class SentTicket(Model):
    ticket: Short


class JoiningRoutes:
    def __init__(self, host: Host, table: TableThread) -> None:
        self._host, self._table = host, table
        self.routes = [
            web.get("/api/seats", self._seats),
            web.post("/api/knock", self._knock),
            web.post("/api/knock/answer", self._answer),
            web.post("/api/knock/cancel", self._cancel),
        ]

    def _check_invited(self, request: web.Request) -> None:
        """With a public address it takes the invitation's secret, or the key to another seat.

        That holds in the room too, since a proxy's requests can look just like a neighbour's.
        """
        host, secret = self._host, secret_of(request)
        known = [host.keys.company.invitation, *(each.key.secret for each in host.seats.values())]
        if host.public and not any(is_same_secret(each, secret) for each in known):
            raise Refusal(HTTPStatus.FORBIDDEN, _("Use the link that the GM gave you."))
        host.lobby.check_open()

    async def _seats(self, request: web.Request) -> web.Response:
        self._check_invited(request)
        seats = await self._table.run(self._host.open_seats)
        return json_of({"seats": seats, "new": await self._table.run(self._host.new_seat_offered)})

    async def _knock(self, request: web.Request) -> web.Response:
        self._check_invited(request)
        with in_plain_words():
            sent = await body_of(request, SentKnock)
        caller = caller_of(request, self._host.public)
        ticket = await self._table.run(self._host.knock, sent.seat, sent.name, caller)
        return json_of({"ticket": ticket})

    async def _answer(self, request: web.Request) -> web.Response:
        sent = await body_of(request, SentTicket)
        return json_of({"key": self._host.lobby.answer_to(sent.ticket)})

    async def _cancel(self, request: web.Request) -> web.Response:
        sent = await body_of(request, SentTicket)
        self._host.lobby.answer_to(sent.ticket)  # It refuses a stranger on this thread.
        await self._table.run(self._host.cancel_knock, sent.ticket)
        return json_of({})
