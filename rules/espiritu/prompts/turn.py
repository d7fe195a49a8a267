"""The prompt of a fight, and what each reply to it leads to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from bosque import Option, Prompt
from rules.espiritu import actions
from rules.espiritu.combat.stunt_moves import can_interfere
from rules.espiritu.gm.ambush_and_compels import victims_of
from rules.espiritu.gm.roster import last_side_standing
from rules.espiritu.harm.tracks import Slot
from rules.espiritu.play import AgainstTheRules
from rules.espiritu.prompts import aiming, choices, hit_answers, moves, out_of_turn, story
from rules.espiritu.prompts.aids import sum_ahead
from rules.espiritu.prompts.draft import Draft, Moment, named
from rules.espiritu.prompts.open_moves import USUAL_DIFFICULTY
from rules.espiritu.prompts.overruling import forcing, gm_say
from rules.espiritu.prompts.replies import (
    Aim,
    Amend,
    Begin,
    Change,
    Choice,
    Commit,
    Point,
    Reply,
    commit,
)
from rules.espiritu.rolling.aspects import Aspect, aspects_in
from rules.espiritu.state import Fighter, Hit, State
from rules.espiritu.translation import N_, _
from rules.espiritu.views.rule_names import rule_word, side_name

Tone = Literal["plain", "quiet", "notice", "harm"]
TextField = Literal["aspect", "object", "about", "terms"]
TEXT_FIELDS: dict[TextField, str] = {
    "aspect": N_("Name the aspect"),
    "object": N_("Name the object"),
    "about": N_("What is it for?"),
    "terms": N_("On what terms?"),
}


@dataclass(frozen=True, kw_only=True)
class TurnPrompt(Prompt[Reply]):
    #: The way on: rolling, taking the hit, or ending the scene.
    confirm: Choice
    tone: Tone = "plain"
    hint_tone: Tone = "quiet"
    #: What the choices are about.
    lead: str = ""
    lead_tone: Tone = "quiet"


def respond(moment: Moment, reply: Reply | None) -> Draft | Commit | Amend | None:
    state, actor = moment.state, moment.actor
    match reply:
        case Begin() if actor:
            return respond(moment, moves.begun(moment, actor, reply))
        case Point() if isinstance(roll := moment.action, actions.SkillRoll) and roll.fighter:
            is_other = reply.fighter not in (roll.fighter, roll.target)
            target = state.fighter(reply.fighter) if is_other else None
            return respond(moment, story.against(target, difficulty=USUAL_DIFFICULTY))
        case Point():
            return respond(moment, aiming.at_fighter(moment, state.fighter(reply.fighter)))
        case Aim() if actor:
            return aiming.attack_on(moment, actor, state.fighter(reply.fighter), reply.skill)
        case Change() if moment.action:
            return Draft(moment.action.but(**reply.fields))
        case Change() if moment.last:
            return Amend(moment.last.action.but(**reply.fields))
    return reply if isinstance(reply, Draft | Commit) else None


def uses_up(draft: Draft, made: Commit) -> bool:
    """Whether the draft has been played, in its own form or in another."""
    others = actions.CallForRolls | actions.PartyRoll | actions.Compel | actions.OfferCompel
    return bool(draft.offer) or any(
        x == draft.action or isinstance(x, others) for x in made.actions
    )


def confirmed(moment: Moment, consequences: Mapping[Slot, str]) -> Commit | None:
    """What Enter plays, given the names that have been typed for consequences."""
    if move := moment.action or moment.draft.offer:
        return commit(move)
    if aspect := aspects_in(moment.state).get(moment.draft.compel or ""):
        return commit(actions.Compel(aspect=aspect.id, accepted=True).but(terms=moment.draft.terms))
    way = hit_answers.chosen_way(moment)
    return commit(hit_answers.absorbing(way, consequences)) if way else None


def field_to_name(moment: Moment) -> TextField | None:
    """The draft's free text: a new aspect, an object to guard, what a roll is for, or terms."""
    action = moment.action
    if moment.draft.compel or (moment.is_conceding and not action):
        return "terms"
    if isinstance(action, actions.SkillRoll) and action.fighter:
        return "about"
    if isinstance(action, actions.Manoeuvre) and not (action.remove or action.push):
        return "aspect"
    if isinstance(action, actions.Guard) and not (action.protect or action.link):
        return "object"
    return None


