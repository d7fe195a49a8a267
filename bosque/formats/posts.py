"""A post for a forum: what has happened, how things stand, and who must answer."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from bosque.audience import PLAYERS, Seat
from bosque.formats.markdown import escaped
from bosque.prompting.asking import asking_of
from bosque.seats import digest
from bosque.storage.history import Step
from bosque.table import Table
from bosque.words.chronicle import Line
from bosque.words.language import N_, _

DISCORD_LIMIT = 2000
#: How a mention begins: `@name` and `<@123>`, `<#channel>`, `<!here>` and `</command:123>`.
MENTION = re.compile(r"@(?=\S)|<(?=\\?[#!]|/[\w\\ -]+:\d)")


class Markup(NamedTuple):
    name: str
    #: Makes any words safe to put in it.
    text: Callable[[str], str]
    heading: str
    strong: str
    item: str
    inner_item: str
    #: The most characters that one message can have, where it is usually posted.
    longest: int | None = None


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _without_tags(text: str) -> str:
    """BBCode has no escape that all forums know. A space of no width stops a tag in any."""
    return re.sub(r"\[(?=[^\W\d]|[/*#])", "[\u200b", _on_one_line(text))


def _without_mentions(text: str) -> str:
    """A backslash doesn't stop a mention from calling people, and a space of no width does."""
    return MENTION.sub("\\g<0>\u200b", text)


MARKUPS = {
    "bbcode": Markup("BBCode", _without_tags, "[b][u]{}[/u][/b]", "[b]{}[/b]", "• {}", "– {}"),
    "markdown": Markup("Markdown", escaped, "## {}", "**{}**", "- {}", "  - {}", DISCORD_LIMIT),
    "text": Markup(N_("Plain text"), _on_one_line, "== {} ==", "{}", "- {}", "    {}"),
}


def mark_of(step: Step) -> str:
    """Tells a step that has been posted from one that has taken its place."""
    return digest([step.place, step.action, step.events])


def _news(table: Table, seat: Seat, posted: Container[str]) -> Iterator[Line]:
    new = takewhile(lambda each: mark_of(each[0]) not in posted, table.history.chronicled(seat))
    for step, events in reversed(list(new)):
        yield from table.taken_back(step)
        yield from map(table.game.tell, events)


def _told(lines: Iterable[Line], markup: Markup) -> Iterator[str]:
    has_a_heading = False
    for line in lines:
        text = markup.text(f"{line.text} ({_('GM’s ruling')})" if line.ruling else line.text)
        if line.tone == "divider" or line.tone == "heading" or line.ruling or not has_a_heading:
            yield markup.item.format(markup.strong.format(text) if line.tone == "divider" else text)
        else:
            yield markup.inner_item.format(text)
        yield from (markup.inner_item.format(markup.text(str(roll))) for roll in line.rolls)
        has_a_heading = line.tone != "divider"


def _listed(lines: Iterable[str], markup: Markup) -> Iterator[str]:
    for line in filter(str.strip, lines):
        yield (markup.inner_item if line[0].isspace() else markup.item).format(markup.text(line))


def _who_answers(table: Table, seat: Seat) -> Iterator[str]:
    game, state = table.game, table.state
    asked = ((each, game.question(state, each.id)) for each in game.seats(state))
    awaited = [each for each, question in asked if question and question.is_awaited]
    for each in awaited:
        yield each.name
        if each.id == seat:
            prompt = asking_of(game).prompt(table, seat, None)
            offered = prompt.moves or prompt.options
            moves = ", ".join(dict.fromkeys(each.text for each in offered if not each.closed))
            yield from (f" {words}" for words in (prompt.question, moves))
    if not (awaited or game.is_over(state)):
        yield _("The GM")


def post(table: Table, kind: str, seat: Seat = PLAYERS, posted: Container[str] = ()) -> str:
    """It tells of the steps after the latest whose mark is in `posted`."""
    markup, game, table = MARKUPS[kind], table.game, Table(table.viewpoint.for_seat(seat))
    names = (each.name for each in game.seats(table.state) if each.id == seat)
    title = " · ".join([table.name, *(_("For {name} alone", name=name) for name in names)])
    sections = {
        _("How things stand"): list(_listed(game.summary(table.state, seat), markup)),
        _("Who answers next"): list(_listed(_who_answers(table, seat), markup)),
    }
    sections = {_("What has happened"): list(_told(_news(table, seat, posted), markup))} | sections
    parts = [markup.strong.format(markup.text(title))]
    for heading, lines in sections.items():
        if lines:
            parts += [markup.heading.format(heading), "\n".join(lines)]
    return _without_mentions("\n\n".join(parts)) + "\n"


def _length(text: str) -> int:
    """As a browser counts it, where an emoji is two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _pieces(line: str, longest: int) -> Iterator[str]:
    """A line that is too long by itself is cut at a space if it has one, and never in an escape."""
    while _length(line) > longest:
        fits = line[:longest]
        while _length(fits) > longest:
            fits = fits[:-1]
        piece = fits.rpartition(" ")[0]
        if len(piece) < len(fits) // 2:
            backslashes = len(fits) - len(fits.rstrip("\\"))
            piece = fits[:-1] if backslashes % 2 else fits
        yield piece
        line = line.removeprefix(piece).lstrip(" ")
    yield line


def in_parts(text: str, kind: str) -> list[str]:
    """A post as messages that each fit. They end with a whole line, and not with a heading."""
    markup = MARKUPS[kind]
    if markup.longest is None or _length(text) <= markup.longest:
        return [text]
    heading_sign = markup.heading.partition("{}")[0]
    parts, lines = list[str](), list[str]()
    for line in text.splitlines():
        for piece in _pieces(line, markup.longest):
            if piece and _length("\n".join([*lines, piece]).lstrip("\n")) > markup.longest:
                part = "\n".join(lines).strip("\n")
                before, _gap, last = part.rpartition("\n\n")
                is_heading = last.startswith(heading_sign) and "\n" not in last
                if before and is_heading and _length(f"{last}\n\n{piece}") <= markup.longest:
                    part, lines = before, [last, ""]
                else:
                    lines = []
                parts.append(part)
            lines.append(piece)
    return [*parts, "\n".join(lines).strip("\n")]
