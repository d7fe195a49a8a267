"""Markdown as Qt lays it out, in the theme's colours, and with no picture but those it is given."""

from collections.abc import Callable

from markdown_it.token import Token
from PySide6.QtCore import QSizeF, Qt, QUrl
from PySide6.QtGui import QFont, QImage, QTextDocument

from ui import theme
from ui.markdown import PARSER, alignment_of, in_place_of_picture, tokens_of


def _style_sheet(gap: int) -> str:
    line = theme.qcolor(theme.LINE).name()
    return f"""
        p, pre, ul, ol {{ margin-top: 0; margin-bottom: {gap}px }}
        li {{ margin-bottom: {gap // 2}px }}
        h1, h2, h3, h4, h5, h6 {{ margin-top: {gap}px; margin-bottom: {gap}px }}
        blockquote {{ margin: 0 {gap}px {gap}px {2 * gap}px; font-family: {theme.SERIFS[0]} }}
        blockquote p {{ font-size: large }}
        pre {{ white-space: pre-wrap }}
        table {{ border-collapse: collapse; margin-top: {gap}px; margin-bottom: {gap}px }}
        th, td {{ border: 1px solid {line}; padding: {gap // 2}px }}
    """


def _picture(token: Token, image: QImage, room: QSizeF, document: QTextDocument) -> Token:
    """Qt is never told its address, so it can't go and read from there."""
    whole, name = image.size().toSizeF(), f"picture:{image.cacheKey()}"
    size = whole.scaled(room.boundedTo(whole), Qt.AspectRatioMode.KeepAspectRatio).toSize()
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    return token.copy(
        attrs={"src": name, "width": size.width(), "height": size.height()},
        children=[Token("text", "", 0, content=token.content)],
    )


def laid_out(
    markdown: str,
    font: QFont,
    room: QSizeF,
    picture_at: Callable[[str], QImage | None],
    leads_somewhere: Callable[[str], bool],
    *,
    is_hard_wrapped: bool = False,
) -> QTextDocument:
    """A picture that `picture_at` doesn't have gives way to its description."""
    document, gap = QTextDocument(), round(theme.text_width("n", font))
    document.setDefaultFont(font)
    document.setIndentWidth(3 * gap)
    document.setDefaultStyleSheet(_style_sheet(gap))

    def dressed(token: Token) -> Token:
        if token.type == "image":
            if image := picture_at(str(token.attrs["src"])):
                return _picture(token, image, room, document)
            return Token("text", "", 0, content=in_place_of_picture(token.content))
        if token.type == "link_open":
            colour = theme.ACCENT if leads_somewhere(str(token.attrs["href"])) else theme.DIM
            token.attrSet("style", f"color: {theme.qcolor(colour).name()}")
        return token

    tokens = tokens_of(markdown, is_hard_wrapped=is_hard_wrapped)
    for token in tokens:
        if token.children:
            token.children = [dressed(each) for each in token.children]
        elif token.type in ("th_open", "td_open"):
            # Qt would drop the borders of a cell with a style of its own.
            token.attrs = {"align": alignment_of(token.attrs) or "left"}
        elif token.type in ("fence", "code_block"):
            # Qt would draw the end of the last line as one more line.
            token.content = token.content.removesuffix("\n")
    document.setHtml(PARSER.renderer.render(tokens, PARSER.options, {}).rstrip())
    return document
