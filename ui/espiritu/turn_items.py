"""The buttons that start a turn's actions."""

from functools import partial

from rules.espiritu import actions, advice
from rules.espiritu.state import Fighter
from ui.espiritu.turn import Turn
from ui.espiritu.words import _
from ui.widgets import Item


def _attack(turn: Turn, actor: Fighter) -> None:
    if isinstance(turn.draft, actions.Attack):
        turn.next_target(+1)
    elif foes := advice.foes_of(turn.state, actor):
        turn.aim_at(foes[0])
    else:
        turn.start(None, _("There is no foe to attack."))


def _run(turn: Turn, actor: Fighter) -> None:
    goals = advice.run_goals(turn.state, actor)
    towards = (foe.zone for foe in advice.foes_of(turn.state, actor) if foe.zone in goals)
    goal = next(towards, None) or next(iter(goals), None)
    turn.start(
        actions.Run(to=goal) if goal else None, "" if goal else _("There is nowhere to run to.")
    )


def _block(turn: Turn, actor: Fighter) -> None:
    allies, ways = advice.allies_at_hand(turn.state, actor), advice.ways_out(turn.state, actor.zone)
    if allies:
        turn.start(actions.Guard().but(**turn.guarding(allies[0])))
    else:
        turn.start(actions.Guard(link=next(iter(ways), None)))


def _manoeuvre(turn: Turn, actor: Fighter) -> None:
    aimed = turn.draft.target if isinstance(turn.draft, actions.Attack) else None
    near = (foe for foe in advice.foes_of(turn.state, actor) if foe.zone == actor.zone)
    target = turn.state.fighter(aimed) if aimed else next(near, None)
    skill = "combate" if target and target.zone == actor.zone else advice.best_skill(actor)
    turn.start(
        actions.Manoeuvre(skill=skill).but(**turn.manoeuvre_on(target), **turn.chosen_step())
    )


def _skill_roll(turn: Turn, actor: Fighter) -> None:
    roll = actions.SkillRoll(skill=advice.best_skill(actor), difficulty=advice.USUAL_DIFFICULTY)
    turn.start(roll.but(**turn.chosen_step()))


def turn_items(turn: Turn, actor: Fighter) -> list[Item]:
    """Total defence, waiting and passing need no roll, so they happen at once."""
    draft, step = turn.draft, turn.chosen_step()
    shoots = isinstance(draft, actions.Attack) and draft.skill == "arco"
    no_roll = _("To step as well, click the zone first.")
    return [
        Item(
            "attack",
            _("Shoot") if shoots else _("Attack"),
            partial(_attack, turn, actor),
            "bow-arrow" if shoots else "sword",
            ("A",),
            isinstance(draft, actions.Attack | actions.AttackObject),
        ),
        Item(
            "run",
            _("Run"),
            partial(_run, turn, actor),
            "run-fast",
            ("R",),
            isinstance(draft, actions.Run),
        ),
        Item(
            "block",
            _("Block"),
            partial(_block, turn, actor),
            "shield-account",
            ("B",),
            isinstance(draft, actions.Guard),
        ),
        Item(
            "manoeuvre",
            _("Manoeuvre"),
            partial(_manoeuvre, turn, actor),
            "lightbulb-on",
            ("M",),
            isinstance(draft, actions.Manoeuvre),
        ),
        Item(
            "total_defence",
            _("Total defence"),
            partial(turn.commit, actions.Defend().but(**step)),
            "shield",
            ("D",),
            tip=no_roll,
        ),
        Item("wait", _("Wait"), partial(turn.commit, actions.Wait()), "timer-sand", ("E",)),
        Item(
            "pass",
            _("Pass"),
            partial(turn.commit, actions.Pass().but(**step)),
            "skip-next",
            ("P",),
            tip=no_roll,
        ),
        Item(
            "skill_roll",
            "",
            partial(_skill_roll, turn, actor),
            "dice-multiple",
            ("T",),
            isinstance(draft, actions.SkillRoll),
            tip=_("Any other skill roll"),
        ),
    ]
