"""A risk before its reveal: the public pools, and the masked wagers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QLineEdit

from rules.blood_honor.content import lore
from rules.blood_honor.model.state import Entrant, Risk, State
from rules.blood_honor.prompts import stakes
from rules.blood_honor.prompts.options import (
    ActionBlank,
    ActionOption,
)
from rules.blood_honor.prompts.stakes import Roller
from rules.blood_honor.risk import odds, threads
from rules.blood_honor.views import sentences, wording
from ui import theme
from ui.blood_honor.cards import open_risks
from ui.blood_honor.stage import Stage, notes_of
from ui.blood_honor.translation import _
from ui.theme import px
from ui.widgets import Field, Item, Text
from ui.widgets.form import Form


def draw_heading(form: Form, stage: Stage, risk: Risk, *switches: ActionOption) -> None:
    state = stage.game.state
    top, fight = form.row("heading", gap=12), state.mass_murder
    top.title(" " + lore.name_in(lore.KINDS, risk.kind))
    top.text(risk.about or (_("Round {n}", n=fight.round) if fight else ""), theme.DIM, stretch=1)
    chips = stage.game.items(switches, icon="eye-outline", look="chip")
    stage.bar.keys += chips
    if not state.aside:
        chips.append(open_risks.another(stage))
    if stage.navigation.is_narrow:
        form.column("switches").chips(chips)
        return
    for chip in chips:
        top.button(chip)


def cards_for(form: Form, state: State, risk: Risk, room: int) -> Iterator[tuple[Form, Entrant]]:
    across = min(room, 2) if len(risk.entrants) == 4 else room
    for n in range(0, len(risk.entrants), across):
        line = form.row("entrants", gap=8)
        for entrant in risk.entrants[n : n + across]:
            card = line.card(entrant.who, margins=10, stretch=1)
            card.setMinimumWidth(px(150))
            card.setObjectName(f"card.{entrant.who}")
            card.setAccessibleName(wording.name(state, entrant.who))
            yield card, entrant


@dataclass
class StakeCards(Stage):
    risk: Risk
    asked: stakes.Stakes

    def __post_init__(self) -> None:
        self.state = self.game.state
        self.is_shown = stakes.shows_wagers(self.state, self.risk)

    def draw(self, form: Form) -> None:
        asked, typing = self.asked, list[str]()
        draw_heading(form, self, self.risk, *filter(None, [asked.showing]))
        for n, (card, entrant) in enumerate(
            cards_for(form, self.state, self.risk, self.navigation.across)
        ):
            roller = asked.rollers[n]
            self._draw_name(card.row("name"), roller, n + 1)
            self._draw_pool(card, roller, entrant)
            if roller.target:
                self._draw_target(card, roller.target)
            if self._draw_wager(card, roller, entrant).isdecimal():
                typing.append(roller.who)
            self._draw_dice(card.row("dice"), roller)
        if asked.is_unfair:
            form.prose(notes_of(asked), theme.HARM_TEXT, theme.BODY)
        else:
            form.prose(notes_of(asked))
        form.prose(asked.warning, theme.ACCENT, theme.BODY)
        self._offer_moves(typing)

    def _offer_moves(self, typing: list[str]) -> None:
        """Each keeps its place when it is closed, or Call off would slide under the pointer."""
        asked, moves = self.asked, self.bar.moves
        can_wager = bool(asked.waiting and not asked.unbuilt)
        wagers = Item("wagers", _("Wagers"), self._ask_for_wager, "eye-off-outline", ("W",))
        moves.append(replace(wagers, enabled=can_wager))
        if self.risk.kind == "mass_murder":
            aim = partial(self.navigation.press, next((f"target.{w}" for w in asked.unaimed), None))
            moves.append(
                Item("aim", _("Target"), aim, "target", ("T",), enabled=bool(asked.unaimed))
            )
        roll = partial(self.navigation.go_to, next((f"dice.{who}" for who in asked.unrolled), None))
        can_roll = bool(asked.unrolled) and not (asked.unbuilt or asked.waiting)
        moves.append(
            Item("real_dice", _("Real dice"), roll, "dice-multiple", ("D",), enabled=can_roll)
        )
        self.offer(asked)
        # A click on Reveal seals the wager that is still being typed.
        moves[-1] = replace(moves[-1], enabled=asked.is_ready_once(typing))

    def _ask_for_wager(self) -> None:
        self.navigation.go_to(next((f"wager.{who}" for who in self.asked.waiting), None))

    def _draw_name(self, top: Form, roller: Roller, number: int) -> None:
        who, name = roller.who, wording.name(self.state, roller.who)
        # A blow's answers have the numbers.
        key = str(number) if number < 10 and not self.state.blows else ""
        # A wager or dice typed outside their box end on a name, where Enter plays nothing.
        is_last = key and number == min(len(self.risk.entrants), 9)
        stray = "1234567890"[number:] if is_last else ""
        self.jump(f"card.{who}", _("Dice of {name}", name=name), *key, *stray)
        how = _("Tab goes through the sources. W types the wagers, and D real dice.")
        explain, ink = partial(self.game.session.informed.emit, how), self.game.colour(who)
        top.button(Item(f"roller.{who}", name, explain, look="flat", colour=ink), 24)
        top.text(key, theme.DIM, theme.font(theme.SMALL), stretch=1)
        size = top.text(sentences.dice_words(roller.dice), theme.ACCENT, theme.font(17, serif=True))
        size.setObjectName(f"pool.{who}")

    def _draw_pool(self, card: Form, roller: Roller, entrant: Entrant) -> None:
        chips = partial(self.game.items, look="chip")
        for line in roller.arms:
            card.chips(chips(line))
        # Two lines, even with nothing on them, and the sources stay once rolled: nothing may move.
        label = card.place("notes", partial(Text, "", theme.ACCENT, theme.font(12), wrap=True))
        label.setFixedHeight(2 * label.fontMetrics().lineSpacing())
        imposed = list(map(stakes.imposed_words, roller.imposed))
        if roller.free_wagers:
            imposed.append(sentences.free_words(roller.free_wagers))
        label.say(" · ".join(imposed))
        sources = card.column("sources", stretch=1)
        sources.setEnabled(not entrant.rolled)
        sources.chips(chips(roller.virtue))
        sources.chips([*chips(roller.ticks), *chips(roller.injuries, colour=theme.HARM_TEXT)])
        # A list's chip is as wide as its choice, so it has a place to itself.
        across = 2 if len(self.risk.entrants) in (1, 2, 4) else 1
        for n in range(0, len(roller.lists), across):
            pair = sources.row("lists", gap=4)
            for chip in chips(roller.lists[n : n + across]):
                pair.chips([chip], stretch=1)
        sources.space()
        for each in filter(None, [*roller.gm_numbers, roller.shared_dice]):
            fill = partial(self.game.fill, each)
            sources.number(each.id, each.text, each.limits, int(each.value), fill)

    def _draw_target(self, card: Form, target: ActionOption) -> None:
        (item,) = self.game.items([target], icon="lock" if target.is_chosen else "target")
        listed = [Item("whose", target.about, enabled=False), *self.game.items(target.options)]
        card.button(replace(item, menu=lambda: listed), 28)

    def _mask(self, field: Field, whose: str, *, length_tells: bool) -> None:
        """A dot for each die, or for each digit of a large wager, would give the wager away."""
        modes = QLineEdit.EchoMode
        masked = modes.NoEcho if length_tells else modes.Password
        field.setEchoMode(modes.Normal if self.is_shown else masked)
        field.setAccessibleName(whose)
        if not field.property("watched"):
            field.setProperty("watched", True)
            field.textEdited.connect(self.navigation.redraw)
            field.left.connect(self.navigation.redraw)

    def _draw_wager(self, card: Form, roller: Roller, entrant: Entrant) -> str:
        """Returns what is being typed there."""
        line, wager, typed = card.row("wager"), roller.wager, ""
        if wager is None:
            line.text(_("Matches the wagers"), theme.DIM).setFixedHeight(px(26))
        else:
            said, most = str(wager.value), wager.limits[1]
            box = line.field(
                wager.id, wager.text, said, partial(self._seal, wager), self._ask_for_wager
            )
            whose = _("Wager of {name}", name=wording.name(self.state, roller.who))
            self._mask(box, whose, length_tells=most > 9)
            box.setAccessibleDescription(wager.text)
            box.setFixedWidth(px(108))
            box.setEnabled(most > 0)
            typed = box.text().strip() if box.hasFocus() else ""
        count = int(typed) if typed.isdecimal() else entrant.wagers
        if not self.is_shown:
            is_typing = any(box.hasFocus() and box.text() for box in card.findChildren(Field))
            ready = _("✓ Ready") if entrant.sealed else ""
            words = _("Typing…") if is_typing else ready
        elif wager and typed.isdecimal() and int(typed) > wager.limits[1]:
            words = _("Too many")
        else:
            is_roomy = len(self.risk.entrants) < 3
            words = (
                "" if count is None else wording.percent(odds.chance(roller.dice - count), is_roomy)
            )
        line.text(words, theme.ACCENT, theme.font(12), stretch=1).setObjectName(
            f"chance.{roller.who}"
        )
        return typed

    def _seal(self, wager: ActionBlank, typed: str) -> None:
        def seal() -> None:
            action = wager.filled(stakes.read_wager(typed))
            self.game.session.table.do(threads.named(action, self.state.risk_number))

        if typed:
            self.game.session.attempt(seal)

    def _draw_dice(self, line: Form, roller: Roller) -> None:
        roll, go_on = roller.roll, partial(self._after_dice, roller.who)
        box = line.field(roll.id, roll.text, "", partial(self._roll, roll), go_on, stretch=1)
        self._mask(box, f"{wording.name(self.state, roller.who)}: {roll.text}", length_tells=True)
        if roll.closed:
            box.clearFocus()  # Or Qt hands the focus, and so the next Enter, to a neighbour's chip.
        box.setEnabled(not roll.closed)
        if roller.luck:
            line.button(self.game.items([roller.luck], look="chip")[0])

    def _roll(self, roll: ActionOption, typed: str) -> None:
        # D, pressed to reach a box that Enter had already reached, can't be seen there.
        if roll.reply and (typed := typed.lower().removeprefix("d")):
            self.game.do(threads.named(roll.reply, self.state.risk_number), typed)

    def _after_dice(self, who: str) -> None:
        """Enter goes on to the next roller's box and, if the last is left empty, reveals."""
        ids = self.risk.ids
        if later := [each for each in self.asked.unrolled if ids.index(each) > ids.index(who)]:
            self.navigation.go_to(f"dice.{later[0]}")
        elif not self.risk.entrant(who).rolled:
            self.navigation.press("reveal")
