"""Adding up a roll (EB-1), with its tags, its stunts and its fate points."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bosque import RuleError
from bosque.words.text import suggestion
from rules.espiritu.character.sheet import MINION_SKILLS
from rules.espiritu.character.skills import FATE_DICE, SKILLS, skill_name
from rules.espiritu.character.stunts import Effect, Stunt, in_full
from rules.espiritu.model.actions import Opposed, Rolling, Stepping, WithADeed
from rules.espiritu.model.aspects import TAG_BONUS, Aspect, after_tag, find_aspect, is_free_for
from rules.espiritu.model.events import Sum, Term
from rules.espiritu.model.groups import group_bonus, heads, minions_with
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_private_to_its_sheet, is_unseen
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling.attempts import Attempt, in_force, left_to_the_gm
from rules.espiritu.rolling.costs import pay, spend
from rules.espiritu.translation import _

STEP_PENALTY = DEED_PENALTY = -1
CRITICAL_BONUS = 1


def stunt_term(stunt: Stunt, value: int) -> Term:
    """With a value of 0 it is still named, as what made the roll possible."""
    return Term(kind="stock_stunt" if stunt.id else "stunt", value=value, name=stunt.name)


@lru_cache(maxsize=512)
def term(kind: str, value: int) -> tuple[Term, ...]:
    """A term, or none if it would add nothing."""
    return (Term(kind=kind, value=value),) if value else ()


def unless_ignored(fighter: Fighter | None, what: str, *terms: Term) -> tuple[Term, ...]:
    """The terms and, if this fighter's stunt ignores them, the one that cancels them."""
    stunt = fighter.stunt_that("ignore", what) if fighter and terms else None
    value = sum(t.value for t in terms) if stunt else 0
    return (*terms, stunt_term(stunt, -value)) if stunt and value else terms


def supplemental_terms(state: State, fighter: Fighter, action: WithADeed) -> tuple[Term, ...]:
    """EB-11, G-11."""
    moving = _step_terms(state, fighter, action) if isinstance(action, Stepping) else ()
    return (*moving, *term("deed", DEED_PENALTY if action.deed else 0))


def _step_terms(state: State, fighter: Fighter, action: Stepping) -> tuple[Term, ...]:
    """EB-11, W-23."""
    if action.mounting:
        return term("mounting", state.options.house.mounting_penalty)
    if not action.has_step:
        return ()
    hands_free = fighter.riding and fighter.stunt_that("ignore", "riding")
    return unless_ignored(fighter, "riding" if hands_free else "step", *term("step", STEP_PENALTY))


def alone(play: Play, action: Rolling, attempt: Attempt) -> Sum:
    """A roll that nobody rolls against."""
    return _rerolled(play, action, [attempt], [_acting(play, action, attempt)])[0]


def among_others(play: Play, action: Rolling, attempt: Attempt) -> Sum:
    """One of several in the same action. The dice are this fighter's, if it is amended."""
    return _acting(play, action, attempt, attempt.fighter.id)


def opposed(play: Play, action: Opposed, attempt: Attempt, defence: Attempt) -> tuple[Sum, Sum]:
    own = _acting(play, action, attempt)
    other = defending(play, defence, action)
    first, second = _rerolled(play, action, [attempt, defence], [own, other])
    return first, second


def difficulty(value: int) -> Sum:
    return Sum(rank=value)


def difficulty_to_affect(play: Play, fighter: Fighter, value: int, action: Opposed) -> Sum:
    """EB-18, EB-29: a target who rolls nothing still has their total defence and their tags."""
    choices, _tagged = _choices(
        play, fighter, action.defence_tags, action.defence_boost, action.defence_modifier
    )
    return Sum(who=fighter.name, rank=value, terms=(*stance(fighter), *choices))


def _acting(play: Play, action: Rolling, attempt: Attempt, roller: str = "actor") -> Sum:
    """A turn's action spends the fighter's critical (EB-19)."""
    fighter, critical = attempt.fighter, bool(action.critical)
    if action.spends_the_critical:
        critical = fighter.critical if action.critical is None else critical
        if fighter.critical:
            play.change(fighter, critical=False)
    terms = [
        *(supplemental_terms(play.state, fighter, action) if isinstance(action, WithADeed) else ()),
        *_second_skills(fighter, attempt.skill, action),
        *term("critical", CRITICAL_BONUS if critical else 0),
    ]
    choices, tagged = _choices(play, fighter, action.tags, action.boost, action.modifier)
    return _rolled(play, attempt, action.stunts, tagged, [*terms, *choices], roller)


