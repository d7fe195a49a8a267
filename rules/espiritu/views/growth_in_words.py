"""A sheet's history, in words."""

from bosque.words.text import signed
from rules.espiritu.character.sheet import Growth, Sheet
from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.stunts import in_full
from rules.espiritu.translation import _


def growth_in_words(growth: Growth) -> str:
    old, new = growth.old, growth.new
    if growth.kind == "skill":
        return _("{skill} rises to {rank}", skill=skill_name(new), rank=signed(growth.rank))
    if growth.kind == "swap":
        return _("{new} rises above {old}", new=skill_name(new), old=skill_name(old))
    if growth.kind != "aspect":
        old, new = (in_full(key).label if key else "" for key in (old, new))
    return _("“{new}” in place of “{old}”", new=new, old=old) if old else f"“{new}”"


def history_in_words(sheet: Sheet) -> list[str]:
    return [growth_in_words(each) + f" ({each.where})" * bool(each.where) for each in sheet.growth]
