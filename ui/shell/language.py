"""Switches the language of Bosque's own words and of Qt's dialogs together."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from bosque.words.language import set_language


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())


def speak(code: str) -> None:
    set_language(code)
    QCoreApplication.removeTranslator(_translator())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _translator().load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(_translator())
