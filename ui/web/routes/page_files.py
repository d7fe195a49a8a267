"""The page itself: its files, and the few words that its script says on its own."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

from bosque.words.language import current_language
from ui.translation import _
from ui.web.photos import LARGEST_PHOTO
from ui.web.refusal import not_found
from ui.web.routes.requests import json_of

TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "otf": "font/otf",
    "ttf": "font/ttf",
}


def _inside(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _inside(each, f"{prefix}{each.name}/")
        elif each.name.rpartition(".")[2] in TYPES:
            yield prefix + each.name, each.read_bytes()


@cache
def _files() -> dict[str, bytes]:
    page, fonts = _inside(files("ui.web") / "page"), _inside(files("ui") / "fonts")
    return dict([*page, *fonts, *_inside(files("ui") / "emblems", "emblems/")])


async def _file(request: web.Request) -> web.Response:
    name = request.match_info["name"] or "index.html"
    if name not in _files():
        raise not_found()
    kind = TYPES[name.rpartition(".")[2]]
    if kind.startswith("font"):
        return web.Response(
            body=_files()[name], content_type=kind, headers={"Cache-Control": "max-age=31536000"}
        )
    return web.Response(body=_files()[name], content_type=kind, charset="utf-8")


def words() -> dict[str, str]:
    return {
        "language": current_language(),
        "cut_off": _("No connection. Trying again…"),
        "pick_a_seat": _("Who do you play?"),
        "your_name": _("Your name, for the GM"),
        "no_seats": _(
            "No seat is free. One that was just in use shows up within a minute. Or ask the GM."
        ),
        "knocked": _("Waiting for the GM to let you in…"),
        "back": _("Back"),
        "close": _("Close"),
        "seats": _("Your seats"),
        "another_seat": _("Take another seat"),
        "your_move": _("Your move"),
        "picture": _("Picture"),
        "map": _("Map"),
        "whole_map": _("Whole map"),
        "find_me": _("Find me"),
        "marked": _("marked"),
        "explain": _("What these mean"),
        "back_as": _("Back as {name}", name="{name}"),
        "cancel": _("Cancel"),
        "buzz": _("Vibration"),
        "notifications": _("Notify me in another tab"),
        "no_notifications": _("This browser is set to block notifications from this page."),
        "sound": _("Sound"),
        "own_words": _("Empty the box first, to use an example in place of your words."),
        "photo_limit": _("Up to {n} MB. It is cut down to a small square.", n=LARGEST_PHOTO),
        "photo_too_large": _("That file is over {n} MB. Pick a smaller photo.", n=LARGEST_PHOTO),
        "not_a_photo": _("This phone can't read that as a picture. Pick a JPEG or a PNG."),
    }


async def _words(request: web.Request) -> web.Response:
    return json_of(words())


ROUTES = [web.get("/words.json", _words), web.get(r"/{name:(?!api/)[\w./-]*}", _file)]
