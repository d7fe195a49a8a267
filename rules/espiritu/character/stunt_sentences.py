"""Stunts and spells in words."""

from functools import cache

from bosque.model import Json
from bosque.words.text import signed
from rules.espiritu.character.rule_names import rule_word, severity_name
from rules.espiritu.character.schools import is_called, ready_spells, spell_label, spells_of_school
from rules.espiritu.character.sheet import Spell
from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.stunts import ANY_DEFENCE, ANY_ROLL, Effect, Kind, Stunt, stock_stunts
from rules.espiritu.content.stock import untranslated
from rules.espiritu.translation import N_, _

#: Each kind of effect: its name in a list, and its sentence.
KINDS: dict[Kind, tuple[str, str]] = {
    "bonus": (N_("Bonus"), N_("{n} to {skill}, {when}")),
    "substitute": (N_("Substitute a skill"), N_("{use} in place of {skill}")),
    "set-rank": (N_("Set a rank"), N_("{skill} is at least {n}")),
    "range": (N_("Range"), N_("{n} to the range of {skill}")),
    "initiative": (N_("Initiative"), N_("{n} to the turn order, and wins ties")),
    "act-first": (N_("Act first"), N_("Acts next, if yet to act this round")),
    "ignore": (N_("Ignore"), N_("Ignores {what}")),
    "extra-stress": (N_("Extra stress"), N_("{n} stress on a hit, {when}")),
    "counter": (
        N_("Counter"),
        N_("Trades a critical won defending with Melee for a hit of {size}"),
    ),
    "extra-box": (N_("Extra box"), N_("One more box ({track})")),
    "extra-consequence": (
        N_("Extra consequence"),
        N_("One more consequence ({severity}, {track})"),
    ),
    "clear-box": (N_("Clear a box"), N_("Clears any one box ({track})")),
    "roll-down": (N_("Roll down"), N_("A hit on a marked box rolls down ({track})")),
    "unlock": (N_("Unlock"), N_("Allows {what}")),
    "note": (N_("Note only"), N_("For the GM to weigh")),
}
WHENS = {
    "": N_("always"),
    "attacking": N_("attacking"),
    "defending": N_("defending"),
    "running": N_("running"),
    "healing": N_("healing"),
    "total_defence": N_("in total defence"),
    "ambushed": N_("when ambushed"),
    "pushed": N_("when pushed"),
    "tagging_a_foe": N_("tagging a foe's aspect"),
    "against_a_group": N_("defending against a group"),
    "melee_on_minions": N_("in melee with two minions or more"),
    "object": N_("against an object"),
    "fear": N_("resisting fear"),
    "aiming": N_("taking aim"),
    "acrobatics": N_("in acrobatics and falls"),
    "fellowship": N_("asking their fellowship"),
    "asking_the_forest": N_("asking the forest"),
    "crafting": N_("working on a magic item"),
    "recalling": N_("recalling old lore"),
}
IGNORED = {
    "defender_critical": N_("the defender's critical"),
    "surprise": N_("surprise"),
    "height": N_("up to {n} of a barrier of height"),
    "group_bonus": N_("the attackers' group bonus"),
    "riding": N_("the −1 for riding while acting"),
    "step": N_("the −1 for a step"),
    "cover": N_("cover"),
    "bad_light": N_("poor light"),
}
UNLOCKED = {
    "heal": N_("healing others"),
    "better_first_aid": N_("first aid up to the full shifts"),
    "interrupt": N_("blocking a hit with a held action"),
    "school": N_("this school's spells"),
    "companion": N_("a companion"),
}
LIMITS = {"none": N_("No limit"), "scene": N_("Once a scene"), "foe": N_("Once a foe each scene")}
SPELL_KINDS = {"attack": N_("An attack"), "block": N_("A block"), "manoeuvre": N_("A manoeuvre")}


def labels(words: dict[str, str], **values: object) -> dict[str, str]:
    return {key: _(text, **values) for key, text in words.items()}


def kind_names() -> dict[Kind, str]:
    return {kind: _(name) for kind, (name, _sentence) in KINDS.items()}


def rolled_name(skill: str) -> str:
    names = {ANY_DEFENCE: _("any defence"), ANY_ROLL: _("any roll")}
    return names.get(skill) or skill_name(skill)


def effect_in_words(effect: Effect) -> str:
    when = WHENS.get(effect.when)
    what = (IGNORED if effect.kind == "ignore" else UNLOCKED).get(effect.what)
    return _(
        KINDS[effect.kind][1],
        n=signed(effect.n),
        size=effect.n or _("the defence's shifts"),
        skill=rolled_name(effect.skill or ""),
        use=skill_name(effect.use or ""),
        when=_(when) if when else effect.when,
        what=_(what, n=effect.n) if what else effect.what,
        track=rule_word(effect.track).lower(),
        severity=severity_name(effect.severity).lower(),
    )


@cache
def _entries(content: str, key: str) -> dict[str, Json]:
    return {entry[key]: entry for entry in untranslated(content)}


def _stock_sentence(stunt: Stunt) -> str:
    entry = _entries("stunts", "id")[stunt.id]
    if spells := spells_of_school(stunt.id):
        *first, last = (_("“{line}”", line=spell_label(spell.name)) for spell in spells)
        skill = skill_name(spells[0].skill)
        sentence = _(
            "With {skill} you cast {spells} and {last}.",
            skill=skill,
            spells=", ".join(first),
            last=last,
        )
    else:
        sentence = _(entry["text"])
    return _("{sentence} (House rule.)", sentence=sentence) if entry.get("house") else sentence


def stunt_in_words(stunt: Stunt) -> str:
    """A stock stunt has a sentence of its own. Any other is put together from its effects."""
    if stunt == stock_stunts().get(stunt.id):
        return _stock_sentence(stunt)
    effects = [each for each in stunt.effects if not (each.kind == "note" and stunt.note)]
    terms = [
        _("{n} FP", n=stunt.cost) if stunt.cost else "",
        _(LIMITS[stunt.limit]) if stunt.limit != "none" else "",
    ]
    return ". ".join(filter(None, [*map(effect_in_words, effects), *terms, stunt.note]))


def spell_in_words(spell: Spell) -> str:
    parts = [
        f"{_(SPELL_KINDS[spell.kind])}: {skill_name(spell.skill)}",
        rule_word(spell.track).lower() if spell.kind == "attack" else "",
        _("a whole zone") if spell.area and spell.kind == "attack" else "",
        _("range {n}", n=spell.range) if spell.range is not None else "",
    ]
    costs = [
        _("{n} FP", n=spell.fate_cost) if spell.fate_cost else "",
        _("a mental hit of {n}", n=spell.mental_cost) if spell.mental_cost else "",
    ]
    figures = ", ".join(filter(None, parts))
    if cost := ", ".join(filter(None, costs)):
        figures += ". " + _("It costs you {cost}", cost=cost)
    for name, ready in ready_spells().items():
        if spell == ready.but(name=spell.name) and is_called(ready, spell.name):
            return f"{_(_entries('spells', 'name')[name]['text'])} {figures}."
    return figures
