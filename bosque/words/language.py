"""The reader's language, and the gettext catalogue that each package keeps beside its code."""

import gettext
import io
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

from babel.messages import mofile, pofile

LANGUAGES = {"es": "Español", "en": "English"}
SOURCE_LANGUAGE = "en"

#: Each thread and each task has a language of its own.
_chosen: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    """The first language of the environment, or English if Bosque doesn't speak it."""
    names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows spells its locales out, as in "Spanish_Spain".
    return (
        "es"
        if name.lower().startswith(("es_", "es-", "es.", "es:", "spanish")) or name == "es"
        else "en"
    )


def chosen_language() -> str | None:
    return _chosen.get()


def current_language() -> str:
    return _chosen.get() or system_language()


def set_language(code: str | None) -> None:
    """Speak this language from now on. None follows the system."""
    if code is not None and code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}")
    _chosen.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _chosen.set(code)
    try:
        yield
    finally:
        _chosen.reset(before)


@cache
def _translations(package: str, language: str) -> gettext.NullTranslations:
    """Compiled as it is read, so that a checkout needs no build step."""
    catalogue, compiled = files(package) / "locale" / f"{language}.po", io.BytesIO()
    if language == SOURCE_LANGUAGE or not catalogue.is_file():
        return gettext.NullTranslations()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(catalogue.read_bytes())))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


class Catalogue:
    """The messages of one package, read from its `locale/<language>.po`."""

    def __init__(self, package: str) -> None:
        self.package = package

    def gettext(self, message: str, /, **values: object) -> str:
        """Translate, then fill in `{names}`. The values are never read as templates."""
        text = self.in_language(message, current_language())
        return text.format(**values) if values else text

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        text = _translations(self.package, current_language()).ngettext(one, many, n)
        return text.format(n=n, **values)

    def in_language(self, message: str, language: str) -> str:
        return _translations(self.package, language).gettext(message) if message else ""

    def spellings(self, message: str) -> list[str]:
        """The message in every language, for reading what people type."""
        return [self.in_language(message, language) for language in LANGUAGES]


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is translated later."""
    return message


_catalogue = Catalogue("bosque")
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
