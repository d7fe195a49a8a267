"""What can be chosen in a scene of talk: a roll's opposition, a compel, a milestone."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Blank, Option, Prompt
from bosque.words.text import signed
from rules.espiritu.character.creation import needed_by
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import in_full
from rules.espiritu.combat.targets import USUAL_DIFFICULTY
from rules.espiritu.drafts.choices import skills_by_rank
from rules.espiritu.drafts.draft import Draft, FightOption, Reply
from rules.espiritu.drafts.options import commit, listing
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.records import Call
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.story.advance import (
    Advance,
    skills_to_raise,
    skills_to_swap,
    stunts_to_take,
)
from rules.espiritu.moves.story.call_for_rolls import CallForRolls
from rules.espiritu.moves.story.compel import compelling
from rules.espiritu.moves.story.party_roll import PartyRoll
from rules.espiritu.moves.story.set_story import change_of_pace
from rules.espiritu.moves.story.skill_roll import SkillRoll
from rules.espiritu.scene.line_up import present_party
from rules.espiritu.translation import _

BEST_SKILLS = 3
#: The id of the blank for the aspect that a milestone brings.
NEW_ASPECT = "new_aspect"


def skill_rolls(fighter: Fighter) -> list[FightOption]:
    roll = SkillRoll(fighter=fighter.id, skill="alerta", difficulty=USUAL_DIFFICULTY)
    return [
        Option(f"skill.{fighter.id}.{skill}", text, Draft(roll.but(skill=skill)))
        for skill, text in skills_by_rank(fighter).items()
    ]


def best_skills(fighter: Fighter) -> list[FightOption]:
    rolls = skill_rolls(fighter)
    best = min(BEST_SKILLS, sum(fighter.rank(key) > 0 for key in skills_by_rank(fighter)))
    return [*rolls[:best], Option(f"skills.{fighter.id}", _("More"), options=tuple(rolls[best:]))]


def other_ways_to_roll(state: State, roll: SkillRoll) -> Iterator[FightOption]:
    """The same roll by the whole party, or left to the players' phones."""
    party = [elf.id for elf in present_party(state) if elf.id != roll.target]
    if roll.fighter not in party:
        return
    call = Call(fighter="?", skill=roll.skill, about=roll.about, towards=roll.towards)
    call = call.but(difficulty=roll.difficulty, target=roll.target, defence=roll.defence)

    def asking(id: str, text: str, *asked: str) -> FightOption:
        calls = tuple(call.but(fighter=each) for each in asked)
        return Option(id, text, commit(CallForRolls(calls=calls)))

    if not (roll.target or roll.towards):
        own = roll.extras(is_defence=False)
        everyone = PartyRoll(skill=roll.skill, difficulty=roll.difficulty, about=roll.about)
        together = commit(everyone.but(extras={roll.fighter: own}, secret=roll.secret))
        yield Option("party_roll", _("Everyone rolls"), together)
    if roll.secret:
        return
    one = asking("ask_one", state.fighter(roll.fighter).name, roll.fighter)
    whom = (one, asking("ask_all", _("The whole party"), *party))
    yield Option("call", _("Ask on the phone"), options=whom)


def growth_choices(state: State, fighter: Fighter) -> Iterator[FightOption]:
    """For each milestone that waits. A new aspect's name is filled in by `with_new_aspect`."""
    if not fighter.granted:
        return

    def pick(kind: str, old: str, new: str, text: str, about: str = "") -> FightOption:
        advance = Advance(fighter=fighter.id, kind="skill").but(kind=kind, old=old, new=new)
        return Option(f"{kind}.{old}.{new}", text, commit(advance), about=about)

    def stunts(kind: str, old: str = "") -> tuple[FightOption, ...]:
        open_to = map(in_full, stunts_to_take(fighter, old))
        return tuple(pick(kind, old, s.key, s.label, stunt_in_words(s)) for s in open_to)

    ranks, swaps = skills_by_rank(fighter), list(skills_to_swap(fighter))
    if "skill" in fighter.granted:
        raised = (
            pick("skill", "", k, f"{ranks[k]} → {signed(fighter.rank(k) + 1)}")
            for k in skills_to_raise(state, fighter)
        )
        yield listing("grow.skill", _("Raise a skill"), raised)
    if "stunt" in fighter.granted:
        yield listing("grow.stunt", _("Take a stunt"), stunts("stunt"))
    if "change" in fighter.granted:
        lowered = (
            listing(
                f"lower.{a}", ranks[a], (pick("swap", a, b, ranks[b]) for x, b in swaps if x == a)
            )
            for a in dict.fromkeys(high for high, _low in swaps)
        )
        yield listing("grow.swap", _("Swap two skills"), lowered)
        held = map(in_full, fighter.stunts)
        others = (
            replace(
                listing(f"drop.{s.key}", s.label, stunts("other_stunt", s.key)),
                cost=needed_by(fighter, s.key),
            )
            for s in held
        )
        yield listing("grow.other_stunt", _("Swap a stunt"), others)
        olds = dict.fromkeys([*fighter.aspects, ""])
        aspects = (pick("aspect", old, "", old or _("A blank one")) for old in olds)
        yield listing("grow.aspect", _("The new aspect replaces"), aspects)


def new_aspect_blank(draft: Draft, fighter: Fighter) -> Iterator[Blank[Reply]]:
    if "change" in fighter.granted:
        yield Blank(
            NEW_ASPECT, _("The new aspect"), NEW_ASPECT, value=draft.typed.get(NEW_ASPECT, "")
        )


def with_new_aspect(action: AnyAction, words: str) -> AnyAction:
    """Any action but the taking of an aspect at a milestone is left as it is."""
    if isinstance(action, Advance) and action.kind == "aspect" and not action.new:
        return action.but(new=words.strip())
    return action


def talk_prompt(state: State) -> Prompt[Reply]:
    """The GM's, while nothing is picked. The window lays the same options out on its cards."""
    rolls = (Option(f"roll.{f.id}", f.name, options=tuple(skill_rolls(f))) for f in state.standing)
    aspects = (aspect for aspect in aspects_in(state).values() if aspect.fighter)
    moves = (
        listing("roll", _("Roll a skill"), rolls),
        listing("compel", _("Compel"), map(compelling, aspects)),
        change_of_pace(state),
    )
    return Prompt(state.title, moves=moves)
