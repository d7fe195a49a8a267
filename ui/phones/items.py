"""What the GM can do about the phones, for the bar, the invitation and the keys alike."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ui import theme
from ui.phones.phones import Phones
from ui.translation import _
from ui.web.hosting.lobby import NEWCOMER, Knock
from ui.widgets import Item, toggle

if TYPE_CHECKING:
    from ui.web.host import Host
    from ui.web.hosting.seat import HostedSeat

ANSWER_KEY = "F3"


class Matter(NamedTuple):
    """Something that waits for the GM, or that the GM may step into."""

    text: str
    answers: list[Item]


def _asks(host: "Host", knock: Knock) -> str:
    """Empty if the seat has gone meanwhile."""
    who = f"{knock.name or _('Someone')} ({knock.address})"
    if knock.person == NEWCOMER:
        return _("{who} asks to join with a new character.", who=who)
    if (hosted := host.seats.get(knock.person)) is None:
        return ""
    if hosted.key.is_taken:
        return _("{who} asks to come back as {seat}.", who=who, seat=hosted.sitter.name)
    return _("{who} asks to play {seat}.", who=who, seat=hosted.sitter.name)


def knocks(phones: Phones, host: "Host") -> Iterator[Matter]:
    for n, knock in enumerate(host.lobby.waiting):
        if asks := _asks(host, knock):
            let_in, refuse = (
                partial(phones.do, work, knock) for work in (host.let_in, host.lobby.turn_away)
            )
            yield Matter(
                asks,
                [
                    Item(f"let_in.{n}", _("Let in"), let_in, "check", colour=theme.GOOD),
                    Item(f"turn_away.{n}", _("Turn away"), refuse),
                ],
            )


def _proposals(phones: Phones, host: "Host") -> Iterator[Matter]:
    for hosted in host.seats.values():
        if hosted.proposal:
            told = host.table.game.tell(hosted.proposal.event).text
            decide = partial(phones.do, host.decide, hosted)
            allow = partial(_keyed, "allow_move", _("Allow"))
            yield Matter(
                _("From {seat}’s phone: {move}", seat=hosted.sitter.name, move=told),
                [
                    allow(partial(decide, True), _("Allow the move")),
                    Item("refuse_move", _("Turn down"), partial(decide, False)),
                ],
            )


def _keyed(id: str, text: str, run: Callable[[], object], tip: str) -> Item:
    return Item(id, text, run, keys=(ANSWER_KEY,), tip=tip, look="chip", detail=ANSWER_KEY)


def _answer_for(phones: Phones, hosted: "HostedSeat") -> None:
    phones.session.attempt(lambda: hosted.phone.table.do(hosted.phone.usual_answer()))


def _waits(phones: Phones, host: "Host") -> Iterator[Matter]:
    if awaited := host.awaited():
        first, names = awaited[0], ", ".join(hosted.sitter.name for hosted in awaited)
        answer = _keyed(
            "answer_for",
            _("Answer for {seat}", seat=first.sitter.name),
            partial(_answer_for, phones, first),
            _("Play the usual answer for whoever keeps the game waiting"),
        )
        yield Matter(_("Waiting for {names}.", names=names), [answer])


def matters(phones: Phones) -> Iterator[Matter]:
    """The most pressing first."""
    if host := phones.host:
        host.follow()
        yield from _proposals(phones, host)
        yield from knocks(phones, host)
        yield from _waits(phones, host)


def switches(phones: Phones, host: "Host") -> list[Item]:
    return [
        toggle(
            "invitation",
            _("Invitation open"),
            host.lobby.is_open,
            partial(phones.do, host.lobby.open_or_close),
            tip=_("Whoever scans the code sees the free seats, and can ask for one"),
        ),
        toggle(
            "pause_phones",
            _("Pause the phones"),
            host.is_paused,
            partial(phones.do, host.pause),
            tip=_("Players can look, and can’t move"),
        ),
        toggle(
            "ask_first",
            _("Approve each move"),
            host.asks_first,
            partial(phones.do, host.ask_first),
            tip=_("A player’s move waits until you allow it"),
        ),
    ]


def standing(hosted: "HostedSeat") -> tuple[str, str]:
    """In words, and their colour."""
    if hosted.is_connected:
        return _("Connected"), theme.GOOD
    return (_("Away"), theme.HARM_TEXT) if hosted.key.is_taken else (_("Free"), theme.DIM)
