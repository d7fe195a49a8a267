"""The errors that users are meant to read. Their messages are in the user's language."""


class BosqueError(Exception):
    """Something that the user can put right."""


class RuleError(BosqueError):
    """An action was refused, and nothing changed."""


class FileError(BosqueError):
    """A scenario or a file can't be used. The message names the place and the cause."""


class NewerFileError(FileError):
    """The file is sound, but a later version of Bosque wrote it."""
