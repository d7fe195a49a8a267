"""The party between fights: each elf's harm, where it was taken, and what will heal it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from bosque.text import signed
from rules.espiritu import actions
from rules.espiritu.gm.ambush_and_compels import refresh_of
from rules.espiritu.gm.campaign import has_a_scene_to_end, party
from rules.espiritu.harm.healing import TREATMENT_DIFFICULTY, best_healer
from rules.espiritu.harm.recovery import RESTS, healed_by_rest, rest_needed
from rules.espiritu.harm.tracks import TRACKS, Slot, severity_of
from rules.espiritu.prompts.draft import Draft
from rules.espiritu.state import Fighter
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.rule_names import rule_word, severity_name
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import chip
from ui.espiritu.roster.track import Track
from ui.espiritu.scene_menus import Scenes
from ui.espiritu.sheet.portrait import Portrait
from ui.espiritu.sheet.printing import print_sheets
from ui.espiritu.translation import _
from ui.widgets import STRETCH, Button, Chips, Item, Panel, Text, column, row, scrolling
from ui.widgets.layout import caption, swap_content


class PartyPage(Panel):
    def __init__(self, turn: Turn, scenes: Scenes, edit: Callable[[str], object]) -> None:
        self._turn, self._session, self._scenes, self._edit = turn, turn.session, scenes, edit
        self._rest: actions.RestLength | None = None
        self._shown: object = None
        self._campaign, self._resting, self._commands = Chips(), Chips(), Chips()
        self._area = scrolling(QWidget())
        head = (caption(_("Scenes")), self._campaign, caption(_("Rest")), self._resting)
        super().__init__(column(*head, (self._area, 1), self._commands, margins=(10, 0, 10, 4)))

    def _choose_rest(self, length: actions.RestLength | None) -> None:
        self._rest = None if length == self._rest else length
        self.refresh()

    def _take_rest(self, length: actions.RestLength) -> None:
        elves = tuple(elf.id for elf in party(self._turn.state))
        if self._session.do(actions.Rest(length=length, fighters=elves)):
            self._choose_rest(None)

    def refresh(self) -> None:
        scenes, state = self._scenes, self._turn.state
        elves = party(state)
        self._campaign.present([*scenes.switching(), scenes.preparing(), scenes.moving()])
        self._resting.present(list(self._rest_items(elves)))
        to_pdf = partial(print_sheets, self, self._session, elves)
        printing = chip(
            "print_party", _("Print the sheets"), to_pdf, "printer-outline", enabled=bool(elves)
        )
        self._commands.present([scenes.refreshing(), printing, scenes.exporting()])
        if (state.fighters, self._rest) != self._shown:
            self._shown = (state.fighters, self._rest)
            cards: list[QWidget] = [self._card(elf) for elf in elves]
            if not elves:
                cards.append(
                    Text(_("Mark a sheet as a player's, and it joins the party."), theme.DIM)
                )
            swap_content(self._area, Panel(column(*cards, STRETCH, margins=(0, 6, 0, 0))))

    def _rest_items(self, elves: list[Fighter]) -> Iterator[Item]:
        if has_a_scene_to_end(self._turn.state):
            end = partial(self._session.do, actions.EndScene())
            yield chip("party.end_scene", _("End scene"), end, "flag-checkered")
        for length in RESTS:
            choose = partial(self._choose_rest, length)
            yield chip(f"rest.{length}", rule_word(length), choose, on=length == self._rest)
        if self._rest:
            healed = sum(len(healed_by_rest(elf, self._rest)) for elf in elves)
            text, rest = (
                _("Rest now. It heals: {n}", n=healed),
                partial(self._take_rest, self._rest),
            )
            yield chip("take_rest", text, rest, "sleep", colour=theme.GOOD)

    def _card(self, elf: Fighter) -> Panel:
        portrait = Portrait(self._session.table, 62)
        portrait.show_fighter(
            elf, Item(f"party.{elf.id}", run=partial(self._edit, elf.id), tip=_("Edit the sheet"))
        )
        points = _("Fate points: {n} of {refresh}", n=elf.fate_points, refresh=refresh_of(elf))
        out = conditions(self._turn.state, elf).get("out", "")
        name = row(
            Text(elf.name, face=theme.font(17, serif=True)),
            Text(out, theme.HARM_TEXT),
            STRETCH,
            Text(points, theme.ACCENT, theme.font(12)),
        )
        tracks = row()
        for track in TRACKS:
            marks = Track(self._session, track)
            marks.present(f"party.{elf.id}.{track}", elf)
            tracks.addWidget(Text(rule_word(track), theme.DIM, theme.font(theme.SMALL)))
            tracks.addWidget(marks, 1)
        harms: list[QWidget] = [self._harm(elf, slot) for slot in elf.consequences]
        body = column(
            name, tracks, *harms or [Text(_("No consequences"), theme.DIM, theme.font(12))], gap=3
        )
        return Panel(row(column(portrait, STRETCH), (body, 1), gap=12, margins=8), theme.CARD, 9)

    def _harm(self, elf: Fighter, slot: Slot) -> Panel:
        taken = elf.consequences[slot]
        will_heal = self._rest is not None and slot in healed_by_rest(elf, self._rest)
        title = f"{taken.name} ({severity_name(slot).lower()})"
        if will_heal:
            title += f" – {_('will heal')}"
        cures = [_("Heals with: {rest}", rest=rule_word(rest_needed(slot, taken)).lower())]
        if taken.treatment == "none":
            difficulty = TREATMENT_DIFFICULTY[severity_of(slot)]
            cures.append(_("Sanador: difficulty {n}", n=signed(difficulty)))
        else:
            cures.append(_("Treated") if taken.treatment == "done" else _("Treatment failed"))
        where = [_("Taken in “{scene}”", scene=taken.where)] * bool(taken.where)
        about = Text(" · ".join([*where, *cures]), theme.DIM, theme.font(theme.SMALL), wrap=True)
        about.setObjectName(f"about.{elf.id}.{slot}")
        words = column(Text(title, theme.GOOD if will_heal else theme.HARM_TEXT), about, gap=0)
        line, healer = row((words, 1)), best_healer(self._turn.state, elf)
        if healer and taken.treatment == "none":
            draft = Draft(actions.Treat(fighter=healer.id, patient=elf.id, slot=slot))
            text, treat = _("{name} treats it", name=healer.name), partial(self._turn.answer, draft)
            line.addWidget(Button(chip(f"treat.{elf.id}.{slot}", text, treat, "medical-bag")))
        return Panel(line)
