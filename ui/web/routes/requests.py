"""Reads a request, and makes an answer."""

import json
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Annotated, TypeVar

from aiohttp import web
from babel import negotiate_locale
from pydantic import StringConstraints
from pydantic_core import to_json

from bosque import Model, RuleError
from bosque.formats.json_files import parse_json
from bosque.formats.validation import validate
from bosque.words.language import LANGUAGES

ModelT = TypeVar("ModelT", bound=Model)

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Short = Annotated[str, StringConstraints(max_length=700)]


def language_of(request: web.Request) -> str:
    wanted = request.headers.get("Accept-Language", "")[:200].split(",")
    codes = [each.strip().partition(";")[0].partition("-")[0].lower() for each in wanted]
    return negotiate_locale(codes, list(LANGUAGES)) or "en"


def secret_of(request: web.Request) -> str:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def body_of(request: web.Request, model: type[ModelT]) -> ModelT:
    """Raises BosqueError, which names the field at fault."""
    text = (await request.read()).decode(errors="replace")
    return validate(model, parse_json(text), RuleError)


def json_text(text: str, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(text=text, status=status, content_type="application/json")


def json_of(data: object, status: int = HTTPStatus.OK) -> web.Response:
    return json_text(json.dumps(data), status)


def page_json(data: object) -> web.Response:
    """A page is long, and pydantic writes it three times as fast as `json` does."""
    return web.Response(body=to_json(data), content_type="application/json", charset="utf-8")
