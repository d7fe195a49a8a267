"""Under the map in play. It draws the rules' prompt, and takes names and real dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import get_args

from PySide6.QtWidgets import QSizePolicy

from rules.espiritu.harm.tracks import Slot
from rules.espiritu.prompts import aids, aiming, hit_answers
from rules.espiritu.prompts import turn as rules
from rules.espiritu.prompts.draft import Draft, Moment, corrected_dice, named
from rules.espiritu.prompts.open_moves import suggested_names
from rules.espiritu.prompts.rollers import rollers
from rules.espiritu.state import Hit
from rules.espiritu.views.rule_names import severity_name
from ui import theme
from ui.espiritu.action_bar.foe_player import FoePlayer
from ui.espiritu.action_bar.looks import INKS, numbered
from ui.espiritu.action_bar.roller_line import RollerLine, typed_dice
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
        self._before = turn.moment
        self._hit: Hit | None = None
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
        box.offer(lambda: suggested_names(slot, self._hit.track if self._hit else "physical"))
        box.setMaximumWidth(px(178))
        return box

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
        turn, draft = self._turn, self._turn.moment.draft
        yield Item("confirm", run=self.confirm, keys=("Return",))
        yield from (*self.foes.items(), *self._choices.items, *self._moves.items)
        yield from (item for line in self._rollers for item in line.tags.items)
        yield from (item for line in self._rollers for item in line.commands())
        yield from [self._confirm.item] * (self._confirm.item.id == "end_scene")
        dice = next((line.dice.start_typing for line in self._rollers if line.has_dice), None)
        yield Item("type_dice", _("Type real dice"), run=dice, keys=("X",))
        if draft.action or draft.note or draft.compel:
            yield Item("cancel", run=partial(turn.answer, Draft()), keys=("Esc",))
        if can_aim:
            yield Item("next", run=partial(self._aim, +1), keys=("Right", "Down"))
            yield Item("previous", run=partial(self._aim, -1), keys=("Left", "Up"))

    def _aim(self, by: int) -> None:
        self._turn.answer(aiming.next_target(self._turn.moment, by))

    def confirm(self) -> None:
        """Enter: roll the draft, or correct the last roll's dice, or take the hit."""
        turn, moment, dice = self._turn, self._turn.moment, [line.typed for line in self._rollers]
        if moment.action:
            self._roll(dice)
        elif moment.last and any(dice) and not moment.draft.offer:
            if turn.session.amend(moment.last.action, corrected_dice(moment.last, dice)):
                self._clear_dice()
        else:
            names = {slot: box.text() for slot, box in self._consequences.items()}
            turn.answer(rules.confirmed(moment, names))
        if mistyped := next((line for line in self._rollers if line.has_a_typo), None):
            mistyped.dice.start_typing()

    def _roll(self, dice: list[str | None]) -> None:
        moment, theirs = self._turn.moment, self._victims_dice.text().strip()
        asked = next((line for line in self._rollers if line.awaits_dice), None)
        if victims := rules.victims(moment):
            dice = [dice[0], *map(typed_dice, theirs.split(","))]
        if rules.lacks_a_name(moment):
            self._name.start_typing()
        elif asked and asked.roller and not moment.refusal:
            asked.dice.start_typing()
            name = asked.roller.fighter.name
            self.hint.say(
                _("Type {name}'s dice: +2, or ++0-. A ? rolls for them.", name=name), theme.ACCENT
            )
        elif any(victim.own_dice for victim in victims) and not theirs:
            self._victims_dice.start_typing()
        elif self._turn.answer(rules.confirmed(moment, {}), dice):
            self._clear_dice()
        elif victims and theirs:
            self._victims_dice.start_typing()

    def _clear_dice(self) -> None:
        for box in (self._victims_dice, *(line.dice for line in self._rollers)):
            box.clear()

    def _type_name(self, text: str) -> None:
        self._turn.answer(rules.with_typed(self._turn.moment, text.strip()))

    def refresh(self, is_aside: bool = False) -> None:
        """Away from the map, the bar is only for rolls out of turn."""
        turn, moment, before = self._turn, self._turn.moment, self._before
        asked, self._before = rules.prompt(moment, is_aside), moment
        if before.action and not moment.action:
            self._clear_dice()
        self._show_words(asked)
        self._show_odds()
        self._moves.present(self._move_items(asked))
        self._choices.present(turn.items(asked.choices))
        (confirm,) = turn.items([asked.confirm], "primary")
        if confirm.id == "confirm":
            confirm = replace(confirm, run=self.confirm, keys=("Return",))
        self._confirm.present(confirm)
        self._confirm.setFixedWidth(max(px(104), self._confirm.wanted_width()))
        for line, roller in zip_longest(self._rollers, rollers(moment.subject)):
            line.present(roller)
        self._show_name_box(before)
        self._show_consequence_boxes(before)
        victims = ", ".join(victim.name for victim in rules.victims(moment))
        self._victims_dice.prompt(_("Real dice, with commas: {names}", names=victims))
        self._victims_dice.setVisible(bool(victims))

    def _move_items(self, asked: rules.TurnPrompt) -> list[Item]:
        items, shoots = self._turn.items(asked.moves, "button"), named(self._before.action, "skill")
        for place, move in enumerate(asked.moves):
            if isinstance(move, hit_answers.WayOption) and move.takes_out:
                items[place] = replace(items[place], colour=theme.HARM_TEXT)
            elif move.id == "attack" and shoots == ["arco"] and move.is_chosen:
                items[place] = replace(items[place], icon="bow-arrow")
        return items if named(self._before.action, "fighter") else numbered(items)

    def _show_odds(self) -> None:
        moment, (fighter, zone) = self._turn.moment, self._turn.pointed_at
        odds = aids.odds_in_words(moment, moment.state.fighters.get(fighter or ""), zone)
        self.odds.say(odds or aids.last_sums(moment), theme.ACCENT if odds else theme.DIM)

    def _show_words(self, asked: rules.TurnPrompt) -> None:
        """The bot's buttons make room for a draft's sum, or a suggestion's reason."""
        moment, lead = self._turn.moment, (asked.lead, INKS[asked.lead_tone])
        if moment.actor and not (asked.lead or asked.choices):
            lead = _("Arrow keys: target · Enter: roll · X: real dice · Esc: cancel"), theme.FAINT
        self.title.say(asked.question, INKS[asked.tone])
        self.hint.say(asked.hint, INKS[asked.hint_tone])
        self._lead.say(*lead)
        self._lead.setVisible(bool(lead[0]))
        has_room = self.foes.is_playing or not (moment.action or moment.draft.offer)
        with self._bot_buttons.redrawn():
            for item in self.foes.items():
                if item.enabled and has_room:
                    self._bot_buttons.button(item, 20)

    def _show_name_box(self, before: Moment) -> None:
        moment = self._turn.moment
        self._name.setVisible(bool(field := rules.field_to_name(moment)))
        if field:
            self._name.prompt(rules.field_label(field))
            if not self._name.hasFocus():
                self._name.setText(rules.typed_so_far(moment))
            if field != rules.field_to_name(before) and not moment.is_conceding:
                self._name.start_typing()

    def _show_consequence_boxes(self, before: Moment) -> None:
        moment, hit = self._turn.moment, self._turn.state.pending
        way = hit_answers.chosen_way(moment)
        for slot, box in self._consequences.items():
            box.setVisible(bool(way and slot in way.consequences))
            if hit and hit != self._hit:
                box.present(suggested_names(slot, hit.track)[0])
        self._hit, picked = hit, moment.draft.way
        if picked and picked == way and moment.draft is not before.draft:
            self._consequences[picked.consequences[0]].start_typing()
