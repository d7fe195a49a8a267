"""Minions, and others who go where someone else goes: W-19 to W-23."""

from collections.abc import Mapping

from rules.espiritu.model.state import Fighter, State


def group_bonus(heads: int) -> int:
    """W-20: +1 for 2–3, +2 for 4–6, +3 for 7–9, and +4 for 10 or more."""
    return 0 if heads < 2 else min(4, (heads + 2) // 3)


def followers(state: State, leader: Fighter) -> list[Fighter]:
    key = leader.id
    return [group for group in state.fighters.values() if group.leader == key]


def defender_for(state: State, target: Fighter) -> Fighter:
    """W-22: attached minions defend as their leader. Anyone else defends as themselves."""
    return state.fighters.get(target.leader or "", target)


def minions_with(state: State, fighter: Fighter) -> int:
    return sum(group.minions_standing for group in (fighter, *followers(state, fighter)))


def heads(state: State, fighter: Fighter, with_a_companion: bool = True) -> int:
    """W-22, W-41: a leader counts as one of the group, and so does an attached companion."""
    others = minions_with(state, fighter)
    if with_a_companion and fighter.companions_free_boxes:
        others += 1
    return others if fighter.minions else others + 1


def carriers(state: State) -> Mapping[str, str]:
    """Attached minions and ridden mounts, each with whom they go. They have no turn."""
    found = {}
    for fighter in state.fighters.values():
        if fighter.leader:
            found[fighter.id] = fighter.leader
        if fighter.mount and fighter.mount.sheet and fighter.mounted and fighter.in_play:
            found[fighter.mount.sheet] = fighter.id
    return found


def has_own_turn(state: State, fighter: Fighter) -> bool:
    return fighter.in_play and fighter.id not in carriers(state)


def can_lead(leader: Fighter | None, group: Fighter) -> bool:
    is_there = leader is not None and not leader.out and leader.reserve == group.reserve
    return bool(leader and is_there and not leader.minions and leader.side == group.side)


def possible_mounts(state: State, rider: Fighter) -> list[Fighter]:
    """W-23: whose sheet can stand for the rider's mount."""
    fighters = state.fighters.values()
    return [f for f in fighters if f.side == rider.side and not (f.is_a_players or f.mount)]


def regrouped(state: State) -> State:
    """Part those who can't stay together, and bring the rest to one zone."""
    for fighter in state.fighters.values():
        if not (fighter.leader or fighter.minions or fighter.mount):
            continue
        leader = state.fighters.get(fighter.leader or "")
        if leader and (leader.status == "done") != (fighter.status == "done"):
            # The leader's turn is theirs too, which matters if they part.
            state = state.changing(
                fighter.id, status="done" if leader.status == "done" else "ready"
            )
        if fighter.leader and (fighter.out or not fighter.minions or not can_lead(leader, fighter)):
            state = state.changing(fighter.id, leader=None)
        if fighter.minions and not fighter.minions_standing and not fighter.out:
            state = state.changing(fighter.id, out=True, leader=None)
        if fighter.mount and fighter.mount.sheet:
            beast = state.fighters.get(fighter.mount.sheet)
            if beast is None or beast is fighter or beast.mount or beast.leader:
                state = state.changing(fighter.id, mount=fighter.mount.but(sheet=None))
            elif beast.out and fighter.mounted:
                state = state.changing(fighter.id, mounted=False)
    for key, carrier in sorted(
        carriers(state).items(), key=lambda pair: bool(state.fighters[pair[0]].leader)
    ):
        if state.fighters[key].zone != state.fighters[carrier].zone:
            state = state.changing(key, zone=state.fighters[carrier].zone)
    return state