def defending(play: Play, attempt: Attempt, action: Opposed) -> Sum:
    choices, tagged = _choices(
        play, attempt.fighter, action.defence_tags, action.defence_boost, action.defence_modifier
    )
    terms = [*readiness(play.state, attempt), *choices]
    return _rolled(play, attempt, action.defence_stunts, tagged, terms, "opponent")


def plain_total(state: State, attempt: Attempt) -> int:
    """What a roll adds up to before any choice, and before the dice."""
    terms = _inherent(state, attempt, list(in_force(state, attempt, ())))
    return _own_rank(state, attempt.fighter, attempt.skill) + sum(t.value for t in terms)


def plain_defence(state: State, attempt: Attempt) -> int:
    return plain_total(state, attempt) + sum(t.value for t in readiness(state, attempt))


def readiness(state: State, attempt: Attempt) -> tuple[Term, ...]:
    fighter = attempt.fighter
    if not fighter.surprised:
        return stance(fighter)
    lost = term("surprise", -max(usable_rank(state, fighter, attempt.skill), 0))
    return (*unless_ignored(fighter, "surprise", *lost), *stance(fighter))


def bare(play: Play, attempt: Attempt) -> Sum:
    """A roll with no choices to make, such as each victim's in an ambush."""
    return _rolled(play, attempt, (), [], [], f"of:{attempt.fighter.id}")


def stance(fighter: Fighter) -> tuple[Term, ...]:
    return term("total_defence", fighter.total_defence.bonus) if fighter.total_defence else ()


def _second_skills(fighter: Fighter, skill: str, action: Rolling) -> Iterator[Term]:
    """W-3: a lower skill that limits gives −1, and a higher one that complements +1."""
    if action.limited_by and fighter.rank(action.limited_by) < fighter.rank(skill):
        yield Term(kind="skill", value=-1, name=action.limited_by)
    if action.complemented_by and fighter.rank(action.complemented_by) > fighter.rank(skill):
        yield Term(kind="skill", value=+1, name=action.complemented_by)


def _rank_terms(state: State, fighter: Fighter, skill: str) -> list[Term]:
    """What lifts a rank: the best of a substitute skill, a set rank and a companion's (W-41)."""
    ranks = [(s, e.n) for s, e in fighter.effects("set-rank") if e.skill == skill]
    ranks += [
        (s, fighter.rank(e.use or "")) for s, e in fighter.effects("substitute") if e.skill == skill
    ]
    own = _own_rank(state, fighter, skill)
    stunt, best = max(ranks, key=lambda pair: pair[1], default=(None, own))
    if fighter.companion and fighter.companions_free_boxes:
        lent = fighter.companion.ranks.get(skill)
        if lent is not None and lent > max(own, best):
            return [Term(kind="companions_skill", value=lent - own)]
    return [stunt_term(stunt, best - own)] if stunt and best > own else []


def _own_rank(state: State, fighter: Fighter, skill: str) -> int:
    group = fighter.minions
    if group and skill not in fighter.skills and skill not in MINION_SKILLS[group.kind]:
        return state.options.house.minion_other_skills
    return fighter.own_rank(skill)


def usable_rank(state: State, fighter: Fighter, skill: str) -> int:
    return _own_rank(state, fighter, skill) + sum(
        t.value for t in _rank_terms(state, fighter, skill)
    )


def _inherent(state: State, attempt: Attempt, used: list[tuple[Stunt, Effect]]) -> list[Term]:
    """The terms that come of who rolls, and where."""
    fighter = attempt.fighter
    terms = _rank_terms(state, fighter, attempt.skill)
    is_fighting = attempt.purpose not in ("healing", "other")
    if bonus := group_bonus(heads(state, fighter, with_a_companion=is_fighting)):
        crowd = term("group" if minions_with(state, fighter) else "companion", bonus)
        is_attack = attempt.purpose == "attack" and not attempt.defends
        terms += unless_ignored(attempt.opponent if is_attack else None, "group_bonus", *crowd)
    terms += attempt.circumstances
    for stunt, effect in used:
        if effect.kind == "bonus":
            terms.append(stunt_term(stunt, effect.n))
    return terms


def _rolled(
    play: Play,
    attempt: Attempt,
    chosen: tuple[str, ...],
    tagged: list[Aspect],
    others: list[Term],
    roller: str,
) -> Sum:
    fighter, skill, state = attempt.fighter, attempt.skill, play.state
    _check_skill(play, skill)
    holders = (state.fighter(aspect.fighter) for aspect in tagged if aspect.fighter)
    attempt = attempt._replace(tags_a_foe=any(each.side != fighter.side for each in holders))
    used = _use_stunts(play, attempt, chosen)
    return Sum(
        who=fighter.name,
        skill=skill,
        rank=_own_rank(state, fighter, skill),
        private=fighter.is_private,
        slot=len(play.dice.rolls),
        dice=play.dice.roll(FATE_DICE, roller),
        terms=(*_inherent(state, attempt, used), *others),
        extra_stress=tuple(stunt_term(s, e.n) for s, e in used if e.kind != "bonus"),
        offered=tuple(dict.fromkeys(left_to_the_gm(state, attempt))),
    )


