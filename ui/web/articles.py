"""Markdown as a tree of plain elements. The page builds them one by one, and is sent no HTML."""

from collections.abc import Callable, Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bosque.model import Json

PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
Part = str | Json


def parts_of(markdown: str, special: Callable[[str, str], Json | None]) -> list[Part]:
    """`special` is given "link" or "image" and its address. With None, only its words stay."""

    def inside(node: SyntaxTreeNode) -> list[Part]:
        return [part for child in node.children for part in parts(child)]

    def parts(node: SyntaxTreeNode) -> Iterator[Part]:
        if node.type in ("text", "softbreak"):
            yield node.content if node.type == "text" else " "
        elif node.type in ("link", "image"):
            own = special(node.type, str(node.attrs["href" if node.type == "link" else "src"]))
            yield from [own | {"parts": inside(node)}] if own else inside(node)
        elif node.type == "inline" or node.hidden:
            yield from inside(node)
        else:
            tag = "pre" if node.type in ("fence", "code_block") else node.tag
            yield {"tag": tag, "parts": inside(node) if node.is_nested else [node.content]}

    return inside(SyntaxTreeNode(PARSER.parse(markdown)))
