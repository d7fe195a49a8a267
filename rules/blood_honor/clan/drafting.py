"""What is chosen or typed but not yet played. It is in the state, so that it is saved."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.model.sheet import MOST_LISTED
from rules.blood_honor.model.state import State
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _


def draft_clan(play: Play, action: actions.DraftClan) -> None:
    play.change(drafts=play.state.drafts.but(clan=action.clan))


def draft_samurai(play: Play, action: actions.DraftSamurai) -> None:
    drafts = play.state.drafts if action.samurai else play.state.drafts.without("add_samurai")
    play.change(drafts=drafts.but(samurai=action.samurai))


def draft_recruit(play: Play, action: actions.DraftRecruit) -> None:
    state = play.state
    # A seat outlasts the undoing of its clan, and its player can go on writing.
    if action.seat not in state.drafts.recruits:
        if state.clan is None:
            raise RuleError(_("Make the clan before its samurai."))
        if action.samurai and action.seat in state.characters:
            raise RuleError(_("The id “{id}” is used twice.", id=action.seat))
        if action.samurai and len(state.drafts.recruits) >= MOST_LISTED:
            raise RuleError(_("At most {n} samurai can be unfinished.", n=MOST_LISTED))
    recruits = state.drafts.recruits | {action.seat: action.samurai}
    kept = {seat: recruit for seat, recruit in recruits.items() if recruit}
    play.change(drafts=state.drafts.but(recruits=kept))


def draft_text(play: Play, action: actions.DraftText) -> None:
    texts = play.state.drafts.texts | {action.key: action.text}
    kept = {key: text for key, text in texts.items() if text}
    play.change(drafts=play.state.drafts.but(texts=kept))


def used_up(state: State, action: actions.AnyAction) -> State:
    """An action takes its drafts with it, so that one undo brings them back."""
    recruits = {k: each for k, each in state.drafts.recruits.items() if k not in state.characters}
    if recruits != state.drafts.recruits:
        return state.but(drafts=state.drafts.but(recruits=recruits))
    drafts = state.drafts.without(action.type)
    if isinstance(action, actions.SetClan):
        drafts = drafts.but(clan=None)
    elif isinstance(action, actions.AddSamurai):
        drafts = drafts.but(samurai=None)
    return state if drafts == state.drafts else state.but(drafts=drafts)
