"""Any game's view in words, for a game that has none of its own."""

from collections.abc import Iterator, Mapping

from bosque.words.language import _


def label(key: object) -> str:
    words = str(key).replace("_", " ")
    return words[:1].upper() + words[1:]


def in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{label(key)}: {in_words(each)}" for key, each in value.items())
    if isinstance(value, list):
        return " · ".join(map(in_words, value))
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return "–" if value is None else str(value)


def in_lines(view: Mapping[str, object]) -> Iterator[str]:
    return (f"{label(key)}: {in_words(value)}" for key, value in view.items())
