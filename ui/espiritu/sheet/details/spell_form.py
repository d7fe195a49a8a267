"""A spell's entry on a sheet (W-31)."""

from collections.abc import Callable

from bosque.words.text import signed
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.stunt_sentences import SPELL_KINDS, labels
from rules.espiritu.character.stunts import in_full
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.combat.spells import opposition
from ui.espiritu.forms import chip, numbers, rule_words, skill_names
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.translation import _
from ui.widgets import choice, toggle
from ui.widgets.form import Form


def spell_form(editing: Editing, form: Form) -> None:
    fighter, state = editing.fighter, editing.state
    if fighter is None or editing.index >= len(fighter.spells):
        return
    spell = fighter.spells[editing.index]

    def change(**fields: object) -> None:
        editing.change(spells=replaced(fighter.spells, editing.index, spell.but(**fields)))

    def setter(field: str) -> Callable[[object], None]:
        return lambda value: change(**{field: value})

    def oppose(by: str | int) -> None:
        is_rolled = isinstance(by, str)
        change(defence=by if is_rolled else None, difficulty=None if is_rolled else by)

    reach = state.options.house.spell_range if spell.range is None else spell.range
    ranges = numbers(range(7), reach, lambda n: _("Range {n}", n=n))
    against = opposition(state, spell) or spell.difficulty or 0
    fate_costs = numbers(range(4), spell.fate_cost, lambda n: _("{n} FP", n=n))
    mental_costs = numbers(range(6), spell.mental_cost, lambda n: _("Mental cost {n}", n=n))
    form.field("spell.name", _("Name"), spell.name, setter("name"))
    form.chips(
        [
            choice("spell.kind", labels(SPELL_KINDS), spell.kind, setter("kind")),
            choice("spell.skill", skill_names(spell.skill), spell.skill, setter("skill")),
            choice("spell.range", ranges, reach, setter("range")),
            toggle(
                "spell.area",
                _("A whole zone"),
                spell.area,
                setter("area"),
                enabled=spell.kind == "attack",
            ),
            choice("spell.track", rule_words(TRACKS), spell.track, setter("track")),
            choice(
                "spell.against", _against(spell), against, oppose, enabled=spell.kind != "block"
            ),
            choice("spell.fate_cost", fate_costs, spell.fate_cost, setter("fate_cost")),
            choice("spell.mental_cost", mental_costs, spell.mental_cost, setter("mental_cost")),
            choice("spell.school", _schools(editing, spell), spell.school, setter("school")),
            chip("spell.done", _("Done"), editing.back_to_the_sheet, "check", on=True),
        ]
    )


def _against(spell: Spell) -> dict[str | int, str]:
    """A fixed difficulty, or a skill that the target rolls."""
    difficulties, skills = (*range(6), spell.difficulty or 0), skill_names(spell.defence)
    fixed: dict[str | int, str] = {n: _("Difficulty {n}", n=signed(n)) for n in difficulties}
    return fixed | {skill: _("vs {what}", what=name) for skill, name in skills.items()}


def _schools(editing: Editing, spell: Spell) -> dict[str, str]:
    stunts = [s for s in editing.library.stunts() if any(e.what == "school" for e in s.effects)]
    if spell.school:
        stunts.append(in_full(spell.school))
    return {"": _("No school")} | {stunt.key: stunt.label for stunt in stunts}
