"""The errors that users are meant to read. Their messages are in the user's language."""

import re

#: No name is longer than this, so a longer quotation is a slip, such as a pasted file.
LONGEST_QUOTED = 300
LONGEST_MESSAGE = 2000


def _brief(message: str) -> str:
    message = re.sub(f"([“«][^”»“«]{{80}})[^”»“«]{{{LONGEST_QUOTED - 80},}}", r"\1…", message)
    if len(message) <= LONGEST_MESSAGE:
        return message
    return f"{message[: LONGEST_MESSAGE // 4]}…{message[-LONGEST_MESSAGE // 4 :]}"


class BosqueError(Exception):
    """Something that the user can put right. However long the input, the message is short."""

    def __str__(self) -> str:
        return _brief(super().__str__())


class RuleError(BosqueError):
    """An action was refused, and nothing changed."""


class FileError(BosqueError):
    """A scenario or a file can't be used. The message names the place and the cause."""


class NewerFileError(FileError):
    """The file is sound, but a later version of Bosque wrote it."""


class OverwrittenError(FileError):
    """Another program has written to an open game's file, which now holds another history."""
