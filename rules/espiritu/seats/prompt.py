"""A player's prompt: their own part of the fight's. The situation is the one that they know."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Blank, Option, Prompt
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.skills import skill_name
from rules.espiritu.drafts.draft import (
    AtAnyTime,
    Change,
    Confirm,
    Draft,
    FightOption,
    Reply,
    Situation,
)
from rules.espiritu.drafts.real_dice import OWN_DICE
from rules.espiritu.drafts.roles import Role, in_role
from rules.espiritu.drafts.rollers import Roller, Tag
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.companions import run_by, seat_of
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.moves.story.call_for_rolls import call_in_words
from rules.espiritu.moves.story.compel import owners_answers
from rules.espiritu.moves.story.skill_roll import called_roll
from rules.espiritu.prompts.ground.threats import resisting, sum_against
from rules.espiritu.prompts.hit_answers import (
    chosen_way,
    concession_answers,
    hint_on_a_hit,
    name_blanks,
    sensible_first,
    way_id,
    way_in_words,
)
from rules.espiritu.prompts.story import growth_choices, new_aspect_blank, skill_rolls
from rules.espiritu.prompts.turn import on_a_turn, terms_blank
from rules.espiritu.scene.line_up import last_side_standing
from rules.espiritu.seats.own_rolls import late_options, own_side, own_tags, sum_and_odds
from rules.espiritu.seats.permissions import is_the_players
from rules.espiritu.seats.questions import (
    at_any_time,
    calls_to_answer,
    can_roll_freely,
    compelled,
    has_the_turn,
    in_the_spotlight,
    is_hit,
    is_offered_a_concession,
    own_threat,
    victor,
)
from rules.espiritu.translation import _
from rules.espiritu.views.in_words import threat_in_words, waiting_in_words
from rules.espiritu.views.sentences import tell


def players_prompt(situation: Situation, seat: str) -> Prompt[Reply]:
    state, own, hit = situation.state, situation.state.fighter(seat), situation.state.pending
    if state.is_closed:
        return Prompt(_("You are in no scene just now."))
    if compels := compelled(state, seat):
        return _on_a_compel(state, compels[0])
    if hit and is_offered_a_concession(state, seat):
        return Prompt(
            _("{name} offers to concede", name=state.fighter(hit.target).name),
            _terms_in_words(hit.terms),
            tuple(concession_answers(situation, hit)),
        )
    if hit and is_hit(state, seat):
        return _on_a_hit(situation, own, hit)
    if hit and seat_of(state, hit.target) == seat:
        # A late tag would undo the offer, so none is offered.
        return Prompt(_("You have offered to concede"), _("The attacker has yet to answer."))
    if situation.action or situation.far_foe:
        return _on_a_draft(situation, own)
    asked = _with_nothing_picked(situation, own)
    growth = in_role(Role.GROWTH, growth_choices(state, own))
    moves = (*asked.moves, *_out_of_turn(state, own), *growth)
    choices = (*_after_the_dice(situation, own), *new_aspect_blank(situation.draft, own))
    milestone = _("A milestone: pick what it brings") if own.granted else ""
    return replace(asked, question=asked.question or milestone, moves=moves, choices=choices)


def _terms_in_words(terms: str) -> str:
    return _("The terms: {terms}", terms=terms) if terms else ""


def _out_of_turn(state: State, own: Fighter) -> tuple[FightOption, ...]:
    options = (
        _saying_whose(state, each, state.fighter(each.doer(state) or own.id))
        for each in at_any_time(state, own.id)
        if isinstance(each, AtAnyTime)
    )
    return in_role(Role.ASIDE, options)


def _saying_whose(state: State, action: AtAnyTime, doer: Fighter) -> FightOption:
    """A companion's option must not be taken for its elf's."""
    option = action.as_option(state)
    if not doer.companion_of:
        return option
    return replace(option, id=f"companion.{option.id}", text=f"{doer.name}: {option.text}")


def _whose_turn(state: State, own: Fighter) -> str:
    actor = in_the_spotlight(state, own.id)
    return _("Your turn, as {name}", name=actor.name) if actor.companion_of else _("Your turn")


def _on_a_compel(state: State, aspect: Aspect) -> Prompt[Reply]:
    return Prompt(
        _("The GM compels “{name}”", name=aspect.name),
        _terms_in_words(state.terms.get(aspect.id, "")),
        owners_answers(state, aspect),
        notes=(_("Give in, and your aspect gets you into trouble and earns a fate point."),),
    )


def _on_a_hit(situation: Situation, own: Fighter, hit: Hit) -> Prompt[Reply]:
    state, draft, chosen = situation.state, situation.draft, chosen_way(situation)
    moves = [
        Option[Reply](
            way_id(way),
            way_in_words(way),
            Draft(way=way, typed=draft.typed),
            is_chosen=way == chosen,
            role=Role.WAY,
        )
        for way in sensible_first(state)
    ]
    if not hit.concession_refused:
        conceding = Draft(is_conceding=True, typed=draft.typed)
        moves.append(Option("concede", _("Concede"), conceding, is_chosen=draft.is_conceding))
    target = state.fighter(hit.target)
    blow = situation.last.event if situation.last else None
    asked = Prompt[Reply](
        _("{name} is hit for {n}", name=target.name, n=hit.shifts)
        if target.companion_of
        else _("You are hit for {n}", n=hit.shifts),
        moves=tuple(moves),
        notes=(tell(blow).clause or tell(blow).text,) if blow else (),
    )
    if draft.is_conceding:
        return replace(
            asked,
            hint=_("You leave the fight on your own terms, if the attacker accepts."),
            choices=(terms_blank(situation),),
            confirm=Option("confirm", _("Offer to concede"), Confirm()),
        )
    names = name_blanks(situation, hit)
    hint = "" if chosen and not chosen.consequences else hint_on_a_hit(situation)
    if chosen:
        confirm = Option[Reply]("confirm", _("Take it"), Confirm(), cost=way_in_words(chosen))
    else:
        confirm = Option("confirm", _("Take it"), Confirm(), closed=_("Pick a way to take it."))
    choices = (*names, *_out_of_turn(state, own), *_after_the_dice(situation, own))
    return replace(asked, hint=hint, choices=choices, confirm=confirm)


def _dice_blank(draft: Draft, label: str, example: str = "") -> Blank[Reply]:
    typed = draft.typed.get(OWN_DICE, "")
    return Blank(
        OWN_DICE, label, OWN_DICE, kind="dice", value=typed, limits=(0, 9), example=example
    )


def _dice_to_roll(draft: Draft, label: str) -> Blank[Reply]:
    return _dice_blank(draft, label, _("If it is empty, the computer rolls"))


def _on_a_draft(situation: Situation, own: Fighter) -> Prompt[Reply]:
    state, action = situation.state, situation.action
    whole = on_a_turn(replace(situation, last=None), is_aside=False)
    fields = action.players_fields if action else None
    choices = [each for each in whole.choices if is_the_players(each, fields or ())]
    if side := own_side(situation.roll if action else None, own.id):
        extras = (*side.stunts(), *side.boosts(), *own_tags(side), *side.others())
        choices += (_if_affordable(each, own) for each in extras)
    if action and own.own_dice:
        choices.append(_dice_to_roll(situation.draft, _("Your dice, such as +2 or ++0-")))
    question = whole.question if situation.is_out_of_turn else _whose_turn(state, own)
    if calls := calls_to_answer(state, own.id):
        question = _("Roll {what}", what=call_in_words(state, calls[0]))
    if threat := own_threat(state, own.id):
        question = _to_resist(state, threat)
    return Prompt(
        question,
        hint=str(situation.refusal or situation.draft.note),
        moves=in_role(Role.OTHER_MOVE, whole.moves),
        choices=tuple(choices),
        confirm=replace(whole.confirm, cost=_cost_of(situation, own)) if action else None,
        notes=tuple(filter(None, sum_and_odds(situation))),
    )


def _to_resist(state: State, threat: Threat) -> str:
    if (victim := state.fighter(threat.target)).companion_of:
        return waiting_in_words(threat, victim.name, victim.is_a_group)
    return _("Resist {threat}", threat=threat_in_words(threat))


def _cost_of(situation: Situation, own: Fighter) -> str:
    """All that rolling the draft would spend."""
    if (trial := situation.trial) is None:
        return ""
    points = own.fate_points - trial.after.fighter(own.id).fate_points
    parts = [_("{n} FP", n=points)] if points else []
    for event in trial.events:
        if event.type == "marks_mental_box":
            parts.append(_("mental box {n}", n=event.value))
    return " · ".join(parts)


def _with_nothing_picked(situation: Situation, own: Fighter) -> Prompt[Reply]:
    state = situation.state
    if threat := own_threat(state, own.id):
        text = _("Roll {what}", what=skill_name(threat.defence))
        roll = Option[Reply]("resist", text, Draft(resisting(threat)))
        return Prompt(_to_resist(state, threat), moves=(roll,), notes=(sum_against(state, threat),))
    if calls := calls_to_answer(state, own.id):
        roll = Option[Reply]("called", _("Roll"), Draft(called_roll(calls[0])))
        return Prompt(_("Roll {what}", what=call_in_words(state, calls[0])), moves=(roll,))
    if can_roll_freely(state, own):
        any_roll = Option("roll", _("Roll a skill"), options=tuple(skill_rolls(own)))
        companions = (
            Option("companions_roll", _("{name} rolls", name=f.name), options=tuple(skill_rolls(f)))
            for f in run_by(state, own.id)
            if f.companion_of and f.in_play
        )
        return Prompt("", moves=(any_roll, *companions))
    asked = Prompt[Reply]("")
    if has_the_turn(state, own.id):
        whole = on_a_turn(replace(situation, last=None), is_aside=False)
        asked = Prompt(_whose_turn(state, own), whole.hint, in_role(Role.OTHER_MOVE, whole.moves))
    return _as_the_fight_stands(state, own, asked)


def _as_the_fight_stands(state: State, own: Fighter, turn: Prompt[Reply]) -> Prompt[Reply]:
    """It goes by what the player sees, so it is the same whether or not a foe is still hidden."""
    if winner := victor(state):
        go_on = Option("go_on", _("Act anyway"), options=turn.moves, role=Role.ASIDE)
        won = _("Victory: {side}", side=side_name(winner))
        return Prompt(won, _("The GM will end the scene."), (go_on,) if turn.moves else ())
    if state.begun and last_side_standing(state) == own.side:
        question = _("Your turn: no foe left in sight") if turn.moves else _("No foe left in sight")
        hint = _("The fog may hide more. Go on until the GM ends the scene.")
        return Prompt(question, hint, turn.moves)
    return turn


def _if_affordable(option: FightOption, own: Fighter) -> FightOption:
    """Unlike the GM, a player can't force a tag that there is no fate point for."""
    if own.fate_points:
        return option
    if isinstance(option, Tag) and not (option.is_free or option.is_chosen):
        return replace(option, closed=_("You have no fate point."))
    return replace(option, options=tuple(_if_affordable(each, own) for each in option.options))


def _after_the_dice(situation: Situation, own: Fighter) -> Iterator[FightOption]:
    if (side := own_side(situation.last, own.id)) is None:
        return
    yield from (_if_affordable(each, own) for each in late_options(side))
    if own.own_dice and side.roll.outcome:
        yield from in_role(Role.LATE_DICE, _late_dice(side, situation.draft))


def _late_dice(side: Roller, draft: Draft) -> Iterator[FightOption]:
    """A defence that the computer threw can be typed once. A reroll can always be."""
    if not (side.sum and side.sum.dice):
        return
    if side.is_defence and not (side.sum.dice.typed or side.sum.rerolled):
        yield _dice_blank(draft, _("Your dice, such as +2 or ++0-"))
        about = _("They replace the computer's, once. The chronicle says so.")
        yield Option("own_dice", _("Defend with these dice"), Change({}, side.roll.id), about=about)
    else:
        yield _dice_to_roll(draft, _("Your dice, if you roll again"))
