"""Fighters who differ only in their number and in how they have fared, such as Orc 1 and Orc 2."""

import re
from collections.abc import Iterable, Sequence

from rules.espiritu.character.sheet import Condition, Sheet

_NUMBER = re.compile(r"\s+\d+$")


def common_name(alike: Sequence[Sheet]) -> str:
    return _NUMBER.sub("", alike[0].name)


def in_kinds(sheets: Iterable[Sheet]) -> list[list[Sheet]]:
    """In the order in which each kind first comes."""
    kinds: dict[tuple[str, int, str], list[Sheet]] = {}
    lasting = Sheet.model_fields.keys() - Condition.model_fields.keys() - {"id", "name"}
    for sheet in sheets:
        key = common_name([sheet]), sheet.fate_points, sheet.model_dump_json(include=lasting)
        kinds.setdefault(key, []).append(sheet)
    return list(kinds.values())
