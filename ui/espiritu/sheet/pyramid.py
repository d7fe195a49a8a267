"""The pyramid of skills as its own editor. It knows no sheet, only ranks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from bosque.words.text import signed
from rules.espiritu.character.pyramid import (
    Ranks,
    Tier,
    next_empty,
    open_tiers,
    placed,
    swapped,
    tiers,
    unplaced,
)
from rules.espiritu.character.skills import (
    HIGHEST_RANK,
    LADDER,
    LOWEST_RANK,
    ladder_name,
    skill_id,
    skill_name,
)
from ui import theme
from ui.espiritu.sheet.skill_tile import SkillTile
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import SEPARATOR, Field, Flow, Item, column, show_menu
from ui.widgets.focus import go_to
from ui.widgets.form import Form

SLOTS_IN_A_LINE = 4
LADDER_WIDTH, NEW_SKILL_WIDTH = 56, 130
STEPS = {"Up": 1, "+": 1, "Down": -1, "-": -1}


class PyramidEditor(Form):
    """`change` is given all the new ranks. Nothing moves until they are presented."""

    def __init__(self, change: Callable[[dict[str, int]], object]) -> None:
        super().__init__(column(gap=4))
        self._change, self._is_an_elfs = change, True
        self._ranks: Ranks = {}
        self._loose: dict[str, SkillTile] = {}
        self._new = Field("sheet.new_skill", _("Another skill…"), self._add, keeps_focus=True)
        self._new.setFont(theme.font(12))
        self._new.setFixedSize(px(NEW_SKILL_WIDTH), px(24))

    def present(self, ranks: Ranks, is_an_elfs: bool = True) -> None:
        """Only an elf has slots to fill. Anyone else has room for one more at each rank."""
        self._ranks, self._is_an_elfs = ranks, is_an_elfs
        with self.redrawn():
            for tier in tiers(ranks) if is_an_elfs else open_tiers(ranks):
                for first in range(0, len(tier.slots), SLOTS_IN_A_LINE):
                    self._describe_line(tier, first)
            self._describe_tray(self.card("tray", theme.GROUND, (9, 6, 9, 8)))

    def _describe_line(self, tier: Tier, first: int) -> None:
        line, slots = self.row(f"{tier.rank}.{first}", gap=0), tier.slots[first:][:SLOTS_IN_A_LINE]
        ladder = line.column(gap=0)
        ladder.setFixedWidth(px(LADDER_WIDTH))
        if not first:
            ladder.text(signed(tier.rank), theme.ACCENT, theme.font(bold=True))
            ladder.text(ladder_name(tier.rank), theme.DIM, theme.font(10))
        margin = range(SLOTS_IN_A_LINE - len(slots))
        for _half_slot in margin:
            line.space()
        for skill in slots:
            line.place(("slot", skill), partial(self._tile, skill, tier.rank), stretch=2)
        for _half_slot in margin:
            line.space()

    def _describe_tray(self, tray: Form) -> None:
        how = _("Not placed, so Mediocre (+0). Drag one to a slot, or click it.")
        tray.prose(how, size=theme.SMALL)
        left = unplaced(self._ranks)
        self._loose |= {skill: self._tile(skill, 0) for skill in left if skill not in self._loose}
        tray.place("loose", Flow).show_only([*(self._loose[skill] for skill in left), self._new])

    def _tile(self, skill: str | None, rank: int) -> SkillTile:
        tile = SkillTile(skill, rank, partial(self._take_key, skill, rank))
        tile.clicked.connect(partial(self._click, tile))
        if skill:
            tile.dropped.connect(partial(self._drop, skill))
        return tile

    def _put(self, skill: str, rank: int | None) -> None:
        self._ask_for(placed(self._ranks, skill, rank), skill)

    def _swap(self, skill: str, other: str) -> None:
        self._ask_for(swapped(self._ranks, skill, other), skill)

    def _ask_for(self, ranks: dict[str, int], moved: str) -> None:
        """The keyboard goes with the skill, so that it can be moved again."""
        has_the_keys = isinstance(QApplication.focusWidget(), SkillTile)
        if ranks != self._ranks:
            self._change(ranks)
            if has_the_keys:
                go_to(self, f"skill.{moved}")

    def _free_rank(self) -> int | None:
        return next_empty(self._ranks) if self._is_an_elfs else None

    def _add(self, typed: str) -> None:
        if typed and not self._ranks.get(skill := skill_id(typed)):
            self._put(skill, self._free_rank() or 1)

    def _click(self, tile: SkillTile) -> None:
        if tile.skill and not tile.rank and self._free_rank():
            self._put(tile.skill, None)
            return
        items = self._moves(tile.skill, tile.rank) if tile.skill else self._fillings(tile.rank)
        show_menu(items, tile, tile.mapToGlobal(tile.rect().bottomLeft()))

    def _fillings(self, rank: int) -> list[Item]:
        left = unplaced(self._ranks)
        return [Item(skill, skill_name(skill), partial(self._put, skill, rank)) for skill in left]

    def _moves(self, skill: str, now: int) -> Sequence[Item]:
        ranks = [
            Item(
                f"rank.{rank}",
                f"{signed(rank)} {ladder_name(rank)}",
                partial(self._put, skill, rank),
                on=rank == now,
            )
            for rank in sorted({*LADDER, now}, reverse=True)
        ]
        others = [
            Item(other, skill_name(other), partial(self._swap, skill, other), detail=signed(rank))
            for other, rank in sorted(self._ranks.items(), key=lambda pair: -pair[1])
            if rank and rank != now
        ]
        swap = Item("swap", _("Swap with"), menu=others.copy, enabled=bool(others))
        take_back = partial(self._put, skill, 0)
        back = Item("take_back", _("Take it back"), take_back, keys=("Del",), enabled=bool(now))
        return [back, swap, SEPARATOR, *ranks]

    def _take_key(self, skill: str | None, rank: int, key: str) -> bool:
        if key in ("Left", "Right"):
            return self.focusNextPrevChild(key == "Right")
        if skill is None:
            return False
        if key in STEPS:
            self._put(skill, min(max(rank + STEPS[key], LOWEST_RANK), HIGHEST_RANK))
        elif key in ("Del", "Backspace"):
            self._put(skill, 0)
        elif key.isdecimal():
            self._put(skill, int(key))
        else:
            return False
        return True

    def _drop(self, skill: str, on_screen: QPoint) -> None:
        """Onto another skill swaps the two, and anywhere in the tray takes it back."""
        under = self.childAt(self.mapFromGlobal(on_screen))
        tray = self._new.parentWidget()
        if isinstance(under, SkillTile) and under.rank and under.skill:
            self._swap(skill, under.skill)
        elif isinstance(under, SkillTile):
            self._put(skill, under.rank)
        elif tray and tray.rect().contains(tray.mapFromGlobal(on_screen)):
            self._put(skill, 0)
