"""What can be chosen in a scene of talk: a roll's opposition, a compel, a milestone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bosque import Option, Table
from bosque.words.text import signed
from rules.espiritu import actions
from rules.espiritu.campaign import growth
from rules.espiritu.character.creation import needed_by
from rules.espiritu.character.skills import LADDER, SKILLS, ladder_name, skill_name
from rules.espiritu.character.stunts import in_full
from rules.espiritu.prompts.draft import Draft, Subject
from rules.espiritu.prompts.open_moves import USUAL_DIFFICULTY
from rules.espiritu.prompts.replies import Change, Choice, Commit, Reply, commit, setting
from rules.espiritu.rolling.amending import starting_point
from rules.espiritu.rolling.aspects import Aspect, aspects_in
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.state import Fighter, State
from rules.espiritu.story.records import Call
from rules.espiritu.story.talk import part_of, present_party
from rules.espiritu.translation import _
from rules.espiritu.views.stunt_sentences import stunt_in_words

MOST_OPPONENTS = 30
USUAL_RUNGS = range(6)
BEST_SKILLS = 3


def skills_by_rank(fighter: Fighter) -> dict[str, str]:
    """Best first."""
    every = sorted(dict.fromkeys([*SKILLS, *fighter.skills]), key=lambda key: -fighter.rank(key))
    return {key: f"{skill_name(key)} {signed(fighter.rank(key))}" for key in every}


def rung_name(rank: int) -> str:
    return f"{ladder_name(rank)} {signed(rank)}"


def skill_rolls(fighter: Fighter) -> list[Choice]:
    roll = actions.SkillRoll(fighter=fighter.id, skill="alerta", difficulty=USUAL_DIFFICULTY)
    return [
        Option(f"skill.{fighter.id}.{skill}", text, Draft(roll.but(skill=skill)))
        for skill, text in skills_by_rank(fighter).items()
    ]


def best_skills(fighter: Fighter) -> list[Choice]:
    rolls = skill_rolls(fighter)
    best = min(BEST_SKILLS, sum(fighter.rank(key) > 0 for key in skills_by_rank(fighter)))
    return [*rolls[:best], Option(f"skills.{fighter.id}", _("More"), options=tuple(rolls[best:]))]


def against(target: Fighter | None, defence: str | None = None, difficulty: int = 0) -> Change:
    """What the last opponent had added goes with them."""
    nothing = {"defence_tags": (), "defence_stunts": (), "defence_boost": 0, "defence_modifier": 0}
    chosen = {"target": target and target.id, "defence": defence, "difficulty": difficulty}
    return Change(nothing | chosen)


def rungs(
    roll: actions.SkillRoll, ranks: Iterable[int], prefix: str = "rung."
) -> tuple[Choice, ...]:
    chosen = None if roll.target else roll.difficulty
    return tuple(
        Option(f"{prefix}{n}", rung_name(n), against(None, difficulty=n), is_chosen=n == chosen)
        for n in ranks
    )


def opposition(state: State, roller: Fighter, roll: actions.SkillRoll) -> Iterator[Choice]:
    """A rung of the ladder, or another character and then their skill."""
    others = [
        Option[Reply](f"against.{f.id}", f.name, against(f), is_chosen=f.id == roll.target)
        for f in state.standing[:MOST_OPPONENTS]
        if f.id != roller.id
    ]
    someone = [Option("character", _("A character"), options=tuple(others))] * bool(others)
    target = state.fighters.get(roll.target or "")
    what = target.name if target else rung_name(roll.difficulty)
    yield Option(
        "difficulty", _("vs {what}", what=what), options=(*rungs(roll, LADDER, ""), *someone)
    )
    if target:
        skill = roll.defence or roll.skill
        skills = skills_by_rank(target).items()
        defences = tuple(setting(key, text, key == skill, defence=key) for key, text in skills)
        yield Option("defence", skill_name(skill), options=defences)


def secrecy(roller: Fighter, roll: actions.SkillRoll) -> Iterator[Choice]:
    keep = setting("secret", _("Secret"), roll.secret, secret=not roll.secret)
    yield replace(keep, about=_("For the GM alone"))
    if not (roller.player or roll.secret):
        is_shared = roll.about_shared
        tell = setting("about_shared", _("Say what for"), is_shared, about_shared=not is_shared)
        yield replace(tell, about=_("The players are told what this roll is for"))


def other_ways_to_roll(state: State, roll: actions.SkillRoll) -> Iterator[Choice]:
    """The same roll by the whole party, or left to the players' phones."""
    party = [elf.id for elf in present_party(state) if elf.id != roll.target]
    if roll.fighter not in party:
        return
    call = Call(fighter="?", skill=roll.skill, about=roll.about)
    call = call.but(difficulty=roll.difficulty, target=roll.target, defence=roll.defence)

    def asking(id: str, text: str, *asked: str) -> Choice:
        calls = tuple(call.but(fighter=each) for each in asked)
        return Option(id, text, commit(actions.CallForRolls(calls=calls)))

    if not roll.target:
        own = actions.Extras().but(**{k: getattr(roll, k) for k in actions.Extras.model_fields})
        everyone = actions.PartyRoll(skill=roll.skill, difficulty=roll.difficulty, about=roll.about)
        together = commit(everyone.but(extras={roll.fighter: own}, secret=roll.secret))
        yield Option("party_roll", _("Everyone rolls"), together)
    if roll.secret:
        return
    one = asking("ask_one", state.fighter(roll.fighter).name, roll.fighter)
    whom = (one, asking("ask_all", _("The whole party"), *party))
    yield Option("call", _("Ask on the phone"), options=whom)


def called_roll(call: Call) -> actions.SkillRoll:
    return actions.SkillRoll(skill=call.skill).but(**dict(call))


