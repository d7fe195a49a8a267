"""BH-4: which dice a roller may have, and what they add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bosque import RuleError
from rules.blood_honor.content import lore
from rules.blood_honor.model.events import Term
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import Entrant, Risk, Sources, State, is_troop
from rules.blood_honor.translation import _

ASPECT_DICE, TAG_DICE, HONOUR_DICE, BONUS_DICE = 3, 2, 4, 2
PHYSICAL = ("prowess", "strength")
_BY_TEMPER = {"cruel": "intimidation", "dangerous": "deadly", "kind": "trust"}
_BY_ADVANTAGE = {"quick": "speed", "true-beauty": "attraction"}


def fixed_virtue(kind: str) -> str | None:
    """The Virtue that the rules name for this kind of risk."""
    if kind in ("simple", "contested", "cooperative"):
        return None
    return {"seppuku": "courage", "study": "cunning"}.get(kind, "prowess")


def offers(state: State, who: str) -> dict[str, int]:
    """The sources that this roller can tick, with their dice."""
    if is_troop(who):
        return {}
    character = state.character(who)
    found = {"giri": 3, "clan-name": 2, "personal-name": 1, "honour": HONOUR_DICE}
    found["quality-gear"] = state.gear_dice
    temper, advantage = state.temper(character) or "", character.advantage or ""
    for bonus in (_BY_TEMPER.get(temper), _BY_ADVANTAGE.get(advantage)):
        if bonus:
            found[bonus] = BONUS_DICE
    if character.giri == "karo":
        lord = state.clan.daimyo_rank if state.clan and character.player else 1
        found["social"] = max(character.giri_rank, lord)
    if seer := seer_for(state, character):
        found["prediction"] = seer.giri_rank
    if state.study and who in state.study.unused:
        found["ground"] = 1
    return found


def seer_for(state: State, character: Character) -> Character | None:
    """BH-29: the best Onmyoji on this side whose prediction is still to come true."""
    side = (other for other in state.characters.values() if other.same_side(character))
    seers = (other for other in side if other.giri == "onmyoji" and other.prediction)
    return max(seers, key=lambda seer: seer.giri_rank, default=None)


def shared_dice(state: State, who: str) -> int:
    """What the Hatamoto's study has left for this roller's side."""
    study = state.study
    return study.dice if study and state.leader(who).same_side(state.character(study.by)) else 0


def opponents(state: State, risk: Risk, who: str) -> list[Character]:
    return [state.character(other) for other in risk.opponents(who) if not is_troop(other)]


def known_tags(state: State, risk: Risk, who: str) -> list[str]:
    """BH-12, G-21: the tags of the place, and the opponents' tags and Aspects."""
    theirs = (tag for foe in opponents(state, risk, who) for tag in (*foe.tags, *foe.aspects))
    return list(dict.fromkeys((*state.tags, *theirs)))


def daimyo_tag(state: State, character: Character) -> str:
    """BH-23: untranslated, and empty if the character's Daimyo gives none."""
    temper = state.temper(character)
    return lore.DAIMYOS[temper].also if temper else ""


def is_surprised(state: State, risk: Risk, who: str) -> bool:
    """BH-39. Nobody is surprised by a duel."""
    if is_troop(who) or not risk.is_opposed or risk.kind == "duel":
        return False
    return state.character(who).surprised and not state.character(who).on_guard


def terms(state: State, risk: Risk, entrant: Entrant) -> tuple[Term, ...]:
    if entrant.rolled:
        return entrant.terms
    if is_surprised(state, risk, entrant.who):
        return (Term(kind="surprised", dice=0),)
    return (*_chosen(state, entrant), *_imposed(state, risk, entrant.who))


def _chosen(state: State, entrant: Entrant) -> Iterator[Term]:
    character, sources = state.leader(entrant.who), entrant.sources
    if sources.virtue:
        yield Term(kind="virtue", dice=character.virtue(sources.virtue), name=sources.virtue)
    if is_troop(entrant.who):
        yield Term(kind="troops", dice=character.troop_rank)  # BH-44
    for source, dice in offers(state, entrant.who).items():
        if source in sources.ticked:
            yield Term(kind=source, dice=dice)
    if sources.aspect:
        yield Term(kind="aspect", dice=ASPECT_DICE, name=sources.aspect)
    if reputation := character.reputation(sources.reputation):
        yield Term(kind="reputation", dice=reputation.dice, name=reputation.name)
    yield from (Term(kind="tag", dice=TAG_DICE, name=tag) for tag in sources.tags)
    for ranks in sources.injuries.values():
        yield from (Term(kind="injury", dice=rank) for rank in ranks)
    if sources.daimyo_tag:
        yield Term(kind="daimyo-tag", dice=TAG_DICE)
    for kind, dice in (("shared", sources.shared), ("extra", sources.extra)):
        if dice:
            yield Term(kind=kind, dice=dice)


def _imposed(state: State, risk: Risk, who: str) -> Iterator[Term]:
    foes = opponents(state, risk, who)
    if risk.kind == "strike" and who == risk.ids[0] and not foes[0].on_guard:
        yield Term(kind="first-strike", dice=BONUS_DICE)  # BH-38, BH-39
    if who == risk.won_strike:
        yield Term(kind="won-strike", dice=BONUS_DICE)  # BH-43
    if dread := max((foe.rank_as("kaishaku") for foe in foes), default=0):
        yield Term(kind="kaishaku", dice=-dread)  # BH-29


