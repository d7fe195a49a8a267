"""What a samurai answers or does outside any risk: a compel, words of their own, their guard."""

from collections.abc import Iterator

from bosque import Blank, Option
from bosque.model import LONGEST_PROSE
from rules.blood_honor import actions
from rules.blood_honor.clan import honour
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts import incidents
from rules.blood_honor.prompts.options import ActionOption, checked
from rules.blood_honor.risk import threads
from rules.blood_honor.seats.permissions import own_only
from rules.blood_honor.seats.sections import SeatPrompt, Section
from rules.blood_honor.translation import _

#: The id of the blank for what is said or done.
WORDS = "words"


def compel(state: State, seat: str) -> SeatPrompt | None:
    if seat not in state.compels or state.character(seat).dead:
        return None
    aspect = state.compels[seat]
    obeys = actions.Compel(who=seat, aspect=aspect, obeyed=True)
    refuses = obeys.but(obeyed=False)
    answers = [
        Option("obeys", _("Obey"), obeys, cost=_("+1 Honour")),
        Option("refuses", _("Refuse"), refuses, cost=_("−{n} Honour", n=honour.LOSS)),
    ]
    if state.character(seat).uses_left("reproach"):
        excused, about = refuses.but(excused=True), lore.about(lore.USES, "reproach")
        cost = _("(beyond reproach)")
        answers.append(Option("excused", _("Refuse"), excused, cost=cost, about=about))
    question = _("The GM compels “{aspect}”", aspect=lore.name_in(lore.ASPECTS, aspect))
    asked = SeatPrompt(question, lore.about(lore.ASPECTS, aspect))
    return asked.with_sections(main=[Section(answers, is_explained=True)])


def _with_words(state: State, seat: str) -> Iterator[ActionOption]:
    """Their actions have no words yet, and take them from the draft."""
    own = state.character(seat)
    # What an onlooker tells is no part of the risk that they are looking at.
    is_in_it = state.risk is not None and seat in state.risk.ids
    place = threads.in_hand(state) if is_in_it else threads.OUTSIDE
    telling = actions.Narrate.model_construct(text="", who=seat, risk=place)
    yield Option("narrate", _("Narrate"), telling, about=_("Your words go into the chronicle."))
    yield checked(
        state,
        "detail",
        _("Buy a detail"),
        actions.BuyDetail(who=seat),
        cost=_("1 Honour"),
        about=_("It adds to what is true, and never denies it."),
    )
    for use, most in own.allowances.items():
        if use in ("luck", "reproach"):  # These are offered when they apply.
            continue
        left = own.uses_left(use)
        yield Option(
            f"use.{use}",
            lore.name_in(lore.USES, use),
            actions.UseAbility(who=seat, use=use),
            cost=_("1 use of {left}", left=left) if left else f"0/{most}",
            about=lore.about(lore.USES, use),
            closed="" if left else _("{name} has no such use left.", name=own.name),
        )


def at_any_time(state: State, seat: str, words: str) -> Section:
    own = state.character(seat)
    if own.dead:
        return Section()
    blank = Blank(
        WORDS,
        _("What you say or do"),
        reply=WORDS,
        value=words,
        limits=(0, LONGEST_PROSE),
        is_long=True,
    )
    stances = own_only(state, seat, incidents.stances(state, own))
    if own.troop == "guards":
        stances.append(incidents.guarding(state, own))
    return Section([blank, *_with_words(state, seat), *stances])
