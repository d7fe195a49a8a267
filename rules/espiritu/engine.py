"""Applies an action: finds its rule, and then tidies up what the rule leaves behind."""

from collections.abc import Callable
from typing import Any

from bosque import Dice, Outcome, RuleError
from maps.edits import MapEdit
from rules.espiritu import actions
from rules.espiritu.actions import AnyAction
from rules.espiritu.campaign import growth
from rules.espiritu.combat import (
    attacks,
    defence,
    late_defence,
    manoeuvres,
    movement,
    order,
    stunt_moves,
)
from rules.espiritu.combat.groups import regrouped
from rules.espiritu.combat.hidden_turns import go_past_the_hidden, tell_the_round
from rules.espiritu.events import Event
from rules.espiritu.gm import aims, ambush_and_compels, balance, roster, rulings
from rules.espiritu.harm import healing, recovery, taking_hits
from rules.espiritu.play import Play
from rules.espiritu.rolling.fate_points import with_pool_by_players
from rules.espiritu.state import Hit, State
from rules.espiritu.story import talk
from rules.espiritu.translation import _
from rules.espiritu.views.fog import is_in_the_fog, looked_around
from rules.espiritu.views.secrets import is_concealed

RULES: dict[type, Callable[[Play, Any], None]] = {
    actions.Attack: attacks.attack,
    actions.AttackObject: attacks.attack_object,
    actions.Run: movement.run,
    actions.Pass: movement.pass_turn,
    actions.Guard: defence.block,
    actions.Defend: defence.total_defence,
    actions.Manoeuvre: manoeuvres.manoeuvre,
    actions.SkillRoll: talk.skill_roll,
    actions.PartyRoll: talk.party_roll,
    actions.CallForRolls: talk.call_for_rolls,
    actions.SetStory: talk.set_story,
    actions.SetPicture: talk.set_picture,
    actions.Narrate: talk.narrate,
    actions.Advance: growth.advance,
    actions.FirstAid: healing.first_aid,
    actions.Treat: healing.treat,
    actions.UseStunt: stunt_moves.use_stunt,
    actions.Interfere: stunt_moves.interfere,
    actions.Ambush: ambush_and_compels.ambush,
    actions.Compel: ambush_and_compels.compel,
    actions.Refresh: ambush_and_compels.refresh,
    actions.AddFighters: roster.add_fighters,
    actions.BringIn: roster.bring_in,
    actions.RevealNewcomers: roster.reveal_newcomers,
    actions.Attach: roster.attach,
    actions.SetSurprised: rulings.set_surprised,
    actions.Wait: order.wait,
    actions.StepIn: order.step_in,
    actions.TagInDefence: late_defence.tag_in_defence,
    actions.SetAim: aims.set_aim,
    actions.Rebalance: balance.rebalance,
    actions.Absorb: taking_hits.absorb,
    actions.Concede: taking_hits.concede,
    actions.OfferConcession: taking_hits.offer_concession,
    actions.OfferCompel: ambush_and_compels.offer_compel,
    actions.DealHit: taking_hits.deal_hit,
    actions.DecideFate: taking_hits.decide_fate,
    actions.EndScene: recovery.end_scene,
    actions.Rest: recovery.rest,
    actions.AddFighter: roster.add_fighter,
    actions.EditFighter: roster.edit_fighter,
    actions.RemoveFighter: roster.remove_fighter,
    actions.MoveToken: rulings.move_token,
    actions.SetBox: rulings.set_box,
    actions.SetConsequence: rulings.set_consequence,
    actions.SetFatePoints: rulings.set_fate_points,
    actions.SetCritical: rulings.set_critical,
    actions.SetOut: rulings.set_out,
    actions.GiveTurn: rulings.give_turn,
    actions.AddAspect: rulings.add_aspect,
    actions.RemoveAspect: rulings.remove_aspect,
    actions.SetUpTable: rulings.set_up_table,
    actions.ForgetMap: rulings.forget_map,
    MapEdit: roster.edit_map,
}

Result = Outcome[State, Event]


def leaves_roll_open(action: AnyAction) -> bool:
    if isinstance(action, actions.Advance):
        return False
    return _is_open_during_a_hit(action) or isinstance(action, actions.StepIn)


def _is_open_during_a_hit(action: AnyAction) -> bool:
    answers = actions.Absorb | actions.Concede | actions.OfferConcession | actions.UseStunt
    return isinstance(action, actions.Edit | MapEdit | actions.TagInDefence | answers)


