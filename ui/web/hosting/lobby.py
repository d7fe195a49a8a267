"""Those who have scanned the code, and wait for the GM to let them in."""

import time
from dataclasses import dataclass, field
from http import HTTPStatus

from ui.translation import _
from ui.web.keys import new_key
from ui.web.refusal import Refusal

MOST_WAITING, MOST_FROM_ONE_ADDRESS = 16, 4
#: A phone asks for its answer every second or two. After this long, it has gone.
PATIENCE = 90
#: Stands for the person, in a knock for a seat that is yet to be made.
NEWCOMER = ""


@dataclass
class Knock:
    person: str
    name: str
    address: str
    ticket: str = field(default_factory=new_key, repr=False)
    heard_at: float = field(default_factory=time.monotonic)
    #: The seat's key, once the GM has let them in.
    key: str = field(default="", repr=False)


class Lobby:
    def __init__(self) -> None:
        self.is_open = False
        self._knocks: list[Knock] = []

    @property
    def waiting(self) -> list[Knock]:
        self._knocks = [
            each for each in self._knocks if each.heard_at > time.monotonic() - PATIENCE
        ]
        return [each for each in self._knocks if not each.key]

    def check_open(self) -> None:
        if not self.is_open:
            raise Refusal(HTTPStatus.FORBIDDEN, _("The GM is not inviting anyone just now."))

    def knock(self, person: str, name: str, address: str) -> Knock:
        self.check_open()
        alike = [each for each in self.waiting if each.address == address]
        if len(self.waiting) >= MOST_WAITING or len(alike) >= MOST_FROM_ONE_ADDRESS:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, _("Too many are waiting. Try again soon."))
        self._knocks.append(knock := Knock(person, name, address))
        return knock

    def answer_to(self, ticket: str) -> str:
        """The key, or nothing while the GM has yet to say."""
        knock = next((each for each in self._knocks if each.ticket == ticket), None)
        if knock is None:
            raise Refusal(HTTPStatus.FORBIDDEN, _("The GM has not let you in."))
        knock.heard_at = time.monotonic()
        return knock.key

    def let_in(self, knock: Knock, key: str) -> None:
        knock.key = key
        if knock.person != NEWCOMER:
            self._knocks = [
                each for each in self._knocks if each is knock or each.person != knock.person
            ]

    def turn_away(self, knock: Knock) -> None:
        self._knocks = [each for each in self._knocks if each is not knock]

    def cancel(self, ticket: str) -> None:
        self._knocks = [each for each in self._knocks if each.ticket != ticket]

    def open_or_close(self, is_open: bool) -> None:
        self.is_open = is_open
        self._knocks = [each for each in self._knocks if is_open or each.key]
