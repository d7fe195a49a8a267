"""Casting a spell (W-31). It is no action of its own, but an attack, a block or a manoeuvre."""

from typing import ClassVar

from bosque import Option
from rules.espiritu.character.schools import known_spells, spell_label
from rules.espiritu.character.stunt_sentences import spell_in_words
from rules.espiritu.combat.spells import find_spell, opposition, reach_of
from rules.espiritu.combat.targets import foes_of, step_into_reach
from rules.espiritu.drafts.draft import Begin, Draft, FightOption, OnATurn, Reply, Situation
from rules.espiritu.drafts.options import following
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.block import Guard
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.manoeuvre_choices import manoeuvre_on
from rules.espiritu.moves.ground.area_spell import AreaSpell
from rules.espiritu.translation import _


class Cast(OnATurn):
    place_in_the_bar: ClassVar[int] = 90

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        if not known_spells(actor):
            return None
        is_casting = bool(situation.action and situation.action.spell_cast)
        return Option("spell", _("Spell"), Begin(cls), is_chosen=is_casting)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        names = [spell.name for spell in known_spells(actor)]
        now = situation.action.spell_cast if situation.action else None
        return _cast(situation, actor, asked.spell or following(names, now))


def spell_choice(caster: Fighter, now: str) -> FightOption:
    spells = (
        Option[Reply](
            f"cast.{n}",
            spell_label(spell.name),
            Begin(Cast, spell=spell.name),
            about=spell_in_words(spell),
        )
        for n, spell in enumerate(known_spells(caster))
    )
    return Option("which_spell", spell_label(now), options=tuple(spells))


def _cast(situation: Situation, actor: Fighter, name: str) -> Draft:
    state, spell = situation.state, find_spell(actor, name)
    if spell.kind == "block":
        allies = (f for f in state.standing if f.side == actor.side and f is not actor)
        return Draft(Guard(spell=name, skill=spell.skill, protect=next(allies, actor).id))
    foe, reach = next(iter(foes_of(state, actor)), None), reach_of(state, actor, spell)
    if spell.kind == "manoeuvre" and reach == 0 and opposition(state, spell) is None:
        foe = None  # It works on the place where it is cast.
    step = step_into_reach(state, actor, foe, reach) if foe else None
    if spell.kind == "manoeuvre":
        manoeuvre = Manoeuvre(spell=name, skill=spell.skill, aspect=spell_label(name), step=step)
        return Draft(manoeuvre.but(**manoeuvre_on(state, actor, foe, name)))
    if spell.area and (zone := foe.zone if foe else actor.zone):
        return Draft(AreaSpell(spell=name, zone=zone, step=step))
    if foe is None:
        return Draft(note=_("There is no foe to attack."))
    return Draft(Attack(spell=name, skill=spell.skill, target=foe.id, step=step))
