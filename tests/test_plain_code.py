"""The source says `if`, and never multiplies by a truth as in `text * is_shown`."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ("bosque", "maps", "rules", "ui", "tools", "examples")
TRUTH_FUNCTIONS = {"bool", "all", "any", "isinstance", "startswith", "endswith"}
TRUTH_PREFIXES = ("is_", "has_", "can_", "was_")


def declared_truths(nodes):
    """The names that are annotated as `bool` somewhere, and nowhere as a number."""
    truths, numbers = set(), set()
    for node in nodes:
        match node:
            case (
                ast.arg(arg=name, annotation=ast.Name(id=kind))
                | ast.AnnAssign(target=ast.Name(id=name), annotation=ast.Name(id=kind))
                | ast.FunctionDef(name=name, returns=ast.Name(id=kind))
            ):
                if kind == "bool":
                    truths.add(name)
                elif kind in ("int", "float"):
                    numbers.add(name)
    return truths - numbers


def is_truth(node, names):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.BoolOp(values=values):
            return any(is_truth(value, names) for value in values)
        case ast.Call(func=called):
            return is_truth(called, names | TRUTH_FUNCTIONS)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name in names or name.lstrip("_").startswith(TRUTH_PREFIXES)
    return False


def products_with_a_truth(sources):
    nodes = [(name, node) for name, text in sources.items() for node in ast.walk(ast.parse(text))]
    names = declared_truths(node for _name, node in nodes)
    found = []
    for name, node in nodes:
        match node:
            case (
                ast.BinOp(op=ast.Mult(), left=left, right=right)
                | ast.AugAssign(op=ast.Mult(), target=left, value=right)
            ) if is_truth(left, names) or is_truth(right, names):
                found.append(f"{name}:{node.lineno}: {ast.unparse(node)}")
    return found


def test_no_source_multiplies_by_a_truth():
    paths = [ROOT / "launch.py", *(p for name in FOLDERS for p in (ROOT / name).rglob("*.py"))]
    sources = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in paths}
    found = products_with_a_truth(sources)
    assert not found, "\n".join(["Write these with an if:", *found])


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("_('No elves') * (not elves)", 1),
        ("[more] * bool(rest)", 1),
        ("(a > b) * (1, 2)", 1),
        ("width * panel.is_open", 1),
        ("def label(hidden: bool): return ' (hidden)' * hidden", 1),
        ("def rule(width: int): return '-' * width", 0),
        ("[0] * (count or 1)", 0),
    ],
)
def test_a_truth_is_told_from_a_count(code, count):
    assert len(products_with_a_truth({"example": code})) == count
