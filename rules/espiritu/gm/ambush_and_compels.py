"""What happens around the blows: ambush, compels and refresh (W-7, W-10, W-18)."""

from bosque import RuleError
from rules.espiritu.actions import Ambush, Compel, OfferCompel, Refresh
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.combat.order import set_back_the_surprised
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.aspects import find_aspect
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.rolling.fate_points import gaining, purse_for
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.secrets import is_private_to_its_sheet

ELF_ASPECTS = 7


def victims_of(state: State, ambusher: Fighter) -> list[Fighter]:
    others = (f for f in state.standing if f.side != ambusher.side)
    return [f for f in others if not (f.leader or is_neutral(f.side))]


def ambush(play: Play, action: Ambush) -> None:
    """The dice are the ambusher's, then any rerolls, and then each victim's."""
    ambusher = play.able(action.fighter)
    victims = (
        victims_of(play.state, ambusher)
        if action.victims is None
        else [*map(play.able, action.victims)]
    )
    if not victims:
        raise RuleError(_("There is nobody to ambush."))
    stealth = rolls.alone(play, action, Attempt(ambusher, "sigilo"))
    play.say("ambushes", ambusher, roll=stealth)
    for victim in victims:
        alertness = rolls.bare(play, Attempt(victim, "alerta"))
        surprised = alertness.total < stealth.total
        play.change(victim, ambushed=True, surprised=surprised)
        play.say("surprised" if surprised else "alert", victim, roll=alertness)
    set_back_the_surprised(play)


def compel(play: Play, action: Compel) -> None:
    aspect = find_aspect(play.state, action.aspect)
    if aspect.fighter is None:
        raise RuleError(_("Only a fighter's own aspect can be compelled."))
    owner = play.state.fighter(aspect.fighter)
    terms = action.terms or play.state.terms.get(aspect.id, "")
    offer_compel(play, OfferCompel(aspect=aspect.id, withdrawn=True))
    purse = owner.id if action.accepted else purse_for(play.state, owner)
    if purse is None:
        play.refuse(_("{name} has no fate point, and so can't refuse.", name=owner.name))
    else:
        play.state = gaining(play.state, purse, +1 if action.accepted else -1)
    play.say(
        "compelled" if action.accepted else "resists_compel",
        owner,
        name=aspect.name,
        words=terms,
        secret=aspect.hidden or is_private_to_its_sheet(play.state, aspect),
    )


def offer_compel(play: Play, action: OfferCompel) -> None:
    state, aspect = play.state, find_aspect(play.state, action.aspect)
    is_a_players = aspect.fighter and state.fighter(aspect.fighter).player and not aspect.hidden
    if not (is_a_players or action.withdrawn):
        raise RuleError(_("Only a player can be asked, and of an aspect that they know."))
    others = tuple(key for key in state.compels if key != aspect.id)
    compels = others if action.withdrawn else (*others, aspect.id)
    terms = state.terms | {aspect.id: action.terms}
    play.state = state.but(compels=compels, terms={k: terms[k] for k in compels if terms.get(k)})


def refresh_of(sheet: Sheet) -> int:
    """W-10: one for each aspect. An elf has seven, even while the last are blank."""
    written = len([aspect for aspect in sheet.aspects if aspect])
    return max(written, ELF_ASPECTS * sheet.player) if sheet.refresh is None else sheet.refresh


def refresh(play: Play, _action: Refresh) -> None:
    play.say("refresh")
    for elf in play.state.fighters.values():
        if elf.player and elf.fate != "dead" and elf.fate_points < refresh_of(elf):
            play.say(
                "fate_points_set",
                play.change(elf, fate_points=refresh_of(elf)),
                value=refresh_of(elf),
            )
