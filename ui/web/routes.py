"""What each request does. This runs on the server's thread, and leaves the game to the table's."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any, TypeVar

from aiohttp import web
from babel import negotiate_locale
from pydantic import Field, StringConstraints, TypeAdapter

from bosque import BosqueError, Model, Move, RuleError
from bosque.dice import Typed
from bosque.formats.json_files import parse_json
from bosque.formats.pictures import kind_of
from bosque.formats.validation import validate
from bosque.model import Json
from bosque.seats import digest
from bosque.words.language import LANGUAGES, current_language, set_language, speaking
from ui.faults import logged
from ui.translation import _
from ui.web import guards, page_files
from ui.web.host import Host, person_in
from ui.web.pictures import Pictures
from ui.web.refusal import Refusal, unplayable

T = TypeVar("T")
M = TypeVar("M", bound=Model)

Post = Callable[[Callable[[], None]], object]
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Short = Annotated[str, StringConstraints(max_length=700)]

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


class SentWait(Model):
    #: That of the page which the phone has.
    stamp: Short = ""
    #: The keys of the phone's other seats.
    others: tuple[Short, ...] = Field((), max_length=MOST_SEATS_A_PHONE)


class SentKnock(Model):
    seat: Short
    name: Annotated[str, StringConstraints(max_length=40)] = ""


class SentTicket(Model):
    ticket: Short


def _language_of(request: web.Request) -> str:
    wanted = request.headers.get("Accept-Language", "")[:200].split(",")
    codes = [each.strip().partition(";")[0].partition("-")[0].lower() for each in wanted]
    return negotiate_locale(codes, list(LANGUAGES)) or "en"


def _secret(request: web.Request) -> str:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def _sent(request: web.Request, model: type[M]) -> M:
    try:
        text = (await request.read()).decode(errors="replace")
        return validate(TypeAdapter(model), parse_json(text), RuleError)
    except BosqueError as error:
        raise unplayable(str(error)) from None


def _json(text: str, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(text=text, status=status, content_type="application/json")


class Routes:
    def __init__(self, host: Host, post: Post, address: str) -> None:
        self._host, self._post, self._address = host, post, address
        self._pictures = Pictures(host)
        self.door: guards.Door | None = None
        self._by_key, self._by_address = (
            guards.Buckets(*guards.KEY_RATE),
            guards.Buckets(*guards.VISITOR_RATE),
        )
        self._news: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        #: Those made since the last change, so that asking again costs the window nothing.
        self._answers: dict[tuple[object, ...], Future[Any]] = {}
        self.app = web.Application(
            middlewares=[self._guard], client_max_size=guards.LARGEST_BODY + 1
        )
        self.app.add_routes(
            [
                web.get("/api/state", self._state),
                web.post("/api/move", self._move),
                web.post("/api/page", self._page),
                web.post("/api/tap", self._tap),
                web.get("/api/ground/{id}", self._ground),
                web.get("/api/background/{id}", self._background),
                web.get("/api/picture/{id}", self._picture),
                web.get("/api/seats", self._seats),
                web.post("/api/knock", self._knock),
                web.post("/api/knock/answer", self._knock_answer),
                web.get("/words.json", self._words),
                web.get("/{name:[\\w.-]*}", self._file),
            ]
        )

    def forget_answers(self) -> None:
        self._answers = {}

    def wake(self, person: str | None) -> None:
        """The phones of this person, or of everyone."""
        for each in [*self._news] if person is None else [person]:
            self._news.pop(each, asyncio.Event()).set()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        set_language(_language_of(request))
        if self.door:
            self.door.heard(request.transport)
        try:
            await self._check(request)
            response = await handler(request)
        except Refusal as refusal:
            response = _json(json.dumps({"error": str(refusal)}), refusal.status)
        except web.HTTPException as error:
            response = _json(json.dumps({"error": error.reason}), error.status)
        except Exception as error:
            logged(error)
            why = _("Something went wrong on the GM’s computer. The game is safe.")
            response = _json(json.dumps({"error": why}), HTTPStatus.INTERNAL_SERVER_ERROR)
        response.headers.update(guards.HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    async def _check(self, request: web.Request) -> None:
        try:
            has_room = self._by_key.take(person_in(self._host.place_of(_secret(request)).sitter))
        except Refusal:
            has_room = self._by_address.take(request.remote or "")
        if not has_room:
            await asyncio.sleep(guards.SULK)
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, _("Too many requests. Wait a moment."))
        guards.check_host_and_origin(request, self._address)
        if (request.content_length or 0) > guards.LARGEST_BODY:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("That is too long to send."))

    def _key(self, request: web.Request) -> str:
        """Checked here first, so that a stranger's request never reaches the table's thread."""
        self._host.place_of(secret := _secret(request))
        return secret

    def _posted(self, work: Callable[[], T]) -> Future[T]:
        done, language = Future[T](), current_language()
        done.set_running_or_notify_cancel()  # A phone that hangs up doesn't stop it half way.

        def run() -> None:
            try:
                with speaking(language):
                    done.set_result(work())
            except Exception as error:
                done.set_exception(error)

        self._post(run)
        return done

    async def _at_the_table(self, work: Callable[..., T], *given: object) -> T:
        return await asyncio.wrap_future(self._posted(partial(work, *given)))

    async def _once(self, work: Callable[[str], T], secret: str) -> T:
        key, answers = (work, secret, current_language()), self._answers
        if key not in answers:
            answers[key] = self._posted(partial(work, secret))
        answer: T = await asyncio.wrap_future(answers[key])
        return answer

    async def _state(self, request: web.Request) -> web.Response:
        return _json(await self._once(self._host.state, self._key(request)))

    async def _move(self, request: web.Request) -> web.Response:
        secret, sent = self._key(request), await _sent(request, SentMove)

        def move() -> web.Response:
            is_played = self._host.move(
                secret, sent.prompt, Move(sent.action, sent.dice, sent.amend)
            )
            return _json(
                self._host.state(secret), HTTPStatus.OK if is_played else HTTPStatus.ACCEPTED
            )

        return await self._at_the_table(move)

    async def _pages(self, secret: str, others: tuple[str, ...]) -> Json:
        """The seat's page, with a line on each other seat of the same phone."""
        page, lines = (await self._once(self._host.page, secret)).data, list[Json | None]()
        for other in others:
            try:
                self._host.place_of(other)
                data = (await self._once(self._host.page, other)).data
                lines.append({"title": data["title"], "is_awaited": data["is_awaited"]})
            except Refusal:
                lines.append(None)
        return page | {"others": lines, "stamp": page["stamp"] + digest(lines)}

    async def _page(self, request: web.Request) -> web.Response:
        """It answers once the page differs from the phone's. A secret move doesn't end the wait."""
        secret, sent = self._key(request), await _sent(request, SentWait)
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                while True:
                    self._host.hear(secret, *sent.others)
                    news = self._news[person_in(self._host.place_of(secret).sitter)]
                    if (page := await self._pages(secret, sent.others))["stamp"] != sent.stamp:
                        return _json(json.dumps(page))
                    await news.wait()
        return _json("null")

    async def _tap(self, request: web.Request) -> web.Response:
        secret, sent = self._key(request), await _sent(request, SentTap)

        def tap() -> Json:
            used = self._host.tap(secret, sent.prompt, sent.control, sent.typed, sent.once)
            return {"page": self._host.page(secret).data, "used": used}

        return _json(json.dumps(await self._at_the_table(tap)))

    async def _ground(self, request: web.Request) -> web.Response:
        ground = await self._at_the_table(
            self._pictures.ground, self._key(request), request.match_info["id"]
        )
        while await self._at_the_table(ground.go_on):
            pass
        response = _json(ground.text)
        response.enable_compression()
        return response

    async def _background(self, request: web.Request) -> web.Response:
        cutting = await self._at_the_table(
            self._pictures.background, self._key(request), request.match_info["id"]
        )
        return web.Response(
            body=await asyncio.shield(asyncio.wrap_future(cutting)), content_type="image/webp"
        )

    async def _picture(self, request: web.Request) -> web.Response:
        data = await self._at_the_table(
            self._pictures.stored, self._key(request), request.match_info["id"]
        )
        return web.Response(body=data, content_type=f"image/{kind_of(data)}".replace("jpg", "jpeg"))

    async def _seats(self, request: web.Request) -> web.Response:
        self._host.lobby.check_open()
        return _json(json.dumps({"seats": await self._at_the_table(self._host.free_seats)}))

    async def _knock(self, request: web.Request) -> web.Response:
        self._host.lobby.check_open()
        sent = await _sent(request, SentKnock)
        ticket = await self._at_the_table(
            self._host.knock, sent.seat, sent.name, request.remote or ""
        )
        return _json(json.dumps({"ticket": ticket}))

    async def _knock_answer(self, request: web.Request) -> web.Response:
        sent = await _sent(request, SentTicket)
        return _json(json.dumps({"key": self._host.lobby.answer_to(sent.ticket)}))

    async def _words(self, request: web.Request) -> web.Response:
        return _json(json.dumps(page_files.words()))

    async def _file(self, request: web.Request) -> web.Response:
        return page_files.response(request.match_info["name"] or "index.html")
