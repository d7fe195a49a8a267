"""A saved campaign of an earlier state version, as the next one holds it."""

from bosque.storage.history import Record


def from_version_1(record: Record) -> None:
    raise NotImplementedError
