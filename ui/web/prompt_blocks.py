"""The parts of a prompt as a phone's blocks. A game's page arranges these, and drops none."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from bosque import Option, Prompt
from bosque.prompting.prompts import Blank, Filled
from ui.translation import _
from ui.web.blocks import Block, Buttons, Entry, Look, Photo, Stepper, Words


def said(prompt: Prompt[Any]) -> Iterator[Block]:
    """All its words but the question, which is the page's banner."""
    yield Words(prompt.hint, "good")
    yield from (Words(note, "dim") for note in prompt.notes)
    yield Words(prompt.warning, "harm")


def offered(
    options: Iterable[Option[Any]], look: Look = "chips", title: str = ""
) -> Iterator[Block]:
    """In their order, with a box or a stepper for each blank."""
    for are_blanks, run in groupby(options, lambda option: isinstance(option, Blank)):
        if are_blanks:
            yield from (_blank(each) for each in run if isinstance(each, Blank))
        else:
            yield Buttons(list(run), look, title)
            title = ""


def _blank(blank: Blank[Any]) -> Block:
    if blank.kind == "picture":
        return Photo(blank.id, blank.text, str(blank.value), Filled(blank.reply, ""))
    if isinstance(blank.value, int):
        less, more = (_one_step(blank, blank.value + by) for by in (-1, +1))
        return Stepper(blank.text, str(blank.value), less, more)
    return Entry(
        blank.id,
        blank.text,
        blank.value,
        is_long=blank.is_long,
        suggestions=blank.suggestions,
        reply=Filled(blank.reply, "") if blank.is_saved else None,
        longest=blank.limits[1],
        example=blank.example,
    )


def _one_step(blank: Blank[Any], to: int) -> Option[Any]:
    least, most = blank.limits
    reply = Filled(blank.reply, to) if least <= to <= most and not blank.closed else None
    if to > int(blank.value):
        return Option(f"{blank.id}.more", _("One more"), reply)
    return Option(f"{blank.id}.less", _("One fewer"), reply)
