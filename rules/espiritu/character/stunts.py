"""Stunts are data (W-13): prerequisites, a cost, a limit, and effects of a few fixed kinds."""

from functools import cache, lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from bosque import Model
from bosque.audience import Public
from bosque.model import AS_TYPED, Json, Label, Name, Prose
from bosque.words.text import closest, fold
from rules.espiritu.character.skills import TYPO_LIKENESS, Rank, Skill
from rules.espiritu.character.tracks import Severity, Track
from rules.espiritu.content.stock import untranslated
from rules.espiritu.translation import _, catalogue

Kind = Literal[
    "bonus",
    "substitute",
    "set-rank",
    "range",
    "initiative",
    "act-first",
    "ignore",
    "extra-stress",
    "counter",
    "extra-box",
    "extra-consequence",
    "clear-box",
    "roll-down",
    "unlock",
    "note",
]
#: The fields that each kind of effect reads.
FIELDS: dict[Kind, tuple[str, ...]] = {
    "bonus": ("skill", "n", "when"),
    "substitute": ("use", "skill"),
    "set-rank": ("skill", "n"),
    "range": ("skill", "n"),
    "initiative": ("n",),
    "act-first": (),
    "ignore": ("what", "n"),
    "extra-stress": ("n", "when"),
    "counter": ("n",),
    "extra-box": ("track",),
    "extra-consequence": ("track", "severity"),
    "clear-box": ("track",),
    "roll-down": ("track",),
    "unlock": ("what",),
    "note": (),
}
#: In place of a skill: every defence roll.
ANY_DEFENCE = "defence"
#: In place of a skill: every roll.
ANY_ROLL = "any"
IGNORABLE = (
    "defender_critical",
    "surprise",
    "height",
    "group_bonus",
    "riding",
    "step",
    "cover",
    "bad_light",
)


class Effect(Model):
    kind: Public[Kind]
    skill: Public[Skill | None] = None
    #: For `substitute`: what is rolled in place of `skill`.
    use: Public[Skill | None] = None
    #: A `counter` of 0 deals the defence's own shifts.
    n: Public[Rank] = 0
    #: A key of `attempts.CONDITIONS`, or any words, which leave it to the GM. Empty is always.
    when: Public[Label] = ""
    what: Public[Label] = ""
    track: Public[Track] = "physical"
    severity: Public[Severity] = "moderate"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for field in {"skill", "use", "what"}.intersection(FIELDS[self.kind]):
            if not getattr(self, field):
                raise ValueError(
                    _("A “{kind}” effect needs “{field}”.", kind=self.kind, field=field)
                )
        if self.kind == "ignore" and self.what not in IGNORABLE:
            raise ValueError(_("A stunt can ignore one of: {list}.", list=", ".join(IGNORABLE)))
        return self


class Stunt(Model):
    name: Public[Name]
    #: Stock stunts have one. The GM's own go by their name.
    id: Public[Label] = ""
    #: Any one of these stunts comes first.
    needs: Public[tuple[Name, ...]] = ()
    cost: Public[Annotated[int, Field(ge=0, le=9), AS_TYPED]] = 0
    limit: Public[Literal["none", "scene", "foe"]] = "none"
    effects: Public[Annotated[tuple[Effect, ...], Field(max_length=20)]] = ()
    note: Public[Prose] = ""
    #: W-29: for a magic item, its maker's Encantamientos.
    maker_rank: Public[Rank | None] = None

    @property
    def key(self) -> str:
        return self.id or fold(self.name) or self.name

    @property
    def label(self) -> str:
        return _(self.name) if self.id in stock_stunts() else self.name


def without_its_words(entry: Json) -> Json:
    """A stock stunt or spell has a sentence, and may be marked as a house version."""
    return {key: value for key, value in entry.items() if key not in ("text", "house")}


@cache
def stock_stunts() -> dict[str, Stunt]:
    """W-14, W-15, W-30 and W-42."""
    entries = untranslated("stunts")
    return {each["id"]: Stunt.model_validate(without_its_words(each)) for each in entries}


@cache
def _spellings() -> dict[str, str]:
    names = {"erudito": "sabio"}
    for key, stunt in stock_stunts().items():
        names |= {
            fold(word).replace("-", ""): key for word in (key, *catalogue.spellings(stunt.name))
        }
    return names


def stock_id(typed: str) -> str | None:
    return typed if typed in stock_stunts() else _spellings().get(fold(typed).replace("-", ""))


def _stunt_id(typed: str) -> str:
    if known := stock_id(typed):
        return known
    if meant := closest(fold(typed).replace("-", ""), _spellings(), TYPO_LIKENESS):
        name = stock_stunts()[_spellings()[meant]].label
        raise ValueError(_("“{typed}” looks like a misspelling of {name}.", typed=typed, name=name))
    return typed


#: On a sheet: a stock stunt's id, a name that is only a note, or the GM's own stunt in full.
SheetStunt = Annotated[
    Annotated[Name, AfterValidator(_stunt_id), Tag("name")] | Annotated[Stunt, Tag("own")],
    Discriminator(lambda given: "name" if isinstance(given, str) else "own"),
]


def in_full(stunt: str | Stunt) -> Stunt:
    return stunt if isinstance(stunt, Stunt) else stock_stunts().get(stunt) or Stunt(name=stunt)


@lru_cache(maxsize=2048)
def effects_by_kind(stunts: tuple[str | Stunt, ...]) -> dict[Kind, list[tuple[Stunt, Effect]]]:
    found: dict[Kind, list[tuple[Stunt, Effect]]] = {}
    for stunt in map(in_full, stunts):
        for effect in stunt.effects:
            found.setdefault(effect.kind, []).append((stunt, effect))
    return found
