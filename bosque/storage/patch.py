"""The difference between two pieces of JSON data, which can be applied in either direction.

A patch is a list of changes. `[path, old, new]` replaces a value, and `[path, old, new, index]`
replaces a run of a list's items or of an object's `[key, value]` pairs. Objects keep their order.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

Change = list[Any]
Path = list[str | int]


def diff(old: Any, new: Any) -> list[Change]:
    return list(_changes(old, new, []))


def _changes(old: Any, new: Any, path: Path) -> Iterator[Change]:
    if old is new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old) == list(new):
            for key, was in old.items():
                if was is not new[key]:
                    yield from _changes(was, new[key], [*path, key])
        else:
            yield _splice(_pairs(old), _pairs(new), path)
    elif isinstance(old, list) and isinstance(new, list):
        for start, before, after in _runs_that_differ(old, new):
            if len(before) == len(after):
                for index, (was, now) in enumerate(zip(before, after, strict=True), start):
                    yield from _changes(was, now, [*path, index])
            else:
                yield _splice(before, after, path, start)
    elif old != new or type(old) is not type(new):
        yield [path, old, new]


def _runs_that_differ(old: list[Any], new: list[Any]) -> Iterator[tuple[int, list[Any], list[Any]]]:
    """What lies between the objects that both lists share, each with its start in `new`."""
    places = {id(member): n for n, member in enumerate(old) if type(member) is dict}
    old_start = start = 0
    for end, member in enumerate(new if places else ()):
        if (old_end := places.get(id(member), -1)) >= old_start:
            if old_end > old_start or end > start:
                yield start, old[old_start:old_end], new[start:end]
            old_start, start = old_end + 1, end + 1
    yield start, old[old_start:], new[start:]


def _pairs(data: dict[str, Any]) -> list[Any]:
    return [[key, value] for key, value in data.items()]


def _splice(old: list[Any], new: list[Any], path: Path, start: int = 0) -> Change:
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    room = shorter - head
    tail = next((n for n in range(room) if old[-1 - n] != new[-1 - n]), room)
    return [path, old[head : len(old) - tail], new[head : len(new) - tail], start + head]


def forward(data: Any, patch: Sequence[Change]) -> Any:
    """The data after the patch. Nothing is changed in place, and unchanged parts are shared."""
    for path, old, new, *index in patch:
        data = _changed(data, path, old, new, index)
    return data


def backward(data: Any, patch: Sequence[Change]) -> Any:
    return forward(data, [[path, new, old, *index] for path, old, new, *index in reversed(patch)])


def replayed(data: Any, patches: Iterable[Sequence[Change]]) -> Any:
    """`forward` through a whole history, at the cost of one copy. The patches are used up."""
    root = [json.loads(json.dumps(data))]
    for patch in patches:
        for path, old, new, *index in patch:
            holder, key = root, 0
            for part in path:
                holder, key = holder[key], part
            holder[key] = _changed(holder[key], [], old, new, index)
    return root[0]


def _changed(data: Any, path: Path, old: Any, new: Any, index: list[int]) -> Any:
    if path:
        copy = data.copy()
        copy[path[0]] = _changed(data[path[0]], path[1:], old, new, index)
        return copy
    if not index:
        return new
    items = list(data.items()) if isinstance(data, dict) else list(data)
    items[index[0] : index[0] + len(old)] = new
    return dict(items) if isinstance(data, dict) else items
