"""Which fighter is selected, and the menus and keys that are about one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QInputDialog

from rules.espiritu.campaign.places import SetPlace
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.cast import character, person
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.fight.step_in import StepIn, can_step_in
from rules.espiritu.moves.fight.total_defence import Defend
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.moves.gm.rulings import MoveToken
from rules.espiritu.prompts.out_of_turn import fighter_options
from rules.espiritu.views.place_tokens import awaited_at
from rules.espiritu.writing.notes import fighter_note
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.campaign.cast import place_menu, sending, standing_in
from ui.espiritu.ground.menus import new_prop, prop_item
from ui.espiritu.translation import _
from ui.map.emblem_picker import ask_for_emblem
from ui.widgets import Item


class Fighters(QObject):
    selection_changed = Signal()
    #: The selected fighter's sheet is to fill the window, and then to have its name typed.
    opening = Signal()
    naming = Signal()
    #: The key of a page of the notebook that is to be opened.
    reading = Signal(str)

    def __init__(self, turn: Turn) -> None:
        super().__init__()
        self._turn, self._do = turn, turn.session.do
        self.selected: str | None = None

    def in_hand(self) -> Fighter | None:
        """Whose sheet shows: the selected fighter, or else the current one."""
        return self._turn.state.fighters.get(self.selected or self._turn.state.turn or "")

    def select(self, fighter: str | None) -> None:
        self.selected = fighter if fighter in self._turn.state.fighters else None
        self.selection_changed.emit()

    def toggle(self, fighter: str) -> None:
        self.select(None if fighter == self.selected else fighter)

    def open_sheet(self, fighter: str) -> None:
        self.select(fighter)
        self.opening.emit()

    def edit(self, fighter: str) -> None:
        """For one who has just been made, and needs a name."""
        self.open_sheet(fighter)
        self.naming.emit()

    def move(self, fighter: str, zone: str) -> None:
        state = self._turn.state
        if awaited := awaited_at(state, fighter):
            self._do(SetPlace(character=awaited, zone=zone))
        elif state.fighter(fighter).zone != zone:
            self._do(MoveToken(fighter=fighter, to=zone))

    def menu(self, fighter: str) -> list[Item]:
        state, session = self._turn.state, self._turn.session
        if awaited := awaited_at(state, fighter):
            who = character(session.table.viewpoint.campaign(), awaited)
            return place_menu(session, who) if who else []
        *items, duplicate, remove = self._turn.items(fighter_options(state, state.fighter(fighter)))
        edit = Item("edit", _("Open the whole sheet"), partial(self.open_sheet, fighter), "pencil")
        emblem = Item("emblem", _("Emblem…"), partial(self._ask_for_emblem, fighter), "shield-star")
        sized = (self._with_any_size(item, fighter) for item in items)
        return [
            *sized,
            self._props(fighter),
            *self._campaign_items(fighter),
            edit,
            emblem,
            duplicate,
            remove,
        ]

    def _props(self, fighter: str) -> Item:
        turn = self._turn
        carried = [prop_item(turn, prop) for prop in turn.state.props if prop.carrier == fighter]
        another = new_prop(turn.session, carrier=fighter)
        if not carried:
            return another
        return Item("props", _("Props"), icon=another.icon, menu=lambda: [*carried, another])

    def _ask_for_emblem(self, fighter: str) -> None:
        def pick(emblem: str) -> None:
            self._do(EditFighter(fighter=fighter, changes={"emblem": emblem}))

        ask_for_emblem(self._turn.state.fighter(fighter).emblem, pick)

    def _campaign_items(self, fighter: str) -> list[Item]:
        session = self._turn.session
        who = person(session.table.viewpoint.campaign(), fighter)
        read = partial(self.reading.emit, fighter_note(who.key))
        notes = Item("notes", _("Notes"), read, "notebook-outline")
        return [sending(session, who), *standing_in(session, who), notes]

    def _with_any_size(self, item: Item, target: str) -> Item:
        """A menu of the usual hits gains a way to type another."""
        kind, _dot, track = item.id.partition(".")
        if kind != "deal" or (usual := item.menu) is None:
            return item

        def ask() -> None:
            window = QApplication.activeWindow()
            size, is_given = QInputDialog.getInt(window, "Bosque", _("Size of the hit"), 11, 1, 999)
            if is_given:
                self._do({"type": "deal_hit", "target": target, "shifts": size, "track": track})

        return replace(item, menu=lambda: [*usual(), Item("hit.other", _("Other…"), ask)])

    def key_items(self) -> Iterator[Item]:
        state = self._turn.state
        chosen = state.fighters.get(self.selected or "")

        def key(id: str, who: Fighter, text: str, action: AnyAction, key: str) -> Item:
            return Item(id, f"{who.name}: {text}", partial(self._do, action), keys=(key,))

        if who := next((f for f in (chosen, *state.standing) if f and can_step_in(state, f)), None):
            yield key("step_in", who, _("Step in"), StepIn(fighter=who.id), "S")
        if who := self.in_hand():
            whole = partial(self.open_sheet, who.id)
            yield Item("open_sheet", _("Open the whole sheet"), whole, keys=("Ctrl+U",))
        if chosen:
            defend = Defend(fighter=chosen.id)
            yield key("defend", chosen, _("Total defence"), defend, "Shift+D")
            another = duplicating(state, chosen)
            yield key("duplicate", chosen, _("Duplicate"), another, "Ctrl+D")
            yield Item("deselect", run=partial(self.select, None), keys=("Esc",))

    def subjects(self) -> list[Item]:
        return [
            Item(key, fighter.name, icon="account", menu=partial(self._all_about, key))
            for key, fighter in self._turn.state.fighters.items()
        ]

    def _all_about(self, fighter: str) -> list[Item]:
        """What the mouse does by dragging a token or clicking a row, as well as the GM's menu."""
        zones = self._turn.state.map.zones
        places = [Item(z.id, z.label, partial(self.move, fighter, z.id)) for z in zones]
        select = Item("select", _("Select"), partial(self.select, fighter), "cursor-default")
        return [select, *self.menu(fighter), Item("move_to", _("Move to"), menu=places.copy)]
