"""What can happen to one character outside a risk."""

from collections.abc import Iterator
from dataclasses import replace

from bosque import Option, RuleError
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import honour
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import State
from rules.blood_honor.moves import staking
from rules.blood_honor.prompts.options import (
    ActionOption,
    checked,
    group,
    listing,
    why_not,
)
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _


def incidents(state: State, character: Character) -> list[ActionOption]:
    if character.dead:
        revive = actions.EditCharacter(character=character.but(dead=False))
        return [checked(state, "revive", _("Not dead after all"), revive)]
    first, *rest = _violence(state, character)
    return [*_honour(state, character), replace(first, starts_a_group=True), *rest]


def _honour(state: State, character: Character) -> Iterator[ActionOption]:
    who, temper = character.id, state.temper(character)

    def loss(id: str, text: str, action: AnyAction) -> Iterator[ActionOption]:
        yield Option(id, text, action, cost=f"−{honour.loss_for(temper, id)}")
        if character.uses_left("reproach"):
            yield Option(
                f"{id}.excused", text, action.but(excused=True), cost=_("(beyond reproach)")
            )

    def compel(aspect: str) -> ActionOption:
        obeys = actions.Compel(who=who, aspect=aspect, obeyed=True)
        refusals = loss("refuses", _("Refuses"), obeys.but(obeyed=False))
        answers = [Option("obeys", _("Obeys"), obeys, cost="+1"), *refusals]
        if character.player:
            is_asked = state.compels.get(who) == aspect
            offer = actions.OfferCompel(who=who, aspect="" if is_asked else aspect)
            answers.append(Option("ask", _("Ask on their phone"), offer, is_chosen=is_asked))
        return group(aspect, lore.name_in(lore.ASPECTS, aspect), answers)

    yield group("compel", _("Compel"), map(compel, character.aspects))
    for reason, text in (("shame", _("Brings shame")), ("refused-danger", _("Refuses a danger"))):
        yield from loss(reason, text, actions.LoseHonour(who=who).but(reason=reason))
    yield checked(state, "seppuku", _("Seppuku"), _alone(state, "seppuku", who))


def _alone(state: State, kind: lore.KindId, who: str) -> AnyAction:
    """Naming the risk in hand keeps that one open."""
    return actions.Declare(kind=kind, who=(who,), risk=threads.in_hand(state))


def borne_by(character: Character | None, weapon: ActionOption) -> ActionOption:
    """BH-37: closed, if the character may not bear it."""
    try:
        if character:
            staking.check_may_bear(character, weapon.id)
    except RuleError as error:
        return replace(weapon, closed=str(error))
    return weapon


def hits(state: State, id: str, target: str, by: str | None = None) -> ActionOption:
    blows = listing("", lore.WEAPONS, lambda key: actions.Hit(target=target, weapon=key, by=by))
    bearer = state.character(by) if by else None
    return group(id, _("Is hit by"), (borne_by(bearer, blow) for blow in blows))


def stances(state: State, character: Character) -> Iterator[ActionOption]:
    # Only in these cases can a stance be refused, and trying each in a crowded risk is slow.
    in_doubt = character.dead or character.on_guard or (state.risk and state.risk.kind == "duel")

    def switch(id: str, text: str, action: AnyAction, *, is_on: bool, about: str) -> ActionOption:
        why = why_not(state, action) if in_doubt else ""
        return Option(
            id, text, action, is_chosen=is_on, about=about, closed=why, can_be_taken_back=True
        )

    yield switch(
        "surprised",
        _("Surprised"),
        actions.Stance(who=character.id, surprised=not character.surprised),
        is_on=character.surprised,
        about=lore.about(lore.SOURCES, "surprised"),
    )
    yield switch(
        "on_guard",
        _("On guard"),
        actions.Stance(who=character.id, on_guard=not character.on_guard),
        is_on=character.on_guard,
        about=help.meaning("on-guard"),
    )


def guarding(state: State, character: Character) -> ActionOption:
    """Whom a Yojimbo's guards cover."""
    covered = character.guarding or character.id
    wards = (
        Option(
            key,
            ward.name,
            actions.Guard(who=character.id, protect=key),
            is_chosen=key == covered,
            can_be_taken_back=True,
        )
        for key, ward in state.characters.items()
        if ward.same_side(character) and not ward.dead
    )
    about = _("The guards can give up a rank to stop a blow against one samurai.")
    return group("guard", _("The guards cover"), wards, about=about)


def _violence(state: State, character: Character) -> Iterator[ActionOption]:
    who = character.id
    yield from stances(state, character)
    yield hits(state, "hit", who)
    kills = (
        checked(state, str(n), str(n), actions.KillYowamushi(who=who, count=n))
        for n in range(1, character.virtue("prowess") + 1)
    )
    yield group("yowamushi", _("Kills yowamushi"), kills)
    if character.helpless:
        oath = _("(despite the blood oath)") if character.advantage == "blood-oath" else ""
        yield Option("finish", _("Is finished off"), actions.Finish(target=who), cost=oath)
    if character.troop == "guards":
        yield guarding(state, character)
    if character.giri == "hatamoto":
        yield checked(state, "study", _("Studies the ground"), _alone(state, "study", who))
