"""The GM's prompt: a turn, a hit that waits, a compel, and what follows a roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from bosque import Blank, Option, Prompt
from rules.espiritu.character.rule_names import rule_word, side_name
from rules.espiritu.drafts.choices import deed_choice, step_choice
from rules.espiritu.drafts.draft import Confirm, Drafted, FightOption, Reply, Situation
from rules.espiritu.drafts.overruling import forcing, gm_say
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.model.actions import Stepping, WithADeed
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.play import AgainstTheRules
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.moves.fight.attack import other_approaches
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.spell import spell_choice
from rules.espiritu.moves.harm.end_scene import ending
from rules.espiritu.moves.harm.interfere import can_interfere
from rules.espiritu.moves.registry import turn_moves
from rules.espiritu.moves.story.compel import compel_answers, drafted_compel
from rules.espiritu.moves.story.skill_roll import USUAL_RUNGS, SkillRoll, rungs
from rules.espiritu.prompts.aids import caveats, last_sums, sum_ahead
from rules.espiritu.prompts.ground.threats import gms_answers_to, sum_against
from rules.espiritu.prompts.ground.zones import making_a_hazard
from rules.espiritu.prompts.hit_answers import (
    chosen_way,
    concession_answers,
    gms_answers,
    hint_on_a_hit,
    name_blanks,
    ready_names,
)
from rules.espiritu.prompts.open_moves import stunt_options
from rules.espiritu.prompts.out_of_turn import fates
from rules.espiritu.prompts.story import other_ways_to_roll
from rules.espiritu.scene.line_up import last_side_standing
from rules.espiritu.translation import _
from rules.espiritu.views.in_words import waiting_in_words
from rules.espiritu.views.sentences import about_to_be_rolled, roll_ahead

Tone = Literal["plain", "quiet", "notice", "harm"]


@dataclass(frozen=True, kw_only=True)
class TurnPrompt(Prompt[Reply]):
    #: The way on: rolling, taking the hit, or ending the scene.
    confirm: FightOption
    tone: Tone = "plain"
    hint_tone: Tone = "quiet"
    #: Whose fate the choices are about.
    lead: str = ""
    #: Those of the roll at hand. A draft's hint has them too, with its caveat.
    sums: str = ""
    #: What else the roller should know before the dice.
    caveat: str = ""


def gms_prompt(situation: Situation, is_aside: bool = False) -> TurnPrompt:
    """With `is_aside` the map is not on screen, so it asks only about a roll out of turn."""
    hit, action, draft = situation.state.pending, situation.action, situation.draft
    if aspect := drafted_compel(situation.state, draft):
        return _on_a_compel(situation, aspect)
    asked = _on_a_hit(situation, hit) if hit and not action else on_a_turn(situation, is_aside)
    if threat := situation.state.threat:
        asked = _on_a_threat(situation, threat, asked)
    elif isinstance(action, SkillRoll) and action.fighter and not _is_a_chase(situation, action):
        asked = replace(asked, moves=rungs(action, USUAL_RUNGS))
    if draft.suggestion:
        do_it = Option[Reply]("confirm", _("Do it"), Confirm())
        return replace(asked, hint=draft.note, hint_tone="notice", confirm=do_it)
    return asked


def terms_blank(situation: Situation) -> Blank[Reply]:
    return Blank("terms", _("On what terms?"), "terms", value=situation.draft.terms)


def _on_a_compel(situation: Situation, aspect: Aspect) -> TurnPrompt:
    _gives_in, *others = compel_answers(situation.state, aspect, situation.draft.terms)
    owner = situation.state.fighter(aspect.fighter or "")
    return TurnPrompt(
        _("Compel {name}", name=owner.name),
        _("“{name}”", name=aspect.name),
        choices=(terms_blank(situation), *others),
        confirm=Option("confirm", _("Gives in"), Confirm()),
        hint_tone="plain",
    )


def _is_a_chase(situation: Situation, roll: SkillRoll) -> bool:
    """G-14: it is rolled against the other side, and never against a rung of the ladder."""
    clocks = situation.state.clocks
    return bool(roll.target) and any(each.rival and each.id == roll.towards for each in clocks)


def _on_a_threat(situation: Situation, threat: Threat, asked: TurnPrompt) -> TurnPrompt:
    """Until the roll is begun, the one that brought it about can still be changed."""
    state = situation.state
    target = state.fighter(threat.target)
    question = waiting_in_words(threat, target.name, target.is_a_group)
    moves = tuple(gms_answers_to(situation, threat))
    if situation.action:
        return replace(asked, question=question, moves=moves, tone="harm")
    at_once = TurnPrompt(
        question,
        sum_against(state, threat),
        moves=moves,
        confirm=Option("confirm", _("Roll"), Confirm()),
        tone="harm",
        hint_tone="plain",
    )
    # Its hint is the sum of the roll to come, which matters more than the last one's.
    return replace(_with_the_aftermath(situation, at_once, is_over=False), sums="")


def _late_choices(situation: Situation) -> Iterator[FightOption]:
    if (roll := situation.last) and (roller := roll.roller):
        yield from roll.action.late_choices(roll, roller)
        if isinstance(roll.action, Manoeuvre) and (
            placed := roll.action.placed_on_a_zone(situation.state)
        ):
            yield making_a_hazard(situation.state, placed)
        say = gm_say(roll.state, roller, roll.action)
        yield replace(say, options=tuple(each for each in say.options if each.id != "force"))


def _choices_on_a_hit(situation: Situation, hit: Hit) -> Iterator[FightOption]:
    state, way = situation.state, chosen_way(situation)
    if situation.is_conceding:
        yield terms_blank(situation)
        yield from concession_answers(situation, hit)
        return
    yield from name_blanks(situation, hit)
    if names := list(ready_names(situation, hit)):
        yield from names
        return
    for fighter in state.standing:
        if fighter.id == hit.target or can_interfere(state, fighter):
            yield from stunt_options(state, fighter)
    if not (way and way.consequences):
        yield from _late_choices(situation)


def _on_a_hit(situation: Situation, hit: Hit) -> TurnPrompt:
    name, way = situation.state.fighter(hit.target).name, chosen_way(situation)
    track = f" ({rule_word(hit.track).lower()})" if hit.track == "mental" else ""
    hint = hint_on_a_hit(situation)
    return TurnPrompt(
        _("A hit of {n} on {name}", n=hit.shifts, name=name) + track,
        hint,
        moves=tuple(gms_answers(situation, hit)),
        choices=tuple(_choices_on_a_hit(situation, hit)),
        confirm=Option("confirm", _("Take it"), Confirm(), closed="" if way else hint),
        tone="harm",
        hint_tone="quiet" if way else "notice",
        sums=last_sums(situation),
    )


def on_a_turn(situation: Situation, is_aside: bool) -> TurnPrompt:
    state, actor = situation.state, situation.actor
    hint, hint_tone = _hint(situation, is_aside)
    closed = "" if situation.action and not situation.refusal else hint
    buttons = (move.button(situation, actor) for move in turn_moves()) if actor else ()
    asked = TurnPrompt(
        _("{name}'s turn", name=actor.name) if actor else _("Nobody to act"),
        hint,
        moves=tuple(filter(None, buttons)),
        confirm=Option("confirm", _("Roll"), Confirm(), closed=closed),
        hint_tone=hint_tone,
    )
    roller = situation.roll.roller if situation.roll else None
    if roller and (is_aside or situation.is_out_of_turn):
        asked = replace(asked, question=_("{name} rolls", name=roller.name), moves=())
    if situation.action or situation.far_foe:
        return _with_the_draft(situation, asked, roller)
    winner = last_side_standing(state)
    asked = _with_the_aftermath(situation, asked, is_over=bool(winner))
    if not (winner and state.begun):
        return asked
    fates_first = _("Decide the losers' fates, and then end the scene.")
    return replace(
        asked,
        question=_("Victory: {side}", side=side_name(winner)),
        hint=fates_first if _awaiting_their_fate(state) else "",
        confirm=ending(),
        tone="notice",
        hint_tone="quiet",
    )


def _before_the_roll(
    situation: Situation, action: Drafted, roller: Fighter
) -> Iterator[FightOption]:
    state = situation.state
    if naming := action.naming:
        yield Blank(naming.field, naming.label, naming.field, value=naming.words)
    if action.force or isinstance(situation.refusal, AgainstTheRules):
        yield up_front(forcing(action))
    if action.spell_cast:
        yield up_front(spell_choice(roller, action.spell_cast))
    yield from action.choices(state, roller)
    if isinstance(action, SkillRoll):
        yield from other_ways_to_roll(state, action)
    if isinstance(action, Stepping) and not situation.is_out_of_turn:
        yield step_choice(state, roller, action)
    if isinstance(action, WithADeed) and not situation.is_out_of_turn:
        yield deed_choice(state, roller, action)
    yield gm_say(state, roller, action)


def _with_the_draft(situation: Situation, asked: TurnPrompt, roller: Fighter | None) -> TurnPrompt:
    actor, foe = situation.actor, situation.far_foe
    approaches = list(other_approaches(situation, actor, foe)) if actor and foe else []
    choices = [each for each in approaches if not each.closed]
    if situation.action and roller:
        choices += _before_the_roll(situation, situation.action, roller)
    why_not = " ".join(each.closed for each in approaches).strip()
    asked = replace(asked, choices=tuple(choices), caveat=why_not)
    if not (situation.action and situation.trial):
        return asked
    roll = situation.trial.roll
    asked = replace(asked, question=about_to_be_rolled(roll))
    if asked.hint_tone != "plain":  # A refusal or a note takes the place of the sums.
        return asked
    return replace(asked, sums=roll_ahead(roll), caveat=caveats(situation))


def _awaiting_their_fate(state: State) -> list[Fighter]:
    return [f for f in state.fighters.values() if f.out and not (f.fate or f.has_conceded)]


def _with_the_aftermath(situation: Situation, asked: TurnPrompt, is_over: bool) -> TurnPrompt:
    """The fate of whoever has just fallen, or else what can still change in the last roll."""
    state, last = situation.state, situation.last
    fallen = _awaiting_their_fate(state)
    struck = (f for f in fallen if last and f.id == last.action.opponent)
    if loser := next(struck, fallen[0] if fallen and is_over else None):
        choices = list(fates(loser))
        alike = [f for f in fallen if f.side == loser.side]
        if len(alike) > 1:
            everyone = _("All {n}", n=len(alike))
            choices.append(Option("all_fates", everyone, options=tuple(fates(*alike))))
        lead = _("{name}'s fate", name=loser.name)
        return replace(asked, choices=tuple(choices), lead=lead, sums=last_sums(situation))
    if last and last.roller:
        parrier = state.fighters.get(state.parry.defender) if state.parry else None
        late = (*(stunt_options(state, parrier) if parrier else ()), *_late_choices(situation))
        told = _("Last roll: {what}", what=last.outcome)
        return replace(asked, choices=late, sums=f"{told} · {last_sums(situation)}")
    return asked


def _hint(situation: Situation, is_aside: bool) -> tuple[str, Tone]:
    action, roll = situation.action, situation.roll
    if situation.refusal:
        return str(situation.refusal), "harm"
    if action and action.lacks_a_name:
        return _("Give it a name, and then roll."), "notice"
    if situation.draft.note:
        return situation.draft.note, "notice"
    if action and roll and roll.event:
        return sum_ahead(situation, roll.event), "plain"
    if is_aside:
        return _("The roll can still be tagged or corrected."), "quiet"
    if situation.actor is None:
        return _("Add fighters to the scene."), "quiet"
    return _("Pick a foe to attack, or a zone to move."), "quiet"
