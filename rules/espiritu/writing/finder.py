"""Finds anything in the campaign by a few words, with or without accents."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from bosque import Table
from bosque.storage.history import Step
from bosque.words.language import current_language
from bosque.words.text import fold
from rules.espiritu.character.schools import ready_spells, spell_label
from rules.espiritu.character.stunt_sentences import spell_in_words, stunt_in_words
from rules.espiritu.character.stunts import stock_stunts
from rules.espiritu.content.stock import content
from rules.espiritu.model.cast import scene_name
from rules.espiritu.translation import _
from rules.espiritu.writing.notebook import KINDS, Note, notebook_of

MOST_OF_A_KIND = 8


class Found(NamedTuple):
    title: str
    #: What it is, in words.
    about: str
    #: A note's key, or else the words of a rule or a stunt, or else a scene and any line in it.
    note: str = ""
    text: str = ""
    scene: int | None = None
    is_a_line: bool = False


def _references() -> Iterator[Found]:
    for rule in content("rules"):
        yield Found(f"{rule['id']} · {rule['name']}", _("Rule"), text=rule["note"])
    for stunt in stock_stunts().values():
        yield Found(stunt.label, _("Stunt"), text=stunt_in_words(stunt))
    for spell in ready_spells().values():
        yield Found(spell_label(spell.name), _("Spell"), text=spell_in_words(spell))


class Finder:
    """It keeps what it has read, since telling every step of a long campaign takes seconds."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._folded: dict[str, str] = {}
        self._told: dict[tuple[Step, str], tuple[list[str], str]] = {}

    @cached_property
    def _references(self) -> list[Found]:
        return list(_references())

    def _fold(self, text: str) -> str:
        if text not in self._folded:
            self._folded[text] = f"-{fold(text)}-"
        return self._folded[text]

    def _tell(self, step: Step, language: str) -> tuple[list[str], str]:
        """Its lines, and all of them folded."""
        if (step, language) not in self._told:
            lines = [
                self._table.game.tell(event).text for event in self._table.history.events(step)
            ]
            self._told[step, language] = lines, "".join(map(self._fold, lines))
        return self._told[step, language]

    def _steps(self) -> Iterator[tuple[int, Step]]:
        scenes = sorted(self._table.scenes(), key=lambda s: (s.number != self._table.scene, -s[0]))
        return ((s.number, step) for s in scenes for step in self._table.history.steps(s.number))

    def reading(self) -> Iterator[object]:
        """Reads ahead, a little at each turn."""
        yield from map(self._name, self._table.viewpoint.campaign().scenes)
        for note in notebook_of(self._table).notes.values():
            yield self._fold(note.title), self._fold(note.text)
        language = current_language()
        yield from (self._tell(step, language) for _scene, step in list(self._steps()))

    def find(self, query: str) -> list[Found]:
        """A number must be whole, so that "EB-1" isn't "EB-12". Titles come before texts."""
        words = [f"-{w}-" if w.isdecimal() else w for w in fold(query).split("-") if w]
        if not words:
            return []

        def has_them(text: str) -> bool:
            folded = self._fold(text)
            return all(word in folded for word in words)

        notebook = notebook_of(self._table)
        notes = notebook.notes.values()
        scenes = ((scene, self._name(scene)) for scene in self._table.viewpoint.campaign().scenes)
        named = sorted((each for each in scenes if has_them(each[1])), key=lambda s: len(s[1]))
        kinds = (
            (Found(name, _("Scene"), scene=scene) for scene, name in named),
            (self._of_note(note) for note in notes if has_them(note.title)),
            (each for each in self._references if has_them(each.title)),
            (self._of_note(note) for note in notes if note.text and has_them(note.text)),
            (self._of_note(text) for text in notebook.players_texts() if has_them(text.text)),
            (each for each in self._references if has_them(each.text)),
            self._lines(words),
        )
        found = chain.from_iterable(islice(kind, MOST_OF_A_KIND) for kind in kinds)
        return list(dict.fromkeys(found))

    def _of_note(self, note: Note) -> Found:
        about = _("Notes") if note.kind == "scene" else _(KINDS[note.kind])
        if note.kind in ("zone", "character"):
            about = f"{about} · {self._name(note.scene or 0)}"
        return Found(note.title, about, note.key)

    def _name(self, scene: int) -> str:
        return scene_name(self._table.viewpoint.campaign(), scene)

    def _lines(self, words: list[str]) -> Iterator[Found]:
        language = current_language()
        for scene, step in self._steps():
            lines, folded = self._tell(step, language)
            for line in lines if words[0] in folded else ():
                if all(word in self._fold(line) for word in words):
                    yield Found(
                        line, f"{_('Chronicle')} · {self._name(scene)}", scene=scene, is_a_line=True
                    )
