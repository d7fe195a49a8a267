import re

import pytest
from PySide6.QtCore import QUrl

from bosque import Table
from bosque.plugins import find_game
from bosque.words.language import LANGUAGES
from rules.espiritu.content.stock import untranslated
from tests.scenes import crowded_ford
from ui.shell.manual import FOLDER, PAGES, path_of


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_and_picture_in_the_manual_leads_somewhere():
    broken = []
    for page in (*FOLDER.rglob("*.md"), *FOLDER.parent.glob("README*.md")):
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_index_lists_every_page(language):
    index = path_of("README", language)
    listed = re.findall(r"\]\(([\w-]+\.md)\)", index.read_text(encoding="utf-8"))
    assert {index.name, *listed} == {page.name for page in index.parent.glob("*.md")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_page_and_every_rule(language):
    text = " ".join(path_of(page, language).read_text(encoding="utf-8") for page in PAGES)
    assert [r["id"] for r in untranslated("rules") if not re.search(rf"\b{r['id']}\b", text)] == []


def test_help_opens_the_page_for_what_is_in_view(open_window):
    def page(gm, *keys):
        gm.press(*keys, "Shift+F1")
        name = gm.window.page.path.relative_to(FOLDER).as_posix()
        gm.press("Esc")
        return name

    gm = open_window(crowded_ford())
    assert [page(gm, key) for key in ("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+J")] == [
        "maps.md",
        "guide.md",
        "campaign.md",
        "phones.md",
    ]
    gm = open_window(Table.new(find_game("blood-honor").examples()[0].scenario))
    gm.menu("menu", "language", "es")
    assert page(gm) == "es/blood-honor.md"


def test_a_link_opens_its_page_at_its_heading_and_none_leaves_the_manual(open_window):
    gm = open_window()
    gm.press("Shift+F1")
    reader = gm.find("manual")
    reader.anchorClicked.emit(QUrl("maps.md#export"))
    reader.anchorClicked.emit(QUrl("https://example.test/page.md"))
    assert gm.window.page.path.name == "maps.md" and reader.verticalScrollBar().value() > 500
