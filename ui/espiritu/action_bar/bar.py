"""Under the map in play. It draws the rules' prompt, and takes names and real dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from rules.espiritu.drafts.draft import Confirm, Draft, FightOption, Reply
from rules.espiritu.drafts.real_dice import DEFENCE_DICE, OTHERS_DICE, OWN_DICE, others_who_roll
from rules.espiritu.drafts.rollers import rollers
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.prompts import aids, aiming
from rules.espiritu.prompts.ground.threats import resisting
from rules.espiritu.prompts.hit_answers import WayOption
from rules.espiritu.prompts.turn import TurnPrompt, gms_prompt
from ui import theme
from ui.espiritu.action_bar.blanks import Blanks
from ui.espiritu.action_bar.foe_player import FoePlayer
from ui.espiritu.action_bar.looks import dressed, labelled, numbered
from ui.espiritu.action_bar.places import Places, places_for
from ui.espiritu.action_bar.side import Side
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.action_bar.words import Words
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import (
    SEPARATOR,
    Button,
    Field,
    Item,
    Panel,
    Text,
    WholeStrip,
    column,
    offering,
    row,
)

#: Aspects get only as many chips as keep the bar within this many controls.
MOST_CONTROLS = 12
#: They are Adjust, Roll, and the menu of the other aspects.
ALWAYS_THERE = 3
#: A roll out of turn has the ladder's rungs too, and shows this many aspects all the same.
FEWEST_ASPECTS = 2


class ActionBar(Panel):
    def __init__(self, turn: Turn) -> None:
        super().__init__(colour=theme.PANEL, radius=10)
        self.setObjectName("action_bar")
        self._turn, self.foes, self.words = turn, FoePlayer(turn), Words(turn)
        #: What was drawn last, to tell what is new.
        self._before, self._roll_key = turn.situation, turn.roll_key
        #: The ids of the choices that the GM has changed under Adjust, for the roll at hand.
        self._adjusted: set[str] = set()
        self._adjustments: list[FightOption] = []
        #: The moves and the alternatives, whether or not they have a button.
        self._offered: list[Item] = []
        self._moves = WholeStrip(34, Item("more_moves"), gap=5)
        self._chips = WholeStrip(26, Item("more", _("Others"), look="chip"))
        self._lead = Text(face=theme.font(12))
        self._lead.setObjectName("lead")
        self._blanks = Blanks(turn, self.confirm)
        self._victims_dice = Field("victims_dice", submit=self.confirm)
        self._sides = [Side(turn, prefix, self.confirm) for prefix in ("", "defence_")]
        self._sides[0].dice.opponents = self._sides[1].dice
        adjust = Item("adjust", _("Adjust"), icon="tune-variant", menu=self._adjust_menu)
        self._adjust, self._confirm = Button(adjust, 34), Button(Item(""))
        self._lay_out()

    def _lay_out(self) -> None:
        """Its height never changes, so the map stays still."""
        self._adjust.setFixedWidth(self._adjust.wanted_width())
        self._confirm.setFixedHeight(px(66))
        boxes = (self._lead, *self._blanks.boxes, *self._sides)
        chips = Panel(row(*boxes, (self._victims_dice, 1), (self._chips, 1), gap=6))
        chips.setFixedHeight(px(26))
        rows = column(row((self._moves, 1), self._adjust), chips, gap=6)
        controls = row((rows, 1), self._confirm, gap=8)
        self.setLayout(column(self.words, controls, gap=7, margins=(14, 7, 10, 10)))

    def key_items(self, can_aim: bool = True) -> Iterator[Item]:
        turn, draft = self._turn, self._turn.situation.draft
        yield Item("confirm", run=self.confirm, keys=("Return",))
        yield from (*self.foes.items(), *turn.items(self._adjustments), *self._offered)
        adjustments = {each.id for each in self._adjustments}
        yield from (item for item in self._chips.items if item.id not in adjustments)
        for side in self._sides:
            yield from (*side.commands(), *side.modifier_items())
        if self._confirm.item.id == "end_scene":
            yield self._confirm.item
        yield self._dice_item()
        if draft.action or draft.note or draft.compel:
            yield Item("cancel", run=partial(turn.answer, Draft()), keys=("Esc",))
        if can_aim:
            yield Item("next", run=partial(self._aim, +1), keys=("Right", "Down"))
            yield Item("previous", run=partial(self._aim, -1), keys=("Left", "Up"))

    def _aim(self, by: int) -> None:
        self._turn.answer(aiming.next_target(self._turn.situation, by))

    # Rolling

    def confirm(self) -> None:
        """Enter: roll the draft, or correct the last roll's dice, or take the hit."""
        if not self._asks_for_more_first() and self._turn.answer(Confirm(), self._typed_dice()):
            self._clear_dice()
            if isinstance(self._turn.situation.action, Resist):  # It waits for their own dice.
                self._asks_for_more_first()
        elif mistyped := next((side for side in self._sides if side.has_a_typo), None):
            mistyped.dice.start_typing()
        elif self._victims_dice.text().strip() and others_who_roll(self._turn.situation):
            self._victims_dice.start_typing()

    def _typed_dice(self) -> dict[str, str]:
        own, opponents = (side.typed or "" for side in self._sides)
        return {OWN_DICE: own, DEFENCE_DICE: opponents, OTHERS_DICE: self._victims_dice.text()}

    def _asks_for_more_first(self) -> bool:
        """Puts the caret in a box that the roll can't do without, if one is empty."""
        situation = self._turn.situation
        if situation.action is None:
            return False
        asked = next((side for side in self._sides if side.awaits_dice), None)
        others_roll_their_own = any(each.own_dice for each in others_who_roll(situation))
        if situation.action.lacks_a_name:
            self._blanks.name.start_typing()
        elif asked and asked.roller and not situation.refusal:
            asked.dice.start_typing()
            name = asked.roller.fighter.name
            self.words.line.say(
                _("Type {name}'s dice: +2, or ++0-. A ? rolls for them.", name=name), theme.ACCENT
            )
        elif others_roll_their_own and not self._victims_dice.text().strip():
            self._victims_dice.start_typing()
        else:
            return False
        return True

    def _dice_item(self) -> Item:
        has_dice = any(side.has_dice for side in self._sides) or bool(self._turn.state.threat)
        text = _("Type real dice")
        return Item(
            "type_dice", text, self._ask_for_dice, "dice-multiple", ("X",), enabled=has_dice
        )

    def _ask_for_dice(self) -> None:
        """While someone must resist, the dice are theirs, and not those of the roll before."""
        if (threat := self._turn.state.threat) and not self._turn.situation.action:
            self._turn.answer(Draft(resisting(threat)))
        for side in self._sides:
            side.wants_dice = True
        self._turn.changed.emit()
        next(side for side in self._sides if side.has_dice).dice.start_typing()

    def _clear_dice(self) -> None:
        for box in (self._victims_dice, *(side.dice for side in self._sides)):
            box.clear()

    # What is behind Adjust and More

    def _adjust_menu(self) -> list[Item]:
        items = [
            labelled(dressed(item))
            for choice in self._adjustments
            for item in offering([choice], partial(self._make_adjustment, choice.id))
        ]
        items += [SEPARATOR, *(item for side in self._sides for item in side.modifier_items())]
        items.append(self._dice_item())
        chances = aids.every_chance(self._turn.situation)
        if chances[1:]:
            listed = [Item(f"chance.{n}", text) for n, text in enumerate(chances)]
            items.append(Item("all_odds", _("All the odds"), icon="percent", menu=lambda: listed))
        return items

    def _make_adjustment(self, choice: str, reply: Reply) -> None:
        self._adjusted.add(choice)
        self._turn.answer(reply)

    def _other_extras(self) -> list[Item]:
        own, opponent = self._sides
        items = [SEPARATOR]
        if opponent.roller:
            text = _("More for {name}", name=opponent.roller.fighter.name)
            items.append(Item("defence_more", text, menu=opponent.other_extras))
        return [*items, *own.other_extras()]

    # Drawing

    def refresh(self, done: Item | None = None) -> None:
        """Away from the map, the bar is only for rolls out of turn, and `done` puts one away."""
        situation, before = self._turn.situation, self._before
        asked, self._before = gms_prompt(situation, is_aside=done is not None), situation
        if before.action and not situation.action:
            self._clear_dice()
        self._fold_for_another_roll()
        places = places_for(asked, situation.action is not None, self._adjusted)
        self._adjustments = places.under_adjust
        self.words.present(asked)
        roll = None if situation.draft.compel else situation.roll
        for side, roller in zip_longest(self._sides, rollers(roll)):
            side.present(roller)
        self._adjust.setVisible(bool(self._adjustments or roll))
        self._show_confirm(asked, done)
        self._show_lead(asked)
        self._blanks.present(places.blanks, before)
        victims = ", ".join(victim.name for victim in others_who_roll(situation))
        self._victims_dice.prompt(_("Real dice, with commas: {names}", names=victims))
        self._victims_dice.setVisible(bool(victims))
        # While a question waits the digits answer it, and at any other time they tag aspects.
        is_a_question = bool(asked.moves) and not (situation.action or situation.actor)
        self._show_moves(places, has_digits=is_a_question)
        beside = self._show_beside_the_sentence(places, is_at_the_map=done is None)
        self._show_chips(places, self._room_for_chips(places) - beside, not is_a_question)

    def _fold_for_another_roll(self) -> None:
        if self._roll_key != self._turn.roll_key:
            self._roll_key = self._turn.roll_key
            self._adjusted.clear()
            for side in self._sides:
                side.fold()

    def _show_confirm(self, asked: TurnPrompt, done: Item | None) -> None:
        (confirm,) = self._turn.items([asked.confirm], "primary")
        if confirm.id == "confirm":
            confirm = replace(confirm, run=self.confirm, keys=("Return",))
        if done and not (confirm.enabled or self._turn.is_choosing):
            confirm = replace(done, look="primary")
        self._confirm.present(confirm)
        self._confirm.setFixedWidth(max(px(112), self._confirm.wanted_width()))

    def _show_lead(self, asked: TurnPrompt) -> None:
        situation, lead = self._turn.situation, (asked.lead, theme.HARM_TEXT)
        if situation.actor and not (asked.choices or situation.roll):
            lead = _("Arrow keys: target · Enter: roll · X: real dice · Esc: cancel"), theme.FAINT
        elif self._sides[0].roller and not (situation.action or asked.sums or asked.lead):
            lead = _("Last roll:"), theme.DIM  # Nothing else says which roll the chips are for.
        self._lead.say(*lead)
        self._lead.setVisible(bool(lead[0]))

    def _show_moves(self, places: Places, has_digits: bool) -> None:
        """More bears the name of a chosen move that it holds."""
        items = list(map(self._move_item, places.moves))
        items = numbered(items) if has_digits else items
        under_more = {move.id for move in places.under_more}
        first = [item for item in items if item.id not in under_more]
        rest = [item for item in items if item.id in under_more]
        chosen = next((item for item in rest if item.on), None)
        name = chosen.text if chosen and places.is_a_turn else _("More")
        self._moves.name_the_menu(Item("more_moves", name, on=chosen is not None))
        self._moves.most = len(first)
        self._moves.present(first, (lambda: rest) if rest else None)
        self._offered = [*items, *self._turn.items(places.alternatives)]

    def _move_item(self, move: FightOption) -> Item:
        action, (item,) = self._turn.situation.action, self._turn.items([move], "button")
        if isinstance(move, WayOption) and move.takes_out:
            return replace(item, colour=theme.HARM_TEXT)
        if move.id == "attack" and move.is_chosen and action and action.skill_used == "arco":
            return replace(item, icon="bow-arrow")
        return item

    def _show_beside_the_sentence(self, places: Places, is_at_the_map: bool) -> int:
        """A draft's alternatives or, with nothing picked, the bot's buttons. Says how many."""
        draft, items = self._turn.situation.draft, self._turn.items(places.alternatives)
        is_at_rest = is_at_the_map and not (draft.action or draft.suggestion or draft.compel)
        if is_at_rest or self.foes.is_playing:
            items += (item for item in self.foes.items() if item.enabled)
        with self.words.buttons.redrawn():
            for item in items:
                button = self.words.buttons.button(item, 24)
                button.setFixedWidth(button.wanted_width())
        return len(items)

    def _room_for_chips(self, places: Places) -> int:
        moves = self._moves.most + (1 if places.under_more else 0)
        boxes = len(places.blanks) + sum(side.controls_shown for side in self._sides)
        return MOST_CONTROLS - ALWAYS_THERE - moves - boxes

    def _show_chips(self, places: Places, room: int, has_digits: bool) -> None:
        items = list(map(self._chip, places.chips))
        fewest = FEWEST_ASPECTS if self._turn.situation.is_out_of_turn else 0
        self._chips.most = max(room, len(items) + fewest)
        others = self._other_extras if self._sides[0].roller else None
        self._chips.present([*items, *self._aspect_chips(has_digits)], others)

    def _aspect_chips(self, has_digits: bool) -> list[Item]:
        """The free ones come first. Then a draft has its roller's, and a past roll both sides'."""
        own, opponents = (side.chips(has_digits) for side in self._sides)
        chips = [*own, *opponents]
        if not self._turn.situation.action:
            chips = [chip for pair in zip_longest(own, opponents) for chip in pair if chip]
        return sorted(chips, key=lambda chip: chip.colour != theme.ACCENT)

    def _chip(self, choice: FightOption) -> Item:
        (item,) = self._turn.items([choice])
        return replace(item, on=True) if item.menu and choice.id in self._adjusted else item
