"""Under the map in play: the turn's actions, or the answers to a hit, and then the roll."""

from collections.abc import Iterator
from functools import partial

from rules.espiritu import actions
from rules.espiritu.events import Event
from rules.espiritu.gm.ambush_and_compels import victims_of
from rules.espiritu.state import Fighter
from ui import theme
from ui.espiritu.action_bar.bar_face import Face, face_of, lacks_a_name, named_field
from ui.espiritu.action_bar.foe_player import FoePlayer
from ui.espiritu.action_bar.hit_answers import HitAnswers
from ui.espiritu.action_bar.roller_line import RollerLine, typed_dice
from ui.espiritu.action_bar.turn import Turn, roller
from ui.espiritu.translation import _
from ui.widgets import Button, Field, Item, Panel, Strip, Text, column, row
from ui.widgets.line import Line, Place


class ActionBar(Panel):
    def __init__(self, turn: Turn) -> None:
        self._turn, self._drafted = turn, ""
        #: Away from the map, the bar is only for rolls out of turn.
        self.is_aside = False
        self._hit = HitAnswers(turn, self.refresh)
        self.foes, self._bot_buttons = FoePlayer(turn), [Button(Item(""), 22) for _n in range(2)]
        self.title = Text(face=theme.font(15, bold=True))
        self.hint = Text(colour=theme.DIM, face=theme.font(12))
        self._actions, self._options = Strip(36, gap=4), Strip(24)
        self._lead = Text(colour=theme.DIM, face=theme.font(12))
        self._name = Field("aspect_name", submit=self.confirm)
        self._name.textEdited.connect(self._type_name)
        self._victims_dice = Field("victims_dice", submit=self.confirm)
        self._rollers = (
            RollerLine(turn, "", self.confirm),
            RollerLine(turn, "defence_", self.confirm),
        )
        self._rollers[0].dice.opponents = self._rollers[1].dice
        self._confirm = Button(Item(""))
        self._confirm.setFixedSize(112, 56)
        self._top_line, self._option_line = Line(22), Line(26, gap=5)
        self._top_line.hold(self.title, self.hint, *self._bot_buttons)
        self._option_line.hold(
            self._lead, self._name, self._victims_dice, *self._hit.names.values(), self._options
        )
        lines = column(
            self._top_line,
            self._actions,
            self._option_line,
            row((column(*self._rollers, gap=4), 1), self._confirm, gap=10),
        )
        # Square and opaque inside, so that a change paints nothing behind it.
        super().__init__(column(Panel(lines, theme.PANEL), margins=(12, 6, 12, 8)), theme.PANEL, 10)

    def key_items(self) -> Iterator[Item]:
        # The commonest key goes first, so that the other items needn't be made for it.
        yield Item("confirm", run=self.confirm, keys=("Return",))
        turn = self._turn
        dice = next((line.dice for line in self._rollers if line.rolls), None)
        yield from [
            *self.foes.items(),
            *self._options.items,
            *self._actions.items,
            *self._rollers[0].tags.items,
            *(item for line in self._rollers for item in line.commands()),
            *[self._confirm.item] * (self._confirm.item.id == "end_scene"),
            Item(
                "type_dice",
                _("Type real dice"),
                run=dice.start_typing if dice else None,
                keys=("X",),
            ),
            Item(
                "cancel",
                run=partial(turn.start, None),
                keys=("Esc",),
                enabled=bool(turn.draft or turn.note),
            ),
            Item(
                "next",
                run=partial(turn.next_target, +1),
                keys=("Right", "Down"),
                enabled=not self.is_aside,
            ),
            Item(
                "previous",
                run=partial(turn.next_target, -1),
                keys=("Left", "Up"),
                enabled=not self.is_aside,
            ),
        ]

    def confirm(self) -> None:
        """Enter: roll the draft, or correct the last roll's dice, or take the hit."""
        turn, dice = self._turn, [line.typed for line in self._rollers]
        if turn.draft:
            self._roll(turn.draft, dice)
        elif turn.offer:
            turn.commit(turn.offer)
        elif any(dice):
            if turn.retype(dice):
                self._clear_dice()
        else:
            self._hit.confirm()
        if mistyped := next((line for line in self._rollers if line.has_a_typo), None):
            mistyped.dice.start_typing()

    def _roll(self, draft: actions.AnyAction, dice: list[str | None]) -> None:
        asked = next((line for line in self._rollers if line.awaits_dice), None)
        theirs = self._victims_dice.text()
        if lacks_a_name(self._turn):
            self._name.start_typing()
        elif asked and asked.fighter and not self._turn.refusal:
            asked.dice.start_typing()
            self.hint.say(
                _("Type {name}'s dice: +2, or ++0-. A ? rolls for them.", name=asked.fighter.name),
                theme.ACCENT,
            )
        elif any(victim.own_dice for victim in self._victims()) and not theirs.strip():
            self._victims_dice.start_typing()
        elif self._turn.commit(
            draft, [dice[0], *map(typed_dice, theirs.split(","))] if self._victims() else dice
        ):
            self._clear_dice()
        elif self._victims() and theirs.strip():
            self._victims_dice.start_typing()

    def _victims(self) -> list[Fighter]:
        draft, state = self._turn.draft, self._turn.state
        return (
            victims_of(state, state.fighter(draft.fighter))
            if isinstance(draft, actions.Ambush)
            else []
        )

    def _clear_dice(self) -> None:
        self._victims_dice.clear()
        for line in self._rollers:
            line.dice.clear()

    def _type_name(self, text: str) -> None:
        if field := named_field(self._turn):
            self._turn.change(**{field: text.strip() or None})

    def refresh(self) -> None:
        turn, field = self._turn, named_field(self._turn)
        was, self._drafted = self._drafted, f"{turn.draft.type} {field}" if turn.draft else ""
        if was and not self._drafted:
            self._clear_dice()
        self._hit.sync()
        face = face_of(turn, self._hit, self.confirm, self.is_aside)
        self._show_top_line(face)
        self._actions.present(face.actions)
        self._show_option_line(face)
        self._confirm.present(face.confirm)
        self._show_rollers()
        if field and was != self._drafted:
            self._name.start_typing()

    def _show_top_line(self, face: Face) -> None:
        """The bot's buttons make room for a draft's sum, or a suggestion's reason."""
        self.title.say(*face.title)
        self.hint.say(*face.hint)
        has_room = self.foes.is_playing or not (self._turn.draft or self._turn.offer)
        offered = [item for item in self.foes.items() if item.enabled] if has_room else []
        buttons = self._bot_buttons[: len(offered)]
        for button, item in zip(buttons, offered, strict=True):
            button.present(item)
        self._top_line.show_only(
            (self.title, min(self.title.text_width() + 4, 380)),
            (self.hint, None),
            *((button, button.wanted_width()) for button in buttons),
        )

    def _show_option_line(self, face: Face) -> None:
        places: list[Place] = []
        if face.lead[0]:
            self._lead.say(*face.lead)
            places.append((self._lead, min(self._lead.text_width(), 400)))
        if field := named_field(self._turn):
            self._name.prompt(_("Name the aspect") if field == "aspect" else _("Name the object"))
            if not self._name.hasFocus():
                self._name.setText(getattr(self._turn.draft, field) or "")
            places.append((self._name, 150))
        if victims := ", ".join(victim.name for victim in self._victims()):
            self._victims_dice.prompt(_("Real dice, with commas: {names}", names=victims))
            places.append((self._victims_dice, 420))
        places += [(name, 178) for name in self._hit.names_asked()]
        self._option_line.show_only(*places, (self._options, None))
        self._options.present(face.options)

    def _show_rollers(self) -> None:
        subject, (own, other) = self._turn.subject, self._rollers
        actor = roller(subject[1], subject[0]) if subject else None
        if subject is None or actor is None:
            own.clear()
            other.clear()
            return
        action, state, event = subject
        opponent = state.fighters.get(getattr(action, "target", None) or "")
        own.present(action, state, actor, opponent, event.roll if event else None, rolls=True)
        if opponent and opponent is not actor:
            other.present(
                action, state, opponent, actor, event.against if event else None, _is_opposed(event)
            )
        else:
            other.clear()


def _is_opposed(event: Event | None) -> bool:
    return bool(event and event.against and event.against.dice)