def field_label(field: TextField) -> str:
    return _(TEXT_FIELDS[field])


def lacks_a_name(moment: Moment) -> bool:
    field = field_to_name(moment)
    return field in ("aspect", "object") and not named(moment.action, str(field))


def typed_so_far(moment: Moment) -> str:
    field = field_to_name(moment)
    return moment.draft.terms if field == "terms" else "".join(named(moment.action, str(field)))


def with_typed(moment: Moment, text: str) -> Draft:
    field, action = field_to_name(moment), moment.action
    if field == "terms" or not (field and action):
        return replace(moment.draft, terms=text)
    return Draft(action.but(**{field: text if field == "about" else text or None}))


def victims(moment: Moment) -> list[Fighter]:
    """Those who roll against an ambush that is being drafted."""
    state, action = moment.state, moment.action
    if not isinstance(action, actions.Ambush):
        return []
    return victims_of(state, state.fighter(action.fighter))


def prompt(moment: Moment, is_aside: bool = False) -> TurnPrompt:
    """Aside from the fight, only a roll out of turn is asked about."""
    hit = moment.state.pending
    if aspect := aspects_in(moment.state).get(moment.draft.compel or ""):
        return _on_a_compel(moment, aspect)
    asked = _on_a_hit(moment, hit) if hit and not moment.action else on_a_turn(moment, is_aside)
    if isinstance(roll := moment.action, actions.SkillRoll) and roll.fighter:
        asked = replace(asked, moves=story.rungs(roll, story.USUAL_RUNGS))
    if offer := moment.draft.offer:
        do_it = Option("confirm", _("Do it"), commit(offer))
        return replace(asked, hint=moment.draft.note, hint_tone="notice", confirm=do_it)
    return asked


def _on_a_compel(moment: Moment, aspect: Aspect) -> TurnPrompt:
    gives_in, *others = story.compel_answers(moment.state, aspect, moment.draft.terms)
    owner = moment.state.fighter(aspect.fighter or "")
    return TurnPrompt(
        _("Compel {name}: “{aspect}”", name=owner.name, aspect=aspect.name),
        choices=tuple(others),
        confirm=Option("confirm", _("Gives in"), gives_in.reply),
    )


def _late_choices(moment: Moment) -> Iterator[Choice]:
    if (roll := moment.last) and (roller := roll.roller):
        yield from choices.after_the_roll(roll, roller)
        say = gm_say(roll.state, roller, roll.action)
        yield replace(say, options=tuple(each for each in say.options if each.id != "force"))


def _on_a_hit(moment: Moment, hit: Hit) -> TurnPrompt:
    state, way = moment.state, hit_answers.chosen_way(moment)
    track = f" ({rule_word(hit.track).lower()})" if hit.track == "mental" else ""
    helpers = (f for f in state.standing if f.id == hit.target or can_interfere(state, f))
    meanwhile = [move for helper in helpers for move in out_of_turn.stunt_moves(state, helper)]
    meanwhile += () if way and way.consequences else _late_choices(moment)
    hint = hit_answers.hint(moment)
    return TurnPrompt(
        _("A hit of {n} on {name}", n=hit.shifts, name=state.fighter(hit.target).name) + track,
        hint,
        tuple(hit_answers.answers(moment, hit)),
        tuple(hit_answers.follow_ups(moment, hit)) or tuple(meanwhile),
        confirm=Option("confirm", _("Take it"), confirmed(moment, {}), closed="" if way else hint),
        tone="harm",
        hint_tone="quiet" if way else "notice",
    )


