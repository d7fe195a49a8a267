"""A seat's prompt, with its choices in the groups that a page shows them in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bosque import Option, Prompt


class Section(NamedTuple):
    options: Sequence[Option[Any]] = ()
    title: str = ""
    #: Its options are alternatives to be weighed, so each is shown with what it means.
    is_explained: bool = False
    #: What is said under its options, a line each.
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class SeatPrompt(Prompt[Any]):
    """Its `choices` are the options of all its sections. `with_sections` keeps them so."""

    #: What is being asked.
    main: tuple[Section, ...] = ()
    #: What else the seat may do or should know. It comes after the warning and the notes.
    extras: tuple[Section, ...] = ()

    def with_sections(
        self, *, main: Sequence[Section] = (), extras: Sequence[Section] = ()
    ) -> "SeatPrompt":
        """The new main ones go first, and the new extras last."""
        main, extras = (*main, *self.main), (*self.extras, *extras)
        choices = tuple(option for each in (*main, *extras) for option in each.options)
        return replace(self, main=main, extras=extras, choices=choices)
