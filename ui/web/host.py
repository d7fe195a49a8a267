"""The table as the phones meet it. It runs on the thread that owns the table."""

import json
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from hmac import compare_digest
from http import HTTPStatus

from bosque import PLAYERS, BosqueError, FileError, Move, RuleError, Seat, Sitter, Table
from bosque.model import Json
from bosque.seats import digest
from bosque.words.language import current_language, speaking
from ui.handouts import Handouts
from ui.translation import N_, _
from ui.web.keys import Key, Keys
from ui.web.lobby import Knock, Lobby
from ui.web.page_data import PageData
from ui.web.phone import Phone, phone_for, with_handout
from ui.web.refusal import Refusal, no_key, not_in_the_scene, too_late, unplayable

#: A phone asks again at least twice in this many seconds.
HEARD_WITHIN = 25
TAPS_REMEMBERED = 32


@dataclass(frozen=True)
class Proposal:
    """A move that waits for the GM, or for a hidden fighter's turn."""

    move: Move
    prompt: str | None
    #: What the whole table would be told of it, as an event.
    event: object


@dataclass
class Place:
    """One seat, whatever phones hold it."""

    sitter: Sitter
    key: Key
    phone: Phone
    heard_at: float = -HEARD_WITHIN
    #: It is a person's, and no script's.
    has_page: bool = False
    proposal: Proposal | None = None
    #: What became of its last proposal, yet to be translated.
    news: str = ""
    #: The last few that were made, each with the fields whose text it used.
    taps: deque[tuple[str, list[str]]] = field(
        default_factory=lambda: deque(maxlen=TAPS_REMEMBERED)
    )
    pages: dict[str, PageData] = field(default_factory=dict)

    @property
    def seat(self) -> Seat:
        return self.sitter.id

    @property
    def table(self) -> Table:
        """The game, at the scene where this seat plays."""
        return self.phone.table

    @property
    def is_connected(self) -> bool:
        return self.key.is_taken and time.monotonic() - self.heard_at < HEARD_WITHIN

    @property
    def is_watching(self) -> bool:
        return self.is_connected and self.has_page


def person_in(sitter: Sitter) -> str:
    return sitter.person or str(sitter.id)


def _answered_by(move: Move, place: Place) -> str | None:
    """An amendment that waits for the GM is for one roll. Other moves outlast that roll."""
    if move.amends:
        return place.table.prompt_and_roll_id(place.seat)
    return place.table.prompt_id(place.seat)


