from typing import Annotated

import pytest

from bosque import PLAYERS, Model
from bosque.audience import Owners, Public, Shared, as_seen
from bosque.references import Refers, with_ids

PERSON = Refers("person")
PersonId = Annotated[str, PERSON]


class Letter(Model):
    owner: Public[PersonId]
    readers: tuple[PersonId, ...] = ()
    text: Shared[str] = ""
    draft: Owners[str] = ""
    remark: str = ""

    def is_shared_with(self, seat):
        return seat in self.readers


class Desk(Model):
    letters: Public[dict[PersonId, tuple[Letter, ...]]]
    latest: Public[Letter | None] = None


LETTER = Letter(owner="ana", readers=("bel",), text="Hello", draft="Dear", remark="Forged")


@pytest.mark.parametrize(
    ("seat", "expected"),
    [
        (None, LETTER),
        (PLAYERS, Letter(owner="ana")),
        ("ana", Letter(owner="ana", draft="Dear")),
        ("bel", Letter(owner="ana", text="Hello")),
    ],
)
def test_each_field_reaches_its_audience_at_any_depth(seat, expected):
    desk = Desk(letters={"ana": (LETTER,)}, latest=LETTER)
    assert as_seen(desk, seat) == Desk(letters={"ana": (expected,)}, latest=expected)


def test_a_field_that_is_not_public_needs_a_default():
    class Note(Model):
        text: str

    with pytest.raises(TypeError, match=r"Note\.text"):
        as_seen(Note(text="x"), PLAYERS)


def test_an_id_changes_wherever_it_is_named_and_in_no_other_text():
    letter = Letter(owner="ana", readers=("ana", "bel"), text="ana")
    renamed = with_ids(Desk(letters={"ana": (letter,)}), PERSON, str.upper)
    assert renamed == Desk(
        letters={"ANA": (Letter(owner="ANA", readers=("ANA", "BEL"), text="ana"),)}
    )
