"""A risk after its reveal: the victor's choices, the Honour earned and the spending of wagers."""

from collections.abc import Iterator
from dataclasses import dataclass

from bosque import Option, Prompt
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.clan import glory
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.state import Claim, Entrant, Risk, State, is_troop
from rules.blood_honor.moves import duel, reveal, spending
from rules.blood_honor.prompts import fight, incidents, open_moves, stakes
from rules.blood_honor.prompts.options import (
    ActionBlank,
    ActionOption,
    WayOut,
    checked,
    group,
    listing,
    text_blank,
    toggled,
    typed,
)
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording


@dataclass(frozen=True)
class Glory:
    """BH-20: the ways to trade two wagers for a point."""

    held: tuple[ActionOption, ...]
    #: It plays nothing while there is no room for it.
    new: ActionBlank
    in_place_of: ActionOption | None

    @property
    def options(self) -> list[ActionOption]:
        swap = [self.in_place_of] if self.in_place_of else []
        return [*self.held, self.new, *swap]


@dataclass(frozen=True)
class Next(Prompt[AnyAction]):
    glory: Glory | None = None
    #: For each duellist, the Glory at stake and any claims to pick from.
    claims: tuple[ActionOption, ...] = ()


def honour_earned(state: State, entrant: Entrant) -> tuple[ActionOption, ...]:
    """BH-16. Troops, and those with no pool, earn none."""
    who, met = entrant.who, entrant.conditions
    if is_troop(who) or state.honour_of(state.character(who)) is None:
        return ()
    earn = actions.EarnHonour(who=who, conditions=())
    return listing(
        f"earn.{who}.", lore.CONDITIONS, lambda key: earn.but(conditions=toggled(met, key)), met
    )


def rulings(state: State, risk: Risk, entrant: Entrant) -> Iterator[ActionOption]:
    who, has_lost = entrant.who, risk.victor not in (None, entrant.who)
    if has_lost and entrant.succeeded and reveal.can_be_overruled(risk):
        yield Option(f"overrule.{who}", _("Make victor"), actions.PickVictor(who=who))
    if has_lost and risk.kind == "contested" and not state.character(who).dead:
        yield incidents.hits(state, f"hit.{who}", who, risk.victor)


def what_next(state: State, risk: Risk) -> Next | None:
    """None while a blow waits, or the wagers are buying attacks."""
    if state.blows or spending.buy_attacks(state, risk):
        return None
    stages = {
        "tie": _tie,
        "outcome": _ending,
        "draw": _draw,
        "naming": _naming,
        "opening": _opening,
        "done": _done,
    }
    return stages.get(risk.stage, _spending)(state, risk)


def _tie(state: State, risk: Risk) -> Next:
    tied: tuple[ActionOption, ...] = tuple(
        Option(f"victor.{who}", wording.name(state, who), actions.PickVictor(who=who))
        for who in reveal.leaders(state, risk)
    )
    return Next(_("A tie, in Virtue too. Who wins?"), _("The GM picks the victor."), choices=tied)


def _ending(state: State, risk: Risk) -> Next:
    ends: list[tuple[str, str, tuple[str, ...]]] = [
        (who, _("{name} is hit", name=wording.name(state, who)), (who,))
        for who in sorted(risk.ids, key=lambda who: who == risk.victor)
    ]
    ends += [("both", _("Both"), risk.ids), ("none", _("Neither"), ())]
    choices: list[ActionOption] = [
        Option(f"struck.{id}", text, actions.Decide(struck=hit)) for id, text, hit in ends
    ]
    if duel.can_offer_draw(risk):
        about = _("In a draw both live, and keep their Glory.")
        choices.append(Option("offer_draw", _("Offer a draw"), actions.OfferDraw(), about=about))
    teller = wording.name(state, risk.victor) if risk.victor else _("The GM")
    return Next(
        _("{name} tells how it ends", name=teller),
        _("Privilege decides: even the attacker may fall."),
        moves=(stakes.call_off(state, risk),),
        choices=tuple(choices),
    )


def _draw(state: State, risk: Risk) -> Next:
    loser = wording.name(state, *risk.opponents(risk.order[0]))
    return Next(
        _("Does {name} accept the draw?", name=loser),
        _("In a draw both live, and keep their Glory."),
        choices=(
            Option("accept_draw", _("Accepts"), actions.AnswerDraw(accepted=True)),
            Option("refuse_draw", _("Refuses"), actions.AnswerDraw(accepted=False)),
        ),
    )


def _claim_words(claim: Claim | None) -> tuple[str, str]:
    """Its name, and what it does."""
    if claim is None:
        return _("Forgo it"), _("No new Reputation, and no Glory from this duel.")
    if claim.erase:
        about = _("The duel’s Reputation takes its place, and its rank is lost.")
        return _("Erase “{name}”", name=claim.reputation), about
    about = _("No new Reputation. The duel’s Glory goes to this one.")
    return _("Add it to “{name}”", name=claim.reputation), about


def _claim_of(state: State, risk: Risk, who: str) -> Claim | None:
    """What the duellist has chosen. Until then, the Glory goes to their first Reputation."""
    if duel.has_claimed(state, risk, who):
        return risk.entrant(who).claim
    return next(iter(duel.possible_claims(state, who)), None)


