"""Making a stunt, or a magic item, out of the effects of W-13."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bosque.words.text import signed
from rules.espiritu.character.stunt_sentences import (
    IGNORED,
    LIMITS,
    UNLOCKED,
    WHENS,
    kind_names,
    labels,
    rolled_name,
    stunt_in_words,
)
from rules.espiritu.character.stunts import (
    ANY_DEFENCE,
    ANY_ROLL,
    FIELDS,
    Effect,
    Kind,
    Stunt,
    in_full,
)
from rules.espiritu.character.tracks import SEVERITIES, TRACKS
from ui import theme
from ui.espiritu.forms import chip, numbers, rule_words, skill_names
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.translation import _
from ui.widgets import Item, choice, column
from ui.widgets.form import Form


def stunt_form(editing: Editing, form: Form) -> None:
    """Changing a stock stunt makes it this fighter's own."""
    fighter = editing.fighter
    if fighter is None or editing.index >= len(fighter.stunts):
        return
    stunt = in_full(fighter.stunts[editing.index])
    own = stunt.but(id="", name=stunt.label)

    def change(**fields: object) -> None:
        editing.change(stunts=replaced(fighter.stunts, editing.index, own.but(**fields)))

    def put_effect(index: int, *effect: Effect) -> None:
        change(effects=replaced(stunt.effects, index, *effect))

    form.field("stunt.name", _("Name"), stunt.label, lambda text: change(name=text))
    form.prose(stunt_in_words(stunt))
    form.chips(_terms(stunt, editing.library.stunts(), change))
    form.caption(_("Effects"))
    for index, effect in enumerate(stunt.effects):
        card = form.place("effect", lambda: Form(column(gap=4, margins=6), theme.GROUND, 8))
        with card.redrawn():
            _effect_card(card, f"effect.{index}", effect, partial(put_effect, index))
    form.lines("stunt.note", _("Notes"), stunt.note, lambda text: change(note=text), 2)
    add = partial(put_effect, len(stunt.effects), _blank_effect("bonus"))
    keep = partial(editing.library.keep, "stunts", own)
    form.chips(
        [
            chip("add_effect", _("Effect"), add, "plus"),
            chip("stunt.keep", _("To the library"), keep, "bookshelf"),
            chip("stunt.done", _("Done"), editing.back_to_the_sheet, "check", on=True),
        ]
    )


def _terms(stunt: Stunt, library: list[Stunt], change: Callable[..., object]) -> list[Item]:
    costs = numbers(range(4), stunt.cost, lambda n: _("{n} FP", n=n))
    known = sorted([*library, *map(in_full, stunt.needs)], key=lambda s: s.label)
    needs = {"": _("Needs nothing")} | {s.key: _("Needs {stunt}", stunt=s.label) for s in known}
    needed = in_full(stunt.needs[0]).key if stunt.needs else ""
    makers: dict[int | None, str] = {None: _("Not a magic item")}
    makers |= {n: _("Item: maker's Enchanting {n}", n=n) for n in range(1, 9)}
    return [
        choice("stunt.cost", costs, stunt.cost, lambda n: change(cost=n)),
        choice("stunt.limit", labels(LIMITS), stunt.limit, lambda limit: change(limit=limit)),
        choice("stunt.needs", needs, needed, lambda key: change(needs=(key,) if key else ())),
        choice("stunt.maker", makers, stunt.maker_rank, lambda n: change(maker_rank=n)),
    ]


def _blank_effect(kind: Kind) -> Effect:
    what = "surprise" if kind == "ignore" else "heal"
    usual = {"skill": "combate", "use": "atletismo", "n": 1, "what": what}
    fields = {key: usual[key] for key in FIELDS[kind] if key in usual}
    return Effect.model_validate({"kind": kind} | fields)


def _effect_card(card: Form, id: str, effect: Effect, put: Callable[..., object]) -> None:
    """`put` is given the changed effect, or nothing to remove it."""

    def setter(field: str) -> Callable[[object], object]:
        return lambda value: put(effect.but(**{field: value}))

    def set_kind(kind: Kind) -> None:
        put(_blank_effect(kind))

    has_no_number = effect.kind == "ignore" and effect.what != "height"
    fields = [field for field in FIELDS[effect.kind] if not (field == "n" and has_no_number)]
    options = _options(effect)
    card.chips(
        [
            choice(f"{id}.kind", kind_names(), effect.kind, set_kind, colour=theme.ACCENT),
            *(choice(f"{id}.{f}", options[f], getattr(effect, f), setter(f)) for f in fields),
            chip(f"{id}.remove", "", put, "close", tip=_("Remove")),
        ]
    )
    if "when" in fields:
        own_when = "" if effect.when in WHENS else effect.when
        card.field(f"{id}.own_when", _("Or when you say: “horn blown”"), own_when, setter("when"))


def _options(effect: Effect) -> dict[str, dict[Any, str]]:
    """For each of an effect's fields."""
    several = (ANY_DEFENCE, ANY_ROLL) if effect.kind == "bonus" else ()
    whats = labels(IGNORED if effect.kind == "ignore" else UNLOCKED, n=effect.n)
    return {
        "n": numbers(range(-2, 9), effect.n, signed),
        "skill": skill_names(effect.skill) | {key: rolled_name(key) for key in several},
        "use": skill_names(effect.use),
        "when": {effect.when: _("when you say")} | labels(WHENS),
        "what": {effect.what: effect.what} | whats,
        "track": rule_words(TRACKS),
        "severity": rule_words(SEVERITIES),
    }
