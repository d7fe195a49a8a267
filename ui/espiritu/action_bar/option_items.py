"""The chips that fill in an action: its skill, its target, its step, and the GM's say."""

from collections.abc import Callable, Iterable
from functools import partial

from bosque.text import signed
from rules.espiritu import actions
from rules.espiritu.character.skills import SKILLS, skill_name
from rules.espiritu.combat.defence import MELEE_DEFENCES
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.harm.healing import boxes_within_reach, is_healer, mild_for_first_aid
from rules.espiritu.prompts import open_moves
from rules.espiritu.rolling.aspects import aspects_in
from rules.espiritu.state import Fighter, State
from ui.espiritu.action_bar.turn import Rolled, Turn, named
from ui.espiritu.action_bar.turn_items import spell_items
from ui.espiritu.translation import _
from ui.widgets import SEPARATOR, Item, choice, toggle

DIFFICULTIES = range(-2, 9)


def skill_labels(fighter: Fighter, skills: Iterable[str] | None = None) -> dict[str, str]:
    """Best first."""
    every = sorted(
        dict.fromkeys([*SKILLS, *fighter.skills]), key=lambda skill: -fighter.rank(skill)
    )
    return {
        skill: f"{skill_name(skill)} {signed(fighter.rank(skill))}" for skill in skills or every
    }


