"""What a player may do. Each move names the fields that are theirs, and the rest is the GM's."""

from collections.abc import Collection

from bosque import PLAYERS, Dice, RuleError, Seat
from bosque.seats import check_fields, not_yours
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.drafts.draft import Change, Commit, FightOption
from rules.espiritu.model.actions import AnyAction, Edit, Rolling, SceneAction
from rules.espiritu.model.cast import CampaignAction
from rules.espiritu.model.companions import seat_of
from rules.espiritu.model.state import State
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.scene import engine
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.seats.knowledge import as_known_to
from rules.espiritu.translation import _
from rules.espiritu.views.known import aliases_for


def players_part(action: SceneAction) -> SceneAction:
    """Without the fields that the GM fills in."""
    own = {name: value for name, value in action if name in (action.players_fields or ())}
    return type(action).model_construct(**own)


def is_the_players(option: FightOption, fields: Collection[str]) -> bool:
    """It is the GM's if it sets none of a player's fields, or plays a move that no player may."""
    match option.reply:
        case Change(changed):
            return any(name in fields for name in changed)
        case Commit(actions):
            return all(as_scene_action(each).players_fields is not None for each in actions)
    return all(is_the_players(each, fields) for each in option.options)


def _completed(state: State, action: SceneAction, seat: str, mover: str) -> SceneAction:
    action = action.completed_for(state, mover)
    return action.but(by=seat) if _goes_past_the_hidden(state, action) else action


def _goes_past_the_hidden(state: State, action: SceneAction) -> bool:
    """Only a turn's action or an answer to harm may have to go ahead of a hidden fighter."""
    if isinstance(action, Edit):
        return False
    if action.needs_the_turn or state.waiting_for:
        return True
    # While a hidden fighter has yet to act, the players may already see the next round.
    ahead = past_the_hidden(state)
    if ahead.threat:
        return action.spends_a_turn or isinstance(action, Resist)
    return action.spends_a_turn and ahead.round > state.round


def is_early(state: State, action: SceneAction, seat: str) -> bool:
    """It would go ahead of a hidden fighter, whose turn the player doesn't know of."""
    return _goes_past_the_hidden(state, action) and past_the_hidden(state, seat) is not state


def authorized(state: State, action: AnyAction, seat: Seat) -> SceneAction:
    known = as_known_to(state, seat)
    is_a_player = isinstance(seat, str) and seat != PLAYERS
    if not (is_a_player and isinstance(action, SceneAction)) or action.players_fields is None:
        raise not_yours()
    check_fields(action, *action.players_fields)
    if action.needs_no_scene:
        if action.own_fighter != seat or (state.is_unfinished and isinstance(action, Edit)):
            raise not_yours()
        return action.but(by=seat) if isinstance(action, CampaignAction) else action
    mover = action.mover(known)
    if state.is_closed or mover is None or seat_of(known, mover) != seat:
        raise not_yours()
    engine.apply(known, _completed(known, action, str(seat), mover), Dice())
    whole = _completed(state, aliases_for(state, seat).inward(action), str(seat), mover)
    try:
        engine.apply(state, whole, Dice())
    except RuleError:  # What the seat knows allows it, so the reason is a secret.
        raise RuleError(_("Something is in the way. Ask the GM.")) from None
    return whole


def own_dice(state: State, action: AnyAction, seat: Seat) -> tuple[int, ...]:
    """The places in the list of dice that a seat may type, if the GM lets it roll its own."""
    return (0,) if isinstance(action, Rolling) and state.fighter(str(seat)).own_dice else ()
