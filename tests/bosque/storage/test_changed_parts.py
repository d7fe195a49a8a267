"""Reading and writing only what changed gives the same as reading and writing all."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from bosque import Model, RuleError
from bosque.storage.changed_parts import dumped, loaded


class Leaf(Model):
    n: int = Field(ge=0)


class Branch(Model):
    row: tuple[Leaf, ...] = ()
    named: dict[str, Leaf] = Field(default_factory=dict)
    one: Leaf | None = None
    words: tuple[str, ...] = ()


class Tree(Model):
    branch: Branch | None = None
    row: tuple[Leaf, ...] = ()


LEAF = st.sampled_from([Leaf(n=n) for n in range(4)])
ROW = st.lists(LEAF, max_size=4).map(tuple)
BRANCH = st.builds(
    Branch,
    row=ROW,
    named=st.dictionaries(st.sampled_from("abc"), LEAF),
    one=st.none() | LEAF,
    words=st.sampled_from([(), ("a",)]),
)
TREE = st.builds(Tree, branch=st.none() | BRANCH, row=ROW)


@given(TREE, TREE)
def test_any_change_is_written_and_read_whole(old, new):
    old_data = old.model_dump(mode="json")
    data = dumped(new, old, old_data)
    assert json.dumps(data) == json.dumps(new.model_dump(mode="json"))
    assert loaded(data, old, old_data, RuleError) == new


def test_a_faulty_member_among_known_ones_is_refused():
    old = Tree(branch=Branch(row=(Leaf(n=1), Leaf(n=2))))
    new = old.but(branch=old.branch.but(row=(*old.branch.row, Leaf(n=0).but(n=-1))))
    old_data = old.model_dump(mode="json")
    with pytest.raises(RuleError, match=r"branch\.row\[2\]\.n"):
        loaded(dumped(new, old, old_data), old, old_data, RuleError)
