"""The moves of a turn, and the draft that each begins with."""

from collections.abc import Callable, Iterator

from bosque import Option
from bosque.words.text import percent
from rules.espiritu import actions
from rules.espiritu.combat.spells import find_spell, reach_of
from rules.espiritu.harm.healing import is_healer
from rules.espiritu.prompts import aiming, open_moves
from rules.espiritu.prompts.draft import Draft, Moment, named
from rules.espiritu.prompts.far_foes import approaches, run_towards
from rules.espiritu.prompts.replies import Begin, Choice, MoveKind, Reply, commit
from rules.espiritu.state import Fighter
from rules.espiritu.translation import _


def turn_moves(moment: Moment, actor: Fighter) -> Iterator[Choice]:
    """Total defence, waiting and passing need no roll, so they are played at once."""
    action = None if named(moment.action, "spell", "fighter") else moment.action
    step, no_roll = aiming.chosen_step(moment), _("To step as well, pick the zone first.")

    def move(kind: MoveKind, text: str, *made_of: type) -> Choice:
        return Option(kind, text, Begin(kind), is_chosen=isinstance(action, made_of))

    shoots = isinstance(action, actions.Attack) and action.skill == "arco"
    yield move(
        "attack", _("Shoot") if shoots else _("Attack"), actions.Attack, actions.AttackObject
    )
    yield move("run", _("Run"), actions.Run)
    yield move("block", _("Block"), actions.Guard)
    yield move("manoeuvre", _("Manoeuvre"), actions.Manoeuvre)
    defend = commit(actions.Defend().but(**step))
    yield Option("total_defence", _("Total defence"), defend, about=no_roll)
    again = _("{name} has already waited this round, and must act or pass.", name=actor.name)
    yield Option("wait", _("Wait"), commit(actions.Wait()), closed=again * actor.has_waited)
    yield Option("pass", _("Pass"), commit(actions.Pass().but(**step)), about=no_roll)
    if is_healer(actor):
        yield move("first_aid", _("First aid"), actions.FirstAid)
    if actor.spells:
        is_casting = bool(named(moment.action, "spell"))
        yield Option("spell", _("Spell"), Begin("spell"), is_chosen=is_casting)
    yield move("skill_roll", _("Other roll"), actions.SkillRoll)


def other_approaches(moment: Moment, actor: Fighter, foe: Fighter) -> Iterator[Choice]:
    """For a foe too far to strike: the ways that weren't chosen, each with its chance."""
    ways, shows_odds = approaches(moment.state, actor, foe), moment.state.options.show_odds
    if moment.action != ways.shot:
        odds = percent(ways.hits) * shows_odds
        yield Option(
            "shoot_instead", _("Shoot"), Draft(ways.shot), cost=odds, closed=ways.shot_is_closed
        )
    if ways.run and moment.action != ways.run:
        odds = percent(ways.arrives) * shows_odds
        yield Option("run_instead", _("Run there"), Draft(ways.run), cost=odds)


def begun(moment: Moment, actor: Fighter, move: Begin) -> Reply | None:
    if move.kind == "spell":
        names, now = [spell.name for spell in actor.spells], getattr(moment.action, "spell", None)
        return _cast(moment, actor, move.spell or aiming.following(names, now))
    return _BEGINNINGS[move.kind](moment, actor)


def _attack(moment: Moment, actor: Fighter) -> Reply | None:
    if isinstance(moment.action, actions.Attack) and not moment.action.spell:
        return aiming.next_target(moment, +1)
    if foes := open_moves.targets_of(moment.state, actor):
        return aiming.attack_on(moment, actor, moment.far_foe or foes[0])
    return Draft(note=_("There is no foe to attack."))


def _run(moment: Moment, actor: Fighter) -> Draft:
    if not (goals := open_moves.run_goals(moment.state, actor)):
        return Draft(note=_("There is nowhere to run to."))
    foes = [moment.far_foe] if moment.far_foe else open_moves.targets_of(moment.state, actor)
    towards = next((foe.zone for foe in foes if foe.zone in goals), None)
    return Draft(run_towards(moment.state, actor, towards) or actions.Run(to=goals[0]))


def _block(moment: Moment, actor: Fighter) -> Draft:
    if allies := open_moves.allies_at_hand(moment.state, actor):
        return Draft(actions.Guard().but(**aiming.guarding(moment.state, actor, allies[0])))
    return Draft(
        actions.Guard(link=next(iter(open_moves.ways_out(moment.state, actor.zone)), None))
    )


def _manoeuvre(moment: Moment, actor: Fighter) -> Draft:
    state, action = moment.state, moment.action
    near = (foe for foe in open_moves.foes_of(state, actor) if foe.zone == actor.zone)
    target = (
        state.fighter(action.target) if isinstance(action, actions.Attack) else next(near, None)
    )
    skill = "combate" if target and target.zone == actor.zone else open_moves.best_skill(actor)
    aim = aiming.manoeuvre_on(state, actor, target)
    return Draft(actions.Manoeuvre(skill=skill).but(**aim, **aiming.chosen_step(moment)))


def usual_roll(fighter: Fighter) -> actions.SkillRoll:
    skill = open_moves.best_skill(fighter)
    return actions.SkillRoll(skill=skill, difficulty=open_moves.USUAL_DIFFICULTY)


def _skill_roll(moment: Moment, actor: Fighter) -> Draft:
    return Draft(usual_roll(actor).but(**aiming.chosen_step(moment)))


def _first_aid(moment: Moment, actor: Fighter) -> Draft:
    if not (patients := open_moves.patients_at_hand(moment.state, actor)):
        return Draft(note=_("Nobody at hand needs first aid."))
    step = aiming.step_to(moment.state, actor, patients[0])
    return Draft(actions.FirstAid(patient=patients[0].id, step=step))


def _cast(moment: Moment, actor: Fighter, name: str) -> Draft:
    state, spell = moment.state, find_spell(actor, name)
    if spell.kind == "block":
        allies = (f for f in state.standing if f.side == actor.side and f is not actor)
        return Draft(actions.Guard(spell=name, skill=spell.skill, protect=next(allies, actor).id))
    foe, reach = next(iter(open_moves.foes_of(state, actor)), None), reach_of(state, actor, spell)
    step = open_moves.step_into_reach(state, actor, foe, reach) if foe else None
    if spell.kind == "manoeuvre":
        manoeuvre = actions.Manoeuvre(spell=name, skill=spell.skill, aspect=name, step=step)
        return Draft(manoeuvre.but(**aiming.manoeuvre_on(state, actor, foe, name)))
    if foe is None:
        return Draft(note=_("There is no foe to attack."))
    return Draft(actions.Attack(spell=name, skill=spell.skill, target=foe.id, step=step))


_BEGINNINGS: dict[MoveKind, Callable[[Moment, Fighter], Reply | None]] = {
    "attack": _attack,
    "run": _run,
    "block": _block,
    "manoeuvre": _manoeuvre,
    "skill_roll": _skill_roll,
    "first_aid": _first_aid,
}
