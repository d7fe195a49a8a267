"""The conformance check for phones. `bosque.testing.conformance` finds it by its entry point."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bosque import Option, Prompt, RuleError, Table
from bosque.prompting.prompts import Blank, Filled, every_option
from bosque.testing.random_play import Scenario, play, require
from ui.web.page_data import PageData
from ui.web.phone import Phone, phone_for

STEPS = 25
#: After each move, a seat makes this many picks that play nothing.
PICKS = 2


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(part)


def _open_options(options: tuple[Option[Any], ...]) -> Iterator[Option[Any]]:
    for option in options:
        if not option.closed:
            yield option
            yield from _open_options(option.options)


def _is_on(page: PageData, option: Option[Any], texts: list[str]) -> bool:
    if isinstance(option, Blank):
        return option.text in texts
    return option.reply is None or option.reply in page.replies.values()


def _require_shown(prompt: Prompt[Any], phone: Phone) -> None:
    page = PageData(phone.page())
    texts = list(_texts_in(page.data))
    whole = "\n".join(texts)
    for words in (prompt.question, prompt.hint, prompt.warning, *prompt.notes):
        for line in words.splitlines():
            require(line in whole, f"the phone of seat {phone.seat!r} doesn't say {line!r}")
    for option in _open_options(prompt.options):
        require(
            _is_on(page, option, texts), f"the phone of seat {phone.seat!r} lacks {option.id!r}"
        )


def _pick_something(phone: Phone, chance: random.Random) -> None:
    options = every_option(phone.answering.prompt.options)
    replies = [
        x.reply for x in options if not (x.closed or isinstance(x, Blank) or x.reply is None)
    ]
    for reply in chance.sample(replies, min(len(replies), 6)):
        with suppress(RuleError):
            response = phone.answering.response_to(reply)
            if not (response.moves or isinstance(reply, Filled)):
                phone.answering.go_on(response)
                return


def every_prompt_is_on_the_phone(scenario: Scenario, seed: int) -> None:
    """Its question, its hint and each option that is open, with or without a draft."""
    table, chance = Table.new(scenario, seed), random.Random(seed)
    for _move in play(table, seed, STEPS):
        for sitter in table.seating.sitters():
            phone = phone_for(table.at_seat(sitter.id), sitter.id)
            _require_shown(phone.answering.prompt, phone)
            for _pick in range(PICKS if table.options(sitter.id) else 0):
                _pick_something(phone, chance)
                _require_shown(phone.answering.prompt, phone)