def apply(state: State, action: AnyAction, dice: Dice) -> Result:
    if isinstance(action, actions.CampaignAction):
        raise RuleError(_("That takes a whole campaign, and not one scene."))
    play, kind, before = Play(state, dice, force=action.force), type(action), state
    if isinstance(action, actions.Move) and action.by:
        go_past_the_hidden(play, action.by)
        state = play.state
    if (state.last_paid or state.parry) and not leaves_roll_open(action):
        play.state = state.but(last_paid={}, parry=None)
    if state.pending and not (_is_open_during_a_hit(action) or kind is actions.Interfere):
        _waive(play, state.pending)
    spends_a_turn = actions.is_turn_action(action)
    if spends_a_turn or kind is actions.Wait:
        play.state = order.begun(play.state)
    if spends_a_turn and kind is not actions.Defend:
        play.change(play.actor, status="done", total_defence=None)
    first = len(play.events)
    (RULES.get(kind) or RULES[MapEdit])(play, action)
    if _is_overruled(action) and len(play.events) > first:
        play.events[first] = play.events[first].but(ruling=True)
    if play.state.begun and (play.state.story or play.state.aftermath):
        play.state = play.state.but(story=False, aftermath=None)
    if kind is actions.EndScene or _resets_pool(state, play.state):
        play.state = with_pool_by_players(play.state)
    tidied(play, state)
    tell_the_round(play, before, is_a_turn=spends_a_turn and state is before)
    return play.outcome


def settled(play: Play, before: State) -> Result:
    """What follows any action, for a change that the campaign has made to a scene."""
    if _resets_pool(before, play.state):
        play.state = with_pool_by_players(play.state)
    tidied(play, before)
    tell_the_round(play, before)
    return play.outcome


def _waive(play: Play, hit: Hit) -> None:
    target = play.state.fighter(hit.target)
    play.refuse(_("{name} must first absorb the hit, or concede.", name=target.name))
    play.state = play.state.but(pending=None)
    play.say("hit_waived", target, ruling=True)
    order.move_on(play)


def _is_overruled(action: AnyAction) -> bool:
    if isinstance(action, actions.Opposed) and (action.gear_edge or action.defence_modifier):
        return True
    if isinstance(action, actions.Rolling) and (action.modifier or action.critical is not None):
        return True
    return action.force


def _resets_pool(before: State, after: State) -> bool:
    """EB-29: the pool is set as a scene starts, and follows the party until play begins."""
    if after.begun:
        return False
    were, are = (sum(fighter.player for fighter in state.standing) for state in (before, after))
    return were != are or before.options.gm_pool_by_players != after.options.gm_pool_by_players


def tidied(play: Play, before: State) -> Result:
    """Drop what has lost its footing, pass the turn on, and say if a side has won."""
    state = _without_stray_aspects(defence.without_broken_blocks(regrouped(play.state)))
    if state.pending:
        target = state.fighters.get(state.pending.target)
        state = state if target and target.in_play else state.but(pending=None)
    play.state = looked_around(aims.without_a_stray_aim(state))
    if state.options.fog and state.begun:
        _say_who_is_sighted(play, before)
    if state.begun and any(fighter.out for fighter in state.fighters.values()):
        _say_who_wins(play, before)
    order.move_on(play)
    return play.outcome


def _say_who_wins(play: Play, before: State) -> None:
    """The players are told by what they see, so the line says nothing of who is hidden."""

    def new_winner(now: State, then: State) -> str | None:
        winner = roster.last_side_standing(now)
        return winner if winner and winner != roster.last_side_standing(then) else None

    def in_sight(state: State) -> State:
        seen = {id: f for id, f in state.fighters.items() if not is_concealed(state, f)}
        return state if len(seen) == len(state.fighters) else state.but(fighters=seen)

    winner, shown = new_winner(play.state, before), None
    if not play.state.options.fog:
        shown = new_winner(in_sight(play.state), in_sight(before))
    if winner:
        play.say("side_wins", name=winner, secret=winner != shown)
    if shown and shown != winner:
        play.say("side_wins_shown", name=shown)


def _say_who_is_sighted(play: Play, before: State) -> None:
    were_unseen = {key for key, f in before.fighters.items() if is_in_the_fog(before, f)}
    sighted = (f for f in play.state.standing if f.id in were_unseen)
    if names := [f.name for f in sighted if not is_concealed(play.state, f)]:
        play.say("sighted", name=", ".join(names))


def _without_stray_aspects(state: State) -> State:
    held = [
        aspect
        for aspect in state.aspects
        if (not aspect.fighter or aspect.fighter in state.fighters)
        and (not aspect.zone or state.map.has(aspect.zone))
    ]
    return state if len(held) == len(state.aspects) else state.but(aspects=tuple(held))


def restart(state: State, dice: Dice) -> Result:
    play = Play(recovery.restarted(state), dice)
    play.say("scene_restarts")
    return tidied(play, play.state)
