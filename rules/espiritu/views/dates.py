"""The real date of an evening, as its reader would write it."""

from datetime import date

from babel.dates import format_date

from bosque.words.language import current_language


def day_in_words(stored: str) -> str:
    """The window stores 2026-12-31. A script may have given any words, which stay as they are."""
    try:
        day = date.fromisoformat(stored)
    except ValueError:
        return stored
    return format_date(day, "d MMM y", locale=current_language())
