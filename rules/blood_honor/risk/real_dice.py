"""Real dice as people write them: their faces, or their total."""

import re
from dataclasses import dataclass

from bosque import Die, Roll, RuleError
from bosque.words.text import ascii_signs
from rules.blood_honor.translation import _

FACES = (1, 2, 3, 4, 5, 6)
LONGEST = 1000

_BRACKETS = re.compile(r"[][(){}]")
_BETWEEN = re.compile(r"[\s,;+/.·-]+|\band\b|\by\b")
_TOTAL_WORD = r"(?:total|suma?)"
#: Such as "=14", "total: 14", "14 total" or "6+4+4 = 14".
_WITH_TOTAL = re.compile(
    rf"(?P<faces>.*?)(?:{_TOTAL_WORD} ?[:=]?|=) ?(?P<total>[0-9]{{1,4}})"
    rf"|(?P<first>[0-9]{{1,4}}) (?:en |in )?{_TOTAL_WORD}"
)


# No refusal says how many dice there are or what was typed: either would give a wager away.


def _faces_in(text: str) -> tuple[int, ...] | None:
    digits = _BETWEEN.sub("", text)
    is_faces = re.fullmatch("[1-6]+", digits) and not text.startswith("-")
    return tuple(map(int, digits)) if is_faces else None


def _as_faces(text: str, count: int) -> Roll:
    faces = _faces_in(text)
    if faces is None:
        raise RuleError(
            _("Type each die’s face, from 1 to 6, such as 6 4 1, or their total, such as =11.")
        )
    if len(faces) > count:
        raise RuleError(
            _("Dice are left over. Type one face for each die that is rolled, and no more.")
        )
    if len(faces) < count:
        raise RuleError(
            _("Dice are missing. Type one face for each die that is rolled, or their total.")
        )
    return Roll(total=sum(faces), faces=faces, typed=True)


def _as_total(total: int, count: int, needs_faces: bool) -> Roll:
    if not count <= total <= count * max(FACES):
        raise RuleError(_("The dice that are rolled can’t add up to that."))
    if needs_faces and count > 1:
        raise RuleError(_("A total won’t do here. Type each die’s face, such as 6 4."))
    return Roll(total=total, faces=(total,) if count == 1 else (), typed=True)


def read(text: str, count: int, *, needs_faces: bool = False) -> Roll:
    """All of one roller's dice. A roll that was typed as its total has no faces."""
    text = " ".join(_BRACKETS.sub(" ", ascii_signs(text[:LONGEST]).lower()).split())
    if said := _WITH_TOTAL.fullmatch(text):
        total = int(said["total"] or said["first"])
        if not said["faces"]:
            return _as_total(total, count, needs_faces)
        if (roll := _as_faces(said["faces"], count)).total != total:
            raise RuleError(_("Those faces don’t add up to that total."))
        return roll
    if not re.fullmatch("[0-9]{1,3}", text):
        return _as_faces(text, count)
    faces, is_total = _faces_in(text), count <= int(text) <= count * max(FACES)
    if faces and len(faces) == count:
        if is_total and count > 1 and not needs_faces:
            raise RuleError(
                _("That could be faces or a total. Put spaces between faces, or = before a total.")
            )
        return _as_faces(text, count)
    if is_total or (faces is None and 1 < count != len(text)):
        return _as_total(int(text), count, needs_faces)
    return _as_faces(text, count)


def bare_total(roll: Roll) -> int:
    """The total of a roll that has no faces, or else 0."""
    return 0 if roll.faces else roll.total


def as_entry(text: str) -> str:
    """A box holds a whole roll, so a lone digit in it is a total. In `dice` it would be a face."""
    return f"[{text}]"


@dataclass(frozen=True)
class FirstDie(Die):
    """The first die of a roller's `pool`. What is typed for it may stand for all of them."""

    faces: tuple[int, ...] = FACES
    pool: int = 1
    needs_faces: bool = False

    def read(self, typed: object) -> Roll:
        if isinstance(typed, list | tuple) and all(type(face) is int for face in typed):
            return _as_faces("".join(str(n) if n in FACES else "?" for n in typed), self.pool)
        if type(typed) is int and 0 <= typed < 10**100:
            typed = str(typed)
        if not isinstance(typed, str) or re.fullmatch(r"\s*[+-]?[0-9]\s*", typed):
            return self._one_face(typed)
        return read(typed, self.pool, needs_faces=self.needs_faces)

    def _one_face(self, typed: object) -> Roll:
        """It keeps its face, which tells it from a total."""
        try:
            face = super().read(typed).total
        except RuleError as error:
            hint = _("A total takes an equals sign, such as “=7”.")
            raise RuleError(f"{error} {hint}" if self.pool > 1 else str(error)) from None
        return Roll(total=face, faces=(face,), typed=True)
