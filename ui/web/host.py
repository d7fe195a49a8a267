"""The game as the phones meet it. It runs on the thread that owns the table."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bosque import Move, RuleError, Seat, Table
from bosque.model import Json
from bosque.prompting.prompt_data import prompt_and_roll_id
from maps import Point
from ui.handouts import Handouts
from ui.translation import _
from ui.web.addresses import PublicAddress
from ui.web.hosting.lobby import NEWCOMER, Knock, Lobby
from ui.web.hosting.moves import Attempt, Moves, drop_outdated_proposals
from ui.web.hosting.seat import HostedSeat, person_in
from ui.web.hosting.taps import Tap, reply_to
from ui.web.hosting.tv import Tv
from ui.web.keys import Keys, is_same_secret
from ui.web.page_data import PageData
from ui.web.phone import phone_for
from ui.web.refusal import in_plain_words, no_key, not_in_the_scene, too_late, unplayable

#: Stands for the TV where a person is named. No person's id has a space in front.
TV = " tv"


class Host:
    def __init__(self, table: Table, attempt: Attempt, handouts: Handouts | None = None) -> None:
        self.table = table
        self.keys = Keys(table)
        self.handouts = Handouts(table) if handouts is None else handouts
        self.lobby = Lobby()
        self.tv = Tv(table, self.handouts)
        #: By person.
        self.seats: dict[str, HostedSeat] = {}
        #: Where a proxy of the GM's passes requests on from, if there is one.
        self.public: PublicAddress | None = None
        self.is_paused = self.keys.company.is_paused
        self.asks_first = self.keys.company.asks_first
        #: Off where nobody would play a hidden fighter's turn.
        self.waits_for_the_hidden = True
        #: It is told whose page may have changed. None stands for everyone's.
        self.on_news: Callable[[str | None], object] = lambda person: None
        #: It is told when something that the GM is shown may have changed.
        self.on_change: Callable[[], object] = lambda: None
        self._attempt, self._moves = attempt, Moves(table, attempt)
        self._edits = -1
        self.follow()

    # The game

    def follow(self) -> None:
        """Catch up with the game."""
        if self.table.changes.count == self._edits:
            return
        self._edits = self.table.changes.count
        self._seat_everyone()
        drop_outdated_proposals(self.seats.values())
        self.renew_all()

    @property
    def _in_play(self) -> Table:
        return self.table.at_scene(self.table.scene_in_play)

    def _seat_everyone(self) -> None:
        sitters = {person_in(each): each for each in self._in_play.seating.sitters()}
        keys = self.keys.of({person: each.tenure for person, each in sitters.items()})
        seats = {}
        for person, sitter in sitters.items():
            hosted = self.seats.get(person)
            if hosted is None or hosted.seat != sitter.id or hosted.key is not keys[person]:
                phone = phone_for(self.table.at_seat(sitter.id), sitter.id)
                hosted = HostedSeat(sitter, keys[person], phone)
            hosted.sitter = sitter
            seats[person] = hosted
        self.seats = seats  # In one step, since the server's thread reads it.

    def _renew(self, hosted: HostedSeat) -> None:
        hosted.drop_pages()
        self.on_news(hosted.person)

    def renew_all(self) -> None:
        for hosted in self.seats.values():
            hosted.drop_pages()
        self.on_news(None)

    @property
    def why_closed(self) -> str:
        return _("The GM has paused the phones.") if self.is_paused else ""

    # Whose a key is. The server's thread may call these too.

    def seat_of(self, secret: str) -> HostedSeat:
        for hosted in self.seats.values():
            if is_same_secret(hosted.key.secret, secret):
                return hosted
        keys = list(self.keys.company.by_person.values())
        is_away = any(is_same_secret(key.secret, secret) for key in keys)
        raise not_in_the_scene() if is_away else no_key()

    def reader_of(self, secret: str) -> str:
        """The person whose page this key opens, or `TV`."""
        if is_same_secret(self.keys.company.tv, secret):
            return TV
        return self.seat_of(secret).person

    def hear(self, *secrets: str) -> None:
        for hosted in self.seats.values():
            if hosted.key.secret in secrets and hosted.key.is_taken:
                was_away = not hosted.is_connected
                hosted.heard_at = time.monotonic()
                if was_away:
                    self.on_change()

    @contextmanager
    def listening(self, *secrets: str) -> Iterator[None]:
        """While a phone with these keys waits for a page. An error means that it has hung up."""
        held = [hosted for hosted in self.seats.values() if hosted.key.secret in secrets]
        for hosted in held:
            hosted.listeners += 1
        is_answered = False
        try:
            yield
            is_answered = True
        finally:
            for hosted in held:
                hosted.listeners -= 1
                if not is_answered:
                    hosted.note_hang_up()

    # What a phone asks for

    def _arrived(self, secret: str) -> HostedSeat:
        self.follow()
        hosted = self.seat_of(secret)
        self.keys.take(hosted.person)
        self.hear(secret)
        return hosted

    def state(self, secret: str) -> str:
        hosted = self._arrived(secret)
        seat, table = hosted.seat, hosted.table
        parts = {
            "view": table.view(seat),
            "prompt": table.prompt(seat),
            "options": table.options(seat),
            "log": table.log(seat),
        }
        return json.dumps(parts)

    def page(self, secret: str) -> PageData:
        if self.reader_of(secret) == TV:
            return self.tv.page()
        hosted = self._arrived(secret)
        if not hosted.has_page:
            hosted.has_page = True
            self.on_change()
        if page := hosted.kept_page:
            return page
        return hosted.make_page(self.handouts.for_seat(hosted.seat), self.why_closed)

    def move(self, secret: str, prompt: str | None, move: Move) -> bool:
        """Says whether it was played, and not passed to the GM. If so, it is on disk."""
        hosted = self._arrived(secret)
        if prompt != prompt_and_roll_id(hosted.table, hosted.seat) or hosted.proposal:
            raise too_late()
        try:
            return self._make(hosted, move, must_be_saved=True, is_early=False)
        except RuleError as error:
            raise unplayable(str(error)) from None

    def tap(self, secret: str, tap: Tap) -> list[str]:
        """Gives the fields whose text it used."""
        made = self._arrived(secret).taps
        if tap.once in made:
            return made[tap.once]
        hosted = self._open_to(secret, tap.prompt)
        reply, unused = reply_to(tap, hosted, self.page(secret)), dict(tap.typed)
        hosted.news = ""
        try:
            with in_plain_words():
                if move := hosted.phone.answer(reply, unused):
                    is_early = self.waits_for_the_hidden and hosted.phone.is_early(move)
                    self._make(hosted, move, must_be_saved=False, is_early=is_early)
                    hosted.phone.played(move)
        finally:
            self._renew(hosted)
        used = sorted(tap.typed.keys() - unused.keys())
        hosted.remember_tap(tap.once, used)
        return used

    def _open_to(self, secret: str, prompt: str | None) -> HostedSeat:
        hosted = self._arrived(secret)
        if prompt != hosted.prompt_id or hosted.proposal:
            raise too_late()
        return hosted

    def _make(self, hosted: HostedSeat, move: Move, *, must_be_saved: bool, is_early: bool) -> bool:
        if self.why_closed:
            raise unplayable(self.why_closed)
        if (self.asks_first or is_early) and self._moves.propose(hosted, move):
            self._renew(hosted)
            self.on_change()
            return False
        self._moves.play(hosted, move, must_be_saved=must_be_saved)
        self.follow()
        return True

    def open_seats(self) -> list[Json]:
        """Those with no phone on them. A used one is offered to the player who comes back."""
        self.lobby.check_open()
        self.follow()
        return [
            {
                "id": hosted.sitter.alias or person,
                "name": hosted.sitter.name,
                "is_used": hosted.key.is_taken,
            }
            for person, hosted in self.seats.items()
            if hosted.sitter.is_listed and not hosted.is_connected
        ]

    def new_seat_offered(self) -> str:
        """The words of the offer to make a character of one's own. Empty if there is none."""
        offer = self._in_play.seating.new_seat()
        return offer.text if offer and not offer.closed else ""

    def knock(self, person: str, name: str, address: str) -> str:
        is_free = person in (seat["id"] for seat in self.open_seats())
        if not (is_free or (person == NEWCOMER and self.new_seat_offered())):
            raise unplayable(_("That seat is not free."))
        aliased = {at.sitter.alias: each for each, at in self.seats.items() if at.sitter.alias}
        person = aliased.get(person, person)
        ticket = self.lobby.knock(person, name, address).ticket
        self.on_change()
        return ticket

    def cancel_knock(self, ticket: str) -> None:
        self.lobby.cancel(ticket)
        self.on_change()

    # What the GM does

    def let_in(self, knock: Knock) -> None:
        if knock.key:  # A second click would make a second seat.
            return
        is_new = knock.person == NEWCOMER
        if hosted := self._seat_made_for(knock) if is_new else self.seats.get(knock.person):
            self._arrived(hosted.key.secret)
            self.lobby.let_in(knock, hosted.key.secret)
        else:
            self.lobby.turn_away(knock)

    def _seat_made_for(self, knock: Knock) -> HostedSeat | None:
        self.follow()
        offer, before = self._in_play.seating.new_seat(knock.name), set(self.seats)
        if offer and offer.reply and not offer.closed:
            self._attempt(partial(self._in_play.do, offer.reply))
            self.follow()
        return next((each for person, each in self.seats.items() if person not in before), None)

    def withdraw(self, person: str) -> None:
        self.keys.withdraw(person)
        self._seat_everyone()
        self.renew_all()

    def withdraw_shared_links(self) -> None:
        self.keys.withdraw_shared_links()
        self.on_news(TV)

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.keys.note(is_paused=is_paused)
        self.renew_all()

    def freeze_tv(self, is_frozen: bool) -> None:
        if is_frozen != self.tv.is_frozen:
            self.tv.is_frozen = is_frozen
            self.on_news(TV)

    def ping_tv(self, place: Point) -> None:
        self.tv.ping(place)
        self.on_news(TV)

    def ask_first(self, asks_first: bool) -> None:
        self.asks_first = asks_first
        self.keys.note(asks_first=asks_first)
        self.play_what_waited()

    def decide(self, hosted: HostedSeat, is_approved: bool) -> None:
        self._moves.decide(hosted, is_approved)
        self.follow()
        self._renew(hosted)

    def play_what_waited(self) -> None:
        """The moves that waited only for a hidden fighter, whose turn has now been played."""
        if self.asks_first or self.is_paused:
            return
        for hosted in self.seats.values():
            if hosted.proposal and not hosted.phone.is_early(hosted.proposal.move):
                self.decide(hosted, is_approved=True)

    # What the GM's screens ask

    def has_phone(self, seat: Seat) -> bool:
        return any(hosted.seat == seat and hosted.key.is_taken for hosted in self.seats.values())

    @property
    def is_watched(self) -> bool:
        """Some player has their page open."""
        return any(hosted.is_watching for hosted in self.seats.values())

    def leaves_time_to_amend(self, scene: int) -> bool:
        """A player who is looking could still change that scene's last roll."""
        self.follow()
        there = (hosted for hosted in self.seats.values() if hosted.table.scene == scene)
        return any(hosted.is_watching and hosted.phone.can_still_amend() for hosted in there)

    def awaited(self) -> list[HostedSeat]:
        """Those with a phone whom the game waits for."""
        held = (hosted for hosted in self.seats.values() if hosted.key.is_taken)
        return [hosted for hosted in held if not hosted.proposal and hosted.phone.is_awaited()]
