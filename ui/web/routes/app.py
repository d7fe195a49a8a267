"""Puts the routes together, behind the guards that every request passes."""

import asyncio
from collections import Counter
from http import HTTPStatus

from aiohttp import web

from bosque import BosqueError
from bosque.words.language import set_language
from ui.faults import logged
from ui.translation import _
from ui.web.host import Host
from ui.web.refusal import Refusal, not_found, too_long, too_many, unplayable
from ui.web.routes import guards, page_files
from ui.web.routes.door import Door
from ui.web.routes.joining import JoiningRoutes
from ui.web.routes.pictures import PictureRoutes
from ui.web.routes.playing import PlayingRoutes
from ui.web.routes.requests import Handler, json_of, language_of, secret_of
from ui.web.routes.table_thread import TableThread


def _as_a_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, BosqueError):
        return unplayable(str(error))
    if isinstance(error, web.HTTPRequestEntityTooLarge):
        return too_long()
    if isinstance(error, web.HTTPException):
        return Refusal(HTTPStatus(error.status), str(not_found()))
    logged(error)
    why = _("Something went wrong on the GM’s computer. The game is safe.")
    return Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, why)


class Routes:
    def __init__(self, host: Host, table: TableThread, door: Door, address: str) -> None:
        self._host, self._door, self._address = host, door, address
        self._by_key = guards.Buckets(*guards.KEY_RATE)
        self._by_caller = guards.Buckets(*guards.VISITOR_RATE)
        #: How many requests of each caller behind the proxy have yet to be answered.
        self._under_way: Counter[str] = Counter()
        self.playing = PlayingRoutes(host, table)
        self.app = web.Application(
            middlewares=[self._answer_in_any_case, self._share_the_proxy, self._guard],
            client_max_size=guards.LARGEST_BODY + 1,
        )
        self.app.add_routes(self.playing.routes)
        self.app.add_routes(JoiningRoutes(host, table).routes)
        self.app.add_routes(PictureRoutes(host, table, door).routes)
        self.app.add_routes(page_files.ROUTES)

    @web.middleware
    async def _answer_in_any_case(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        set_language(language_of(request))
        self._door.heard(request.transport)
        try:
            response = await handler(request)
        except Exception as error:
            refusal = _as_a_refusal(error)
            response = json_of({"error": str(refusal)}, refusal.status)
        response.headers.update(guards.HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @web.middleware
    async def _share_the_proxy(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """All who come through the proxy share its connections, so none may hold many of them."""
        if not guards.is_the_proxy(request.remote or "", self._host.public):
            return await handler(request)
        caller = guards.caller_of(request, self._host.public)
        if self._under_way[caller] >= guards.MOST_UNDER_WAY:
            raise too_many()
        self._under_way[caller] += 1
        try:
            return await handler(request)
        finally:
            self._under_way -= Counter([caller])

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            has_room = self._by_key.take(self._host.reader_of(secret_of(request)))
        except Refusal:
            has_room = self._by_caller.take(guards.caller_of(request, self._host.public))
        if not has_room:
            await asyncio.sleep(guards.FLOOD_DELAY)
            raise too_many()
        guards.check_host_and_origin(request, self._address, self._host.public)
        if (request.content_length or 0) > guards.LARGEST_BODY:
            raise too_long()
        return await handler(request)
