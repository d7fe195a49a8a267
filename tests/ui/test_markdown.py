"""The window, the TV and a phone read a page the same way."""

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QFont, QImage

from ui.shell.manual import blocks_of
from ui.web.articles import parts_of
from ui.widgets.markdown import laid_out

pytestmark = pytest.mark.usefixtures("qapp")
BREAK = "\N{LINE SEPARATOR}"


def in_the_window(markdown, pictures=None, **options):
    return laid_out(markdown, QFont(), QSizeF(100, 100), (pictures or {}).get, bool, **options)


def on_a_phone(markdown):
    return parts_of(markdown, lambda kind, address: None)


def words_of(part):
    if isinstance(part, str):
        return part
    return BREAK if part["tag"] == "br" else "".join(map(words_of, part["parts"]))


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("One\ntwo  \nthree\\\nfour", BREAK.join(["One", "two", "three", "four"])),
        ("- One\n  two", f"One{BREAK}two"),
        ("snake_case_name ~one~ ~~two~~", "snake_case_name ~one~ two"),
        ("<b>x</b> <img src='a.png'> &lt;i&gt;", "<b>x</b> <img src='a.png'> <i>"),
        ("<style>p {}</style>", "<style>p {}</style>"),
        ("![a *far* one](http://a.test/b) ![](a.png)", "[a far one] […]"),
        ("`![](a)`", "![](a)"),
        ("*" * 4000 + "deep" + "*" * 4000, "deep"),
    ],
    ids=range(8),
)
def test_both_have_the_same_words(markdown, words):
    document = in_the_window(markdown)
    assert [block.text() for block in blocks_of(document)] == [words]
    assert "".join(map(words_of, on_a_phone(markdown))) == words


def test_underscores_are_italics():
    document = in_the_window("_x_")
    [run] = document.firstBlock().textFormats()
    assert (run.format.fontItalic(), run.format.fontUnderline()) == (True, False)
    assert on_a_phone("_x_") == [{"tag": "p", "parts": [{"tag": "em", "parts": ["x"]}]}]


@pytest.mark.parametrize("start", [0, 7])
def test_a_list_starts_at_its_own_number(start):
    document = in_the_window(markdown := f"{start}. a\n{start}. b")
    numbers = [block.textList().itemText(block) for block in blocks_of(document)]
    assert numbers == [f"{start}.", f"{start + 1}."]
    assert on_a_phone(markdown)[0]["start"] == start


def test_a_column_keeps_its_alignment():
    document = in_the_window(markdown := "| a |\n|--:|\n| 1 |")
    assert document.find("1").blockFormat().alignment() & Qt.AlignmentFlag.AlignRight
    look = document.find("1").currentTable().cellAt(1, 0).format().toTableCellFormat()
    assert look.rightBorder() == 1
    cell = on_a_phone(markdown)[0]["parts"][1]["parts"][0]["parts"][0]
    assert cell == {"tag": "td", "align": "right", "parts": ["1"]}


def test_the_manuals_wrapped_lines_flow():
    assert in_the_window("One\ntwo", is_hard_wrapped=True).toRawText() == "One two"


def test_only_a_given_picture_is_drawn_and_it_fits_its_room(tmp_path):
    picture = QImage(400, 200, QImage.Format.Format_RGB32)
    picture.fill("blue")
    picture.save(path := (tmp_path / "a.png").as_posix())
    document = in_the_window(f"![](picture:a)![![]({path})]({path})", {"picture:a": picture})
    looks = [run.format.toImageFormat() for run in document.firstBlock().textFormats()]
    assert [(each.width(), each.height()) for each in looks if each.isValid()] == [(100, 50)]
