"""The party between fights: each elf's harm, where it was taken, and what will heal it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bosque.text import signed
from rules.espiritu import actions
from rules.espiritu.gm.ambush_and_compels import refresh_of
from rules.espiritu.gm.campaign import party
from rules.espiritu.harm.free_boxes import boxes
from rules.espiritu.harm.healing import TREATMENT_DIFFICULTY, is_healer
from rules.espiritu.harm.recovery import RESTS, healed_by_rest, rest_needed
from rules.espiritu.harm.tracks import TRACKS, Slot, severity_of
from rules.espiritu.harm.tracks import Track as TrackName
from rules.espiritu.prompts.draft import Draft
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import rule_word, severity_name
from rules.espiritu.views.view import conditions
from ui import theme
from ui.espiritu.action_bar.turn import Turn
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
        if self._session.do(
            actions.Rest(length=length, fighters=tuple(f.id for f in party(self._turn.state)))
        ):
            self._choose_rest(None)

    def _set_box(self, elf: str, track: TrackName, box: int, marked: bool) -> None:
        self._session.do(actions.SetBox(fighter=elf, track=track, box=box, marked=marked))

    def refresh(self) -> None:
        scenes, state = self._scenes, self._turn.state
        elves = party(state)
        self._campaign.present([*scenes.switching(), scenes.preparing(), scenes.moving()])
        self._resting.present(self._rest_items(elves))
        printing = Item(
            "print_party",
            _("Print the sheets"),
            partial(print_sheets, self, self._session, elves),
            "printer-outline",
            enabled=bool(elves),
            look="chip",
        )
        self._commands.present([scenes.refreshing(), printing, scenes.exporting()])
        if (state.fighters, self._rest) != self._shown:
            self._shown = (state.fighters, self._rest)
            nobody = [Text(_("Mark a sheet as a player's, and it joins the party."), theme.DIM)] * (
                not elves
            )
            swap_content(
                self._area,
                Panel(column(*map(self._card, elves), *nobody, STRETCH, margins=(0, 6, 0, 0))),
            )

    def _rest_items(self, elves: list[Fighter]) -> list[Item]:
        state = self._turn.state
        items = [
            Item(
                f"rest.{n}",
                rule_word(n),
                partial(self._choose_rest, n),
                on=n == self._rest,
                look="chip",
            )
            for n in RESTS
        ]
        if state.begun or any(taken.fresh for elf in elves for taken in elf.consequences.values()):
            items.insert(
                0,
                Item(
                    "party.end_scene",
                    _("End scene"),
                    partial(self._session.do, actions.EndScene()),
                    "flag-checkered",
                    look="chip",
                ),
            )
        if self._rest:
            healed = sum(len(healed_by_rest(elf, self._rest)) for elf in elves)
            items.append(
                Item(
                    "take_rest",
                    _("Rest now. It heals: {n}", n=healed),
                    partial(self._take_rest, self._rest),
                    "sleep",
                    look="chip",
                    colour=theme.GOOD,
                )
            )
        return items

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
            marks = Track(partial(self._set_box, elf.id, track))
            whose = f"{elf.name}, {rule_word(track)}"
            marks.present(f"party.{elf.id}.{track}", whose, boxes(elf, track))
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
        title = f"{taken.name} ({severity_name(slot).lower()})" + (
            f" – {_('will heal')}" if will_heal else ""
        )
        cures = [_("Heals with: {rest}", rest=rule_word(rest_needed(slot, taken)).lower())]
        if taken.treatment == "none":
            cures.append(
                _("Sanador: difficulty {n}", n=signed(TREATMENT_DIFFICULTY[severity_of(slot)]))
            )
        else:
            cures.append(_("Treated") if taken.treatment == "done" else _("Treatment failed"))
        where = [_("Taken in “{scene}”", scene=taken.where)] * bool(taken.where)
        about = Text(" · ".join([*where, *cures]), theme.DIM, theme.font(theme.SMALL), wrap=True)
        about.setObjectName(f"about.{elf.id}.{slot}")
        healers = sorted(
            filter(is_healer, self._turn.state.standing),
            key=lambda f: (f.side != elf.side, -f.rank("erudicion")),
        )
        treats = [
            Item(
                f"treat.{elf.id}.{slot}",
                _("{name} treats it", name=f.name),
                partial(
                    self._turn.answer, Draft(actions.Treat(fighter=f.id, patient=elf.id, slot=slot))
                ),
                "medical-bag",
                look="chip",
            )
            for f in healers[: taken.treatment == "none"]
        ]
        words = column(Text(title, theme.GOOD if will_heal else theme.HARM_TEXT), about, gap=0)
        return Panel(row((words, 1), *map(Button, treats)))
