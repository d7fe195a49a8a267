"""The choices inside a move: its skill, its target and its step."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bosque import Option
from bosque.words.text import signed
from maps.compass import label_from
from rules.espiritu import actions
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.defence import MELEE_DEFENCES
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.harm.healing import boxes_within_reach, is_healer, mild_within_reach
from rules.espiritu.prompts import aiming, open_moves, story
from rules.espiritu.prompts.draft import Draft, Rolled, Subject, named
from rules.espiritu.prompts.replies import Aim, Begin, Choice, Point, among, change, one_of, setting
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.stunt_sentences import spell_in_words

DIFFICULTIES = range(-2, 9)
MOST_GOALS = 30


def skill_labels(fighter: Fighter, skills: Iterable[str] | None = None) -> dict[str, str]:
    every = story.skills_by_rank(fighter)
    return {key: f"{skill_name(key)} {signed(fighter.rank(key))}" for key in skills or every}


def _grouped(*groups: Iterable[Choice]) -> tuple[Choice, ...]:
    return tuple(
        option if place else replace(option, starts_a_group=True)
        for group in groups
        for place, option in enumerate(group)
    )


def before_the_roll(state: State, actor: Fighter, action: Rolled) -> Iterator[Choice]:
    match action:
        case actions.Attack() | actions.AttackObject():
            is_cast = named(action, "spell")
            yield from [_skill(actor, action)] if is_cast else _weapons(state, actor, action)
            yield _target(state, actor, action)
            yield from _defence(state, action)
        case actions.Run():
            goals = [action.to, *open_moves.run_goals(state, actor)[:MOST_GOALS]]
            names = {key: label_from(state.map, actor.zone, key) for key in goals}
            yield one_of("goal", "to", names, action.to)
        case actions.Guard():
            yield from (_guarded(state, actor, action), _skill(actor, action))
        case actions.Manoeuvre():
            yield from (_skill(actor, action), _holder(state, actor, action))
            yield from (_opposition(state, actor, action), _effect(state, action))
        case actions.SkillRoll():
            yield _skill(actor, action)
            yield from story.opposition(state, actor, action)
            yield from story.secrecy(actor, action)
            yield from story.other_ways_to_roll(state, action)
        case actions.FirstAid():
            yield _patient(state, actor, action)
        case actions.Treat():
            healers = {f.id: f.name for f in state.standing if is_healer(f) or f is actor}
            yield one_of("healer", "fighter", healers, action.fighter)
        case actions.Interfere():
            yield _skill(actor, action)
    if isinstance(action, actions.Stepping) and not named(action, "fighter"):
        yield _step(state, actor, action)


def after_the_roll(roll: Subject, roller: Fighter) -> Iterator[Choice]:
    if isinstance(roll.action, actions.FirstAid) and roll.event and roll.event.roll:
        yield from _cures(roll.state, roller, roll.action, roll.event.roll.total)
    yield from _defence(roll.state, roll.action)
    if isinstance(roll.action, actions.SkillRoll):  # A player's roll took the usual one.
        yield from story.opposition(roll.state, roller, roll.action)
        yield from story.secrecy(roller, roll.action)
    elif isinstance(roll.action, actions.Manoeuvre) and roll.action.by:
        yield _opposition(roll.state, roller, roll.action)


def _difficulties() -> dict[int, str]:
    return {n: _("Difficulty {n}", n=signed(n)) for n in DIFFICULTIES}


def _skill(actor: Fighter, action: Rolled) -> Choice:
    """A spell has its own skill, so there the choice is of the spell."""
    if cast := named(action, "spell"):
        spells = (
            Option(f"cast.{n}", spell.name, Begin("spell", spell.name), about=spell_in_words(spell))
            for n, spell in enumerate(actor.spells)
        )
        return Option("which_spell", cast[0], options=tuple(spells))
    skill = getattr(action, "skill", None) or ""
    return one_of("skill", "skill", skill_labels(actor), skill, skill_name(skill))


def _weapons(
    state: State, actor: Fighter, action: actions.Attack | actions.AttackObject
) -> Iterator[Choice]:
    def using(id: str, skill: str, text: str) -> Choice:
        is_on_a_fighter = isinstance(action, actions.Attack)
        reply = Aim(named(action, "target")[0], skill) if is_on_a_fighter else change(skill=skill)
        return Option(id, text, reply, is_chosen=skill == action.skill)

    yield from (using(f"with.{skill}", skill, skill_name(skill)) for skill in aiming.WEAPONS)
    if isinstance(action, actions.Attack) and (mental := state.options.house.mental_attacks):
        ways = tuple(using(key, key, text) for key, text in skill_labels(actor, mental).items())
        is_mental = action.skill in mental
        text, about = (
            skill_name(action.skill or "") if is_mental else _("Mental"),
            _("Mental attack"),
        )
        yield Option("mental_attack", text, options=ways, is_chosen=is_mental, about=about)


def _target(state: State, actor: Fighter, action: actions.Attack | actions.AttackObject) -> Choice:
    foes = {foe.id: foe for foe in open_moves.foes_of(state, actor)}
    objects = {f.id: f.block.object for f in state.standing if f.block and f.block.object}
    aims: list[Choice] = [Option(foe.id, foe.name, Point(foe.id)) for foe in foes.values()]
    aims += (
        Option(f"object.{key}", name, Draft(actions.AttackObject(guard=key, skill=action.skill)))
        for key, name in objects.items()
    )
    friends = (f for f in state.standing if f.id not in foes and f is not actor)
    if isinstance(action, actions.Attack):
        name = state.fighter(action.target).name
    else:
        name = objects.get(action.guard, "?")
    options = _grouped(aims, (Option(f.id, f.name, Aim(f.id)) for f in friends))
    return Option("target", name, options=options)


def _defence(state: State, action: Rolled) -> Iterator[Choice]:
    if isinstance(action, actions.Attack) and action.skill == "combate" and not action.spell:
        labels = skill_labels(state.fighter(action.target), MELEE_DEFENCES)
        yield one_of("defence", "defence", {None: _("Best defence")} | labels, action.defence)


def _patient(state: State, healer: Fighter, action: actions.FirstAid) -> Choice:
    patients = [state.fighter(action.patient), *open_moves.patients_at_hand(state, healer)]
    names = {patient.id: patient.name for patient in patients}
    options = (
        Option(k, name, Point(k), is_chosen=k == action.patient) for k, name in names.items()
    )
    return among("patient", *options)


def _cures(state: State, healer: Fighter, aid: actions.FirstAid, shifts: int) -> Iterator[Choice]:
    """W-24, W-26: what else the healer's roll could have cleared."""
    patient = state.fighter(aid.patient)
    boxes = boxes_within_reach(healer, patient, shifts)
    mild = mild_within_reach(state, patient, shifts)
    now = 0 if (aid.mild and mild) or not boxes else aid.box if aid.box in boxes else boxes[-1]
    cures = [setting(str(n), _("Box {n}", n=n), n == now, box=n, mild=False) for n in boxes]
    if mild:
        cures.append(setting("0", patient.consequences[mild].name, not now, box=None, mild=True))
    if cures:
        yield among("cure", *cures)


