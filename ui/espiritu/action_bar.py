"""Under the map in play: the turn's actions, or the answers to a hit, and then the roll."""

from functools import partial
from itertools import zip_longest

from rules.espiritu import actions
from rules.espiritu.events import Event
from rules.espiritu.names import rule_word, side_name
from rules.espiritu.roster import last_side_standing
from rules.espiritu.state import Fighter, Hit
from rules.espiritu.story import victims_of
from rules.espiritu.stunt_moves import can_interfere
from rules.espiritu.telling import roll_ahead
from ui import theme
from ui.espiritu.foe_player import FoePlayer
from ui.espiritu.gm_menu import fate_items, stunt_items
from ui.espiritu.hit_answers import HitAnswers
from ui.espiritu.option_items import Options
from ui.espiritu.roller_line import RollerLine, typed_dice
from ui.espiritu.turn import Turn, named, roller
from ui.espiritu.turn_items import turn_items
from ui.espiritu.words import _
from ui.widgets import Button, Field, Item, Panel, Strip, Text, column, row, toggle


class ActionBar(Panel):
    def __init__(self, turn: Turn) -> None:
        self._turn, self._drafted = turn, ""
        #: Away from the map, the bar is only for rolls out of turn.
        self.is_aside = False
        self._hit = HitAnswers(turn, self.refresh)
        self.foes, self._bot_buttons = FoePlayer(turn), [Button(Item(""), 22) for _n in range(2)]
        self.title = Text(face=theme.font(15, bold=True))
        self.title.setMaximumWidth(380)
        self.title.setFixedHeight(22)
        self.hint = Text(colour=theme.DIM, face=theme.font(12))
        self._actions, self._options = Strip(36, gap=4), Strip(24)
        self._lead = Text(colour=theme.DIM, face=theme.font(12))
        self._lead.setMaximumWidth(400)
        self._name = Field("aspect_name", submit=self.confirm)
        self._name.setFixedWidth(150)
        self._name.textEdited.connect(self._type_name)
        self._victims_dice = Field("victims_dice", submit=self.confirm)
        self._victims_dice.setFixedWidth(420)
        self._rollers = (
            RollerLine(turn, "", self.confirm),
            RollerLine(turn, "defence_", self.confirm),
        )
        self._confirm = Button(Item(""), 56)
        self._confirm.setFixedWidth(112)
        options = Panel(
            row(
                self._lead,
                self._name,
                self._victims_dice,
                *self._hit.names.values(),
                (self._options, 1),
                gap=5,
            )
        )
        options.setFixedHeight(26)
        layout = column(
            row(self.title, (self.hint, 1), row(*self._bot_buttons, gap=4), gap=10),
            self._actions,
            options,
            row((column(*self._rollers, gap=4), 1), self._confirm, gap=10),
            margins=(12, 6, 12, 8),
        )
        super().__init__(layout, theme.PANEL, 10)

    def key_items(self) -> list[Item]:
        turn = self._turn
        dice = next((line.dice for line in self._rollers if line.rolls), None)
        return [
            *self.foes.items(),
            *self._options.items,
            *self._actions.items,
            *self._rollers[0].tags.items,
            *(item for line in self._rollers for item in line.commands()),
            *[self._confirm.item] * (self._confirm.item.id == "end_scene"),
            Item("confirm", run=self.confirm, keys=("Return",)),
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
            turn.retype(dice)
            self._clear_dice()
        else:
            self._hit.confirm()

    def _roll(self, draft: actions.AnyAction, dice: list[str | None]) -> None:
        asked = next((line for line in self._rollers if line.awaits_dice), None)
        theirs = self._victims_dice.text()
        if self._lacks_a_name():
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

    def _named_field(self) -> str | None:
        """The draft's field that is free text: a new aspect, or an object to guard."""
        draft = self._turn.draft
        if isinstance(draft, actions.Manoeuvre) and not (draft.remove or draft.push):
            return "aspect"
        return (
            "object"
            if isinstance(draft, actions.Guard) and not (draft.protect or draft.link)
            else None
        )

    def _lacks_a_name(self) -> bool:
        field = self._named_field()
        return field is not None and not getattr(self._turn.draft, field)

    def _type_name(self, text: str) -> None:
        if field := self._named_field():
            self._turn.change(**{field: text.strip() or None})

    def refresh(self) -> None:
        turn = self._turn
        drafted = f"{turn.draft.type} {self._named_field()}" if turn.draft else ""
        if self._drafted and not drafted:
            self._clear_dice()
        self._hit.sync()
        self._name.setVisible(self._named_field() is not None)
        if field := self._named_field():
            self._name.prompt(_("Name the aspect") if field == "aspect" else _("Name the object"))
            if not self._name.hasFocus():
                self._name.setText(getattr(turn.draft, field) or "")
            if drafted != self._drafted:
                self._name.start_typing()
        self._drafted = drafted
        victims = ", ".join(victim.name for victim in self._victims())
        self._victims_dice.setVisible(bool(victims))
        if victims:
            self._victims_dice.prompt(_("Real dice, with commas: {names}", names=victims))
        if turn.state.pending and not turn.draft:
            self._show_hit(turn.state.pending)
        else:
            self._show_turn()
        self._show_bot()
        self._show_rollers()

    def _show_bot(self) -> None:
        """Its buttons make room for a draft's sum, or a suggestion's reason."""
        has_room = self.foes.is_playing or not (self._turn.draft or self._turn.offer)
        offered = [item for item in self.foes.items() if item.enabled and has_room]
        for button, item in zip_longest(self._bot_buttons, offered):
            if item:
                button.present(item)
            button.setVisible(bool(item))
        if self._turn.offer:
            self.hint.say(self._turn.note, theme.ACCENT)
            self._confirm.present(
                Item("confirm", _("Do it"), self.confirm, keys=("Return",), look="primary")
            )

    def _subject_options(self) -> Options | None:
        subject = self._turn.subject
        actor = roller(subject[1], subject[0]) if subject else None
        return Options(self._turn, subject[0], subject[1], actor) if subject and actor else None

    def _show_hit(self, hit: Hit) -> None:
        self._lead.hide()
        name = self._turn.state.fighter(hit.target).name
        track = f" ({rule_word(hit.track).lower()})" if hit.track == "mental" else ""
        self.title.say(
            _("A hit of {n} on {name}", n=hit.shifts, name=name) + track, theme.HARM_TEXT
        )
        self.hint.say(self._hit.hint(hit), theme.DIM if self._hit.way else theme.ACCENT)
        self._actions.present(self._hit.ways(hit))
        options, way = self._subject_options(), self._hit.way
        late = options.after_the_roll() if options and not (way and way.consequences) else []
        state = self._turn.state
        helpers = [f for f in state.standing if f.id == hit.target or can_interfere(state, f)]
        stunts = [item for f in helpers for item in stunt_items(self._turn, f)]
        self._options.present(self._hit.follow_ups(hit) or [*stunts, *late])
        self._confirm.present(
            Item(
                "confirm",
                _("Take it"),
                self.confirm,
                keys=("Return",),
                enabled=way is not None,
                look="primary",
            )
        )

    def _show_turn(self) -> None:
        turn, actor, options = self._turn, self._turn.actor, self._subject_options()
        winner = last_side_standing(turn.state) if not turn.draft else None
        self.title.say(
            _("{name}'s turn", name=actor.name) if actor else _("Nobody to act"), theme.TEXT
        )
        self.hint.say(*self._hint())
        self._actions.present(turn_items(turn, actor) if actor else [])
        self._confirm.present(
            Item(
                "confirm",
                _("Roll"),
                self.confirm,
                keys=("Return",),
                enabled=bool(turn.draft and not turn.refusal),
                look="primary",
            )
        )
        if options and (self.is_aside or named(turn.draft, ["fighter"])):
            self.title.say(_("{name} rolls", name=options.actor.name))
            self._actions.present([])
        if winner and turn.state.begun:
            self.title.say(_("Victory: {side}", side=side_name(winner)), theme.ACCENT)
            self.hint.say(_("Decide the losers' fates, and then end the scene."), theme.DIM)
            self._confirm.present(
                Item(
                    "end_scene",
                    _("End scene"),
                    partial(turn.commit, actions.EndScene()),
                    look="primary",
                )
            )
        if turn.draft and options:
            force = toggle(
                "force",
                _("Force it"),
                turn.draft.force,
                lambda on: turn.change(force=on),
                keys=("F",),
                colour=theme.ACCENT,
            )
            self._lead.hide()
            self._options.present([*[force] * turn.can_force, *options.before_the_roll()])
        else:
            self._show_aftermath(options, bool(winner))

    def _show_aftermath(self, options: Options | None, is_over: bool) -> None:
        """The fate of whoever has just fallen, or else what can still change in the last roll."""
        turn = self._turn
        fallen = [f for f in turn.state.fighters.values() if f.out and not f.fate]
        target = getattr(turn.last[0], "target", None) if turn.last else None
        if loser := next(
            (f for f in fallen if f.id == target), fallen[0] if fallen and is_over else None
        ):
            self._lead.say(_("{name}'s fate", name=loser.name), theme.HARM_TEXT)
            others = [f for f in fallen if f.side == loser.side]
            alike = Item(
                "all_fates",
                _("All {n}", n=len(others)),
                look="chip",
                menu=partial(fate_items, turn.session, *others),
            )
            self._options.present([*fate_items(turn.session, loser), *[alike] * (len(others) > 1)])
        elif turn.last and options:
            self._lead.say(_("Last roll: {what}", what=turn.last_in_words), theme.DIM)
            parrier = (
                turn.state.fighters.get(turn.state.parry.defender) if turn.state.parry else None
            )
            self._options.present(
                [*(stunt_items(turn, parrier) if parrier else []), *options.after_the_roll()]
            )
        else:
            self._lead.say(
                _("Arrow keys: target · Enter: roll · X: real dice · Esc: cancel"), theme.FAINT
            )
            self._options.present([])
        self._lead.setVisible(turn.actor is not None or bool(self._options.items))

    def _hint(self) -> tuple[str, str]:
        turn = self._turn
        if self._lacks_a_name():
            return _("Give it a name, and press Enter."), theme.ACCENT
        if turn.refusal:
            return str(turn.refusal), theme.HARM_TEXT
        if turn.note:
            return turn.note, theme.ACCENT
        if turn.preview:
            return roll_ahead(turn.preview), theme.TEXT
        if self.is_aside:
            return _("The roll can still be tagged or corrected."), theme.DIM
        if turn.actor is None:
            return _("Add fighters on the left."), theme.DIM
        return _("Click a foe to attack, or a zone to move."), theme.DIM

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
