"""What the fight's pages and forms are made of, besides the shared widgets."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.character.skills import SKILLS, skill_name
from ui.widgets import Item, Panel, column, scrolling
from ui.widgets.form import Form

#: Left, top, right and bottom, of a page beside the map.
MARGINS = (12, 0, 12, 10)

chip = partial(Item, look="chip")


class FormPage(Panel):
    """A page beside the map, which `describe` fills afresh after every change."""

    def __init__(self, describe: Callable[[Form], object], gap: int = 6) -> None:
        self._describe, self._form = describe, Form(column(gap=gap, margins=MARGINS))
        self._area = scrolling(self._form)
        super().__init__(column(self._area))

    def refresh(self) -> None:
        with self._form.redrawn():
            self._describe(self._form)
            self._form.space()


def skill_names(*others: str | None) -> dict[str, str]:
    skills = {skill: skill_name(skill) for skill in (*SKILLS, *filter(None, others))}
    return dict(sorted(skills.items(), key=lambda pair: pair[1]))


def rule_words(keys: Iterable[str]) -> dict[str, str]:
    return {key: rule_word(key) for key in keys}


def numbers(usual: Iterable[int], now: int, label: Callable[[int], str]) -> dict[int, str]:
    """The options of a choice of number. The present one is there even if it is unusual."""
    return {n: label(n) for n in sorted({*usual, now})}
