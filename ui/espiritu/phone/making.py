"""The steps in which a player makes their elf, or fills in its blanks from the Sheet tab."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from bosque import Blank, Filled, Move, Option, Seat, Table
from rules.espiritu.character.blanks import blanks_in_words
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.making.asking import MakingAsking, making_at, step_name
from rules.espiritu.making.guide import Guide, GuideOption, Part, Reply
from rules.espiritu.making.summary import sections
from rules.espiritu.moves.story.fill_blanks import FillBlanks
from rules.espiritu.views.known import known_to
from ui.espiritu.phone.notes import Writing
from ui.espiritu.translation import _
from ui.web.blocks import Block, Buttons, Entry, Facts, Look, Page, Pyramid, Tab, Words
from ui.web.phone import Phone
from ui.web.prompt_blocks import offered

LOOKS: dict[str, Look] = {Part.EMBLEMS: "emblems", Part.CHIPS: "chips", Part.LIST: "list"}


@dataclass(frozen=True)
class ShowBlanks:
    are_shown: bool


def _blank(blank: Blank[Reply]) -> Iterator[Block]:
    """Its question goes over its box."""
    yield Words(blank.about, "heading")
    for block in offered([blank]):
        yield replace(block, saves_as_typed=True) if isinstance(block, Entry) else block


def _blocks(choices: Sequence[GuideOption]) -> Iterator[Block]:
    for role, run in groupby(choices, lambda option: option.role):
        if role == Part.TIER:
            yield Pyramid([[replace(x, cost=tier.text) for x in tier.options] for tier in run])
            continue
        for option in run:
            if isinstance(option, Blank):
                yield from _blank(option)
            elif role in LOOKS:
                yield Buttons(option.options, LOOKS[role], option.text)
            else:
                yield Buttons([option], "buttons")


class MakingPhone(Phone):
    """A part of the elf's page, with a prompt of its own."""

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat, MakingAsking())
        self._shows_blanks = False

    @property
    def is_new(self) -> bool:
        return bool(self.table.state.is_unfinished)

    def takes(self, reply: object) -> bool:
        own = reply.blank if isinstance(reply, Filled) else reply
        return self.is_new or isinstance(own, Reply | ShowBlanks)

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        if isinstance(reply, ShowBlanks):
            self._shows_blanks = reply.are_shown
            return None
        return super().answer(reply, typed)

    def played(self, move: Move) -> None:
        if isinstance(move.action, FillBlanks):
            self._shows_blanks = False

    @property
    def _guide(self) -> Guide:
        asked = self.answering.prompt
        assert isinstance(asked, Guide)
        return asked

    def _step(self) -> Iterator[Block]:
        asked = self._guide
        if asked.choices:
            yield Buttons(asked.choices[0].options, "steps")
        yield Words(asked.question, "title")
        yield Words(asked.hint, "dim")
        yield Words(asked.warning, "harm")
        yield from _blocks(asked.choices[1:])
        if asked.step == "sheet":
            making = making_at(self.table.viewpoint.campaign(), str(self.seat), self.seat)
            yield from (Facts(step_name(step), rows) for step, rows in sections(making.choices))

    def newcomers_page(self, writing: Writing) -> Page:
        """A newcomer has only their sheet, their pages and a word to the GM."""
        asked, own = self._guide, known_to(self.table.state, self.seat).fighter(str(self.seat))
        notes = writing.notes_tab(own)
        if not notes.foot:
            notes = replace(notes, blocks=[*notes.blocks, *writing.word_to_the_gm()])
        steps = Tab("play", _("Make your elf"), list(self._step()), self.foot(asked, *asked.moves))
        return Page(own.name, [steps, notes], figure=asked.tally)

    def with_the_blanks(self, sheet: Tab, own: Sheet) -> Tab:
        """The Sheet tab offers the steps while there are blanks, and gives way to them."""
        if not (left := blanks_in_words(own)):
            return sheet
        if self._shows_blanks:
            asked = self._guide
            # The browser's Back goes to the step before or, from the first, closes them.
            close = Option("close" if asked.moves else "cancel", _("Close"), ShowBlanks(False))
            foot = self.foot(asked, *asked.moves, close)
            return replace(sheet, blocks=list(self._step()), foot=foot)
        offer = Option("blanks", _("Fill in the blanks"), ShowBlanks(True), about=left)
        return replace(sheet, blocks=[*sheet.blocks, Buttons([offer], "list")])
