"""Casting (W-31). A spell is an ordinary attack, block or manoeuvre, with a range and a cost."""

from bosque import RuleError
from bosque.words.text import suggestion
from rules.espiritu.character.boxes import box_for, with_box
from rules.espiritu.character.schools import is_called, known_spells, ready_spells, spell_label
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.stunts import in_full
from rules.espiritu.combat.bow import range_between, stunt_reach
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling.costs import pay
from rules.espiritu.translation import _, ngettext


def find_spell(caster: Fighter, name: str) -> Spell:
    spells = known_spells(caster)
    spell = next((each for each in spells if is_called(each, name)), None)
    if spell is None:
        unknown = _("{name} has no spell “{spell}”.", name=caster.name, spell=name)
        raise RuleError(unknown + suggestion(name, (spell_label(s.name) for s in spells)))
    return spell


def reach_of(state: State, caster: Fighter, spell: Spell) -> int:
    own = state.options.house.spell_range if spell.range is None else spell.range
    return own + stunt_reach(caster, spell.skill)


def opposition(state: State, spell: Spell) -> str | None:
    """The skill that resists it, or None for its fixed difficulty."""
    house = state.options.house
    usual = house.mental_spell_defence if spell.track == "mental" else house.spell_defence
    return spell.defence or (usual if spell.difficulty is None else None)


def has_school(caster: Fighter, spell: Spell) -> bool:
    """W-30."""
    return not spell.school or spell.school in {in_full(stunt).key for stunt in caster.stunts}


def origin_of(spell: Spell) -> str:
    """For an event that names it: a ready spell is told in the reader's language."""
    return "stock" if spell.name in ready_spells() else ""


def cast(play: Play, caster: Fighter, name: str, kind: str, zone: str | None) -> Spell:
    """Check the spell and pay for it, which comes before the roll."""
    spell = find_spell(caster, name)
    label = spell_label(spell.name)
    if spell.kind != kind:
        raise RuleError(_("“{spell}” is another kind of action.", spell=label))
    if not has_school(caster, spell):
        school = in_full(spell.school).label
        play.refuse(_("{name} lacks the stunt {stunt}.", name=caster.name, stunt=school))
    far, reach = (
        range_between(play.state, caster.zone, zone or caster.zone),
        reach_of(play.state, caster, spell),
    )
    if far is None or far > reach:
        play.refuse(
            ngettext(
                "“{spell}” reaches {n} zone, in sight.",
                "“{spell}” reaches {n} zones, in sight.",
                reach,
                spell=label,
            )
        )
    pay(play, caster, spell.fate_cost, label)
    play.say("casts", caster, name=spell.name, what=origin_of(spell), value=spell.fate_cost)
    if spell.mental_cost:
        box = box_for(caster, "mental", spell.mental_cost)
        if box is None:
            play.refuse(
                _("Casting “{spell}” would take {name} out.", spell=label, name=caster.name)
            )
        else:
            play.change(caster, stress=with_box(caster, "mental", box, marked=True))
            play.say("marks_mental_box", caster, value=box)
    return spell
