"""A game's whole chronicle as Markdown."""

import re
from collections.abc import Iterator

from bosque.table import Table
from bosque.words.chronicle import Line
from bosque.words.language import _


def escaped(text: str) -> str:
    """Names stay text, whatever signs are in them."""
    text = re.sub(r"([\\`*_\[\]<>|~&#!])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)


def _lines(line: Line, is_first: bool) -> Iterator[str]:
    text = escaped(line.text) + (f" *({_('GM’s ruling')})*" if line.ruling else "")
    if line.tone == "divider":
        yield from ("", f"## {text}", "")
    elif line.tone == "heading":
        yield f"- **{text}**"
    else:
        yield f"- {text}" if line.ruling or is_first else f"  - {text}"
    yield from (f"  - {escaped(str(roll))}" for roll in line.rolls)


def _told(table: Table) -> Iterator[Line]:
    for step, events in reversed(list(table.history.chronicled())):
        yield from table.taken_back(step)
        yield from map(table.game.tell, events)
    yield from table.taken_back()


def chronicle(table: Table) -> str:
    """Every scene in order, those that are put away too."""
    lines: list[str] = []
    for scene in map(table.at_scene, table.viewpoint.campaign().scenes_in_order):
        lines += ["", f"# {escaped(scene.name)}", ""]
        for line in _told(scene):
            lines += _lines(line, is_first=not lines[-1])
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"
