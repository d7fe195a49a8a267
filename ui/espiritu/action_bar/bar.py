"""Under the map in play. It draws the rules' prompt, and takes names and real dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import get_args

from PySide6.QtWidgets import QSizePolicy

from bosque import Blank, Filled
from rules.espiritu.character.boxes import suggested_names
from rules.espiritu.character.rule_names import severity_name
from rules.espiritu.character.tracks import Slot
from rules.espiritu.drafts.draft import Confirm, Draft, Reply, Situation
from rules.espiritu.drafts.real_dice import DEFENCE_DICE, OTHERS_DICE, OWN_DICE, others_who_roll
from rules.espiritu.drafts.rollers import rollers
from rules.espiritu.prompts import aids, aiming
from rules.espiritu.prompts.hit_answers import WayOption
from rules.espiritu.prompts.turn import TurnPrompt, gms_prompt
from ui import theme
from ui.espiritu.action_bar.foe_player import FoePlayer
from ui.espiritu.action_bar.looks import INKS, numbered
from ui.espiritu.action_bar.roller_line import RollerLine
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Button, Field, Item, Panel, Strip, Text, column, row
from ui.widgets.form import Form


class ActionBar(Panel):
    def __init__(self, turn: Turn) -> None:
        super().__init__(colour=theme.PANEL, radius=10)
        self._turn, self.foes = turn, FoePlayer(turn)
        #: What was drawn last, to tell what is new.
        self._before = turn.situation
        #: The blank that the name box stands for.
        self._naming: Blank[Reply] | None = None
        self.title, self.hint = Text(face=theme.font(15, bold=True)), Text(face=theme.font(12))
        self._lead, self._bot_buttons = Text(face=theme.font(12)), Form(row())
        self.odds = Text(face=theme.font(12))
        self.odds.setObjectName("odds")
        self._moves, self._choices = Strip(34, gap=4), Strip(24)
        self._name = Field("aspect_name", submit=self.confirm)
        self._name.textEdited.connect(self._type_name)
        self._victims_dice = Field("victims_dice", submit=self.confirm)
        self._consequences = {slot: self._consequence_box(slot) for slot in get_args(Slot)}
        self._rollers = [RollerLine(turn, prefix, self.confirm) for prefix in ("", "defence_")]
        self._rollers[0].dice.opponents = self._rollers[1].dice
        self._confirm = Button(Item(""))
        self._confirm.setFixedHeight(px(51))
        self._lay_out()
        turn.pointer_moved.connect(self._show_odds)

    def _consequence_box(self, slot: Slot) -> Field:
        box = Field(f"consequence.{slot}", severity_name(slot), submit=self.confirm)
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

    def _lay_out(self) -> None:
        for part, widest in ((self.title, 380), (self._lead, 400), (self._name, 190)):
            part.setMaximumWidth(px(widest))
        for part in (self.hint, self.odds):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        top = Panel(row(self.title, (self.hint, 1), self._bot_buttons, gap=10))
        boxes = (self._lead, self._name, *self._consequences.values())
        choices = Panel(row(*boxes, (self._victims_dice, 4), (self._choices, 1), gap=5))
        for line, height in ((top, 20), (self.odds, 16), (choices, 26)):
            line.setFixedHeight(px(height))
        roll = row((column(*self._rollers, gap=3), 1), self._confirm, gap=8)
        lines = (top, self.odds, self._moves, choices, roll)
        self.setLayout(column(*lines, gap=3, margins=(10, 4, 8, 6)))

    def key_items(self, can_aim: bool = True) -> Iterator[Item]:
        turn, draft = self._turn, self._turn.situation.draft
        yield Item("confirm", run=self.confirm, keys=("Return",))
        yield from (*self.foes.items(), *self._choices.items, *self._moves.items)
        yield from (item for line in self._rollers for item in line.tags.items)
        yield from (item for line in self._rollers for item in line.commands())
        if self._confirm.item.id == "end_scene":
            yield self._confirm.item
        dice = next((line.dice.start_typing for line in self._rollers if line.has_dice), None)
        yield Item("type_dice", _("Type real dice"), run=dice, keys=("X",))
        if draft.action or draft.note or draft.compel:
            yield Item("cancel", run=partial(turn.answer, Draft()), keys=("Esc",))
        if can_aim:
            yield Item("next", run=partial(self._aim, +1), keys=("Right", "Down"))
            yield Item("previous", run=partial(self._aim, -1), keys=("Left", "Up"))

    def _aim(self, by: int) -> None:
        self._turn.answer(aiming.next_target(self._turn.situation, by))

    def confirm(self) -> None:
        """Enter: roll the draft, or correct the last roll's dice, or take the hit."""
        if not self._asks_for_more_first() and self._turn.answer(Confirm(), self._typed_dice()):
            self._clear_dice()
        elif mistyped := next((line for line in self._rollers if line.has_a_typo), None):
            mistyped.dice.start_typing()
        elif self._victims_dice.text().strip() and others_who_roll(self._turn.situation):
            self._victims_dice.start_typing()

    def _typed_dice(self) -> dict[str, str]:
        own, opponents = (line.typed or "" for line in self._rollers)
        return {OWN_DICE: own, DEFENCE_DICE: opponents, OTHERS_DICE: self._victims_dice.text()}

    def _asks_for_more_first(self) -> bool:
        """Puts the caret in a box that the roll can't do without, if one is empty."""
        situation = self._turn.situation
        if situation.action is None:
            return False
        asked = next((line for line in self._rollers if line.awaits_dice), None)
        others_roll_their_own = any(each.own_dice for each in others_who_roll(situation))
        if situation.action.lacks_a_name:
            self._name.start_typing()
        elif asked and asked.roller and not situation.refusal:
            asked.dice.start_typing()
            name = asked.roller.fighter.name
            self.hint.say(
                _("Type {name}'s dice: +2, or ++0-. A ? rolls for them.", name=name), theme.ACCENT
            )
        elif others_roll_their_own and not self._victims_dice.text().strip():
            self._victims_dice.start_typing()
        else:
            return False
        return True

    def _clear_dice(self) -> None:
        for box in (self._victims_dice, *(line.dice for line in self._rollers)):
            box.clear()

    def _fill(self, blank: str, text: str) -> None:
        self._turn.answer(Filled(blank, text.strip()))

    def _type_name(self, text: str) -> None:
        if self._naming:
            self._fill(self._naming.id, text)

    def refresh(self, is_aside: bool = False) -> None:
        """Away from the map, the bar is only for rolls out of turn."""
        turn, situation, before = self._turn, self._turn.situation, self._before
        asked, self._before = gms_prompt(situation, is_aside), situation
        if before.action and not situation.action:
            self._clear_dice()
        self._show_words(asked)
        self._show_odds()
        self._moves.present(self._move_items(asked))
        blanks = [each for each in asked.choices if isinstance(each, Blank)]
        self._choices.present(turn.items(each for each in asked.choices if each not in blanks))
        (confirm,) = turn.items([asked.confirm], "primary")
        if confirm.id == "confirm":
            confirm = replace(confirm, run=self.confirm, keys=("Return",))
        self._confirm.present(confirm)
        self._confirm.setFixedWidth(max(px(104), self._confirm.wanted_width()))
        for line, roller in zip_longest(self._rollers, rollers(situation.roll)):
            line.present(roller)
        self._show_name_box(blanks)
        self._show_consequence_boxes(blanks, before)
        victims = ", ".join(victim.name for victim in others_who_roll(situation))
        self._victims_dice.prompt(_("Real dice, with commas: {names}", names=victims))
        self._victims_dice.setVisible(bool(victims))

    def _move_items(self, asked: TurnPrompt) -> list[Item]:
        situation, items = self._turn.situation, self._turn.items(asked.moves, "button")
        shoots = situation.action is not None and situation.action.skill_used == "arco"
        for place, move in enumerate(asked.moves):
            if isinstance(move, WayOption) and move.takes_out:
                items[place] = replace(items[place], colour=theme.HARM_TEXT)
            elif move.id == "attack" and shoots and move.is_chosen:
                items[place] = replace(items[place], icon="bow-arrow")
        return items if situation.is_out_of_turn else numbered(items)

    def _show_odds(self) -> None:
        situation, (fighter, zone) = self._turn.situation, self._turn.pointed_at
        odds = aids.odds_in_words(situation, situation.state.fighters.get(fighter or ""), zone)
        self.odds.say(odds or aids.last_sums(situation), theme.ACCENT if odds else theme.DIM)

    def _show_words(self, asked: TurnPrompt) -> None:
        """The bot's buttons make room for a draft's sum, or a suggestion's reason."""
        situation, lead = self._turn.situation, (asked.lead, INKS[asked.lead_tone])
        if situation.actor and not (asked.lead or asked.choices):
            lead = _("Arrow keys: target · Enter: roll · X: real dice · Esc: cancel"), theme.FAINT
        self.title.say(asked.question, INKS[asked.tone])
        self.hint.say(asked.hint, INKS[asked.hint_tone])
        self._lead.say(*lead)
        self._lead.setVisible(bool(lead[0]))
        has_room = self.foes.is_playing or not (situation.action or situation.draft.suggestion)
        with self._bot_buttons.redrawn():
            for item in self.foes.items():
                if item.enabled and has_room:
                    self._bot_buttons.button(item, 20)

    def _show_name_box(self, blanks: list[Blank[Reply]]) -> None:
        was = self._naming
        blank = next((each for each in blanks if not each.id.startswith("consequence.")), None)
        self._naming = blank
        self._name.setVisible(blank is not None)
        if blank:
            self._name.prompt(blank.text)
            self._name.setMaxLength(blank.limits[1])
            if not self._name.hasFocus():
                self._name.setText(str(blank.value))
            is_new = was is None or was.id != blank.id
            if is_new and not self._turn.situation.is_conceding:
                self._name.start_typing()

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
