from string import Formatter

import pytest

from bosque.language import system_language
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
