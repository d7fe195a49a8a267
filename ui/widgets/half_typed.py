"""What becomes of half-typed text when the user goes on to something else."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

_refusals = 0


def note_refusal() -> None:
    """So that a control can learn that what was typed in it was refused, whoever refused it."""
    global _refusals
    _refusals += 1


def is_refused(work: Callable[[], object]) -> bool:
    before = _refusals
    work()
    return _refusals != before


def finish_typing() -> None:
    """Buttons don't take the focus, so the field that has it must be told to commit."""
    if typing := QApplication.focusWidget():
        typing.clearFocus()


def keeps_what_is_typed() -> bool:
    """`finish_typing`. After a typo, a click or a key must not go ahead as if all were well."""
    typing = QApplication.focusWidget()
    if is_refused(finish_typing) and typing:
        typing.setFocus()
        return False
    return True
