"""The reader's language, and the gettext catalogue that each package keeps beside its code."""

import gettext
import hashlib
import io
import locale
import os
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

LANGUAGES = {"es": "Español", "en": "English"}
SOURCE_LANGUAGE = "en"

DIGEST = 16

_chosen: str | None = None
_compiled_folder: Path | None = None


def system_language() -> str:
    """The first language of the environment, or English if Bosque doesn't speak it."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows spells its locales out, as in "Spanish_Spain".
    return (
        "es"
        if name.lower().startswith(("es_", "es-", "es.", "es:", "spanish")) or name == "es"
        else "en"
    )


def chosen_language() -> str | None:
    return _chosen


def current_language() -> str:
    return _chosen or system_language()


def set_language(code: str | None) -> None:
    """Speak this language from now on. None follows the system."""
    global _chosen
    if code is not None and code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}")
    _chosen = code


def keep_compiled_in(folder: Path) -> None:
    """Catalogues are compiled as they are read, so that a checkout needs no build step.

    With a folder to keep them in, that is done once and not at every start.
    """
    global _compiled_folder
    _compiled_folder = folder


def _compile(source: bytes) -> bytes:
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source)))
    return compiled.getvalue()


@cache
def _translations(package: str, language: str) -> gettext.NullTranslations:
    catalogue = files(package) / "locale" / f"{language}.po"
    if language == SOURCE_LANGUAGE or not catalogue.is_file():
        return gettext.NullTranslations()
    source = catalogue.read_bytes()
    kept = _compiled_folder / f"{package}.{language}" if _compiled_folder else None
    with suppress(OSError):
        stored = kept.read_bytes() if kept else b""
        if stored[:DIGEST] == _digest(source + stored[DIGEST:]):
            return gettext.GNUTranslations(io.BytesIO(stored[DIGEST:]))
    compiled = _compile(source)
    with suppress(OSError):
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(_digest(source + compiled) + compiled)
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _digest(data: bytes) -> bytes:
    """Over the source and the result together, so that a stale file and a torn one both show."""
    return hashlib.blake2b(data, digest_size=DIGEST).digest()


@lru_cache(maxsize=4096)
def _translated(package: str, message: str, language: str) -> str:
    return _translations(package, language).gettext(message) if message else ""


class Catalogue:
    """The messages of one package, read from its `locale/<language>.po`."""

    def __init__(self, package: str) -> None:
        self.package = package

    def gettext(self, message: str, /, **values: object) -> str:
        """Translate, then fill in `{names}`. The values are never read as templates."""
        text = _translated(self.package, message, current_language())
        return text.format(**values) if values else text

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        text = _translations(self.package, current_language()).ngettext(one, many, n)
        return text.format(n=n, **values)

    def in_language(self, message: str, language: str) -> str:
        return _translated(self.package, message, language)

    def spellings(self, message: str) -> list[str]:
        """The message in every language, for reading what people type."""
        return [self.in_language(message, language) for language in LANGUAGES]


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is translated later."""
    return message


_catalogue = Catalogue("bosque")
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
