"""Markdown as a tree of plain elements. The page builds them one by one, and is sent no HTML."""

from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from bosque.model import Json
from ui.markdown import alignment_of, in_place_of_picture, tokens_of

Part = str | Json


def _element(node: SyntaxTreeNode, parts: list[Part]) -> Json:
    element: Json = {"tag": "pre" if node.type in ("fence", "code_block") else node.tag}
    if "start" in node.attrs:
        element["start"] = node.attrs["start"]
    if alignment := alignment_of(node.attrs):
        element["align"] = alignment
    return element | {"parts": parts}


def parts_of(markdown: str, special: Callable[[str, str], Json | None]) -> list[Part]:
    """`special` is given "link" or "image" and its address. With None, only its words stay."""

    def inside(node: SyntaxTreeNode) -> list[Part]:
        return [part for child in node.children for part in parts(child) if part]

    def parts(node: SyntaxTreeNode) -> Iterator[Part]:
        if node.type == "text":
            yield node.content
        elif node.type == "link":
            own = special("link", str(node.attrs["href"]))
            yield from [own | {"parts": inside(node)}] if own else inside(node)
        elif node.type == "image":
            own = special("image", str(node.attrs["src"]))
            yield own | {"parts": [node.content]} if own else in_place_of_picture(node.content)
        elif node.type == "inline" or node.hidden:
            yield from inside(node)
        else:
            yield _element(node, inside(node) if node.is_nested else [node.content])

    return inside(SyntaxTreeNode(tokens_of(markdown)))