def _claims(state: State, risk: Risk, who: str) -> ActionOption:
    """It tells of the duellist's Glory, and has options only if they have no room for it."""
    chosen, options = _claim_of(state, risk, who), list[ActionOption]()
    for n, claim in enumerate(duel.possible_claims(state, who)):
        text, about = _claim_words(claim)
        action = actions.ClaimGlory(who=who, claim=claim)
        options.append(Option(str(n), text, action, is_chosen=claim == chosen, about=about))
    won = _("{name}: {n} Glory", name=wording.name(state, who), n=duel.glory_for(state, risk, who))
    text = next((each.text for each in options if each.is_chosen), "")
    return Option(f"claim.{who}", text, options=tuple(options), about=won)


def _naming(state: State, risk: Risk) -> Next:
    title, usual = _("Name the duel"), open_moves.duel_name(state, risk)
    unmade = {who: _claim_of(state, risk, who) for who in duel.still_to_claim(state, risk)}
    action = actions.NameDuel(name=usual).but(
        name=typed(state, "name_duel") or usual, claims=unmade
    )
    name = text_blank(
        state, "duel_name", title, "name_duel", is_name=True, example=usual, plays=action
    )
    return Next(
        title,
        _("Both duellists gain a Reputation of this name."),
        choices=(name,),
        confirm=Option("name_duel", _("Take the Glory"), action),
        claims=tuple(_claims(state, risk, who) for who in risk.ids),
    )


def _narration(state: State) -> ActionBlank:
    text, told = _("What happens, for the chronicle (optional)"), typed(state, "narrate")
    plays = actions.Narrate(text=told) if told else None
    return text_blank(state, "narration", text, "narrate", example=text, plays=plays)


def _end_early(state: State) -> tuple[ActionOption, ...]:
    """In a mass murder, it is the next attack that ends the risk."""
    if state.mass_murder:
        return ()
    text, about = _("End the risk"), _("Any wagers left are lost")
    return (WayOut("end_risk", text, actions.EndRisk(), about=about, loses_work=True),)


def _opening(state: State, risk: Risk) -> Next:
    holders: list[ActionOption] = [
        Option(f"first.{who}", wording.name(state, who), actions.PickFirst(who=who))
        for who in spending.holders(risk)
    ]
    return Next(
        _("{name} picks who spends first", name=wording.name(state, risk.order[0])),
        _("After the first, turns go by the totals."),
        moves=_end_early(state),
        choices=(*holders, _narration(state)),
    )


def _spending(state: State, risk: Risk) -> Next:
    entrant, fact = risk.entrant(risk.turns[0]), actions.AddFact(text=typed(state, "fact"))
    about = _("Once in a risk, you may let your turn go by and keep your wagers.")
    passing = checked(state, "pass", _("Pass"), actions.Pass(), about=about)
    example = _("Yes, and… Yes, but…")
    return Next(
        _("{name} spends a wager", name=wording.name(state, entrant.who)),
        _("A wager adds a fact. It denies none, and settles no other risk."),
        moves=(passing, *_end_early(state), *fight.raising(state)),
        choices=(text_blank(state, "fact", _("The fact"), "fact", example=example, plays=fact),),
        confirm=Option("add_fact", _("Add the fact"), fact, cost=sentences.wager_words(1)),
        notes=(_("Holds {wagers}", wagers=sentences.wager_words(entrant.kept)),),
        glory=_glory(state, entrant.who, entrant.kept),
    )


def _done(state: State, risk: Risk) -> Next:
    first = risk.entrants[0]
    if risk.kind == "seppuku" and first.banked:
        told = _("Each wager has restored 1 Honour")
    elif first.banked:
        told = _("Each wager is now a die to share")
    else:
        told = _("No wagers are left") if risk.victor else _("The GM tells what happens")
    done = WayOut("end_risk", _("Done"), actions.EndRisk(), loses_work=True)
    return Next(
        told,
        _("Tick any Honour earned, and go on."),
        choices=(_narration(state),),
        confirm=None if state.mass_murder else done,
        glory=_glory(state, first.who, first.banked),
    )


def _glory(state: State, who: str, wagers: int) -> Glory | None:
    if wagers < spending.WAGERS_A_POINT or is_troop(who):
        return None
    character, name = state.character(who), typed(state, "glory")
    found = actions.TakeGlory.model_construct(reputation=name)
    unnamed = "" if name else _("Name the new Reputation first.")
    cost, about = sentences.wager_words(spending.WAGERS_A_POINT), help.meaning("reputation")
    held, swaps = list[ActionOption](), list[ActionOption]()
    for n, old in enumerate(each.name for each in character.reputations):
        raised = found.but(reputation=old)
        held.append(checked(state, f"glory.{n}", old, raised, cost=cost, about=about))
        swaps.append(Option(str(n), old, found.but(replace=old), cost=cost, closed=unnamed))
    text = _("A new Reputation")
    plays = found if name and glory.has_room(character, name) else None
    is_full = not glory.has_room(character, "")
    return Glory(
        held=tuple(held),
        new=text_blank(
            state, "new_reputation", text, "glory", is_name=True, example=text, plays=plays
        ),
        in_place_of=group("in_place_of", _("In place of"), swaps) if is_full else None,
    )
