"""The page itself: its files, and the few words that its script says on its own."""

from functools import cache
from importlib.resources import files

from aiohttp import web

from bosque.words.language import current_language
from ui.translation import _
from ui.web.refusal import not_found

TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "otf": "font/otf",
    "ttf": "font/ttf",
}


@cache
def _files() -> dict[str, bytes]:
    folders = (files("ui.web") / "page", files("ui") / "fonts")
    found = (file for folder in folders for file in folder.iterdir())
    return {file.name: file.read_bytes() for file in found if file.name.rpartition(".")[2] in TYPES}


def response(name: str) -> web.Response:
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
        "no_seats": _("No seat is free. Ask the GM."),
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
        "sound": _("Sound"),
    }
