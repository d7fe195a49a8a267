"""The one reading of Markdown, for the window, the TV and the phones."""

from collections.abc import Mapping

from markdown_it import MarkdownIt
from markdown_it.token import Token

PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
#: Emphasis inside so many others is left out, since whatever draws it would run out of stack.
DEEPEST = 20


def tokens_of(markdown: str, *, is_hard_wrapped: bool = False) -> list[Token]:
    """The end of a line is a line break, unless the text was wrapped to fit an editor."""
    tokens = PARSER.parse(markdown)
    for token in tokens:
        if token.children:
            token.children = [
                _settled(each, is_hard_wrapped)
                for each in token.children
                if not (each.nesting and each.level >= DEEPEST)
            ]
    return tokens


def _settled(token: Token, is_hard_wrapped: bool) -> Token:
    if token.type == "softbreak":
        return Token("text", "", 0, content=" ") if is_hard_wrapped else Token("hardbreak", "br", 0)
    if token.type == "image":
        return token.copy(content=_words_in(token), children=None)
    return token


def _words_in(token: Token) -> str:
    """A picture's description is plain words, whatever markup it was written with."""
    if token.children:
        return "".join(map(_words_in, token.children))
    return " " if token.tag == "br" else token.content


def alignment_of(attributes: Mapping[str, object]) -> str:
    """Of a table's cell: "left", "center", "right", or nothing if its column doesn't say."""
    return str(attributes.get("style", "")).removeprefix("text-align:")


def in_place_of_picture(description: str) -> str:
    return f"[{description or '…'}]"
