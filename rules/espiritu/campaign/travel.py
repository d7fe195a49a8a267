"""Sending characters from one scene to another, and bringing back one who was removed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bosque import RuleError, Table
from bosque.text import fresh_id
from rules.espiritu import actions
from rules.espiritu.campaign.cast import Character, Copy, characters
from rules.espiritu.campaign.records import Origin
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.harm.recovery import after_scene, at_ease
from rules.espiritu.state import State
from rules.espiritu.translation import _

#: Who goes, and with which of their sheets.
Traveller = tuple[Character, Copy]


@contextmanager
def whole_or_not_at_all(table: Table) -> Iterator[None]:
    before = table.checkpoint()
    try:
        yield
    except RuleError:
        table.roll_back(before)
        raise


def _next_leg(table: Table) -> int:
    return 1 + max((each.now.leg for each in characters(table)), default=0)


def _origin(character: Character, leg: int) -> Origin:
    return Origin(scene=character.key[0], id=character.key[1], leg=leg)


def _with_their_mounts(table: Table, going: Sequence[Traveller]) -> list[Traveller]:
    ridden = {(c.scene, c.sheet.mount.sheet) for _who, c in going if c.sheet.mount}
    mounts = (
        (each, copy)
        for each in characters(table)
        for copy in each.copies
        if copy.status == "present" and (copy.scene, copy.sheet.id) in ridden
    )
    return [*going, *(each for each in mounts if each[0] not in dict(going))]


def _ids_in(table: Table, to: int, going: Sequence[Traveller]) -> dict[tuple[int, str], str]:
    """Each takes the place of their own sheet there, or else a free id."""
    taken, ids = set(table.state_in(to).fighters), dict[tuple[int, str], str]()
    for character, copy in going:
        own, wanted = character.copy_in(to), copy.sheet.id
        id = own.sheet.id if own else fresh_id(wanted, taken) if wanted in taken else wanted
        taken.add(ids.setdefault((copy.scene, copy.sheet.id), id))
    return ids


def _on_the_road(copy: Copy, ids: dict[tuple[int, str], str]) -> Sheet:
    """As the end of their scene leaves them (EB-37). Whoever fled or was captured is back."""
    sheet = after_scene(at_ease(copy.sheet))
    mount = sheet.mount and sheet.mount.but(sheet=ids.get((copy.scene, sheet.mount.sheet or "")))
    own = {"id": ids[copy.scene, sheet.id], "mount": mount, "leader": None}
    return Sheet.model_validate(fields_of(Sheet, sheet) | own | {"out": False, "fate": None})


def _leave_those_who_stay(table: Table, to: int, going: Sequence[Traveller]) -> None:
    """Where a player stays, play goes on without them. Anywhere else they stay as a record."""
    leaving = {who for who, _copy in going}
    staying = (each for each in characters(table) if each not in leaving)
    players = (each.now for each in staying if each.now.sheet.player and not each.now.sheet.out)
    for scene in {copy.scene for copy in players if copy.status == "present"} - {to}:
        if ids := tuple(who.now.sheet.id for who, _copy in going if who.is_in(scene)):
            table.do_in(scene, actions.Leave(fighters=ids))


def take_to(table: Table, to: int, going: Sequence[Traveller]) -> None:
    going = _with_their_mounts(table, going)
    ids, leg, source = _ids_in(table, to, going), _next_leg(table), going[0][1].scene
    arrival = actions.Arrive(
        fighters=tuple(_on_the_road(copy, ids) for _who, copy in going),
        origins={ids[copy.scene, copy.sheet.id]: _origin(who, leg) for who, copy in going},
        coming_from=table.game.name(table.state_in(source)) * (source != to),
        source=source,
        leg=leg,
    )
    with whole_or_not_at_all(table):
        _leave_those_who_stay(table, to, going)
        table.do_in(to, arrival)


def send(table: Table, going: Sequence[Character], to: int) -> None:
    """With their present sheets. The GM stays where they are."""
    for each in going:
        if each.now.sheet.fate == "dead":
            raise RuleError(_("{name} is dead.", name=each.name))
    if travellers := [(each, each.now) for each in going if not each.is_in(to)]:
        take_to(table, to, travellers)


def go_on_from_here(table: Table, those: Sequence[Character]) -> None:
    """Their sheets in this scene become their present ones."""
    copies = ((each, each.copy_in(table.scene)) for each in those)
    leg = _next_leg(table)
    table.do(actions.TakeUp(origins={c.sheet.id: _origin(who, leg) for who, c in copies if c}))


def restore(table: Table, character: Character) -> None:
    """Into the present scene, just as they were."""
    state: State = table.state
    copy = character.now
    id = _ids_in(table, table.scene, [(character, copy)])[copy.scene, copy.sheet.id]
    is_home = copy.scene == table.scene
    mount = copy.sheet.mount
    if mount and not (is_home and mount.sheet in state.fighters):
        mount = mount.but(sheet=None)
    zone = copy.sheet.zone if is_home and state.map.has(copy.sheet.zone) else None
    sheet = copy.sheet.but(id=id, zone=zone, mount=mount, leader=None)
    table.do(actions.Restore(fighter=sheet, origin=_origin(character, _next_leg(table))))
