"""Paying for tags, stunts and spells."""

from rules.espiritu.character.stunts import Stunt
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter
from rules.espiritu.rolling.fate_points import gaining, purse_for
from rules.espiritu.translation import _


def pay(play: Play, fighter: Fighter, points: int, what: str) -> None:
    """It is noted, so that an amendment can give it back."""
    for _point in range(points):
        purse = purse_for(play.state, fighter)
        if purse is None:
            play.refuse(_("{name} has no fate point for “{what}”.", name=fighter.name, what=what))
            return
        paid = play.state.last_paid | {purse: play.state.last_paid.get(purse, 0) + 1}
        play.state = gaining(play.state, purse, -1).but(last_paid=paid)


def _use(stunt: Stunt, foe: Fighter | None) -> str:
    return f"{stunt.key}:{foe.id}" if stunt.limit == "foe" and foe else stunt.key


def is_used_up(fighter: Fighter, stunt: Stunt, foe: Fighter | None = None) -> bool:
    return _use(stunt, foe) in fighter.used


def spend(play: Play, fighter: Fighter, stunt: Stunt, foe: Fighter | None = None) -> None:
    """W-13: a stunt's cost, and its limit for the scene."""
    fighter = play.state.fighter(fighter.id)
    if is_used_up(fighter, stunt, foe):
        play.refuse(_("{name} has already used {stunt}.", name=fighter.name, stunt=stunt.label))
    pay(play, fighter, stunt.cost, stunt.label)
    if stunt.limit != "none":
        play.change(fighter, used=(*fighter.used, _use(stunt, foe)))
