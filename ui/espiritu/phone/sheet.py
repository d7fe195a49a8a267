"""The tabs to read: the elf's whole sheet, and the aspects in play."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from bosque import Option, Prompt
from bosque.caching import per_object_and_language
from bosque.prompting.prompts import every_option
from bosque.words.text import signed
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.creation import aspect_themes, refresh_of
from rules.espiritu.character.pyramid import ranks_of, tiers
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.model.aspects import aspects_in, aspects_of, holder_name
from rules.espiritu.model.companions import companion_boxes
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.views.explanations import (
    about_aspect,
    about_consequence,
    about_fate_points,
    about_refresh,
    about_stress,
)
from rules.espiritu.views.growth_in_words import history_in_words
from rules.espiritu.views.healing_in_words import consequence_rows
from rules.espiritu.views.in_words import conditions
from rules.espiritu.views.sheet_rows import companion_in_words, gear_rows, spell_rows, stunt_rows
from rules.espiritu.views.token_faces import faces_in
from ui.espiritu.translation import _
from ui.web.blocks import (
    Badge,
    Block,
    Boxes,
    Explained,
    Facts,
    Gauge,
    Gauges,
    Heading,
    Phrases,
    Pyramid,
    Shortcut,
    Tab,
    Tracks,
    Words,
)

#: The page's heading has the number, however large it is.
MOST_STARS = 10
Offered = Sequence[Option[Any]]


def sheet_tab(state: State, own: Fighter, asked: Prompt[Any]) -> Tab:
    """An aspect or a skill is a button only while the prompt offers it, so this adds no move."""
    offered = [each for each in every_option(asked.options) if each.reply is not None]
    blocks: list[Block] = [
        _badge(state, own),
        *_aspects(state, own, offered),
        *_skills(own, offered),
        *_harm(state, own),
        Words(" · ".join(conditions(state, own).values()), "good"),
        Facts(_("Milestones"), [(line, "") for line in history_in_words(own)]),
    ]
    return Tab("sheet", _("Sheet"), blocks, list(_pages(own)))


def _badge(state: State, own: Fighter) -> Badge:
    refresh = refresh_of(own)
    terms: Offered = [
        Option("points", _("Fate points"), cost=str(own.fate_points), about=about_fate_points()),
        Option("refresh", _("Refresh"), cost=str(refresh), about=about_refresh()),
    ]
    return Badge(
        emblem=faces_in(state)[own.id].emblem,
        portrait=own.portrait or "",
        text=own.epithet or side_name(own.side),
        lit=own.fate_points,
        stars=min(max(refresh, own.fate_points), MOST_STARS),
        terms=terms,
    )


def _shortcut(id: str, text: str, cost: str, to: Option[Any]) -> Shortcut:
    return Shortcut(
        id, text, to.reply, cost=cost, is_chosen=to.is_chosen, closed=to.closed, tab="play"
    )


def _aspects(state: State, own: Fighter, offered: Offered) -> Iterator[Block]:
    ids = {each.name: each.id for each in aspects_of(state, own) if each.kind == "sheet"}
    tags = {each.id.partition("tags.")[2]: each for each in offered if "tags." in each.id}
    lines: list[Option[Any]] = []
    for n, (theme, name) in enumerate(zip_longest(aspect_themes(own), own.aspects, fillvalue="")):
        if tag := tags.get(ids.get(name, "")):
            lines.append(_shortcut(f"own_aspect.{n}", name, tag.cost or theme, tag))
        elif name:
            lines.append(Option(f"own_aspect.{n}", name, cost=theme))
    can_tag = any(isinstance(line, Shortcut) for line in lines)
    yield Heading(_("Aspects"), _("Tap to tag") if can_tag else "")
    yield Phrases(lines) if lines else Words(_("None is written yet."), "dim")


def _skills(own: Fighter, offered: Offered) -> Iterator[Block]:
    rolls = {each.id: each for each in offered if each.id.startswith(f"skill.{own.id}.")}

    def slot(skill: str, rank: int) -> Option[Any]:
        id, name = f"own_skill.{skill}", skill_name(skill)
        if roll := rolls.get(f"skill.{own.id}.{skill}"):
            return _shortcut(id, name, signed(rank), roll)
        return Option(id, name, cost=signed(rank))

    yield Heading(_("Skills"), _("Tap to roll") if rolls else _("Any other is +0"))
    held = tiers(ranks_of(own))
    yield Pyramid([[slot(skill, rank) for skill in slots if skill] for rank, slots in held])


def _harm(state: State, own: Fighter) -> Iterator[Block]:
    names = {"physical": _("Physical stress"), "mental": _("Mental stress")}
    yield Tracks([Boxes(names[track], boxes(own, track), about=about_stress()) for track in TRACKS])
    if rows := consequence_rows(own, state.options.house):
        yield Heading(_("Consequences"))
        yield Gauges(
            [
                Gauge(
                    label=row.title,
                    name=row.name,
                    share=row.share,
                    progress=row.progress,
                    about=f"{row.cure}\n{about_consequence(row.slot)}",
                )
                for row in rows
            ]
        )
    if own.companion:
        role = companion_in_words(own.companion).role
        yield Tracks([Boxes(own.companion.name, companion_boxes(state, own), about=role)])


def _about_the_companion(companion: Companion) -> list[tuple[str, str]]:
    told = companion_in_words(companion)
    return [
        (", ".join(filter(None, [told.name, told.kind])), told.aspect),
        (f"{told.quality} · {told.advances}", told.skills),
        (_("In play"), told.role),
    ]


def _pages(own: Fighter) -> Iterator[Option[Any]]:
    """Each opens over the sheet, with the sentences that the window and paper have."""
    pages = {
        "stunts": (_("Stunts"), [(row.name, row.sentence) for row in stunt_rows(own)]),
        "spells": (_("Spells"), [(row.name, row.sentence) for row in spell_rows(own)]),
        "gear": (_("Gear"), [(row.name, row.about) for row in gear_rows(own)]),
        "companion": (_("Companion"), _about_the_companion(own.companion) if own.companion else []),
    }
    for id, (title, rows) in pages.items():
        if rows:
            terms = [
                Option[Any](f"{id}.{n}", name, about=text) for n, (name, text) in enumerate(rows)
            ]
            yield Explained(f"own_{id}", title, terms=terms)


@per_object_and_language
def aspects(state: State) -> list[Block]:
    by_holder: dict[str, list[tuple[str, str, str]]] = {}
    for aspect in sorted(
        aspects_in(state).values(), key=lambda each: (each.kind == "sheet", not each.free_for)
    ):
        sides = ", ".join(map(side_name, aspect.free_for))
        free = _("Free for {side}", side=sides) if sides else ""
        by_holder.setdefault(holder_name(state, aspect), []).append(
            (aspect.name, free, about_aspect(aspect))
        )
    if not by_holder:
        return [Words(_("There is no aspect in play."), "dim")]
    return [Facts(holder, rows) for holder, rows in by_holder.items()]
