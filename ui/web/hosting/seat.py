"""One seat as the host keeps it, whatever phones hold it."""

import time
from dataclasses import dataclass, field

from bosque import Move, Seat, Sitter, Table
from bosque.seats import digest
from bosque.words.language import current_language
from ui.handouts import Handout
from ui.translation import _
from ui.web.keys import Key
from ui.web.page_data import PageData
from ui.web.phone import Phone, with_handout

#: A phone asks again within this many seconds, which allows for a slow heartbeat.
HEARD_WITHIN = 15
#: A phone that hangs up to reload, or after a tap, is back within this many seconds.
BACK_WITHIN = 2
#: A tap and the next page can cross on the way. A tap that is more seconds behind was held up.
CROSSING = 3
TAPS_REMEMBERED = 32


@dataclass(frozen=True)
class Proposal:
    """A move that waits for the GM, or for a hidden fighter's turn."""

    move: Move
    prompt: str | None
    #: What the whole table would be told of it, as an event.
    event: object


def person_in(sitter: Sitter) -> str:
    return sitter.person or str(sitter.id)


@dataclass
class HostedSeat:
    sitter: Sitter
    key: Key
    phone: Phone
    heard_at: float = -HEARD_WITHIN
    #: How many of its phones are waiting for their next page.
    listeners: int = 0
    #: A person has opened its page. A script asks only for its state.
    has_page: bool = False
    proposal: Proposal | None = None
    #: What became of its last proposal, yet to be translated.
    news: str = ""
    #: The last few taps, each with the fields whose text it used.
    taps: dict[str, list[str]] = field(default_factory=dict)
    #: Its page in each language that has been asked for since the last change.
    _pages: dict[str, PageData] = field(default_factory=dict)
    #: When each recent version of its page was dropped.
    _dropped_at: dict[str, float] = field(default_factory=dict)

    @property
    def seat(self) -> Seat:
        return self.sitter.id

    @property
    def person(self) -> str:
        return person_in(self.sitter)

    @property
    def table(self) -> Table:
        """The game, at the scene where this seat plays."""
        return self.phone.table

    @property
    def prompt_id(self) -> str | None:
        return self.phone.answering.prompt_id

    @property
    def is_connected(self) -> bool:
        return self.key.is_taken and time.monotonic() - self.heard_at < HEARD_WITHIN

    def note_hang_up(self) -> None:
        """With nobody else listening, its page has been closed, unless it is back in a moment."""
        if not self.listeners:
            self.heard_at = min(self.heard_at, time.monotonic() - HEARD_WITHIN + BACK_WITHIN)

    @property
    def is_watching(self) -> bool:
        return self.is_connected and self.has_page

    @property
    def kept_page(self) -> PageData | None:
        return self._pages.get(current_language())

    def make_page(self, handout: Handout | None, why_closed: str) -> PageData:
        page = PageData(with_handout(self.phone.page(), handout))
        question = self.table.game.question(self.table.state, self.seat)
        if self.proposal and not why_closed:
            why_closed = _("Your move has gone to the GM.")
        page.data |= {
            "prompt": self.prompt_id,
            "is_awaited": bool(question and question.is_awaited and not self.proposal),
            "closed": why_closed,
            "news": _(self.news),
            "handout": digest(handout.picture or handout.title) if handout else "",
            "player": digest([self.table.game.id, self.key.secret]),
        }
        page.add_version()
        self._pages[current_language()] = page
        return page

    def drop_pages(self) -> None:
        now = time.monotonic()
        recent = {version: at for version, at in self._dropped_at.items() if now - at < CROSSING}
        self._dropped_at = recent | {page.data["version"]: now for page in self._pages.values()}
        self._pages = {}

    def has_just_shown(self, version: str) -> bool:
        dropped_at = self._dropped_at.get(version)
        return dropped_at is not None and time.monotonic() - dropped_at < CROSSING

    def remember_tap(self, once: str, fields_used: list[str]) -> None:
        self.taps[once] = fields_used
        if len(self.taps) > TAPS_REMEMBERED:
            del self.taps[next(iter(self.taps))]
