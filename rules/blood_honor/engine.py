"""Sends each action to its rule."""

from collections.abc import Callable
from typing import Any

from bosque import Dice, Outcome, RuleError
from rules.blood_honor import actions, spelling
from rules.blood_honor.clan import drafting, glory, honour, passing_time, restarting, roster
from rules.blood_honor.model.events import Event
from rules.blood_honor.model.state import MOST_OPEN, State
from rules.blood_honor.moves import blows, duel, mass_murder, meanwhile, reveal, spending, staking
from rules.blood_honor.play import Play
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _

RULES: dict[type, Callable[[Play, Any], None]] = {
    actions.QuickRisk: reveal.quick_risk,
    actions.Declare: staking.declare,
    actions.Gather: staking.gather,
    actions.FinishGathering: staking.finish_gathering,
    actions.Arm: staking.arm,
    actions.Wager: staking.wager,
    actions.Aim: staking.aim,
    actions.RollSecretly: staking.roll_secretly,
    actions.Reroll: staking.reroll,
    actions.Reveal: reveal.reveal,
    actions.PickVictor: reveal.pick_victor,
    actions.EndRisk: reveal.end_risk,
    actions.PickFirst: spending.pick_first,
    actions.Narrate: spending.narrate,
    actions.AddFact: spending.add_fact,
    actions.TakeGlory: spending.take_glory,
    actions.Pass: spending.pass_turn,
    actions.SetWagers: spending.set_wagers,
    actions.EarnHonour: honour.earn,
    actions.Compel: honour.compel,
    actions.OfferCompel: honour.offer,
    actions.LoseHonour: honour.lose,
    actions.BuyDetail: honour.buy_detail,
    actions.SetHonour: honour.set_honour,
    actions.AwardGlory: glory.award,
    actions.Stain: glory.stain,
    actions.Stance: blows.take_stance,
    actions.Decide: blows.decide,
    actions.Hit: blows.hit,
    actions.RaiseInjury: blows.raise_injury,
    actions.Answer: blows.answer,
    actions.Finish: blows.finish,
    actions.KillYowamushi: blows.kill_yowamushi,
    actions.Guard: blows.guard,
    actions.OfferDraw: duel.offer_draw,
    actions.AnswerDraw: duel.answer_draw,
    actions.ClaimGlory: duel.claim_glory,
    actions.NameDuel: duel.name_duel,
    actions.NextAttack: mass_murder.attack,
    actions.HoldAttack: mass_murder.hold,
    actions.NewRound: mass_murder.new_round,
    actions.EndMassMurder: mass_murder.end,
    actions.UseAbility: passing_time.use_ability,
    actions.EndScene: passing_time.end_scene,
    actions.EndDay: passing_time.end_day,
    actions.EndSeason: passing_time.end_season,
    actions.NewChapter: passing_time.new_chapter,
    actions.SetClan: roster.set_clan,
    actions.AddSamurai: roster.add_samurai,
    actions.AddCharacter: roster.add_character,
    actions.EditCharacter: roster.edit_character,
    actions.RemoveCharacter: roster.remove_character,
    actions.SetTable: roster.set_table,
    actions.DraftClan: drafting.draft_clan,
    actions.DraftSamurai: drafting.draft_samurai,
    actions.DraftRecruit: drafting.draft_recruit,
    actions.DraftText: drafting.draft_text,
}
ASIDES = (actions.Narrate, actions.BuyDetail, actions.UseAbility)


def apply(state: State, action: actions.AnyAction, dice: Dice) -> Outcome[State, Event]:
    before = threads.turned_to(threads.counted(state), threads.meant_by(state, action))
    play = Play(before, dice)
    RULES[type(action)](play, spelling.with_ids(state, action))
    if len(threads.numbers(play.state)) > MOST_OPEN:
        raise RuleError(_("At most {n} risks can be open. End one first.", n=MOST_OPEN))
    if isinstance(action, ASIDES) and action.who:
        said = play.state.asides
        play.change(asides=said | {action.who: said.get(action.who, 0) + 1})
    play.state = drafting.used_up(staking.reopened(before, play.state), action)
    meanwhile.catch_up(play, before)
    return Outcome(
        restarting.with_opening_noted(before, threads.at_rest(play.state), action), play.events
    )


def restart(state: State) -> Outcome[State, Event]:
    play = Play(restarting.restarted(state), Dice(), [Event(type="restarted")])
    if state.opening:  # The sheets keep their edits, which may have changed a pool.
        meanwhile.catch_up(play, play.state.but(characters=state.opening.characters))
    return Outcome(threads.at_rest(play.state), play.events)