class Host:
    """`attempt` runs a change to the game, and then has it shown."""

    def __init__(
        self,
        table: Table,
        attempt: Callable[[Callable[[], object]], object],
        handouts: Handouts | None = None,
    ) -> None:
        self.table, self._attempt, self.keys = table, attempt, Keys(table)
        self.handouts = Handouts(table) if handouts is None else handouts
        self.lobby, self.places = Lobby(), dict[str, Place]()
        self.is_paused, self.asks_first = self.keys.company.is_paused, self.keys.company.asks_first
        #: Off where nobody would play a hidden fighter's turn.
        self.waits_for_the_hidden = True
        #: Each is told when a phone's page, or what the GM should know, may have changed.
        self.on_news: Callable[[str | None], object] = lambda person: None
        self.on_change: Callable[[], object] = lambda: None
        self._edits = -1
        self.follow()

    # The game

    def follow(self) -> None:
        """Catch up with the game."""
        if self.table.edits == self._edits:
            return
        self._edits = self.table.edits
        self._seat_everyone()
        self._settle_proposals()
        self.on_news(None)

    def _seat_everyone(self) -> None:
        in_play = self.table.at_scene(self.table.scene_in_play)
        sitters = {person_in(each): each for each in in_play.sitters()}
        keys = self.keys.of({person: each.tenure for person, each in sitters.items()})
        places = {}
        for person, sitter in sitters.items():
            place = self.places.get(person)
            if place is None or place.seat != sitter.id or place.key is not keys[person]:
                place = Place(
                    sitter, keys[person], phone_for(self.table.at_seat(sitter.id), sitter.id)
                )
            place.sitter, place.key, place.pages = sitter, keys[person], {}
            places[person] = place
        self.places = places  # In one step, since the server's thread reads it.

    @property
    def why_closed(self) -> str:
        return _("The GM has paused the phones.") if self.is_paused else ""

    def place_of(self, secret: str) -> Place:
        """This and `hear` are for the server's own thread too."""
        for place in self.places.values():
            if compare_digest(place.key.secret.encode(), secret.encode(errors="replace")):
                return place
        given = secret.encode(errors="replace")
        keys = list(self.keys.company.by_person.values())
        is_away = any(compare_digest(key.secret.encode(), given) for key in keys)
        raise not_in_the_scene() if is_away else no_key()

    def hear(self, *secrets: str) -> None:
        for place in self.places.values():
            if place.key.secret in secrets and place.key.is_taken:
                was_away, place.heard_at = not place.is_connected, time.monotonic()
                if was_away:
                    self.on_change()

    def _arrived(self, secret: str) -> Place:
        self.follow()
        place = self.place_of(secret)
        was_away, place.heard_at = not place.is_connected, time.monotonic()
        if was_away:
            self.keys.take(person_in(place.sitter))
            self.on_change()
        return place

    # What a phone asks for

    def state(self, secret: str) -> str:
        place = self._arrived(secret)
        seat, table = place.seat, place.table
        parts = {
            "view": table.view,
            "prompt": table.prompt,
            "options": table.options,
            "log": table.log,
        }
        return json.dumps({name: part(seat) for name, part in parts.items()})

    def page(self, secret: str) -> PageData:
        place = self._arrived(secret)
        table, place.has_page = place.table, True
        if (language := current_language()) not in place.pages:
            handout = self.handouts.for_seat(place.seat)
            page = place.pages[language] = PageData(with_handout(place.phone.page(), handout))
            question = table.game.question(table.state, place.seat)
            waiting = _("Your move has gone to the GM.") * bool(place.proposal)
            page.data |= {
                "prompt": table.prompt_id(place.seat),
                "is_awaited": bool(question and question.is_awaited and not waiting),
                "closed": self.why_closed or waiting,
                "news": _(place.news),
                "handout": digest(handout.picture or handout.title) if handout else "",
                "player": digest([table.game.id, secret]),
            }
            page.data["stamp"] = digest(page.data)
        return place.pages[language]

    def move(self, secret: str, prompt: str | None, move: Move) -> bool:
        """Says whether it was played, and not passed to the GM. If so, it is on disk."""
        place = self._arrived(secret)
        if prompt != place.table.prompt_and_roll_id(place.seat) or place.proposal:
            raise too_late()
        return self._make(place, move, must_be_saved=True, is_early=False)

    def tap(
        self, secret: str, prompt: str | None, control: str, typed: Mapping[str, str], once: str
    ) -> list[str]:
        """Gives the fields whose text it used. With the same `once`, it is not made again."""
        if once in (made := dict(self._arrived(secret).taps)):
            return made[once]
        place, left = self._open_to(secret, prompt), dict(typed)
        if control not in (replies := self.page(secret).replies):
            raise too_late()
        try:
            place.news = ""
            if move := place.phone.answer(replies[control], left):
                is_early = self.waits_for_the_hidden and place.phone.is_early(move)
                self._make(place, move, must_be_saved=False, is_early=is_early)
                place.phone.played(move)
        except RuleError as error:
            raise unplayable(str(error)) from None
        finally:
            self._renew(place)
        place.taps.append((once, used := sorted(typed.keys() - left.keys())))
        return used

    def _open_to(self, secret: str, prompt: str | None) -> Place:
        place = self._arrived(secret)
        if prompt != place.table.prompt_id(place.seat) or place.proposal:
            raise too_late()
        return place

    def _make(self, place: Place, move: Move, must_be_saved: bool, is_early: bool) -> bool:
        if self.why_closed:  # A tap that makes no move, such as on a note, still works.
            raise unplayable(self.why_closed)
        try:
            if (self.asks_first or is_early) and (event := self._first_event(place, move)):
                place.proposal = Proposal(move, _answered_by(move, place), event)
                self._renew(place)
                self.on_change()
                return False
            self._play(place, move, must_be_saved)
        except RuleError as error:
            raise unplayable(str(error)) from None
        except FileError:  # Its words name a path of the GM's.
            why = _("The game can’t be saved just now, so that was not played.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, why) from None
        return True

    def _first_event(self, place: Place, move: Move) -> object:
        """None for a move that tells the table nothing, such as a note or a sealed wager."""
        trial = place.table.fork()
        last = next(trial.steps(), None)
        move.play(trial, place.seat)
        step = next(trial.steps(), None)
        if step is None or step is last:
            return None
        return next(iter(trial.events(step, PLAYERS) or trial.events(step, place.seat)), None)

    def _play(self, place: Place, move: Move, must_be_saved: bool = False) -> None:
        language = current_language()

        def play() -> None:
            with speaking(language), self.table.all_or_none() if must_be_saved else nullcontext():
                move.play(place.table, place.seat)

        self._attempt(play)
        self.follow()

    def _renew(self, place: Place) -> None:
        place.pages = {}
        self.on_news(person_in(place.sitter))

    def free_seats(self) -> list[Json]:
        self.lobby.check_open()
        self.follow()
        free = {person: place for person, place in self.places.items() if not place.key.is_taken}
        return [{"id": person, "name": place.sitter.name} for person, place in free.items()]

    def knock(self, person: str, name: str, address: str) -> str:
        if person not in (seat["id"] for seat in self.free_seats()):
            raise unplayable(_("That seat is not free."))
        ticket = self.lobby.knock(person, name, address).ticket
        self.on_change()
        return ticket

    # What the GM does

    def let_in(self, knock: Knock) -> None:
        if place := self.places.get(knock.person):
            self.keys.take(knock.person)
            self.lobby.let_in(knock, place.key.secret)
        else:
            self.lobby.turn_away(knock)

    def withdraw(self, person: str) -> None:
        self.keys.withdraw(person)
        self.places = {key: place for key, place in self.places.items() if key != person}
        self._seat_everyone()
        self.on_news(None)

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.keys.note(is_paused=is_paused)
        self.renew_all()

    def renew_all(self) -> None:
        for place in self.places.values():
            self._renew(place)

    def ask_first(self, asks_first: bool) -> None:
        self.asks_first = asks_first
        self.keys.note(asks_first=asks_first)
        self.play_what_waited()

    def decide(self, place: Place, is_approved: bool) -> None:
        proposal, place.proposal = place.proposal, None
        place.news = "" if is_approved else N_("The GM has turned that move down.")
        try:
            if proposal and is_approved:
                self._play(place, proposal.move)
        except BosqueError:
            place.news = N_("The game has moved on, so that was not played.")
        self._renew(place)

    def _settle_proposals(self) -> None:
        for place in self.places.values():
            proposal = place.proposal
            if proposal and proposal.prompt != _answered_by(proposal.move, place):
                place.proposal, place.news = (
                    None,
                    N_("The game has moved on, so that was not played."),
                )

    def play_what_waited(self) -> None:
        """The moves that waited only for a hidden fighter, whose turn has now been played."""
        for place in () if self.asks_first or self.why_closed else self.places.values():
            if place.proposal and not place.phone.is_early(place.proposal.move):
                self.decide(place, True)

    def has_phone(self, seat: Seat) -> bool:
        return any(place.seat == seat and place.key.is_taken for place in self.places.values())

    def leaves_time_to_amend(self, scene: int) -> bool:
        """A player who is looking could still change that scene's last roll."""
        self.follow()
        there = (place for place in self.places.values() if place.table.scene == scene)
        return any(place.is_watching and place.phone.can_still_amend() for place in there)

    def awaited(self) -> list[Place]:
        """Those with a phone whom the game waits for."""
        held = (
            place for place in self.places.values() if place.key.is_taken and not place.proposal
        )
        return [place for place in held if place.phone.is_awaited()]
