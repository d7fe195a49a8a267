"""The steps of making an elf, in the window. It draws the prompt that a phone draws."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from bosque import Blank, Filled
from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from rules.espiritu.making.asking import action_for, guide, making_at
from rules.espiritu.making.guide import Finish, GoTo, GuideOption, Making, Part, Reply
from rules.espiritu.model.newcomers import StepId
from ui import theme
from ui.espiritu.making.cards import accept, describe_face, describe_so_far
from ui.espiritu.sheet.portrait import portrait_to_store
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.map.render.emblems import emblem_image
from ui.session import Session
from ui.theme import px
from ui.widgets import Item, offering
from ui.widgets.fields import Field, in_turn
from ui.widgets.form import Form

SO_FAR_WIDTH, NAME_WIDTH, EMBLEM_SIDE = 300, 200, 44
SLOT_WIDTH, SLOT_HEIGHT = 190, 48
EMBLEMS_IN_A_LINE = 9
#: A slot is narrower in a small window, so that the widest tier fits beside the elf so far.
SLOTS_A_WINDOW = 7


class Steps:
    """The GM has a step of their own, so looking at an elf turns no page on its player's phone."""

    def __init__(self, session: Session, seat: str, show: Callable[[bool], object]) -> None:
        """`show` draws the page again, and is told whether it has gone to another step."""
        self._session, self.seat, self._show = session, seat, show
        self._step: StepId = making_at(session.table.viewpoint.campaign(), seat, None).step
        self._fields: list[Field] = []

    def _making(self) -> Making:
        making = making_at(self._session.table.viewpoint.campaign(), self.seat, None)
        return replace(making, step=self._step)

    def _answer(self, reply: Reply | Filled[Reply]) -> None:
        table = self._session.table
        if isinstance(reply, GoTo):
            self._step = reply.step
        elif isinstance(reply, Finish):
            accept(self._session, self.seat)
        else:
            self._session.attempt(lambda: table.do(action_for(self._making(), reply)))
        self._show(isinstance(reply, GoTo))

    def _items(self, options: tuple[GuideOption, ...]) -> list[Item]:
        return offering(options, self._answer)

    def describe(self, heading: Form, body: Form, foot: Form) -> None:
        making = self._making()
        asked, self._fields = guide(making), []
        assert making.newcomer and asked.confirm
        describe_face(heading, self._session.table, making.whole, 40)
        heading.title(making.whole.name, 28, stretch=1)
        row_of_steps, *choices = asked.choices
        for item in self._items(row_of_steps.options):
            heading.button(
                replace(item, text=f"{item.detail}  {item.text}", detail="", look="flat")
            )
        sides = body.row("steps", gap=12)
        step = sides.card(f"{self.seat}.{asked.step}", margins=16, stretch=1)
        step = step.column("parts", gap=10)
        top = step.row("question")
        top.title(asked.question, 22, stretch=1)
        top.text(asked.tally, theme.DIM)
        step.prose(asked.hint, size=theme.BODY)
        step.prose(asked.warning, theme.HARM_TEXT, theme.BODY)
        for option in choices:
            self._describe_choice(step, option)
        in_turn(self._fields)
        if asked.step == "sheet":
            describe_so_far(step, making.newcomer, in_full=True)
        else:
            so_far = sides.card("so_far")
            so_far.setFixedWidth(px(SO_FAR_WIDTH))
            describe_so_far(so_far, making.newcomer)
            so_far.space()
        step.space()
        for item in self._items(asked.moves):
            foot.button(replace(item, id="step_back"))
        foot.space()
        foot.button(replace(self._items((asked.confirm,))[0], look="primary"))

    def _describe_choice(self, form: Form, option: GuideOption) -> None:
        if isinstance(option, Blank):
            describe = self._describe_photo if option.kind == "picture" else self._describe_blank
            describe(form, option)
        elif option.role == Part.TIER:
            self._describe_tier(form.row(option.id), option)
        elif option.role == Part.EMBLEMS:
            form.caption(option.text)
            for first in range(0, len(option.options), EMBLEMS_IN_A_LINE):
                emblems = option.options[first : first + EMBLEMS_IN_A_LINE]
                self._describe_emblems(form.row(f"emblems.{first}"), emblems)
        elif option.role == Part.LIST:
            form.caption(option.text)
            for each, item in zip(option.options, self._items(option.options), strict=True):
                line = form.row(each.id, gap=10)
                if each.is_chosen and each.closed:  # Greyed out, its name couldn't be read.
                    why = partial(self._session.refused.emit, each.closed)
                    item = replace(item, enabled=True, run=why)
                line.button(item, 28).setFixedWidth(px(NAME_WIDTH))
                line.prose(each.about, size=theme.BODY, stretch=1)
        elif option.role == Part.CHIPS:
            form.caption(option.text)
            form.chips([replace(item, look="chip") for item in self._items(option.options)])
        else:
            form.chips(self._items((option,)))

    def _describe_blank(self, form: Form, blank: Blank[Reply]) -> None:
        def write(words: str) -> None:
            if blank.reply:
                self._answer(Filled(blank.reply, words))

        line = form.row(f"about.{blank.id}", gap=10)
        line.text(blank.text, face=theme.font(bold=True))
        line.text(blank.about, theme.DIM, stretch=1)
        example = blank.example or " · ".join(blank.suggestions) or blank.text
        field = form.field(blank.id, example, str(blank.value), write)
        field.setAccessibleName(blank.text)
        field.setMaxLength(blank.limits[1])
        if blank.suggestions and not field.actions():
            field.offer(lambda: blank.suggestions)
        self._fields.append(field)

    def _describe_photo(self, form: Form, blank: Blank[Reply]) -> None:
        def take(path: Path) -> None:
            with naming(path):
                id = self._session.table.images.add(portrait_to_store(read_bytes(path)))
            if blank.reply:
                self._session.table.do(action_for(self._making(), Filled(blank.reply, id)))

        def ask() -> None:
            kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
            if path := ask_to_open(form, blank.text, kinds):
                self._session.attempt(partial(take, path))

        form.chips([Item(blank.id, blank.text, ask, "image-outline", on=bool(blank.value) or None)])

    def _describe_tier(self, line: Form, tier: GuideOption) -> None:
        line.space()
        for item in self._items(tier.options):
            slot = replace(item, text=f"{tier.text}  {item.text}".strip(), enabled=bool(item.text))
            if item.run:
                slot = replace(slot, colour=theme.SIDES[0])
            else:
                slot = replace(slot, look="outline", colour=theme.ACCENT)
            button = line.button(slot, SLOT_HEIGHT)
            button.setFixedWidth(min(px(SLOT_WIDTH), line.window().width() // SLOTS_A_WINDOW))
        line.space()

    def _describe_emblems(self, line: Form, emblems: tuple[GuideOption, ...]) -> None:
        for each, item in zip(emblems, self._items(emblems), strict=True):
            button = line.button(item.as_icon(), EMBLEM_SIDE)
            ink = theme.qcolor(theme.ACCENT if each.is_chosen else theme.TEXT).name()
            button.setIcon(QPixmap.fromImage(emblem_image(each.emblem, ink, 2 * px(EMBLEM_SIDE))))
            button.setIconSize(QSize(px(EMBLEM_SIDE - 10), px(EMBLEM_SIDE - 10)))
            button.setFixedWidth(px(EMBLEM_SIDE))
        line.space()
