"""A page as JSON, with the reply behind each of its controls kept back."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import singledispatchmethod
from typing import Any

from bosque import Line, Option, ToldRoll
from bosque.model import Json
from bosque.prompting.prompt_data import option_as_shown, without_empties
from bosque.seats import digest
from bosque.words.text import signed
from maps import Picture
from ui.web import blocks
from ui.web.articles import parts_of
from ui.web.icons import icon_png
from ui.web.map_data import map_id, overlay

FATE_FACES = {1: "+", 0: "", -1: "−"}


def _roll(told: ToldRoll) -> Json:
    faces, is_fate = told.roll.faces, bool(told.die.symbols)
    shown = [FATE_FACES.get(n, str(n)) if is_fate else str(n) for n in faces]
    total = signed(told.roll.total) if is_fate else str(told.roll.total)
    return {"faces": shown or [total], "words": told.words}


def _line(line: Line) -> Json:
    return without_empties(
        {"text": line.text, "tone": line.tone, "rolls": [*map(_roll, line.rolls)]}
    )


class PageData:
    def __init__(self, page: blocks.Page) -> None:
        #: A control's name holds a digest of its reply, so a tap does what was shown or nothing.
        self.replies: dict[str, object] = {}
        #: The map that it shows, if any.
        self.picture: Picture | None = None
        #: The ids of the pictures in its articles.
        self.images: set[str] = set()
        self.entries: list[blocks.Entry] = []
        tabs = [
            {
                "id": tab.id,
                "title": tab.title,
                "blocks": [data for block in tab.blocks if (data := self._block(block))],
                "foot": self._options(tab.foot),
            }
            for tab in page.tabs
        ]
        self.data: Json = vars(page) | {"tabs": tabs}

    def _control(self, id: str, reply: object) -> str | None:
        if reply is None:
            return None
        name = f"{id}#{digest(repr(reply))[:8]}"
        self.replies[name] = reply
        return name

    def _option(self, option: Option[Any]) -> Json:
        data = option_as_shown(option)
        data["control"] = None if option.closed else self._control(option.id, option.reply)
        data["options"] = self._options(option.options)
        if isinstance(option, blocks.Explained):
            data["terms"] = self._options(option.terms)
        if isinstance(option, blocks.Card):
            face = option.face
            data["face"] = vars(face) | {"png": icon_png(face.icon, face.colour)}
        return without_empties(data)

    def _options(self, options: Iterable[Option[Any]]) -> list[Json]:
        return [self._option(option) for option in options]

    @singledispatchmethod
    def _block(self, block: object) -> Json | None:
        """None for one with nothing in it."""
        raise TypeError(f"{block!r} is no block")

    @_block.register
    def _words(self, block: blocks.Words) -> Json | None:
        return {"kind": "words", **vars(block)} if block.text else None

    @_block.register
    def _buttons(self, block: blocks.Buttons) -> Json | None:
        options = self._options(block.options)
        return {"kind": "buttons", **vars(block), "options": options} if options else None

    @_block.register
    def _entry(self, block: blocks.Entry) -> Json:
        self.entries.append(block)
        shown = {name: value for name, value in vars(block).items() if name != "reply"}
        return {"kind": "entry", **shown, "control": self._control(block.id, block.reply)}

    @_block.register
    def _stepper(self, block: blocks.Stepper) -> Json:
        ends = {"less": self._option(block.less), "more": self._option(block.more)}
        return {"kind": "stepper", **vars(block), **ends}

    @_block.register
    def _boxes(self, block: blocks.Boxes) -> Json | None:
        return {"kind": "boxes", **asdict(block)} if block.marks else None

    @_block.register
    def _rolls(self, block: blocks.Rolls) -> Json | None:
        return {"kind": "rolls", "rolls": [*map(_roll, block.rolls)]} if block.rolls else None

    @_block.register
    def _facts(self, block: blocks.Facts) -> Json | None:
        return {"kind": "facts", **vars(block)} if block.rows else None

    @_block.register
    def _story(self, block: blocks.Story) -> Json | None:
        entries = [[*map(_line, entry)] for entry in block.entries]
        return {"kind": "story", "entries": entries} if entries else None

    @_block.register
    def _article(self, block: blocks.Article) -> Json | None:
        links = {option.id: option for option in block.links}

        def special(kind: str, address: str) -> Json | None:
            if kind == "link":
                return {"option": self._option(links[address])} if address in links else None
            if not address.startswith("picture:"):
                return None
            self.images.add(key := address.removeprefix("picture:"))
            return {"picture": key}

        parts = parts_of(block.markdown, special)
        return {"kind": "article", "parts": parts} if parts else None

    @_block.register
    def _map(self, block: blocks.Map) -> Json | None:
        if not block.picture.map.zones:
            return None
        self.picture = block.picture
        return {
            "kind": "map",
            "ground": map_id(block.picture),
            **overlay(block.picture),
            "own": block.own,
            "target": block.target,
            "lit": list(block.lit),
            "on_tokens": {each.id: self._option(each) for each in block.tokens},
            "on_zones": {each.id: self._option(each) for each in block.zones},
        }
