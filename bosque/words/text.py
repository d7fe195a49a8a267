"""Reading words as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable
from fractions import Fraction

from bosque.errors import LONGEST_QUOTED
from bosque.words.language import _


def fold(text: str) -> str:
    """The text without case, accents or punctuation: "Erudición " becomes "erudicion"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\W_]+", "-", bare).strip("-")


def fit_for_xml(text: str) -> str:
    """With a space for each character that XML forbids, even as an escape."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)


def tidied(text: str) -> str:
    """With each accent on its letter, as a Mac may not write it, and no terminal's colours."""
    return fit_for_xml(unicodedata.normalize("NFC", re.sub(r"\x1b\[[\d;]*m", "", text)))


def fresh_id(name: str, taken: Container[str], fallback: str = "x") -> str:
    """An id made from a name, numbered only if it has to be."""
    stem = fold(name)[:40] or fallback
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    folded = {fold(name): name for name in known}
    matches = difflib.get_close_matches(fold(word[:LONGEST_QUOTED]), folded, n=1, cutoff=likeness)
    return folded[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to add to an error, with its leading space, or nothing."""
    match = closest(word, known)
    return " " + _("Did you mean “{word}”?", word=match) if match else ""


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def ascii_signs(text: str) -> str:
    """Word processors turn a typed hyphen into one of several dashes."""
    return re.sub("[\u2212\u2010-\u2014]", "-", text)


def percent(chance: Fraction | float) -> str:
    """Only a certain result shows as 0 or 100 per cent."""
    whole = round(chance * 100)
    return f"{'<1' if chance and not whole else '>99' if whole == 100 and chance < 1 else whole} %"


def matches(query: str, *texts: str) -> bool:
    """Every word of the query, in any case and with or without accents."""
    haystack = fold(" ".join(texts))
    return all(word in haystack for word in fold(query).split("-"))
