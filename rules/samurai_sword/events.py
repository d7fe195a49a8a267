"""What happened, as data, and how much of it each seat saw (R-15)."""

from bosque import Model, Seat
from rules.samurai_sword.content.cards import Variant

#: These show a card from the deck or from a hand, or at the end the roles.
REVEALING = frozenset(
    {"drew", "flipped", "stole", "lost-card"}
    | {"attacked", "played", "parried", "gave-up", "discarded"}
    | {"ended-honour", "ended-last-standing"}
)


class Event(Model):
    """`sentences.py` has one for each type. `who` and `whom` are the seats' characters."""

    type: str
    seat: int | None = None
    who: str = ""
    target: int | None = None
    whom: str = ""
    #: A card that everyone saw.
    card: str = ""
    value: int = 0
    #: A word of the rules, such as a team.
    what: str = ""
    #: Cards that only `seat` and `target` saw. No other field is ever private.
    secret: tuple[str, ...] = ()
    #: The names that the players of `seat` and `target` had then.
    who_name: str = ""
    whom_name: str = ""
    #: Two cards' names depend on it (V-6).
    variant: Variant = "published"


def as_seen_by(event: Event, seat: Seat) -> Event:
    if event.secret and seat not in (event.seat, event.target):
        return event.but(secret=())
    return event
