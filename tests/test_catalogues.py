import ast
import re
from contextvars import copy_context
from string import Formatter

import pytest

from bosque.words.language import _, set_language, system_language
from tools.catalogues import ROOT, packages, stored, updated


def names_in(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("package", packages(), ids=lambda path: str(path.relative_to(ROOT)))
def test_every_message_is_translated_with_the_same_blanks(package):
    messages = [message for message in updated(package) if message.id]
    assert len(messages) == len(stored(package)), "run python -m tools.catalogues"
    for message in messages:
        for english, spanish in zip(forms(message.id), forms(message.string or ""), strict=True):
            assert spanish, english
            assert names_in(spanish) == names_in(english), english


@pytest.mark.parametrize(
    ("setting", "language"), [("es_AR.UTF-8", "es"), ("es", "es"), ("et_EE", "en"), ("C", "en")]
)
def test_the_language_follows_the_system(monkeypatch, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == language


#: The arguments that are shown to the user, by the name of what they are passed to.
SHOWN = {
    "Item": (1,),
    "Text": (0,),
    "Field": (1,),
    "Stepper": (1,),
    "TextBox": (1,),
    "Page": (0,),
    "draw_text": (2,),
    "toggle": (1,),
    **dict.fromkeys(
        ["caption", "prose", "text", "title", "warn", "inform", "emit", "refuse"], (0,)
    ),
    **dict.fromkeys(["RuleError", "FileError", "BosqueError", "tooltip", "Line"], (0,)),
    **dict.fromkeys(
        ["setToolTip", "setAccessibleName", "setPlaceholderText", "setWindowTitle"], (0,)
    ),
}


def bare_words(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        shown = [call.args[n] for n in SHOWN.get(name, ()) if n < len(call.args)]
        shown += [k.value for k in call.keywords if k.arg in ("tip", "detail", "text", "help")]
        for value in shown:
            for part in value.values if isinstance(value, ast.JoinedStr) else [value]:
                is_text = isinstance(part, ast.Constant) and isinstance(part.value, str)
                if is_text and re.search("[A-Z][a-z]|[a-z] | [a-z]", part.value):  # Not an id.
                    yield part.value


def test_no_words_are_shown_without_going_through_a_catalogue():
    assert list(bare_words('Item("id", "Run", tip=f"{n} left"); Text(_("Run"))')) == [
        "Run",
        " left",
    ]
    sources = (
        path for top in ("bosque", "maps", "rules", "ui") for path in (ROOT / top).rglob("*.py")
    )
    found = {text for path in sources for text in bare_words(path.read_text(encoding="utf-8"))}
    assert found <= {"Bosque", "Bosque ", "Qt "}


def test_each_context_has_a_language_of_its_own():
    def in_spanish():
        set_language("es")
        return _("The disk is full.")

    assert (copy_context().run(in_spanish), _("The disk is full.")) == (
        "El disco está lleno.",
        "The disk is full.",
    )


def test_in_spanish_forzar_is_only_ever_a_compel():
    messages = (each for package in packages() for each in stored(package) if each.id)
    forced = [each for each in messages if re.search(r"\b[Ff]orz[aá]", str(each.string))]
    assert forced and [each.id for each in forced if "compel" not in str(each.id).lower()] == []
