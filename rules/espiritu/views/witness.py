"""An event as a player sees it."""

from collections.abc import Iterator, Sequence

from bosque import Seat
from bosque.audience import as_seen
from rules.espiritu.model.events import SECRET_TAGS, Event, Sum, Term

#: After one of these, rounds are counted afresh.
ENDS_OF_A_FIGHT = ("scene_ends", "scene_restarts", "party_leaves", "party_arrives")


def witness(event: Event, seat: Seat) -> Event | None:
    """None if it is not theirs to see."""
    if seat in event.witnesses:
        event = event.but(unseen=tuple(part for part in event.unseen if part == "number"))
    elif event.secret and seat not in (event.seen_by or None, *event.told_to):
        return None
    if event.type == "round_shown":
        event = event.but(type="round")
    if event.type == "side_wins_shown":
        event = event.but(type="side_wins")
    event = _fogged(event)
    return as_seen(event.but(roll=_shown(event.roll), against=_shown(event.against)), seat)


def _fogged(event: Event) -> Event:
    """An attack from the fog keeps only its defence, and one into it only its own roll."""
    if event.groups:
        event = event.but(groups=tuple(each for each in event.groups if each not in event.unseen))
    if "who" in event.unseen:
        defence = event.against if event.against and event.against.dice else None
        event = event.but(who="", roll=defence, against=None)
    if "whom" in event.unseen:
        # Its terms would tell the unseen target's cover, light and distance.
        event = event.but(whom="", roll=event.roll and event.roll.but(private=True), against=None)
    if "zone" in event.unseen:
        return event.but(zone="", terrain="", value=0, against=None, unseen=("zone",))
    return event.but(zone="") if "number" in event.unseen else event


def _shown(side: Sum | None) -> Sum | None:
    if side is None:
        return None
    if side.private:
        return side.but(
            known_total=side.total,
            terms=tuple(map(_unpriced, _seen(side.terms))),
            rerolled=tuple(map(_unpriced, _seen(side.rerolled))),
        )
    return side.but(terms=_unnamed(side.terms), rerolled=_unnamed(side.rerolled))


def _seen(terms: Sequence[Term]) -> list[Term]:
    return [term for term in terms if term.is_seen]


def _unpriced(tag: Term) -> Term:
    """The fate points on a private sheet are private too."""
    return tag.but(kind="free_tag")


def _unnamed(terms: Sequence[Term]) -> tuple[Term, ...]:
    return tuple(
        Term(kind="unseen_tag", value=term.value) if term.kind in SECRET_TAGS else term
        for term in terms
    )


def in_hindsight(steps: Iterator[Sequence[Event]]) -> Iterator[Sequence[Event]]:
    """A round begins once. The steps come newest first.

    The players are told of a round as soon as all whom they see have acted. If someone unseen
    then strikes in the old one, they are told again, and the first telling was too early.
    """
    next_round = None
    for events in steps:
        kept = []
        for event in reversed(events):
            if not (event.type == "round" and event.value == next_round):
                kept.append(event)
            if event.type == "round":
                next_round = event.value
            elif event.type in ENDS_OF_A_FIGHT:
                next_round = None
        yield kept[::-1]
