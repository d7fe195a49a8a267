"""BH-11 to BH-18: the Honour pool and its ledger."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import MOST_COUNTED
from rules.blood_honor.model.state import LedgerEntry, is_troop
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _

LOSS, LOSS_UNDER_DANGEROUS = 3, 4
#: The chronicle keeps the older entries.
LEDGER_LENGTH = 100


def shift(play: Play, who: str | None, points: int, reason: str, ruling: bool = False) -> None:
    """Change the pool that this character draws on, or the players'. It stops at 0 (G-7)."""
    state = play.state
    character = state.leader(who) if who else None
    before = state.honour_of(character) if character else state.honour
    if before is None or not points:
        return
    now, house = min(max(0, before + points), MOST_COUNTED), ""
    if character and not character.player:
        house = character.house
        play.change(houses=state.houses | {house: state.houses[house].but(honour=now)})
    else:
        name = character.name if character else ""
        entry = LedgerEntry(change=now - before, reason=reason, who=name)
        play.change(honour=now, ledger=(*state.ledger, entry)[-LEDGER_LENGTH:])
    play.note("honour", who, what=reason, text=house, value=now - before, now=now, ruling=ruling)


def pay(play: Play, who: str | None, reason: str) -> None:
    """One point. An empty pool can't pay, and a character with no pool pays nothing (G-7)."""
    state = play.state
    if not (state.can_pay(state.leader(who)) if who else state.honour):
        raise RuleError(_("There is not enough Honour in the pool."))
    shift(play, who, -1, reason)


def _lose(play: Play, who: str, points: int, reason: str, excused: bool) -> None:
    if excused:
        play.use_up(who, "reproach")
        play.note("excused", who)
    else:
        shift(play, who, -points, reason)


def compel(play: Play, action: actions.Compel) -> None:
    """BH-11."""
    play.living(action.who)
    offer(play, actions.OfferCompel(who=action.who))
    aspect = lore.id_in(lore.ASPECTS, action.aspect)
    play.note("obeyed" if action.obeyed else "resisted", action.who, text=aspect)
    if action.obeyed:
        shift(play, action.who, 1, "compel")
    else:
        _lose(play, action.who, LOSS, "refused-compel", action.excused)


def offer(play: Play, action: actions.OfferCompel) -> None:
    if action.aspect and not play.living(action.who).player:
        raise RuleError(_("Only a player is asked. Answer for this character yourself."))
    compels = play.state.compels | {action.who: lore.id_in(lore.ASPECTS, action.aspect)}
    play.change(compels={who: aspect for who, aspect in compels.items() if aspect})


def loss_for(temper: str | None, reason: str) -> int:
    """BH-17, BH-23."""
    return LOSS_UNDER_DANGEROUS if (reason, temper) == ("refused-danger", "dangerous") else LOSS


def lose(play: Play, action: actions.LoseHonour) -> None:
    temper = play.state.temper(play.state.character(action.who))
    play.note(action.reason.replace("-", "_"), action.who)
    _lose(play, action.who, loss_for(temper, action.reason), action.reason, action.excused)


def buy_detail(play: Play, action: actions.BuyDetail) -> None:
    """BH-15."""
    play.note("detail", action.who, text=action.text)
    pay(play, action.who, "detail")
    play.establish(action.text, action.who)


def earn(play: Play, action: actions.EarnHonour) -> None:
    """BH-16. The conditions replace any given before, so none is paid twice."""
    risk = play.risk("tie", "outcome", "draw", "naming", "opening", "spending", "done")
    entrant, met = risk.entrant(action.who), tuple(dict.fromkeys(action.conditions))
    if is_troop(action.who):
        raise RuleError(_("Troops earn neither Honour nor Glory."))
    play.put_entrant(entrant.but(conditions=met))
    shift(play, action.who, len(met) - len(entrant.conditions), "risk")


def set_honour(play: Play, action: actions.SetHonour) -> None:
    shift(play, None, action.honour - play.state.honour, "ruling", ruling=True)
