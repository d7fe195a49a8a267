"""Adding up a roll (EB-1), with its tags."""

from collections.abc import Iterable, Sequence

from bosque import RuleError
from bosque.text import suggestion
from rules.espiritu.actions import Opposed, Rolling, Stepping
from rules.espiritu.aspects import TAG_BONUS, after_tag, find_aspect, is_free_for
from rules.espiritu.events import Sum, Term
from rules.espiritu.fate_points import gaining, purse_for
from rules.espiritu.play import Play
from rules.espiritu.skills import FATE_DICE, SKILLS, skill_name
from rules.espiritu.state import Fighter
from rules.espiritu.words import _

STEP_PENALTY = -1
CRITICAL_BONUS = 1


def acting(
    play: Play, fighter: Fighter, skill: str, action: Rolling, situation: Iterable[Term] = ()
) -> Sum:
    """The roll of a turn's action. It spends the fighter's critical (EB-19)."""
    steps = isinstance(action, Stepping) and action.has_step
    critical = fighter.critical if action.critical is None else action.critical
    play.change(fighter, critical=False)
    play.state = play.state.but(last_paid={})
    terms = [
        *situation,
        Term(kind="step", value=STEP_PENALTY * steps),
        Term(kind="critical", value=CRITICAL_BONUS * critical),
        *_tags(play, fighter, action.tags),
        Term(kind="modifier", value=action.modifier),
    ]
    return _rolled(play, fighter, skill, terms)


def defending(
    play: Play, fighter: Fighter, skill: str, action: Opposed, situation: Iterable[Term] = ()
) -> Sum:
    return _rolled(play, fighter, skill, [*situation, *_defence_terms(play, fighter, action)])


def difficulty(value: int) -> Sum:
    return Sum(rank=value)


def difficulty_to_affect(play: Play, fighter: Fighter, value: int, action: Opposed) -> Sum:
    """EB-18, EB-29: a target who rolls nothing still has their total defence and their tags."""
    return Sum(who=fighter.name, rank=value, terms=_counting(_defence_terms(play, fighter, action)))


def _defence_terms(play: Play, fighter: Fighter, action: Opposed) -> list[Term]:
    stance = fighter.total_defence
    return [
        Term(kind="total_defence", value=stance.bonus if stance else 0),
        *_tags(play, fighter, action.defence_tags),
        Term(kind="modifier", value=action.defence_modifier),
    ]


def _counting(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.value)


def _rolled(play: Play, fighter: Fighter, skill: str, terms: Iterable[Term]) -> Sum:
    if skill not in SKILLS:
        own = {name for other in play.state.fighters.values() for name in other.skills}
        if skill.casefold() not in {name.casefold() for name in own}:
            known = [skill_name(name) for name in (*SKILLS, *sorted(own))]
            play.refuse(
                _("Nobody has a skill called “{skill}”.", skill=skill) + suggestion(skill, known)
            )
    dice = play.dice.roll(FATE_DICE)
    return Sum(
        who=fighter.name, skill=skill, rank=fighter.rank(skill), dice=dice, terms=_counting(terms)
    )


def _tags(play: Play, fighter: Fighter, aspect_ids: Sequence[str]) -> list[Term]:
    """EB-27 to EB-29."""
    if len(set(aspect_ids)) < len(aspect_ids):
        raise RuleError(_("An aspect counts only once in a roll."))
    terms = []
    for aspect_id in aspect_ids:
        aspect = find_aspect(play.state, aspect_id)
        free = is_free_for(aspect, fighter)
        if not free:
            pay(
                play,
                fighter,
                _(
                    "{name} has no fate point to tag “{aspect}”.",
                    name=fighter.name,
                    aspect=aspect.name,
                ),
            )
        play.state = after_tag(play.state, aspect, free)
        kind = "hidden_tag" if aspect.hidden else "free_tag" if free else "paid_tag"
        terms.append(Term(kind=kind, value=TAG_BONUS, name=aspect.name))
    return terms


def pay(play: Play, fighter: Fighter, otherwise: str) -> None:
    """A fate point for this roll. It is noted, so that an amendment can give it back."""
    purse = purse_for(play.state, fighter)
    if purse is None:
        play.refuse(otherwise)
        return
    paid = play.state.last_paid
    play.state = gaining(play.state, purse, -1).but(
        last_paid=paid | {purse: paid.get(purse, 0) + 1}
    )
