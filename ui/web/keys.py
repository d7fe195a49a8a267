"""The phones' keys. They are kept with the user's settings, never in a game file."""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path

from pydantic import BaseModel, Field

from bosque import FileError, Table
from bosque.formats.json_files import read_json, write_json
from bosque.formats.paths import real_path
from bosque.seats import digest
from ui.settings import home

KEY_BYTES = 24
#: The TV's key is typed with a remote control, so it is short and has no look-alike letters.
TV_KEY_LETTERS, TV_KEY_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 14
USUAL_PORT = 8123
#: A game that was served within so many seconds is served again when it is opened.
SAME_EVENING = 8 * 3600


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def new_tv_key() -> str:
    return "".join(secrets.choice(TV_KEY_LETTERS) for _letter in range(TV_KEY_LENGTH))


def is_same_secret(known: str, given: str) -> bool:
    return compare_digest(known.encode(), given.encode(errors="replace"))


class Key(BaseModel):
    secret: str = Field(default_factory=new_key, repr=False, min_length=KEY_BYTES)
    #: A phone has used it, so its seat is offered only as one to come back to.
    is_taken: bool = False
    #: The seat's `Sitter.tenure` when the key was made. It opens no other.
    tenure: int = 0


class Company(BaseModel):
    """Those who play one game."""

    #: What tells the game again, if its file is moved.
    mark: str = ""
    by_person: dict[str, Key] = {}
    #: With a public address, the list of seats is shown only to those who have this.
    invitation: str = Field(default_factory=new_key, repr=False, min_length=KEY_BYTES)
    #: It opens the TV's picture, and no seat.
    tv: str = Field(default_factory=new_tv_key, repr=False, min_length=TV_KEY_LENGTH)
    #: The last that was used, so that links go on working.
    port: int | None = Field(None, ge=1, lt=2**16)
    #: When the window last served them. It is 0 once the GM has stopped it.
    served_at: float = 0
    is_paused: bool = False
    asks_first: bool = False


class Stored(BaseModel):
    by_path: dict[str, Company] = {}
    #: The address that the GM picked for the links: an IP address, or the public one.
    picked_address: str = ""
    public_url: str = ""

    @classmethod
    def load(cls) -> "Stored":
        try:
            return cls.model_validate(read_json(home() / "phones.json"))
        except (FileError, ValueError):
            return cls()

    @classmethod
    def change(cls, **changes: object) -> None:
        cls.load().model_copy(update=changes).save()

    def save(self) -> None:
        """If it can't be written, the links last until Bosque is closed."""
        with suppress(FileError, OSError):
            home().mkdir(parents=True, exist_ok=True)
            write_json(home() / "phones.json", self.model_dump())
            (home() / "phones.json").chmod(0o600)


class Keys:
    def __init__(self, table: Table) -> None:
        self._table = table
        mark, known = digest([table.game.id, table.history.seed]), Stored.load().by_path
        moved = (each for path, each in known.items() if not Path(path).exists())
        found = (each for each in (known.get(self._path), *moved) if each and each.mark == mark)
        self.company = next(found, Company(mark=mark))
        #: The path that they were last stored under.
        self._saved_at = ""

    @property
    def _path(self) -> str:
        return str(real_path(self._table.autosave.path)) if self._table.autosave.path else ""

    @property
    def was_just_served(self) -> bool:
        return time.time() - self.company.served_at < SAME_EVENING

    def note_serving(self, is_serving: bool) -> None:
        self.note(served_at=time.time() if is_serving else 0)

    def note(self, **changes: object) -> None:
        self.company = self.company.model_copy(update=changes)
        self._save()

    def of(self, tenures: Mapping[str, int]) -> dict[str, Key]:
        """Each person's key. Once a seat has changed hands, its old key is gone for good."""
        keys = self.company.by_person
        new = {
            person: Key(tenure=tenure)
            for person, tenure in tenures.items()
            if person not in keys or keys[person].tenure != tenure
        }
        if new or self._saved_at != self._path:
            keys |= new
            self._save()
        return {person: keys[person] for person in tenures}

    def take(self, person: str) -> None:
        if not self.company.by_person[person].is_taken:
            self.company.by_person[person].is_taken = True
            self._save()

    def withdraw(self, person: str) -> None:
        self.company.by_person[person] = Key(tenure=self.company.by_person[person].tenure)
        self._save()

    def withdraw_shared_links(self) -> None:
        self.note(invitation=new_key(), tv=new_tv_key())

    def _save(self) -> None:
        """The rest is read afresh, since another window may have changed it."""
        self._saved_at = self._path
        if self._path:
            stored = Stored.load()
            # What was kept under the file's old name may hold keys that have been withdrawn.
            stored.by_path = {
                path: each
                for path, each in stored.by_path.items()
                if each.mark != self.company.mark or Path(path).exists()
            }
            stored.by_path[self._path] = self.company
            stored.save()