def _guarded(state: State, actor: Fighter, action: actions.Guard) -> Choice:
    nothing: aiming.Fields = {"protect": None, "link": None, "object": None}
    friends = [f for f in state.standing if f.side == actor.side]
    allies = (
        setting(
            f.id, f.name, f.id == action.protect, **aiming.guarding(state, actor, f, action.spell)
        )
        for f in (friends if action.spell else open_moves.allies_at_hand(state, actor))
    )
    exits = dict.fromkeys(open_moves.ways_out(state, action.step or actor.zone))
    ways = (
        setting(
            f"link.{zone}",
            _("The way to {zone}", zone=label_from(state.map, action.step or actor.zone, zone)),
            zone == action.link,
            **nothing | {"link": zone},
        )
        for zone in exits | dict.fromkeys(named(action, "link"))
    )
    thing = setting("object", _("An object"), not (action.protect or action.link), **nothing)
    choice = among("guarded", *allies, *ways, thing)
    return replace(choice, text=state.fighter(action.protect).name) if action.protect else choice


def _holder(state: State, actor: Fighter, action: actions.Manoeuvre) -> Choice:
    def on(target: Fighter | None) -> aiming.Fields:
        return aiming.manoeuvre_on(state, actor, target, action.spell)

    zones = dict.fromkeys(filter(None, (action.zone, *(f.zone for f in state.standing))))
    places = [setting("scene", _("The scene"), not (action.target or action.zone), **on(None))]
    places += (
        setting(
            f"zone.{z}",
            label_from(state.map, actor.zone, z),
            z == action.zone,
            **on(None) | {"zone": z},
        )
        for z in zones
    )
    fighters = (setting(f.id, f.name, f.id == action.target, **on(f)) for f in state.standing)
    return among("holder", *_grouped(places, fighters))


