"""Stunts under the skills that they belong to."""

from collections.abc import Iterable

from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.stunts import ANY_DEFENCE, ANY_ROLL, Stunt, stock_stunts
from rules.espiritu.translation import _

#: The first stunt of each line whose effects don't name its skill. The rest follow from them.
ROOTS = {
    "alerta": ("anticipacion", "sentir-el-peligro"),
    "atletismo": ("gran-salto", "jinete-agil"),
    "cabalgar": ("manos-libres",),
    "erudicion": ("sanador",),
    "musica": ("artista",),
    "resistencia": ("aguante", "piel-dura"),
    "voluntad": ("entereza",),
}


def skill_of(stunt: Stunt) -> str | None:
    listed = (skill for skill, roots in ROOTS.items() if stunt.id in roots)
    named = (e.skill for e in stunt.effects if e.skill not in (None, ANY_DEFENCE, ANY_ROLL))
    inherited = (skill_of(stock_stunts()[need]) for need in stunt.needs if need in stock_stunts())
    return next(listed, None) or next(named, None) or next(inherited, None)


def by_skill(stunts: Iterable[Stunt]) -> dict[str, list[Stunt]]:
    """By the skills' names, and last those of no skill."""
    groups: dict[str, list[Stunt]] = {}
    for stunt in stunts:
        groups.setdefault(skill_name(skill_of(stunt) or ""), []).append(stunt)
    ordered = sorted(groups, key=lambda name: (not name, name))
    return {name or _("Others"): groups[name] for name in ordered}
