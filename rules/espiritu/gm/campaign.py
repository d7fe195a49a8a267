"""The party's way from one scene to the next."""

from collections.abc import Sequence

from bosque import RuleError, Table
from bosque.model import Json
from bosque.text import fresh_id
from rules.espiritu.actions import Arrive, RemoveFighter
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.gm.journey import Leg, legs
from rules.espiritu.gm.roster import entry_zone, joined, usual_sides
from rules.espiritu.harm.recovery import after_scene, at_ease
from rules.espiritu.play import Play
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _


def party(state: State) -> list[Fighter]:
    return [fighter for fighter in state.fighters.values() if fighter.player]


def has_a_scene_to_end(state: State) -> bool:
    harms = (taken for elf in party(state) for taken in elf.consequences.values())
    return state.begun or any(taken.fresh for taken in harms)


def travellers(state: State) -> list[Sheet]:
    """The party as EB-37 leaves it, with its mounts' sheets. Those who stay out travel as out."""
    mounts = {elf.mount.sheet for elf in party(state) if elf.mount}
    going = (f for f in state.fighters.values() if f.player or f.id in mounts)
    return [Sheet.model_validate(fields_of(Sheet, after_scene(f))) for f in going]


def _ids_here(state: State, sheets: Sequence[Sheet]) -> dict[str, str]:
    """Each traveller's id in this scene: that of their stand-in if they have one, or a free one."""
    mounts = {elf.mount.sheet for elf in party(state) if elf.mount}
    ids: dict[str, str] = {}
    for sheet in sheets:
        alike = [
            f
            for f in state.fighters.values()
            if (f.player if sheet.player else f.id in mounts) and f.id not in ids.values()
        ]
        matches = [
            *(f.id for f in alike if f.name == sheet.name),
            *(f.id for f in alike if f.id == sheet.id),
        ]
        taken = {*state.fighters, *ids.values()}
        ids[sheet.id] = (
            matches[0] if matches else fresh_id(sheet.id, taken) if sheet.id in taken else sheet.id
        )
    return ids


def arrive(play: Play, action: Arrive) -> None:
    """Each takes the place of their own stand-in. The dead, captured and fled don't come."""
    play.say("party_arrives", name=action.coming_from)
    ids = _ids_here(play.state, action.fighters)
    for sheet in action.fighters:
        state, key = play.state, ids[sheet.id]
        mount = sheet.mount and sheet.mount.but(sheet=ids.get(sheet.mount.sheet or ""))
        sheet, old = sheet.but(id=key, mount=mount), state.fighters.get(key)
        if sheet.out:
            play.state = state.but(fighters={k: f for k, f in state.fighters.items() if k != key})
        elif old:
            here = at_ease(sheet.but(zone=old.zone, side=old.side, reserve=old.reserve))
            play.state = state.but(fighters=state.fighters | {key: here})
        else:
            own_side = usual_sides(state)[0]
            side = own_side if party(state) else sheet.side
            play.state = joined(
                state, sheet.but(side=side, zone=entry_zone(state, own_side), reserve="")
            )


def next_scene(table: Table, scenario: Json | None = None) -> int:
    """Add a scene that plays by this one's options. The scene in play stays as it is.

    The party comes by itself, so a ready scene's own elves are left out.
    """
    blank = {"game": table.game.id, "title": _("Scene {n}", n=len(table.scenes()) + 1)}
    draft = Table.new(scenario or blank)
    if draft.game is not table.game:
        raise RuleError(_("That scenario is for another game."))
    for elf in party(draft.state) if party(table.state) else ():
        draft.do(RemoveFighter(fighter=elf.id))
    return table.add_scene(draft.export() | {"options": table.state.options.model_dump()})


def party_scene(table: Table) -> int | None:
    """Where the party is: where it was last taken, or else the first scene that has one."""
    scenes = [*(leg.scene for leg in legs(table)), *(scene.number for scene in table.scenes())]
    return next((scene for scene in scenes if party(table.state_in(scene))), None)


def _counterpart(sheet: Sheet, others: Sequence[Sheet]) -> Sheet | None:
    alike = [other for other in others if other.player == sheet.player]
    named = (other for other in alike if other.name == sheet.name)
    return next(named, None) or next((other for other in alike if other.id == sheet.id), None)


def _own_part(sheet: Sheet) -> dict[str, object]:
    """Without what each scene decides for itself."""
    mount = sheet.mount and sheet.mount.but(sheet=None)
    return fields_of(Sheet, sheet.but(id="", zone=None, side="", reserve="", mount=mount))


def _newest(table: Table, journey: Sequence[Leg], sheet: Sheet) -> tuple[int, Sheet]:
    """The newest sheet of a traveller from the present scene, and the scene that has it."""
    for leg in journey:
        if not (arrived := _counterpart(sheet, leg.arrival.fighters)):
            continue
        if leg.scene == table.scene:
            break
        state: State = table.state_in(leg.scene)
        there = _counterpart(arrived, list(state.fighters.values())) or arrived
        if leg.source == table.scene and not state.begun and _own_part(there) == _own_part(arrived):
            break  # Nothing has happened to them there, so play may have gone on here.
        there = _counterpart(arrived, travellers(state)) or arrived
        mount = there.mount and there.mount.but(sheet=sheet.mount.sheet if sheet.mount else None)
        return leg.scene, there.but(id=sheet.id, mount=mount)
    return table.scene, sheet


def move_party(table: Table, to: int) -> list[str]:
    """Go to another scene with the party and the players. The scene left keeps its own record.

    Each goes with their newest sheet. Gives the names of those who had a newer one than here.
    """
    state: State = table.state
    if state.pending:
        raise RuleError(
            _(
                "{name} must first absorb the hit, or concede.",
                name=state.fighter(state.pending.target).name,
            )
        )
    if not party(state):
        raise RuleError(_("Nobody here is a player's, so there is no party to move."))
    journey, left = legs(table), table.scene
    newest = [_newest(table, journey, sheet) for sheet in travellers(state)]
    arrival = Arrive(
        fighters=tuple(sheet for scene, sheet in newest if scene != to or to == left),
        coming_from=table.name,
        source=left,
        leg=journey[0].arrival.leg + 1 if journey else 1,
    )
    table.go_to(to)
    try:
        if arrival.fighters:
            table.do(arrival)
    except RuleError:
        table.go_to(left)
        raise
    table.bring_players()
    return [sheet.name for scene, sheet in newest if scene != left]


def fetch_party(table: Table, source: int) -> list[str]:
    """The same move, asked for from the scene that the party comes to."""
    here = table.scene
    table.go_to(source)
    try:
        return move_party(table, here)
    except RuleError:
        table.go_to(here)
        raise
