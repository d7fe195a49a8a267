"""A risk after its reveal: the victor's choices, the Honour earned and the spending of wagers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bosque import Option
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction, Claim
from rules.blood_honor.clan import glory
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import Entrant, Risk, State, is_troop
from rules.blood_honor.moves import duel, reveal, spending
from rules.blood_honor.prompts import fight, incidents, open_moves, stakes
from rules.blood_honor.prompts.options import (
    Blank,
    Move,
    Question,
    draft,
    group,
    listing,
    move,
    toggled,
    typed,
)
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording

#: G-10: what each duellist with no room for a Reputation has picked. None forgoes it.
Claims = Mapping[str, Claim | None]


@dataclass(frozen=True)
class Glory:
    """BH-20: the ways to trade two wagers for a point."""

    held: tuple[Move, ...]
    #: It plays nothing while there is no room for it.
    new: Blank[str]
    in_place_of: Move | None


@dataclass(frozen=True)
class Next(Question):
    glory: Glory | None = None
    #: For each duellist, the Glory at stake and any claims to pick from.
    claims: tuple[Option[Claims], ...] = ()


def honour_earned(state: State, entrant: Entrant) -> tuple[Option[AnyAction], ...]:
    """BH-16. Troops, and those with no pool, earn none."""
    who, met = entrant.who, entrant.conditions
    if is_troop(who) or state.honour_of(state.character(who)) is None:
        return ()
    earn = actions.EarnHonour(who=who, conditions=())
    return listing(
        f"earn.{who}.", lore.CONDITIONS, lambda key: earn.but(conditions=toggled(met, key)), met
    )


def rulings(state: State, risk: Risk, entrant: Entrant) -> Iterator[Move]:
    who, has_lost = entrant.who, risk.victor not in (None, entrant.who)
    if has_lost and entrant.succeeded and reveal.can_be_overruled(risk):
        yield Move(f"overrule.{who}", _("Make victor"), actions.PickVictor(who=who))
    if has_lost and risk.kind == "contested" and not state.character(who).dead:
        yield incidents.hits(state, f"hit.{who}", who, risk.victor)


def what_next(state: State, risk: Risk, claims: Claims) -> Next | None:
    """None while a blow waits, or the wagers are buying attacks."""
    if state.blows or spending.buy_attacks(state, risk):
        return None
    if risk.stage == "naming":
        return _naming(state, risk, claims)
    stages = {"tie": _tie, "outcome": _ending, "draw": _draw, "opening": _opening, "done": _done}
    return stages.get(risk.stage, _spending)(state, risk)


def _tie(state: State, risk: Risk) -> Next:
    tied = tuple(
        Move(f"victor.{who}", wording.name(state, who), actions.PickVictor(who=who))
        for who in reveal.leaders(state, risk)
    )
    return Next(_("A tie, in Virtue too. Who wins?"), _("The GM picks the victor."), choices=tied)


def _ending(state: State, risk: Risk) -> Next:
    ends: list[tuple[str, str, tuple[str, ...]]] = [
        (who, _("{name} is hit", name=wording.name(state, who)), (who,))
        for who in sorted(risk.ids, key=lambda who: who == risk.victor)
    ]
    ends += [("both", _("Both"), risk.ids), ("none", _("Neither"), ())]
    choices = [Move(f"struck.{id}", text, actions.Decide(struck=hit)) for id, text, hit in ends]
    if duel.can_offer_draw(risk):
        choices.append(Move("offer_draw", _("Offer a draw"), actions.OfferDraw()))
    teller = wording.name(state, risk.victor) if risk.victor else _("The GM")
    return Next(
        _("{name} tells how it ends", name=teller),
        _("Privilege decides: even the attacker may fall."),
        (stakes.call_off(state, risk),),
        tuple(choices),
    )


def _draw(state: State, risk: Risk) -> Next:
    loser = wording.name(state, *risk.opponents(risk.order[0]))
    return Next(
        _("Does {name} accept the draw?", name=loser),
        _("In a draw both live, and keep their Glory."),
        choices=(
            Move("accept_draw", _("Accepts"), actions.AnswerDraw(accepted=True)),
            Move("refuse_draw", _("Refuses"), actions.AnswerDraw(accepted=False)),
        ),
    )


def _naming(state: State, risk: Risk, picked: Claims) -> Next:
    claims, lines = dict[str, Claim](), []
    for who in risk.ids:
        character, ways = state.character(who), dict[Claim | None, str]()
        if not glory.has_room(character, ""):
            for name in (each.name for each in character.reputations):
                ways[Claim(reputation=name)] = _("Add it to “{name}”", name=name)
                ways[Claim(reputation=name, erase=True)] = _("Erase “{name}”", name=name)
            ways[None] = _("Forgo it")
        claim = picked[who] if who in picked and picked[who] in ways else next(iter(ways), None)
        claims |= {who: claim} if claim else {}
        options = tuple(
            Option[Claims](str(n), text, {**picked, who: way}, is_chosen=way == claim)
            for n, (way, text) in enumerate(ways.items())
        )
        won = _("{name}: {n} Glory", name=character.name, n=duel.glory_for(state, risk, who))
        lines.append(Option(f"claim.{who}", ways.get(claim, ""), options=options, about=won))
    title, usual = _("Name the duel"), open_moves.duel_name(state, risk)
    action = actions.NameDuel(name=usual, claims=claims).but(
        name=typed(state, "name_duel") or usual
    )
    return Next(
        title,
        _("Both duellists gain a Reputation of this name."),
        (Move("name_duel", _("Take the Glory"), action, is_usual=True),),
        blanks=(draft(state, "duel_name", title, "name_duel", example=usual, plays=action),),
        claims=tuple(lines),
    )


def _narration(state: State) -> Blank[str]:
    text, told = _("What happens, for the chronicle (optional)"), typed(state, "narrate")
    plays = actions.Narrate(text=told) if told else None
    return draft(state, "narration", text, "narrate", example=text, plays=plays)


def _end_risk(state: State, risk: Risk) -> tuple[Move, ...]:
    """In a mass murder, it is the next attack that ends it."""
    end = Move("end_risk", _("Done"), actions.EndRisk(), is_usual=True, loses_work=True)
    if risk.stage != "done":
        about = _("Any wagers left are lost")
        end = replace(end, text=_("End the risk"), about=about, is_usual=False)
    return () if state.mass_murder else (end,)


def _opening(state: State, risk: Risk) -> Next:
    return Next(
        _("{name} picks who spends first", name=wording.name(state, risk.order[0])),
        _("After the first, turns go by the totals."),
        _end_risk(state, risk),
        tuple(
            Move(f"first.{who}", wording.name(state, who), actions.PickFirst(who=who))
            for who in spending.holders(risk)
        ),
        blanks=(_narration(state),),
    )


def _spending(state: State, risk: Risk) -> Next:
    entrant, fact = risk.entrant(risk.turns[0]), actions.AddFact(text=typed(state, "fact"))
    add = Move("add_fact", _("Add the fact"), fact, cost=sentences.wager_words(1), is_usual=True)
    passing = move(state, "pass", _("Pass"), actions.Pass())
    example = _("Yes, and… Yes, but…")
    return Next(
        _("{name} spends a wager", name=wording.name(state, entrant.who)),
        _("A wager adds a fact. It denies none, and settles no other risk."),
        (passing, add, *_end_risk(state, risk), *fight.raising(state)),
        about=_("Holds {wagers}", wagers=sentences.wager_words(entrant.kept)),
        blanks=(draft(state, "fact", _("The fact"), "fact", example=example, plays=fact),),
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
    return Next(
        told,
        _("Tick any Honour earned, and go on."),
        _end_risk(state, risk),
        blanks=(_narration(state),),
        glory=_glory(state, first.who, first.banked),
    )


def _glory(state: State, who: str, wagers: int) -> Glory | None:
    if wagers < spending.WAGERS_A_POINT or is_troop(who):
        return None
    character, name = state.character(who), typed(state, "glory")
    found = actions.TakeGlory.model_construct(reputation=name)
    unnamed = "" if name else _("Name the new Reputation first.")
    cost, held, swaps = sentences.wager_words(spending.WAGERS_A_POINT), [], []
    for n, old in enumerate(each.name for each in character.reputations):
        held.append(move(state, f"glory.{n}", old, found.but(reputation=old), cost=cost))
        swaps.append(Move(str(n), old, found.but(replace=old), cost=cost, closed=unnamed))
    text, plays = _("A new Reputation"), found if name and glory.has_room(character, name) else None
    return Glory(
        tuple(held),
        draft(state, "new_reputation", text, "glory", example=text, plays=plays),
        None if glory.has_room(character, "") else group("in_place_of", _("In place of"), swaps),
    )