def _use_stunts(
    play: Play, attempt: Attempt, chosen: tuple[str, ...]
) -> list[tuple[Stunt, Effect]]:
    fighter = attempt.fighter
    for key in chosen:
        if key not in {in_full(stunt).key for stunt in fighter.stunts}:
            raise RuleError(_("{name} has no stunt “{stunt}”.", name=fighter.name, stunt=key))
    used = list(in_force(play.state, attempt, chosen))
    for stunt in dict.fromkeys(stunt for stunt, _effect in used):
        spend(play, fighter, stunt, attempt.opponent)
    return used


def _skills_named(state: State) -> set[str]:
    """On any sheet, in any spell, in what must be resisted or in the house rules."""
    house, fighters = state.options.house, state.fighters.values()
    in_spells = (name for f in fighters for s in f.spells for name in (s.skill, s.defence) if name)
    defences = (house.mental_defence, house.spell_defence, house.mental_spell_defence)
    return {
        *(name for f in fighters for name in f.skills),
        *in_spells,
        *(threat.defence for threat in state.threats),
        *defences,
        *house.mental_attacks,
    }


def _check_skill(play: Play, skill: str) -> None:
    if skill not in SKILLS:
        own = _skills_named(play.state)
        if skill.casefold() not in {name.casefold() for name in own}:
            known = [skill_name(name) for name in (*SKILLS, *sorted(own))]
            play.refuse(
                _("Nobody has a skill called “{skill}”.", skill=skill) + suggestion(skill, known)
            )


def invoke(play: Play, fighter: Fighter, aspect_id: str) -> tuple[Aspect, Term]:
    """EB-27, EB-29, W-16. Gives the aspect, and the term that tells of it."""
    aspect = find_aspect(play.state, aspect_id)
    free = is_free_for(aspect, fighter)
    pay(play, fighter, 0 if free else 1, aspect.name)
    play.state = after_tag(play.state, aspect, free)
    tag = Term(kind="free_tag" if free else "paid_tag", value=TAG_BONUS, name=aspect.name)
    if is_unseen(play.state, aspect):
        return aspect, tag.but(kind="hidden_tag")
    # A player who tags an aspect on a private sheet has found it out.
    if is_private_to_its_sheet(play.state, aspect) and not fighter.is_a_players:
        return aspect, tag.but(kind="private_tag")
    return aspect, tag.but(is_seen=fighter.is_private)


def _choices(
    play: Play, fighter: Fighter, tags: Sequence[str], boost: int, modifier: int
) -> tuple[list[Term], list[Aspect]]:
    if not (tags or boost or modifier):
        return [], []
    _check_once(tags)
    invoked = [invoke(play, fighter, aspect_id) for aspect_id in tags]
    pay(play, fighter, boost, "+1")
    terms = [tag for _aspect, tag in invoked]
    terms += (*term("boost", boost), *term("modifier", modifier))
    return terms, [aspect for aspect, _tag in invoked]


def _check_once(aspect_ids: Sequence[str]) -> None:
    if len(set(aspect_ids)) < len(aspect_ids):
        raise RuleError(_("An aspect counts only once in a roll."))


def _rerolled(play: Play, action: Rolling, attempts: list[Attempt], sums: list[Sum]) -> list[Sum]:
    """W-16. Rerolls take their dice after both sides' first ones, in the order they were asked."""
    for defends, tags in ((False, action.tags), (True, action.extras(is_defence=True).tags)):
        _check_once(
            [*tags, *(again.aspect for again in action.rerolls if again.defence == defends)]
        )
    for again in action.rerolls:
        if again.defence and len(sums) < 2:
            raise RuleError(_("There is no defence roll to roll again."))
        side = 1 if again.defence else 0
        old = sums[side]
        _aspect, tag = invoke(play, attempts[side].fighter, again.aspect)
        note = tag.but(value=old.dice.total if old.dice else 0)
        slot = len(play.dice.rolls)
        sums[side] = old.but(
            slot=slot,
            dice=play.dice.roll(FATE_DICE, f"again:{again.defence}:{len(old.rerolled)}"),
            rerolled=(*old.rerolled, note),
        )
    return sums