def on_a_turn(moment: Moment, is_aside: bool) -> TurnPrompt:
    state, actor, (hint, hint_tone) = moment.state, moment.actor, _hint(moment, is_aside)
    closed = "" if moment.action and not moment.refusal else hint
    asked = TurnPrompt(
        _("{name}'s turn", name=actor.name) if actor else _("Nobody to act"),
        hint,
        tuple(moves.turn_moves(moment, actor)) if actor else (),
        confirm=Option("confirm", _("Roll"), confirmed(moment, {}), closed=closed),
        hint_tone=hint_tone,
    )
    roller = moment.subject.roller if moment.subject else None
    if roller and (is_aside or named(moment.action, "fighter")):
        asked = replace(asked, question=_("{name} rolls", name=roller.name), moves=())
    if moment.action or moment.far_foe:
        return _with_the_draft(moment, asked, roller)
    winner = last_side_standing(state)
    asked = _with_the_aftermath(moment, asked, is_over=bool(winner))
    if not (winner and state.begun):
        return asked
    fates_first = _("Decide the losers' fates, and then end the scene.")
    return replace(
        asked,
        question=_("Victory: {side}", side=side_name(winner)),
        hint=fates_first if _awaiting_their_fate(state) else "",
        confirm=story.ending(),
        tone="notice",
        hint_tone="quiet",
    )


def _with_the_draft(moment: Moment, asked: TurnPrompt, roller: Fighter | None) -> TurnPrompt:
    state, action, actor, foe = moment.state, moment.action, moment.actor, moment.far_foe
    others = list(moves.other_approaches(moment, actor, foe)) if actor and foe else []
    found = [way for way in others if not way.closed]
    if action and roller:
        found += [forcing(action)] * (action.force or isinstance(moment.refusal, AgainstTheRules))
        found += (*choices.before_the_roll(state, roller, action), gm_say(state, roller, action))
    return replace(asked, choices=tuple(found), lead=" ".join(way.closed for way in others).strip())


def _awaiting_their_fate(state: State) -> list[Fighter]:
    return [f for f in state.fighters.values() if f.out and not (f.fate or f.has_conceded)]


def _with_the_aftermath(moment: Moment, asked: TurnPrompt, is_over: bool) -> TurnPrompt:
    """The fate of whoever has just fallen, or else what can still change in the last roll."""
    state, last = moment.state, moment.last
    fallen = _awaiting_their_fate(state)
    struck = (f for f in fallen if last and f.id in named(last.action, "target"))
    if loser := next(struck, fallen[0] if fallen and is_over else None):
        alike = [f for f in fallen if f.side == loser.side]
        everyone = Option(
            "all_fates", _("All {n}", n=len(alike)), options=(*out_of_turn.fates(*alike),)
        )
        fates = (*out_of_turn.fates(loser), *[everyone] * (len(alike) > 1))
        lead = _("{name}'s fate", name=loser.name)
        return replace(asked, choices=fates, lead=lead, lead_tone="harm")
    if last and last.roller:
        parrier = state.fighters.get(state.parry.defender) if state.parry else None
        late = (
            *(out_of_turn.stunt_moves(state, parrier) if parrier else ()),
            *_late_choices(moment),
        )
        return replace(asked, choices=late, lead=_("Last roll: {what}", what=last.outcome))
    return asked


def _hint(moment: Moment, is_aside: bool) -> tuple[str, Tone]:
    if lacks_a_name(moment):
        return _("Give it a name, and press Enter."), "notice"
    if moment.refusal:
        return str(moment.refusal), "harm"
    if moment.draft.note:
        return moment.draft.note, "notice"
    if moment.action and moment.subject and moment.subject.event:
        return sum_ahead(moment, moment.subject.event), "plain"
    if is_aside:
        return _("The roll can still be tagged or corrected. Esc puts it away."), "quiet"
    if moment.actor is None:
        return _("Add fighters on the left."), "quiet"
    return _("Click a foe to attack, or a zone to move."), "quiet"
