"""Choosing the language, the theme and the size of the text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bosque.words.language import LANGUAGES, current_language
from ui import theme
from ui.settings import Settings
from ui.shell.language import speak
from ui.translation import _
from ui.widgets import Item

TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


@dataclass(frozen=True)
class Preferences:
    settings: Settings
    after_language: Callable[[], object]
    after_looks: Callable[[], object]

    def items(self) -> list[Item]:
        is_light = theme.is_light()
        relight = partial(self._change_looks, light_theme=not is_light)
        return [
            Item("language", _("Language"), icon="translate", menu=self._language_items),
            Item("light_theme", _("Light theme"), relight, "white-balance-sunny", on=is_light),
            Item("text_size", _("Text size"), icon="format-size", menu=self._text_size_items),
        ]

    def _language_items(self) -> list[Item]:
        return [
            Item(code, name, partial(self._switch_language, code), on=code == current_language())
            for code, name in LANGUAGES.items()
        ]

    def _switch_language(self, code: str) -> None:
        self.settings.change(language=code)
        speak(code)
        self.after_language()

    def _text_size_items(self) -> list[Item]:
        return [
            Item(
                f"text.{size}",
                f"{size} %",
                partial(self._change_looks, text_percent=size),
                on=size == self.settings.text_percent,
            )
            for size in TEXT_SIZES
        ]

    def _change_looks(self, **settings: object) -> None:
        self.settings.change(**settings)
        theme.apply_theme(self.settings.light_theme, self.settings.text_percent)
        self.after_looks()
