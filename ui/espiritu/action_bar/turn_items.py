"""The buttons that start a turn's actions."""

from fractions import Fraction
from functools import partial

from bosque.text import percent
from rules.espiritu import actions
from rules.espiritu.character.sheet import Spell
from rules.espiritu.combat.spells import reach_of
from rules.espiritu.harm.healing import is_healer
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.far_foes import approaches, run_towards
from rules.espiritu.state import Fighter
from rules.espiritu.views.stunt_sentences import spell_in_words
from ui.espiritu.action_bar.turn import Rolled, Turn, named
from ui.espiritu.translation import _
from ui.widgets import Item


def _attack(turn: Turn, actor: Fighter) -> None:
    if isinstance(turn.draft, actions.Attack) and not turn.draft.spell:
        turn.next_target(+1)
    elif foes := open_moves.targets_of(turn.state, actor):
        turn.aim_at(turn.chased or foes[0])
    else:
        turn.start(None, _("There is no foe to attack."))


def _run(turn: Turn, actor: Fighter) -> None:
    goals = open_moves.run_goals(turn.state, actor)
    foes = [turn.chased] if turn.chased else open_moves.targets_of(turn.state, actor)
    if not goals:
        turn.start(None, _("There is nowhere to run to."))
        return
    towards = next((foe.zone for foe in foes if foe.zone in goals), None)
    turn.start(run_towards(turn.state, actor, towards) or actions.Run(to=goals[0]))


def other_approaches(turn: Turn, actor: Fighter, foe: Fighter) -> tuple[str, list[Item]]:
    """For a foe too far to strike: why there is no shot, and the ways that weren't chosen."""
    ways = approaches(turn.state, actor, foe)

    def chip(id: str, text: str, move: Rolled, chance: Fraction, icon: str, *keys: str) -> Item:
        odds = percent(chance) * turn.state.options.show_odds
        return Item(id, text, partial(turn.start, move), icon, keys, look="chip", detail=odds)

    chips = []
    if turn.draft != ways.shot and not ways.shot_is_closed:
        chips.append(chip("shoot_instead", _("Shoot"), ways.shot, ways.hits, "bow-arrow", "W"))
    if ways.run and turn.draft != ways.run:
        chips.append(chip("run_instead", _("Run there"), ways.run, ways.arrives, "run-fast"))
    return ways.shot_is_closed, chips


def _block(turn: Turn, actor: Fighter) -> None:
    allies, ways = (
        open_moves.allies_at_hand(turn.state, actor),
        open_moves.ways_out(turn.state, actor.zone),
    )
    if allies:
        turn.start(actions.Guard().but(**turn.guarding(allies[0])))
    else:
        turn.start(actions.Guard(link=next(iter(ways), None)))


def _manoeuvre(turn: Turn, actor: Fighter) -> None:
    aimed = turn.draft.target if isinstance(turn.draft, actions.Attack) else None
    near = (foe for foe in open_moves.foes_of(turn.state, actor) if foe.zone == actor.zone)
    target = turn.state.fighter(aimed) if aimed else next(near, None)
    skill = "combate" if target and target.zone == actor.zone else open_moves.best_skill(actor)
    turn.start(
        actions.Manoeuvre(skill=skill).but(**turn.manoeuvre_on(target), **turn.chosen_step())
    )


def _skill_roll(turn: Turn, actor: Fighter) -> None:
    roll = actions.SkillRoll(
        skill=open_moves.best_skill(actor), difficulty=open_moves.USUAL_DIFFICULTY
    )
    turn.start(roll.but(**turn.chosen_step()))


def _first_aid(turn: Turn, actor: Fighter) -> None:
    patients = open_moves.patients_at_hand(turn.state, actor)
    if patients:
        turn.start(
            actions.FirstAid(patient=patients[0].id, step=turn.guarding(patients[0])["step"])
        )
    else:
        turn.start(None, _("Nobody at hand needs first aid."))


def _cast(turn: Turn, actor: Fighter, spell: Spell) -> None:
    foe = next(iter(open_moves.foes_of(turn.state, actor)), None)
    step = foe and open_moves.step_into_reach(
        turn.state, actor, foe, reach_of(turn.state, actor, spell)
    )
    if spell.kind == "block":
        allies = (f for f in turn.state.standing if f.side == actor.side and f is not actor)
        turn.start(
            actions.Guard(spell=spell.name, skill=spell.skill, protect=next(allies, actor).id)
        )
    elif spell.kind == "manoeuvre":
        manoeuvre = actions.Manoeuvre(
            spell=spell.name, skill=spell.skill, aspect=spell.name, step=step
        )
        turn.start(manoeuvre.but(**turn.manoeuvre_on(foe, spell=spell.name)))
    elif foe:
        turn.start(actions.Attack(spell=spell.name, skill=spell.skill, target=foe.id, step=step))
    else:
        turn.start(None, _("There is no foe to attack."))


def _next_spell(turn: Turn, actor: Fighter) -> None:
    names, now = [spell.name for spell in actor.spells], named(turn.draft, ["spell"])
    _cast(turn, actor, actor.spells[(names.index(now[0]) + 1) % len(names) if now else 0])


def spell_items(turn: Turn, actor: Fighter) -> list[Item]:
    return [
        Item(f"cast.{n}", spell.name, partial(_cast, turn, actor, spell), tip=spell_in_words(spell))
        for n, spell in enumerate(actor.spells)
    ]


def _gifts(turn: Turn, actor: Fighter) -> list[Item]:
    """Only a healer or a caster has these buttons."""
    aid = Item(
        "first_aid",
        "",
        partial(_first_aid, turn, actor),
        "medical-bag",
        ("H",),
        isinstance(turn.draft, actions.FirstAid),
        tip=_("First aid"),
    )
    spell = Item(
        "spell",
        "",
        partial(_next_spell, turn, actor),
        "auto-fix",
        ("Z",),
        bool(named(turn.draft, ["spell"])),
        tip=_("Cast a spell"),
    )
    return [*[aid] * is_healer(actor), *[spell] * bool(actor.spells)]


def turn_items(turn: Turn, actor: Fighter) -> list[Item]:
    """Total defence, waiting and passing need no roll, so they happen at once."""
    draft, step = (
        None if named(turn.draft, ["spell", "fighter"]) else turn.draft,
        turn.chosen_step(),
    )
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
        *_gifts(turn, actor),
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
