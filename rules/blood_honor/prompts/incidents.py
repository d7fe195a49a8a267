"""What can happen to one character outside a risk."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Option, RuleError
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import honour
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import State
from rules.blood_honor.moves import staking
from rules.blood_honor.prompts.options import Move, group, listing, move, why_not
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _


def incidents(state: State, character: Character) -> list[Move]:
    if character.dead:
        revive = actions.EditCharacter(character=character.but(dead=False))
        return [move(state, "revive", _("Not dead after all"), revive)]
    first, *rest = _violence(state, character)
    return [*_honour(state, character), replace(first, starts_a_group=True), *rest]


def _honour(state: State, character: Character) -> Iterator[Move]:
    who, temper = character.id, state.temper(character)

    def loss(id: str, text: str, action: AnyAction) -> Iterator[Move]:
        yield Move(id, text, action, cost=f"−{honour.loss_for(temper, id)}")
        if character.uses_left("reproach"):
            yield Move(f"{id}.excused", text, action.but(excused=True), cost=_("(beyond reproach)"))

    def compel(aspect: str) -> Move:
        obeys = actions.Compel(who=who, aspect=aspect, obeyed=True)
        refusals = loss("refuses", _("Refuses"), obeys.but(obeyed=False))
        answers = [Move("obeys", _("Obeys"), obeys, cost="+1"), *refusals]
        if character.player:
            is_asked = state.compels.get(who) == aspect
            offer = actions.OfferCompel(who=who, aspect="" if is_asked else aspect)
            answers.append(Move("ask", _("Ask on their phone"), offer, is_chosen=is_asked))
        return group(aspect, lore.name_in(lore.ASPECTS, aspect), answers)

    yield group("compel", _("Compel"), map(compel, character.aspects))
    for reason, text in (("shame", _("Brings shame")), ("refused-danger", _("Refuses a danger"))):
        yield from loss(reason, text, actions.LoseHonour(who=who).but(reason=reason))
    yield move(state, "seppuku", _("Seppuku"), _alone(state, "seppuku", who))


def _alone(state: State, kind: lore.KindId, who: str) -> AnyAction:
    """It names the risk in hand, which so stays open."""
    return actions.Declare(kind=kind, who=(who,), risk=threads.in_hand(state))


def borne_by(character: Character | None, weapon: Option[AnyAction]) -> Option[AnyAction]:
    """BH-37: closed, if the character may not bear it."""
    try:
        if character:
            staking.check_may_bear(character, weapon.id)
    except RuleError as error:
        return replace(weapon, closed=str(error))
    return weapon


def hits(state: State, id: str, target: str, by: str | None = None) -> Move:
    blows = listing("", lore.WEAPONS, lambda key: actions.Hit(target=target, weapon=key, by=by))
    bearer = state.character(by) if by else None
    return group(id, _("Is hit by"), (borne_by(bearer, blow) for blow in blows))


def stances(state: State, character: Character) -> Iterator[Move]:
    # Nothing else has one refused, and trying each in a crowded risk is slow.
    in_doubt = character.dead or character.on_guard or (state.risk and state.risk.kind == "duel")
    for field, text in (("surprised", _("Surprised")), ("on_guard", _("On guard"))):
        is_so = getattr(character, field)
        switch = actions.Stance(who=character.id).but(**{field: not is_so})
        why = why_not(state, switch) if in_doubt else ""
        yield Move(field, text, switch, is_chosen=is_so, closed=why)


def _violence(state: State, character: Character) -> Iterator[Move]:
    who = character.id
    yield from stances(state, character)
    yield hits(state, "hit", who)
    kills = (
        move(state, str(n), str(n), actions.KillYowamushi(who=who, count=n))
        for n in range(1, character.virtue("prowess") + 1)
    )
    yield group("yowamushi", _("Kills yowamushi"), kills)
    if character.helpless:
        oath = _("(despite the blood oath)") if character.advantage == "blood-oath" else ""
        yield Move("finish", _("Is finished off"), actions.Finish(target=who), cost=oath)
    if character.troop == "guards":
        covered = character.guarding or who
        wards = (
            Move(key, ward.name, actions.Guard(who=who, protect=key), is_chosen=key == covered)
            for key, ward in state.characters.items()
            if ward.same_side(character) and not ward.dead
        )
        yield group("guard", _("The guards cover"), wards)
    if character.giri == "hatamoto":
        yield move(state, "study", _("Studies the ground"), _alone(state, "study", who))
