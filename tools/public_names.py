"""Records what a release promises to keep: `python -m tools.public_names > tests/releases/ID.json`.

Run it in a checkout of the release, and never again for that one.
"""

import ast
import inspect
import json
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

#: Every public name in these, and in `ui` those that a plugin's screen uses.
PROMISED = ("bosque", "maps", "rules")
FOR_SCREENS = ("screen", "session", "theme", "chronicle", "players/board", "widgets/form")
#: Each argument's name, its kind, and whether it may be left out.
Arguments = list[tuple[str, str, bool]]


def arguments_of(thing: Any) -> Arguments | None:
    """Of a function or a class. Anything else has none."""
    if fields := getattr(thing, "model_fields", None) if inspect.isclass(thing) else None:
        return [(name, "KEYWORD_ONLY", not field.is_required()) for name, field in fields.items()]
    called = thing.__init__ if inspect.isclass(thing) else thing
    is_python = inspect.isfunction(inspect.unwrap(called)) or inspect.ismethod(thing)
    if not (is_python or hasattr(thing, "_fields")):
        return None
    given = inspect.signature(thing).parameters.values()
    return [(each.name, each.kind.name, each.default is not each.empty) for each in given]


def _defined(body: list[ast.stmt], with_fields: bool = True) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif with_fields and isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            found = (part for target in targets for part in ast.walk(target))
            yield from (part.id for part in found if isinstance(part, ast.Name))


def _names_in(source: Path) -> Iterator[tuple[str, Arguments | None]]:
    path = ".".join(source.with_suffix("").parts).removesuffix(".__init__")
    module, tree = import_module(path), ast.parse(source.read_text(encoding="utf-8"))
    for name in dict.fromkeys([*_defined(tree.body), *getattr(module, "__all__", ())]):
        if name.startswith("_") and name != "_":
            continue
        yield f"{path}:{name}", arguments_of(thing := getattr(module, name))
        if inspect.isclass(thing) and thing.__module__.startswith(source.parts[0]):
            (definition,) = ast.parse(inspect.getsource(thing)).body
            for member in _defined(getattr(definition, "body", []), with_fields=False):
                if not member.startswith("_") and not member.endswith("Event"):
                    yield f"{path}:{name}.{member}", arguments_of(getattr(thing, member))


if __name__ == "__main__":
    sources = [path for package in PROMISED for path in sorted(Path(package).rglob("*.py"))]
    sources += [Path(f"ui/{name}.py") for name in (*FOR_SCREENS, "widgets/__init__")]
    rows = (json.dumps(dict([each]))[1:-1] for path in sources for each in _names_in(path))
    print("{\n" + ",\n".join(rows) + "\n}")