def call_in_words(state: State, call: Call) -> str:
    target = state.fighters.get(call.target or "")
    what = target.name if target else rung_name(call.difficulty)
    roll = f"{skill_name(call.skill)} {_('vs {what}', what=what)}"
    return f"{roll}: {call.about}" if call.about else roll


def parts_of_the_party_roll(table: Table) -> dict[str, Subject]:
    """Each roller's own, by their id, while it can still be changed."""
    roll = table.open_roll()
    if not (roll and isinstance(roll.action, actions.PartyRoll)):
        return {}
    start, step = starting_point(roll)[0], next(step for step in table.steps() if step.rolled)
    events = (event for event in table.events(step) if event.roll)
    rolled = zip(present_party(start), events, strict=False)
    return {elf.id: Subject(part_of(roll.action, elf.id), start, event) for elf, event in rolled}


def with_part_changed(table: Table, fighter_id: str, change: Change) -> actions.PartyRoll:
    roll = table.open_roll()
    assert roll and isinstance(roll.action, actions.PartyRoll)
    own = roll.action.extras.get(fighter_id, actions.Extras()).but(**change.fields)
    return roll.action.but(extras=roll.action.extras | {fighter_id: own})


def compelling(aspect: Aspect) -> Choice:
    about = _("Compel “{aspect}”", aspect=aspect.name)
    return Option(f"compel.{aspect.id}", aspect.name, Draft(compel=aspect.id), about=about)


def aspects_of(state: State, fighter: Fighter | None) -> list[Aspect]:
    """With no fighter, the scene's own and those of the zones that anyone is in."""
    stood_in = {None, *(each.zone for each in state.standing)}
    held = (a for a in aspects_in(state).values() if a.fighter == (fighter and fighter.id))
    return [aspect for aspect in held if aspect.zone in stood_in]


def ending() -> Choice:
    return Option("end_scene", _("End scene"), commit(actions.EndScene()))


def change_of_pace(state: State) -> Choice:
    if state.is_talk:
        return Option("start_fight", _("Start a fight"), commit(actions.SetStory(story=False)))
    closed = _("End the scene first.") * state.begun
    talk = commit(actions.SetStory(story=True))
    return Option("start_talk", _("Make it a scene of talk"), talk, closed=closed)


def compel_answers(state: State, aspect: Aspect, terms: str = "") -> list[Choice]:
    """The GM's: either answer at once, or the question to a player's phone."""
    owner, is_asked = state.fighter(aspect.fighter or ""), aspect.id in state.compels
    terms = terms or state.terms.get(aspect.id, "")
    no_point = _("Can't refuse: no fate point") * (purse_for(state, owner) is None)
    answer = actions.Compel(aspect=aspect.id, accepted=True).but(terms=terms)
    offer = commit(actions.OfferCompel(aspect=aspect.id, withdrawn=is_asked).but(terms=terms))
    return [
        Option("accept", _("Gives in: +1 FP"), commit(answer)),
        Option("refuse", _("Resists: −1 FP"), commit(answer.but(accepted=False)), closed=no_point),
        *[Option("ask", _("Ask on their phone"), offer, is_chosen=is_asked)] * owner.player,
    ]


def growth_choices(state: State, fighter: Fighter) -> Iterator[Choice]:
    """For each milestone that waits. A new aspect's name is filled in with `worded`."""

    def pick(kind: str, old: str, new: str, text: str, about: str = "") -> Choice:
        advance = actions.Advance(fighter=fighter.id, kind="skill").but(kind=kind, old=old, new=new)
        return Option(f"{kind}.{old}.{new}", text, commit(advance), about=about)

    def stunts(kind: str, old: str = "") -> tuple[Choice, ...]:
        open_to = map(in_full, growth.stunts_to_take(fighter, old))
        return tuple(pick(kind, old, s.key, s.label, stunt_in_words(s)) for s in open_to)

    def group(id: str, text: str, options: Iterator[Choice] | tuple[Choice, ...]) -> Choice:
        inner = tuple(options)
        return Option(id, text, options=inner, closed="" if inner else _("There is none."))

    ranks, swaps = skills_by_rank(fighter), list(growth.skills_to_swap(fighter))
    if "skill" in fighter.granted:
        raised = (pick("skill", "", k, ranks[k]) for k in growth.skills_to_raise(state, fighter))
        yield group("grow.skill", _("Raise a skill"), raised)
    if "stunt" in fighter.granted:
        yield group("grow.stunt", _("Take a stunt"), stunts("stunt"))
    if "change" in fighter.granted:
        lowered = (
            group(
                f"lower.{a}", ranks[a], (pick("swap", a, b, ranks[b]) for x, b in swaps if x == a)
            )
            for a in dict.fromkeys(high for high, _low in swaps)
        )
        yield group("grow.swap", _("Swap two skills"), lowered)
        held = map(in_full, fighter.stunts)
        others = (
            replace(
                group(f"drop.{s.key}", s.label, stunts("other_stunt", s.key)),
                cost=needed_by(fighter, s.key),
            )
            for s in held
        )
        yield group("grow.other_stunt", _("Swap a stunt"), others)
        olds = dict.fromkeys([*fighter.aspects, ""])
        aspects = (pick("aspect", old, "", old or _("A blank one")) for old in olds)
        yield group("grow.aspect", _("The new aspect replaces"), aspects)


def needs_words(reply: object) -> bool:
    first = reply.actions[0] if isinstance(reply, Commit) else None
    return isinstance(first, actions.Advance) and first.kind == "aspect"


def worded(reply: Reply, words: str) -> Reply:
    if isinstance(reply, Commit) and needs_words(reply):
        return commit(reply.actions[0].but(new=words.strip()))
    return reply
