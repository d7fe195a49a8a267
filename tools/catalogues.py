"""Brings the Spanish catalogues up to date with the code: `python -m tools.catalogues`.

New messages are added untranslated, and unused ones are dropped.
"""

import ast
import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from rules.espiritu.content.stock import texts

ROOT = Path(__file__).parent.parent
#: The functions that mark messages, and how many forms each takes.
FORMS = {"_": 1, "N_": 1, "ngettext": 2}

MessageId = str | tuple[str, ...]


def packages() -> list[Path]:
    """Every folder with a catalogue of its own."""
    tops = (ROOT / name for name in ("bosque", "maps", "rules", "ui"))
    return sorted(folder.parent for top in tops for folder in top.rglob("locale"))


def _marked(source: Path) -> Iterator[MessageId]:
    """Babel's own extractor misses calls inside f-strings and inside other marked calls."""
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            given = node.args[: FORMS.get(node.func.id, 0)]
            forms = tuple(str(arg.value) for arg in given if isinstance(arg, ast.Constant))
            if forms:
                yield forms if len(forms) > 1 else forms[0]


def messages(package: Path) -> Iterator[MessageId]:
    inner = [other for other in packages() if package in other.parents]
    for source in sorted(package.rglob("*.py")):
        if not any(other in source.parents for other in inner):
            yield from _marked(source)
    for content in sorted(package.glob("content/*.json")):
        yield from texts(json.loads(content.read_text(encoding="utf-8")))


def stored(package: Path) -> Catalog:
    path = package / "locale" / "es.po"
    return read_po(BytesIO(path.read_bytes() if path.exists() else HEADER))


def updated(package: Path) -> Catalog:
    old, new = stored(package), read_po(BytesIO(HEADER))
    for message in messages(package):
        known = old.get(message if isinstance(message, str) else message[0])
        new.add(message, known.string if known else None).flags.clear()
    return new


HEADER = b"""msgid ""
msgstr ""
"Language: es\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def save(package: Path, catalogue: Catalog) -> None:
    with (package / "locale" / "es.po").open("wb") as file:
        file.write(HEADER)
        write_po(file, catalogue, width=100, no_location=True, omit_header=True, sort_output=True)


if __name__ == "__main__":
    for each in packages():
        save(each, updated(each))
