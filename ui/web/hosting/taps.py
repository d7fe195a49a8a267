"""A tap on a page: whether it still means what it did, and what it comes to."""

from collections.abc import Mapping
from typing import NamedTuple

from ui.translation import _
from ui.web.hosting.seat import HostedSeat
from ui.web.page_data import PageData
from ui.web.refusal import too_late, unplayable


class Tap(NamedTuple):
    prompt: str | None
    control: str
    typed: Mapping[str, str]
    #: A tap that is sent again with the same one is not made again.
    once: str
    #: That of the page which was tapped. A field that saves itself names none.
    version: str = ""
    #: The phone had no connection when it was made, or had to send it again.
    is_delayed: bool = False


def reply_to(tap: Tap, hosted: HostedSeat, page: PageData) -> object:
    """Raises Refusal unless the tap means on this page what it meant on the player's.

    Two questions can have the same id and the same buttons. So a tap that was held up on the
    way counts only if nothing at all has changed on the page.
    """
    is_same_page = tap.version in ("", page.data["version"])
    has_crossed = not tap.is_delayed and hosted.has_just_shown(tap.version)
    if not (is_same_page or has_crossed) or tap.control not in page.replies:
        raise too_late()
    for entry in page.entries:
        if len(tap.typed.get(entry.id, "").strip()) > entry.longest:
            why = _("“{box}” holds {most} characters at most.", box=entry.label, most=entry.longest)
            raise unplayable(why)
    return page.replies[tap.control]