def size(pool: Iterable[Term]) -> int:
    """G-4: a pool stops at 0."""
    return max(0, sum(term.dice for term in pool))


def pool(state: State, risk: Risk, who: str) -> int:
    return size(terms(state, risk, risk.entrant(who)))


def free_terms(state: State, entrant: Entrant) -> tuple[Term, ...]:
    """BH-6, BH-32: the free wager that an advantage gives, and the GM's."""
    advantage = "" if is_troop(entrant.who) else state.character(entrant.who).advantage or ""
    gifted = lore.FREE_WAGER_VIRTUES.get(advantage, "") == entrant.sources.virtue
    own = (Term(kind="advantage", dice=1, name=advantage),) if gifted else ()
    return (*own, *granted(entrant.sources.free_wagers))


def granted(free: int) -> tuple[Term, ...]:
    return (Term(kind="granted", dice=free),) if free else ()


def free_wagers(state: State, entrant: Entrant) -> int:
    return size(free_terms(state, entrant))


def honour_cost(sources: Sources) -> int:
    for_dice = 1 if "honour" in sources.ticked else 0
    for_the_tag = 1 if sources.daimyo_tag else 0
    return for_dice + for_the_tag


def check(state: State, risk: Risk, entrant: Entrant) -> None:
    """Raises RuleError if the roller has no right to one of these sources."""
    who, sources = entrant.who, entrant.sources
    character = state.leader(who)
    if (virtue := fixed_virtue(risk.kind)) and sources.virtue != virtue:
        raise RuleError(
            _("This risk is rolled with {virtue}.", virtue=lore.name_in(lore.VIRTUES, virtue))
        )
    if is_troop(who) and sources.but(extra=0, free_wagers=0, shared=0) != Sources(virtue=virtue):
        raise RuleError(_("A troop rolls only its leader’s Prowess and its own rank."))
    if any(len(set(map(lore.bare, each))) < len(each) for each in (sources.ticked, sources.tags)):
        raise RuleError(_("Each source counts once in a risk, and so does Honour."))
    lacking = [lore.name_in(lore.SOURCES, s) for s in sources.ticked if s not in offers(state, who)]
    if sources.aspect and sources.aspect not in character.aspects:
        lacking.append(lore.name_in(lore.ASPECTS, sources.aspect))
    if sources.reputation and not character.reputation(sources.reputation):
        lacking.append(sources.reputation)
    own = {*character.tags, *character.aspects} - set(known_tags(state, risk, who))
    lacking += [lore.name_in(lore.ASPECTS, tag) for tag in sources.tags if tag in own]
    if lacking:
        raise RuleError(
            _("{name} can’t take dice from “{source}”.", name=character.name, source=lacking[0])
        )
    _check_against_opponents(state, risk, entrant)
    _check_supplies(state, risk, entrant)


def still_held(state: State, risk: Risk, entrant: Entrant) -> Sources:
    """The roller's sources, less any that an edit or an emptied pool has since taken away."""

    def holds(sources: Sources) -> bool:
        trial = entrant.but(sources=sources)
        try:
            check(state, risk.with_entrant(trial), trial)
        except RuleError:
            return False
        return True

    if holds(entrant.sources):
        return entrant.sources
    kept = Sources(virtue=entrant.sources.virtue)
    for name, value in entrant.sources:
        if isinstance(value, tuple):
            parts: tuple[object, ...] = ()
            for part in value:
                if holds(trial := kept.but(**{name: (*parts, part)})):
                    kept, parts = trial, (*parts, part)
        elif holds(trial := kept.but(**{name: value})):
            kept = trial
    return kept


def _check_against_opponents(state: State, risk: Risk, entrant: Entrant) -> None:
    sources = entrant.sources
    foes = {foe.id: foe for foe in opponents(state, risk, entrant.who)}
    for who, ranks in sources.injuries.items():
        if ranks and sources.virtue not in PHYSICAL:
            raise RuleError(_("Injuries can be tagged only with Prowess or Strength."))
        if who not in foes or Counter(ranks) - Counter(each.rank for each in foes[who].injuries):
            raise RuleError(_("No opponent has that injury."))
    tagged = sources.daimyo_tag
    if tagged and not (tagged in foes and daimyo_tag(state, foes[tagged])):
        raise RuleError(_("No opponent bears that Daimyo’s tag."))
    if tagged and foes[tagged].same_side(state.leader(entrant.who)):  # BH-14
        raise RuleError(_("Only those outside a clan can use its Daimyo’s tag."))


def _check_supplies(state: State, risk: Risk, entrant: Entrant) -> None:
    """Honour and the Hatamoto's dice must stretch to all on this side who have yet to roll.

    G-28: those in the other open risks count too.
    """
    character = state.leader(entrant.who)
    side = [
        other.sources
        for each in (risk, *(thread.risk for thread in state.aside if thread.risk))
        for other in each.entrants
        if not other.rolled and state.leader(other.who).same_side(character)
    ]
    if honour_cost(entrant.sources) and not state.can_pay(character, sum(map(honour_cost, side))):
        raise RuleError(_("There is not enough Honour in the pool."))
    if entrant.sources.shared and sum(s.shared for s in side) > shared_dice(state, entrant.who):
        raise RuleError(_("The Hatamoto’s study doesn’t have that many dice left."))
