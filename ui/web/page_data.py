"""A page as JSON, with the reply behind each of its controls kept back."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from pydantic_core import to_json

from bosque import Line, Option, ToldRoll
from bosque.model import Json
from bosque.prompting.prompt_data import option_as_shown, without_empties
from bosque.words.text import signed
from maps import Picture
from ui.web import blocks
from ui.web.articles import parts_of
from ui.web.icons import icon_png
from ui.web.map_data import map_id, overlay
from ui.web.photos import LARGEST_PHOTO, PHOTO_SIDE

FATE_FACES = {1: "+", 0: "", -1: "−"}


def roll_data(told: ToldRoll) -> Json:
    faces, is_fate = told.roll.faces, bool(told.die.symbols)
    shown = [FATE_FACES.get(n, str(n)) if is_fate else str(n) for n in faces]
    total = signed(told.roll.total) if is_fate else str(told.roll.total)
    return {"faces": shown or [total], "words": told.words}


def _line(line: Line) -> Json:
    data: Json = {"text": line.text, "tone": line.tone}
    if line.rolls:
        data["rolls"] = [roll_data(each) for each in line.rolls]
    return data


def _digest(data: object) -> str:
    return blake2b(to_json(data), digest_size=8).hexdigest()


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

    def add_version(self) -> None:
        """Call it last. It differs whenever anything else in `data` does."""
        self.data["version"] = _digest(self.data)

    def _control(self, id: str, reply: object) -> str | None:
        if reply is None:
            return None
        name = f"{id}#{_digest(repr(reply))[:8]}"
        self.replies[name] = reply
        return name

    def _option(self, option: Option[Any]) -> Json:
        data = option_as_shown(option) | {"emblem": option.emblem}
        data["control"] = None if option.closed else self._control(option.id, option.reply)
        if option.options:
            data["options"] = self._options(option.options)
        if isinstance(option, blocks.Explained):
            data["terms"] = self._options(option.terms)
        if isinstance(option, blocks.Shortcut):
            data["tab"] = option.tab
        if isinstance(option, blocks.Card):
            face = option.face
            data["face"] = vars(face) | {"png": icon_png(face.icon, face.colour)}
        return without_empties(data)

    def _options(self, options: Iterable[Option[Any]]) -> list[Json]:
        return [self._option(option) for option in options]

    def _block(self, block: blocks.Block) -> Json | None:
        """None for one with nothing in it."""
        match block:
            case blocks.Words():
                return {"kind": "words", **vars(block)} if block.text else None
            case blocks.Facts():
                return {"kind": "facts", **vars(block)} if block.rows else None
            case blocks.Boxes():
                return {"kind": "boxes", **vars(block)} if block.marks else None
            case blocks.Dials():
                return {"kind": "dials", **vars(block)} if block.dials else None
            case blocks.Buttons():
                options = self._options(block.options)
                return {"kind": "buttons", **vars(block), "options": options} if options else None
            case blocks.Pyramid():
                tiers = [self._options(tier) for tier in block.tiers if tier]
                return {"kind": "pyramid", "tiers": tiers} if tiers else None
            case blocks.Stepper():
                ends = {"less": self._option(block.less), "more": self._option(block.more)}
                return {"kind": "stepper", **vars(block), **ends}
            case blocks.Rolls():
                rolls = [roll_data(each) for each in block.rolls]
                return {"kind": "rolls", "rolls": rolls} if rolls else None
            case blocks.Story():
                entries = [[_line(line) for line in entry] for entry in block.entries]
                return {"kind": "story", "entries": entries} if entries else None
            case blocks.Entry():
                return self._entry(block)
            case blocks.Photo():
                return self._photo(block)
            case blocks.Article():
                return self._article(block)
            case blocks.Map():
                return self._map(block)
        return self._of_a_sheet(block)

    def _of_a_sheet(self, block: blocks.Block) -> Json | None:
        match block:
            case blocks.Heading():
                return {"kind": "heading", **vars(block)}
            case blocks.Badge():
                self.images.update(filter(None, [block.portrait]))
                return {"kind": "badge", **vars(block), "terms": self._options(block.terms)}
            case blocks.Phrases():
                options = self._options(block.options)
                return {"kind": "phrases", "options": options} if options else None
            case blocks.Tracks():
                tracks = [vars(track) for track in block.tracks if track.marks]
                return {"kind": "tracks", "tracks": tracks} if tracks else None
            case blocks.Gauges():
                gauges = [vars(gauge) for gauge in block.gauges]
                return {"kind": "gauges", "gauges": gauges} if gauges else None
        raise TypeError(f"{block!r} is no block")

    def _entry(self, block: blocks.Entry) -> Json:
        self.entries.append(block)
        shown = {name: value for name, value in vars(block).items() if name != "reply"}
        return {"kind": "entry", **shown, "control": self._control(block.id, block.reply)}

    def _photo(self, block: blocks.Photo) -> Json:
        if block.picture:
            self.images.add(block.picture)
        shown = {"id": block.id, "label": block.label, "picture": block.picture}
        limits = {"megabytes": LARGEST_PHOTO, "side": PHOTO_SIDE}
        return {"kind": "photo", **shown, **limits, "control": self._control(block.id, block.reply)}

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
