"""The boxes for the prompt's blanks: a name or terms, and the names of consequences."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from bosque import Blank, Filled
from rules.espiritu.character.boxes import suggested_names
from rules.espiritu.character.rule_names import severity_name
from rules.espiritu.character.tracks import Slot
from rules.espiritu.drafts.draft import Reply, Situation
from ui.espiritu.action_bar.turn import Turn
from ui.theme import px
from ui.widgets import Field


class Blanks:
    def __init__(self, turn: Turn, submit: Callable[[], object]) -> None:
        self._turn, self._submit = turn, submit
        #: The blank that the name box stands for.
        self._naming: Blank[Reply] | None = None
        self.name = Field("aspect_name", submit=submit)
        self.name.textEdited.connect(self._type_name)
        self.name.setFixedWidth(px(170))
        self._consequences = {slot: self._consequence_box(slot) for slot in get_args(Slot)}
        self.boxes = (self.name, *self._consequences.values())

    def _consequence_box(self, slot: Slot) -> Field:
        box = Field(f"consequence.{slot}", severity_name(slot), submit=self._submit)
        box.offer(partial(self._names_for, slot))
        box.textChanged.connect(partial(self._name_consequence, slot))
        box.setMaximumWidth(px(178))
        return box

    def _names_for(self, slot: Slot) -> list[str]:
        hit = self._turn.state.pending
        return suggested_names(slot, hit.track if hit else "physical")

    def _name_consequence(self, slot: Slot, text: str) -> None:
        box = self._consequences[slot]
        if box.hasFocus():
            self._fill(box.objectName(), text)

    def _type_name(self, text: str) -> None:
        if self._naming:
            self._fill(self._naming.id, text)

    def _fill(self, blank: str, text: str) -> None:
        self._turn.answer(Filled(blank, text.strip()))

    def present(self, blanks: list[Blank[Reply]], before: Situation) -> None:
        """A box that is new since `before` takes the keyboard."""
        self._show_name_box(blanks)
        self._show_consequence_boxes(blanks, before)

    def _show_name_box(self, blanks: list[Blank[Reply]]) -> None:
        was = self._naming
        blank = next((each for each in blanks if not each.id.startswith("consequence.")), None)
        self._naming = blank
        self.name.setVisible(blank is not None)
        if blank:
            self.name.prompt(blank.text)
            self.name.setMaxLength(blank.limits[1])
            if not self.name.hasFocus():
                self.name.setText(str(blank.value))
            is_new = was is None or was.id != blank.id
            if is_new and not self._turn.situation.is_conceding:
                self.name.start_typing()

    def _show_consequence_boxes(self, blanks: list[Blank[Reply]], before: Situation) -> None:
        situation, by_id = self._turn.situation, {blank.id: blank for blank in blanks}
        for box in self._consequences.values():
            blank = by_id.get(box.objectName())
            box.setVisible(blank is not None)
            if blank and not box.hasFocus():
                box.setMaxLength(blank.limits[1])
                box.present(str(blank.value))
        picked = situation.draft.way
        if picked and picked.consequences and picked != before.draft.way:
            self._consequences[picked.consequences[0]].start_typing()
