"""The lines of a written sheet that give fate points, stress and consequences."""

import re
from collections import defaultdict

from rules.espiritu.importing import vocabulary
from rules.espiritu.importing.found import Found
from rules.espiritu.importing.vocabulary import BOX, TICK

#: "Refresh 3", or "Fate points: 2/3".
_POINTS = re.compile(r"(\D*?)[\s:=]*(\d{1,3})(?:\s*(?:/|of|de)\s*(\d{1,3}))?")
#: Some write a track as "XOO".
_LETTER_BOXES = re.compile(r"(?<!\w)[XO](?: ?[XO])+(?!\w)")
#: Where a consequence begins, in a line of several.
_SLOT = re.compile(r"[,;/•·\t](?![^(]*\))|(?<=\])\s")


class Vitals:
    def __init__(self, found: Found) -> None:
        self._found = found
        #: Each track's boxes so far, by its label. They may come one to a line.
        self._tracks = defaultdict[str, list[bool]](list)
        self.track = ""

    def read_points(self, text: str, kind: str = "") -> bool:
        """`kind` is what a number with no label of its own stands for."""
        parts = [part.strip(" .") for part in re.split(r"[,;\t•·()]|\.\s|\s/\s(?=\D)", text)]
        matches = [_POINTS.fullmatch(part) for part in parts if part]
        if matches and matches[0] and _kind_of_points(matches[0][1], "") == "refresh":
            kind = "fate_points"
        given = [(each, _kind_of_points(each[1], kind)) for each in matches if each]
        if not given or len(given) < len(matches) or not all(kind for _each, kind in given):
            return False
        for each, its_kind in given:
            self._found.add_points(its_kind, each[1], each[2])
            if each[3] and "refresh" not in self._found.points:
                self._found.add_points("refresh", each[1], each[3])
        return True

    def read_boxes(self, text: str) -> bool:
        """One track or several, each a label and then its boxes."""
        text = _LETTER_BOXES.sub(lambda run: run[0].replace("X", "☒").replace("O", "☐"), text)
        parts = BOX.split(text)
        labels = [part.strip(" \t:,;/-•0123456789") for part in parts[::2]]
        if len(parts) == 1 or not vocabulary.is_a_track(labels[0] or self.track):
            return False
        for label, box in zip(labels, parts[1::2], strict=False):
            self.track = label or self.track
            self._tracks[self.track].append(bool(TICK.search(box)))
        self._found.note(self.track, labels[-1])
        return True

    def read_consequences(self, text: str) -> bool:
        """One slot or several, as in "Mild (2): Sprain" and "Mild [Sprain], Severe"."""
        slots: list[str] = []
        for part in filter(str.strip, _SLOT.split(text)):
            if _slot_and_text(part)[0] or not slots:
                slots.append(part)
            else:
                slots[-1] += f",{part}"
        filled = [_slot_and_text(slot) for slot in slots]
        if not all(slot for slot, _text in filled):
            return False
        for slot, consequence in filled:
            if not vocabulary.says_nothing(consequence):
                self._found.add_consequence(slot, consequence)
        return True

    def finish(self) -> None:
        for label, marks in self._tracks.items():
            self._found.add_track(label, marks)


def _kind_of_points(label: str, otherwise: str) -> str:
    if otherwise and vocabulary.is_filler(label):
        return "fate_points" if label else otherwise
    kind = vocabulary.heading(label)
    return kind if kind in ("fate_points", "refresh") else ""


def _slot_and_text(part: str) -> tuple[str, str]:
    """The slot is empty if the part names none."""
    part = BOX.sub("", part).strip()
    last = re.fullmatch(r"(.+?)\s*\(([^()]+)\)\.?", part)
    if last and vocabulary.heading(last[2]) == "consequence":
        return last[2], last[1]
    slot, *text = re.split(r"\s*(?::|\[|\s[-–—]\s)\s*", part, maxsplit=1)
    is_a_slot = vocabulary.heading(slot) == "consequence"
    return (slot if is_a_slot else ""), "".join(text).strip(" ].")
