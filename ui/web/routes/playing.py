"""A seat's requests: a script's state and moves, and a phone's page and taps.

Each checks its key before anything else, so that a stranger never reaches the table's thread.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress
from http import HTTPStatus

from aiohttp import web
from pydantic import Field

from bosque import Model, Move
from bosque.dice import Typed
from bosque.model import Json
from bosque.seats import digest
from ui.web.host import Host
from ui.web.hosting.taps import Tap
from ui.web.refusal import Refusal, in_plain_words
from ui.web.routes.requests import Short, body_of, json_of, json_text, page_json, secret_of
from ui.web.routes.table_thread import TableThread

#: A page that doesn't change is answered after this many seconds, which is the heartbeat.
HEARTBEAT = 10
MOST_SEATS_A_PHONE = 12


class SentMove(Model):
    prompt: Short | None
    action: Json
    dice: tuple[Typed, ...] = Field((), max_length=8)
    amend: bool = False


class SentTap(Model):
    prompt: Short | None
    control: Short
    once: Short
    typed: dict[Short, str] = Field({}, max_length=40)
    version: Short = ""
    is_delayed: bool = False


class SentWait(Model):
    #: That of the page which the phone has.
    stamp: Short = ""
    #: The keys of the phone's other seats.
    others: tuple[Short, ...] = Field((), max_length=MOST_SEATS_A_PHONE)


class PlayingRoutes:
    def __init__(self, host: Host, table: TableThread) -> None:
        self._host, self._table = host, table
        self._news: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.routes = [
            web.get("/api/state", self._state),
            web.post("/api/move", self._move),
            web.post("/api/page", self._page),
            web.post("/api/tap", self._tap),
        ]

    def wake(self, person: str | None) -> None:
        """The phones of this person, or of everyone."""
        for each in [*self._news] if person is None else [person]:
            self._news.pop(each, asyncio.Event()).set()

    def _seats_key(self, request: web.Request) -> str:
        return self._host.seat_of(secret_of(request)).key.secret

    async def _state(self, request: web.Request) -> web.Response:
        return json_text(await self._table.run_once(self._host.state, self._seats_key(request)))

    async def _move(self, request: web.Request) -> web.Response:
        secret = self._seats_key(request)
        sent = await body_of(request, SentMove)

        def move() -> web.Response:
            move = Move(sent.action, sent.dice, sent.amend)
            is_played = self._host.move(secret, sent.prompt, move)
            status = HTTPStatus.OK if is_played else HTTPStatus.ACCEPTED
            return json_text(self._host.state(secret), status)

        return await self._table.run(move)

    async def _summary(self, secret: str) -> Json | None:
        """Of another seat of the same phone. None if its key doesn't work."""
        try:
            self._host.seat_of(secret)
            page = await self._table.run_once(self._host.page, secret)
        except Refusal:
            return None
        return {"title": page.data["title"], "is_awaited": page.data["is_awaited"]}

    async def _stamped_page(self, secret: str, others: tuple[str, ...]) -> Json:
        page = (await self._table.run_once(self._host.page, secret)).data
        summaries = [await self._summary(other) for other in others]
        return page | {"others": summaries, "stamp": page["version"] + digest(summaries)}

    async def _page(self, request: web.Request) -> web.Response:
        """It answers once the page differs from the phone's. A secret move doesn't end the wait."""
        self._host.reader_of(secret := secret_of(request))
        sent = await body_of(request, SentWait)
        with self._host.listening(secret, *sent.others), suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                while True:
                    self._host.hear(secret, *sent.others)
                    news = self._news[self._host.reader_of(secret)]
                    page = await self._stamped_page(secret, sent.others)
                    if page["stamp"] != sent.stamp:
                        return page_json(page)
                    await news.wait()
        return json_of(None)

    async def _tap(self, request: web.Request) -> web.Response:
        secret = self._seats_key(request)
        with in_plain_words():
            sent = await body_of(request, SentTap)

        def tap() -> Json:
            used = self._host.tap(secret, Tap(**sent.model_dump()))
            return {"page": self._host.page(secret).data, "used": used}

        return page_json(await self._table.run(tap))