def _opposition(state: State, actor: Fighter, action: actions.Manoeuvre) -> Choice:
    options = tuple(
        setting(f"difficulty.{n}", text, n == action.difficulty, difficulty=n, defence=None)
        for n, text in _difficulties().items()
    )
    if action.target and action.target != actor.id:
        rolled = (
            setting(skill, text, skill == action.defence, defence=skill, difficulty=None)
            for skill, text in skill_labels(state.fighter(action.target)).items()
        )
        options = _grouped([Option("fixed", _("A fixed difficulty"), options=options)], rolled)
    against = skill_name(action.defence) if action.defence else signed(action.difficulty or 0)
    return Option("opposition", _("vs {what}", what=against), options=options)


def _effect(state: State, action: actions.Manoeuvre) -> Choice:
    def effect(id: str, text: str, is_chosen: bool, **fields: object) -> Choice:
        nothing = {"remove": None, "push": None, "aspect": None, "fragile": False}
        return setting(id, text, is_chosen, **nothing | fields)

    places, name = not (action.remove or action.push), action.aspect
    options = [
        effect("place", _("Aspect"), places and not action.fragile, aspect=name),
        effect(
            "fragile", _("Fragile aspect"), places and action.fragile, aspect=name, fragile=True
        ),
    ]
    if action.target:
        target = state.fighter(action.target)
        for zone in steps_for(state, target, 1):
            text = _("Push to {zone}", zone=label_from(state.map, target.zone, zone))
            options.append(effect(f"push.{zone}", text, zone == action.push, push=zone))
    for key, aspect in aspects_in(state).items():
        if aspect.kind == "placed":
            text = _("Remove “{name}”", name=aspect.name)
            options.append(effect(f"remove.{key}", text, key == action.remove, remove=key))
    return among("effect", *options)


def _step(state: State, actor: Fighter, action: actions.Stepping) -> Choice:
    def only(id: str, text: str, is_chosen: bool, **fields: object) -> Choice:
        still = {"step": None, "step_after": None, "mounting": False}
        return setting(id, text, is_chosen, **still | fields)

    def label(zone: str) -> str:
        return label_from(state.map, actor.zone, zone)

    def steps(when: str) -> tuple[Choice, ...]:
        return tuple(
            only(f"{when}.{z}", label(z), z == getattr(action, when), **{when: z})
            for z in steps_for(state, actor)
        )

    saddle = _("Dismount") if actor.mounted else _("Mount up")
    after = Option("after", _("After the action"), options=steps("step_after"))
    others = [after] if after.options else []
    others += [only("mounting", saddle, action.mounting, mounting=True)] * bool(actor.mount)
    options = _grouped([only("no_step", _("No step"), not action.has_step), *steps("step")], others)
    text = saddle if action.mounting else _("Step")
    if action.step_after:
        text = _("Then {zone}", zone=label(action.step_after))
    elif action.step:
        text = label(action.step)
    is_chosen, about = action.has_step or action.mounting, _("A step with the action, at −1")
    return Option("step", text, options=options, is_chosen=is_chosen, about=about)
