"""What earlier releases wrote into the scenarios that they exported."""

from collections.abc import Mapping


def without_revision(page: object) -> object:
    """Pages were once told apart by a revision, where the last one written now stands."""
    if isinstance(page, Mapping):
        return {key: value for key, value in page.items() if key != "revision"}
    return page
