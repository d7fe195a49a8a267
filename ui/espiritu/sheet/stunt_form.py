"""Making a stunt, or a magic item, out of the effects of W-13."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from rules.espiritu.character.stunts import ANY_DEFENCE, FIELDS, Effect, Kind, Stunt, in_full
from rules.espiritu.harm.tracks import SEVERITIES, TRACKS
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import (
    IGNORED,
    LIMITS,
    UNLOCKED,
    WHENS,
    kind_names,
    labels,
    rolled_name,
    stunt_in_words,
)
from ui import theme
from ui.espiritu.sheet.editing import Editing, number_choice, replaced, skill_names
from ui.espiritu.translation import _
from ui.widgets import STRETCH, Chips, Field, Item, Panel, Text, TextBox, choice, column, scrolling
from ui.widgets.layout import caption


def blank_effect(kind: Kind) -> Effect:
    usual = {
        "skill": "combate",
        "use": "atletismo",
        "n": 1,
        "what": "surprise" if kind == "ignore" else "heal",
    }
    return Effect.model_validate(
        {"kind": kind} | {key: usual[key] for key in FIELDS[kind] if key in usual}
    )


class _EffectCard(Panel):
    def __init__(self, index: int, put: Callable[..., object]) -> None:
        self._id, self._put, self._effect = f"effect.{index}", put, blank_effect("note")
        self._chips = Chips()
        self._when = Field(
            f"{self._id}.own_when", _("Or when you say: “horn blown”"), self._setter("when")
        )
        super().__init__(column(self._chips, self._when, gap=4, margins=6), theme.GROUND, 8)

    def _setter(self, field: str) -> Callable[[object], object]:
        return lambda value: self._put(self._effect.but(**{field: value}))

    def _control(self, field: str) -> Item:
        effect, id = self._effect, f"{self._id}.{field}"
        if field == "n":
            return number_choice(id, str, range(-2, 9), effect.n, self._setter("n"), sign=True)
        any_defence = {ANY_DEFENCE: rolled_name(ANY_DEFENCE)} if effect.kind == "bonus" else {}
        options: dict[str, dict[str, str]] = {
            "skill": skill_names(effect.skill) | any_defence,
            "use": skill_names(effect.use),
            "when": {effect.when: _("when you say")} | labels(WHENS),
            "what": {effect.what: effect.what}
            | labels(IGNORED if effect.kind == "ignore" else UNLOCKED, n=effect.n),
            "track": {track: rule_word(track) for track in TRACKS},
            "severity": {severity: rule_word(severity) for severity in SEVERITIES},
        }
        return choice(id, options[field], getattr(effect, field), self._setter(field))

    def present(self, effect: Effect) -> None:
        self._effect = effect
        fields = [
            f
            for f in FIELDS[effect.kind]
            if (effect.kind, f) != ("ignore", "n") or effect.what == "height"
        ]
        self._chips.present(
            [
                choice(
                    f"{self._id}.kind",
                    kind_names(),
                    effect.kind,
                    lambda kind: self._put(blank_effect(kind)),
                    colour=theme.ACCENT,
                ),
                *map(self._control, fields),
                Item(f"{self._id}.remove", "", self._put, "close", tip=_("Remove"), look="chip"),
            ]
        )
        self._when.setVisible("when" in fields)
        self._when.present("" if effect.when in WHENS else effect.when)


class StuntForm(QWidget):
    """Changing a stock stunt makes it this fighter's own."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self._cards, self._effects = editing, list[_EffectCard](), column()
        self._name = Field("stunt.name", _("Name"), lambda text: self._change(name=text))
        self._summary = Text(colour=theme.DIM, face=theme.font(12), wrap=True)
        self._note = TextBox("stunt.note", _("Notes"), lambda text: self._change(note=text), 2)
        self._terms, self._commands = Chips(), Chips()
        parts = (
            self._name,
            self._summary,
            self._terms,
            caption(_("Effects")),
            self._effects,
            self._note,
            self._commands,
        )
        self.setLayout(column(scrolling(Panel(column(*parts, STRETCH, margins=(12, 0, 12, 10))))))

    @property
    def _stunt(self) -> Stunt | None:
        fighter, index = self._editing.fighter, self._editing.index
        return in_full(fighter.stunts[index]) if fighter and index < len(fighter.stunts) else None

    def _change(self, **fields: object) -> None:
        if (fighter := self._editing.fighter) and (stunt := self._stunt):
            own = stunt.but(id="", name=stunt.label).but(**fields)
            self._editing.change(stunts=replaced(fighter.stunts, self._editing.index, own))

    def _put_effect(self, index: int, *effect: Effect) -> None:
        if stunt := self._stunt:
            self._change(effects=replaced(stunt.effects, index, *effect))

    def refresh(self) -> None:
        stunt, editing = self._stunt, self._editing
        if stunt is None:
            editing.open_page("sheet")
            return
        self._name.present(stunt.label)
        self._summary.say(stunt_in_words(stunt))
        self._note.present(stunt.note)
        for index in range(len(self._cards), len(stunt.effects)):
            self._cards.append(_EffectCard(index, partial(self._put_effect, index)))
            self._effects.addWidget(self._cards[-1])
        for index, card in enumerate(self._cards):
            card.setVisible(index < len(stunt.effects))
            card.present(
                stunt.effects[index] if index < len(stunt.effects) else blank_effect("note")
            )
        self._terms.present(self._term_items(stunt))
        add = partial(self._put_effect, len(stunt.effects), blank_effect("bonus"))
        self._commands.present(
            [
                Item("add_effect", _("Effect"), add, "plus", look="chip"),
                Item(
                    "stunt.keep",
                    _("To the library"),
                    partial(editing.library.keep, "stunts", stunt.but(id="", name=stunt.label)),
                    "bookshelf",
                    look="chip",
                ),
                Item(
                    "stunt.done",
                    _("Done"),
                    partial(editing.open_page, "sheet"),
                    "check",
                    on=True,
                    look="chip",
                ),
            ]
        )

    def _term_items(self, stunt: Stunt) -> list[Item]:
        known = sorted(
            [*self._editing.library.stunts(), *map(in_full, stunt.needs)], key=lambda s: s.label
        )
        needs = {"": _("Needs nothing")} | {s.key: _("Needs {stunt}", stunt=s.label) for s in known}
        makers: dict[int | None, str] = {None: _("Not a magic item")}
        makers |= {n: _("Item: maker's Enchanting {n}", n=n) for n in range(1, 9)}
        return [
            number_choice(
                "stunt.cost",
                lambda n: _("{n} FP", n=n),
                range(4),
                stunt.cost,
                lambda n: self._change(cost=n),
            ),
            choice(
                "stunt.limit", labels(LIMITS), stunt.limit, lambda limit: self._change(limit=limit)
            ),
            choice(
                "stunt.needs",
                needs,
                in_full(stunt.needs[0]).key if stunt.needs else "",
                lambda key: self._change(needs=(key,) if key else ()),
            ),
            choice("stunt.maker", makers, stunt.maker_rank, lambda n: self._change(maker_rank=n)),
        ]
