"""The party's way from one scene to the next."""

from collections.abc import Sequence

from bosque import RuleError, Table
from bosque.model import Json
from bosque.text import fresh_id
from rules.espiritu.actions import Arrive, RemoveFighter, Restore, TakeUp
from rules.espiritu.campaign.cast import Character, Copy, cast, in_this_scene
from rules.espiritu.campaign.travel import take_to
from rules.espiritu.character.sheet import Sheet, fields_of
from rules.espiritu.gm.journey import legs
from rules.espiritu.gm.roster import check_company, entry_zone, joined, usual_sides
from rules.espiritu.harm.recovery import after_scene, at_ease, stays_out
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


def _take_their_place(play: Play, sheet: Sheet, is_of_the_party: bool) -> None:
    """That of their own stand-in or record, if there is one."""
    state, old = play.state, play.state.fighters.get(sheet.id)
    if old:
        here = sheet.but(zone=old.zone, side=old.side, reserve=old.reserve, hidden=old.hidden)
        play.state = state.but(fighters=state.fighters | {sheet.id: at_ease(here)})
        return
    own_side = usual_sides(state)[0]
    side = own_side if is_of_the_party and party(state) else sheet.side
    zone = sheet.zone or entry_zone(state, own_side if is_of_the_party else side)
    play.state = joined(state, sheet.but(side=side, zone=zone))


def arrive(play: Play, action: Arrive) -> None:
    """The dead, captured and fled don't come."""
    if any(sheet.player for sheet in action.fighters):
        play.say("party_arrives", name=action.coming_from)
    ids = {sheet.id: sheet.id for sheet in action.fighters}
    ids = ids if action.origins else _ids_here(play.state, action.fighters)
    mounts = {sheet.mount.sheet for sheet in action.fighters if sheet.player and sheet.mount}
    for sheet in action.fighters:
        state, key = play.state, ids[sheet.id]
        mount = sheet.mount and sheet.mount.but(sheet=ids.get(sheet.mount.sheet or ""))
        if sheet.out:
            play.state = state.but(fighters={k: f for k, f in state.fighters.items() if k != key})
            continue
        here = sheet.but(id=key, mount=mount, zone=None, reserve="")
        _take_their_place(play, here, sheet.player or sheet.id in mounts)
        if not (sheet.player or sheet.id in mounts):
            play.say("joins", play.state.fighter(key), secret=not play.state.begun)
    came = {key: each for key, each in action.origins.items() if key in play.state.fighters}
    take_up(play, TakeUp(origins=came))


def restore(play: Play, action: Restore) -> None:
    sheet = action.fighter
    _take_their_place(play, sheet, sheet.player)
    check_company(play.state, play.state.fighter(sheet.id))
    take_up(play, TakeUp(origins={sheet.id: action.origin}))
    play.say("joins", play.state.fighter(sheet.id), secret=not play.state.begun)


def take_up(play: Play, action: TakeUp) -> None:
    origins = {play.state.fighter(key).id: each for key, each in action.origins.items()}
    play.state = play.state.but(origins=play.state.origins | origins)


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
    """Where the party is or, if it has split, where the last of it to move went."""
    elves = (each.now for each in cast(table) if each.now.sheet.player)
    latest = max((c for c in elves if c.status == "present"), key=lambda c: c.leg, default=None)
    return latest.scene if latest else None


def _sheet_to_go_with(table: Table, character: Character) -> Copy:
    """Their present one, unless they left here too soon and nothing has happened to them since."""
    if (now := character.now).scene == table.scene:
        return now
    last = next((leg for leg in legs(table) if leg.scene == now.scene), None)
    came = last.arrival.fighters if last and last.source == table.scene else ()
    as_now = fields_of(Sheet, now.sheet.but(zone=None, side="?"))
    is_unchanged = any(fields_of(Sheet, s.but(zone=None, side="?")) == as_now for s in came)
    has_fought = table.state_in(now.scene).begun
    return (is_unchanged and not has_fought and character.copy_in(table.scene)) or now


def move_party(table: Table, to: int) -> list[str]:
    """Go to another scene with the party and the players. The scene left keeps its own record.

    Anyone of the cast who has a stand-in there comes too. From a scene that the whole party has
    left, each goes with their present sheet. Gives the names of those.
    """
    state: State = table.state
    if state.pending:
        name = state.fighter(state.pending.target).name
        raise RuleError(_("{name} must first absorb the hit, or concede.", name=name))
    if not party(state):
        raise RuleError(_("Nobody here is a player's, so there is no party to move."))
    left, elves = table.scene, [in_this_scene(table)[elf.id] for elf in party(state)]
    elves = [each for each in elves if each.is_in(left)] or elves
    sheets = {each: _sheet_to_go_with(table, each) for each in elves}
    awaited = [each for each in cast(table) if each.copy_in(to) and not each.now.sheet.player]
    going = [
        *((each, copy) for each, copy in sheets.items() if not stays_out(copy.sheet)),
        *((each, each.now) for each in awaited if each.now.sheet.fate != "dead"),
    ]
    if going := [(each, copy) for each, copy in going if copy.scene != to]:
        take_to(table, to, going)
    table.go_to(to)
    table.bring_players()
    return [each.name for each, copy in sheets.items() if copy.scene != left]


def fetch_party(table: Table, source: int) -> list[str]:
    """The same move, asked for from the scene that the party comes to."""
    here = table.scene
    table.go_to(source)
    try:
        return move_party(table, here)
    except RuleError:
        table.go_to(here)
        raise
