"""A spell's entry on a sheet (W-31)."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bosque.text import signed
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.stunts import in_full
from rules.espiritu.combat.spells import opposition
from rules.espiritu.harm.tracks import TRACKS
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import SPELL_KINDS, labels
from ui.espiritu.sheet.editing import Editing, number_choice, replaced, skill_names
from ui.espiritu.translation import _
from ui.widgets import STRETCH, Chips, Field, Item, Panel, choice, column


class SpellForm(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self._chips = editing, Chips()
        self._name = Field("spell.name", _("Name"), self._setter("name"))
        self.setLayout(
            column(Panel(column(self._name, self._chips, STRETCH, margins=(12, 0, 12, 10))))
        )

    @property
    def _spell(self) -> Spell | None:
        fighter, index = self._editing.fighter, self._editing.index
        return fighter.spells[index] if fighter and index < len(fighter.spells) else None

    def _change(self, **fields: object) -> None:
        if (fighter := self._editing.fighter) and (spell := self._spell):
            self._editing.change(
                spells=replaced(fighter.spells, self._editing.index, spell.but(**fields))
            )

    def _setter(self, field: str) -> Callable[[object], None]:
        return lambda value: self._change(**{field: value})

    def _oppose(self, by: str | int) -> None:
        self._change(
            defence=by if isinstance(by, str) else None,
            difficulty=by if isinstance(by, int) else None,
        )

    def refresh(self) -> None:
        spell, state, setter = self._spell, self._editing.state, self._setter
        if spell is None:
            self._editing.open_page("sheet")
            return
        against: dict[str | int, str] = {
            n: _("Difficulty {n}", n=signed(n)) for n in (*range(6), spell.difficulty or 0)
        }
        against |= {
            skill: _("vs {what}", what=name) for skill, name in skill_names(spell.defence).items()
        }
        stunts = (
            s for s in self._editing.library.stunts() if any(e.what == "school" for e in s.effects)
        )
        schools = {"": _("No school")} | {
            s.key: s.label for s in (*stunts, *[in_full(spell.school or "?")] * bool(spell.school))
        }
        reach = state.options.house.spell_range if spell.range is None else spell.range
        self._name.present(spell.name)
        self._chips.present(
            [
                choice("spell.kind", labels(SPELL_KINDS), spell.kind, setter("kind")),
                choice("spell.skill", skill_names(spell.skill), spell.skill, setter("skill")),
                number_choice(
                    "spell.range", lambda n: _("Range {n}", n=n), range(7), reach, setter("range")
                ),
                choice(
                    "spell.track",
                    {track: rule_word(track) for track in TRACKS},
                    spell.track,
                    setter("track"),
                ),
                choice(
                    "spell.against",
                    against,
                    opposition(state, spell) or spell.difficulty or 0,
                    self._oppose,
                    enabled=spell.kind != "block",
                ),
                number_choice(
                    "spell.fate_cost",
                    lambda n: _("{n} FP", n=n),
                    range(4),
                    spell.fate_cost,
                    setter("fate_cost"),
                ),
                number_choice(
                    "spell.mental_cost",
                    lambda n: _("Mental cost {n}", n=n),
                    range(6),
                    spell.mental_cost,
                    setter("mental_cost"),
                ),
                choice("spell.school", schools, spell.school, setter("school")),
                Item(
                    "spell.done",
                    _("Done"),
                    partial(self._editing.open_page, "sheet"),
                    "check",
                    on=True,
                    look="chip",
                ),
            ]
        )