class Options:
    def __init__(self, turn: Turn, action: Rolled, state: State, actor: Fighter) -> None:
        self.turn, self.action, self.state, self.actor = turn, action, state, actor

    def _set(self, field: str) -> Callable[[object], None]:
        return lambda value: self.turn.change(**{field: value})

    def _pick(self, id: str, text: str, on: bool = False, **fields: object) -> Item:
        return Item(id, text, partial(self.turn.change, **fields), on=on)

    def _label(self, zone: str) -> str:
        return self.state.map.zone(zone).label

    def before_the_roll(self) -> list[Item]:
        return [*self._own(), *self._step(), self._rulings()]

    def _own(self) -> list[Item]:
        action = self.action
        if isinstance(action, actions.Attack | actions.AttackObject):
            means = [self._skill("")] if named(action, ["spell"]) else self._weapons(action)
            return [*means, self._attack_target(action), *self._defence()]
        if isinstance(action, actions.Run):
            near = open_moves.run_goals(self.state, self.actor)[:30]
            goals = {zone: self._label(zone) for zone in [action.to, *near]}
            return [choice("goal", goals, action.to, self._set("to"), icon="map-marker")]
        if isinstance(action, actions.Guard):
            return [self._guarded(action), self._skill(action.skill)]
        if isinstance(action, actions.Manoeuvre):
            return [
                self._skill(action.skill or ""),
                self._holder(action),
                self._opposition(action),
                self._effect(action),
            ]
        if isinstance(action, actions.SkillRoll):
            return [self._skill(action.skill), self._difficulty(action.difficulty)]
        if isinstance(action, actions.FirstAid):
            patients = [
                self.state.fighter(action.patient),
                *open_moves.patients_at_hand(self.state, self.actor),
            ]
            names = {f.id: f.name for f in patients}
            return [
                choice(
                    "patient",
                    names,
                    action.patient,
                    lambda key: self.turn.pick_fighter(self.state.fighter(key)),
                    icon="medical-bag",
                )
            ]
        if isinstance(action, actions.Treat):
            healers = {f.id: f.name for f in self.state.standing if is_healer(f) or f is self.actor}
            return [
                choice("healer", healers, action.fighter, self._set("fighter"), icon="medical-bag")
            ]
        return [self._skill(action.skill)] if isinstance(action, actions.Interfere) else []

    def _cures(self) -> list[Item]:
        """W-24, W-26: what else the healer's roll could have cleared."""
        action, last = self.action, self.turn.last
        if not (isinstance(action, actions.FirstAid) and last and last[2].roll):
            return []
        patient, shifts = self.state.fighter(action.patient), last[2].roll.total
        boxes, mild = (
            boxes_within_reach(self.actor, patient, shifts),
            mild_for_first_aid(self.state, patient),
        )
        cures: dict[int, str] = {box: _("Box {n}", n=box) for box in boxes}
        cures |= {0: patient.consequences[mild].name} if mild and shifts >= 1 else {}
        now = 0 if action.mild or not boxes else action.box if action.box in boxes else boxes[-1]
        return (
            [
                choice(
                    "cure",
                    cures,
                    now or 0,
                    lambda box: self.turn.change(box=box or None, mild=not box),
                )
            ]
            if cures
            else []
        )

    def after_the_roll(self) -> list[Item]:
        return [*self._cures(), *self._defence(), self._rulings()]

    def _skill(self, skill: str) -> Item:
        for spell in named(self.action, ["spell"]):
            return Item(
                "which_spell",
                spell,
                icon="auto-fix",
                look="chip",
                menu=partial(spell_items, self.turn, self.actor),
            )
        return choice(
            "skill", skill_labels(self.actor), skill, self._set("skill"), text=skill_name(skill)
        )

    def _difficulty(self, difficulty: int) -> Item:
        names = {n: _("Difficulty {n}", n=signed(n)) for n in DIFFICULTIES}
        return choice("difficulty", names, difficulty, self._set("difficulty"))

    def _weapons(self, action: actions.Attack | actions.AttackObject) -> list[Item]:
        def use(skill: str) -> None:
            if isinstance(action, actions.Attack):
                self.turn.aim_at(self.state.fighter(action.target), skill)
            else:
                self.turn.change(skill=skill)

        mental = (
            self.state.options.house.mental_attacks if isinstance(action, actions.Attack) else ()
        )
        is_mental = action.skill in mental
        words = choice(
            "mental_attack",
            skill_labels(self.actor, mental),
            action.skill or "",
            use,
            text=skill_name(action.skill or "") * is_mental,
            icon="head-flash",
            on=is_mental,
            tip=_("Mental attack"),
        )
        weapons = [
            Item(
                f"with.{skill}",
                skill_name(skill),
                partial(use, skill),
                keys=() if skill == action.skill else ("W",),
                on=skill == action.skill,
                look="chip",
            )
            for skill in ("combate", "arco")
        ]
        return [*weapons, words] if mental else weapons

    def _attack_target(self, action: actions.Attack | actions.AttackObject) -> Item:
        state, turn = self.state, self.turn

        def menu() -> list[Item]:
            foes = open_moves.foes_of(state, self.actor)
            friends = [f for f in state.standing if f not in foes and f is not self.actor]
            objects = [
                Item(
                    f"object.{f.id}",
                    f.block.object,
                    partial(turn.start, actions.AttackObject(guard=f.id, skill=action.skill)),
                )
                for f in state.standing
                if f.block and f.block.object
            ]
            aims = [
                [Item(f.id, f.name, partial(aim, f)) for f in group]
                for aim, group in ((turn.pick_fighter, foes), (turn.aim_at, friends))
            ]
            return [*aims[0], *objects, SEPARATOR, *aims[1]]

        if isinstance(action, actions.Attack):
            name = state.fighter(action.target).name
        else:
            block = state.fighter(action.guard).block
            name = (block.object if block else None) or "?"
        return Item("target", name, icon="target", look="chip", menu=menu)

    def _defence(self) -> list[Item]:
        action = self.action
        if not isinstance(action, actions.Attack) or action.skill != "combate" or action.spell:
            return []
        labels = skill_labels(self.state.fighter(action.target), MELEE_DEFENCES)
        names: dict[str | None, str] = {
            None: _("Best defence"),
        } | labels
        return [
            choice("defence", names, action.defence, self._set("defence"), icon="shield-outline")
        ]

    def _guarded(self, action: actions.Guard) -> Item:
        nothing = {"protect": None, "link": None, "object": None}
        friends = [f for f in self.state.standing if f.side == self.actor.side]
        allies = friends if action.spell else open_moves.allies_at_hand(self.state, self.actor)
        ways = {
            zone: _("The way to {zone}", zone=self._label(zone))
            for zone in open_moves.ways_out(self.state, action.step or self.actor.zone)
        }
        menu = [
            *(
                self._pick(f.id, f.name, f.id == action.protect, **self.turn.guarding(f))
                for f in allies
            ),
            *(
                self._pick(f"link.{zone}", text, zone == action.link, **nothing | {"link": zone})
                for zone, text in ways.items()
            ),
            self._pick("object", _("An object"), not (action.protect or action.link), **nothing),
        ]
        text = self.state.fighter(action.protect).name if action.protect else _("An object")
        if action.link:
            text = _("The way to {zone}", zone=self._label(action.link))
        return Item("guarded", text, icon="shield-account", look="chip", menu=lambda: menu)

    def _holder(self, action: actions.Manoeuvre) -> Item:
        state, on = self.state, partial(self.turn.manoeuvre_on, spell=action.spell)
        zones = dict.fromkeys(
            filter(None, (action.zone, *(fighter.zone for fighter in state.standing)))
        )
        menu = [
            self._pick("scene", _("The scene"), not (action.target or action.zone), **on(None)),
            *(
                self._pick(f"zone.{zone}", self._label(zone), zone == action.zone, **on(None, zone))
                for zone in zones
            ),
            SEPARATOR,
            *(self._pick(f.id, f.name, f.id == action.target, **on(f)) for f in state.standing),
        ]
        text = next((item.text for item in menu if item.on), "?")
        return Item("holder", text, icon="target", look="chip", menu=lambda: menu)

    def _opposition(self, action: actions.Manoeuvre) -> Item:
        fixed = [
            self._pick(
                f"difficulty.{n}",
                _("Difficulty {n}", n=signed(n)),
                n == action.difficulty,
                difficulty=n,
                defence=None,
            )
            for n in DIFFICULTIES
        ]
        menu = fixed
        if action.target and action.target != self.actor.id:
            labels = skill_labels(self.state.fighter(action.target))
            rolled = (
                self._pick(s, text, s == action.defence, defence=s, difficulty=None)
                for s, text in labels.items()
            )
            menu = [Item("fixed", _("A fixed difficulty"), menu=lambda: fixed), SEPARATOR, *rolled]
        against = skill_name(action.defence) if action.defence else signed(action.difficulty or 0)
        return Item("opposition", _("vs {what}", what=against), look="chip", menu=lambda: menu)

    def _effect(self, action: actions.Manoeuvre) -> Item:
        places = not (action.remove or action.push)
        nothing = {"remove": None, "push": None, "aspect": None, "fragile": False}
        placing = nothing | {"aspect": action.aspect}
        pushes = (
            steps_for(self.state, self.state.fighter(action.target), 1) if action.target else []
        )
        menu = [
            self._pick("place", _("Aspect"), places and not action.fragile, **placing),
            self._pick(
                "fragile",
                _("Fragile aspect"),
                places and action.fragile,
                **placing | {"fragile": True},
            ),
            *(
                self._pick(
                    f"push.{zone}",
                    _("Push to {zone}", zone=self._label(zone)),
                    zone == action.push,
                    **nothing | {"push": zone},
                )
                for zone in pushes
            ),
            *(
                self._pick(
                    f"remove.{key}",
                    _("Remove “{name}”", name=aspect.name),
                    key == action.remove,
                    **nothing | {"remove": key},
                )
                for key, aspect in aspects_in(self.state).items()
                if aspect.kind == "placed"
            ),
        ]
        text = next((item.text for item in menu if item.on), "?")
        return Item("effect", text, look="chip", menu=lambda: menu)

    def _step(self) -> list[Item]:
        action = self.action
        if not isinstance(action, actions.Stepping) or named(action, ["fighter"]):
            return []
        still = {"step": None, "step_after": None, "mounting": False}
        saddle = _("Dismount") if self.actor.mounted else _("Mount up")
        mounting = [self._pick("mounting", saddle, action.mounting, **still | {"mounting": True})]

        def steps(when: str) -> list[Item]:
            return [
                self._pick(
                    f"{when}.{zone}",
                    self._label(zone),
                    zone == getattr(action, when),
                    **still | {when: zone},
                )
                for zone in steps_for(self.state, self.actor)
            ]

        def menu() -> list[Item]:
            after = Item(
                "after",
                _("After the action"),
                menu=partial(steps, "step_after"),
                enabled=bool(steps("step")),
            )
            return [
                self._pick("no_step", _("No step"), not action.has_step, **still),
                *steps("step"),
                SEPARATOR,
                after,
                *mounting * bool(self.actor.mount),
            ]

        text = self._label(action.step) if action.step else saddle if action.mounting else _("Step")
        if action.step_after:
            text = _("Then {zone}", zone=self._label(action.step_after))
        return [
            Item(
                "step",
                text,
                icon="shoe-print",
                on=action.has_step or action.mounting,
                look="chip",
                menu=menu,
                tip=_("A step with the action, at −1"),
            )
        ]

    def _rulings(self) -> Item:
        action = self.action
        said = named(action, ("gear_edge", "limited_by", "complemented_by", "cover", "light"))
        return Item(
            "rulings",
            icon="gavel",
            tip=_("The GM's say"),
            on=action.force or action.critical is not None or bool(said),
            look="chip",
            menu=self._rulings_menu,
        )

    def _rulings_menu(self) -> list[Item]:
        action = self.action
        criticals = {None: _("As the rules say"), True: _("Give it"), False: _("Deny it")}
        menu = [
            choice(
                "critical",
                criticals,
                action.critical,
                self._set("critical"),
                text=_("Critical bonus"),
            )
        ]
        if isinstance(action, actions.Opposed) and action.target:
            other = self.state.fighter(action.target).name
            edges = {
                None: _("As the rules say"),
                "actor": self.actor.name,
                "opponent": other,
                "nobody": _("Nobody"),
            }
            menu.append(
                choice(
                    "gear_edge",
                    edges,
                    action.gear_edge,
                    self._set("gear_edge"),
                    text=_("Gear edge"),
                )
            )
        second: dict[str | None, str] = {None: _("None")}
        second.update(skill_labels(self.actor).items())
        menu += [
            choice(
                "limited_by",
                second,
                action.limited_by,
                self._set("limited_by"),
                text=_("Limited by"),
            ),
            choice(
                "complemented_by",
                second,
                action.complemented_by,
                self._set("complemented_by"),
                text=_("Complemented by"),
            ),
        ]
        if isinstance(action, actions.Attack) and action.skill == "arco":
            covers = {
                None: _("As on the map"),
                "none": _("None"),
                "light": _("Light cover"),
                "heavy": _("Heavy cover"),
            }
            lights = {
                None: _("As on the map"),
                "good": _("Good light"),
                "poor": _("Poor light"),
                "dark": _("Darkness"),
            }
            menu += [
                choice("cover", covers, action.cover, self._set("cover"), text=_("Cover")),
                choice("light", lights, action.light, self._set("light"), text=_("Light")),
            ]
        return [*menu, toggle("force", _("Force it"), action.force, self._set("force"))]
