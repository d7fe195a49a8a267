"""A compel, and offering one to a player (W-18)."""

from dataclasses import replace
from typing import Literal

from bosque import Option, RuleError
from bosque.model import Label
from rules.espiritu.character.ids import AspectId
from rules.espiritu.drafts.draft import Draft, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.aspects import Aspect, aspects_in, find_aspect
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_private_to_its_sheet
from rules.espiritu.model.state import State
from rules.espiritu.rolling.fate_points import gaining, purse_for
from rules.espiritu.translation import N_, _

SENTENCES = {
    "compelled": Sentence(
        N_("{who} gives in to “{name}”: +1 fate point"),
        "heading",
        plural=N_("{who} give in to “{name}”: +1 fate point"),
    ),
    "resists_compel": Sentence(
        N_("{who} resists “{name}”: −1 fate point"),
        "heading",
        plural=N_("{who} resist “{name}”: −1 fate point"),
    ),
}


class Compel(Edit):
    type: Literal["compel"] = "compel"
    aspect: AspectId
    accepted: bool
    #: Those that were offered, unless given.
    terms: Label = ""

    players_fields = ("aspect", "accepted")
    begins_play = True
    sets_the_scene = False

    def play(self, play: Play) -> None:
        aspect = find_aspect(play.state, self.aspect)
        if aspect.fighter is None:
            raise RuleError(_("Only a fighter's own aspect can be compelled."))
        owner = play.state.fighter(aspect.fighter)
        terms = self.terms or play.state.terms.get(aspect.id, "")
        OfferCompel(aspect=aspect.id, withdrawn=True).play(play)
        purse = owner.id if self.accepted else purse_for(play.state, owner)
        if purse is None:
            play.refuse(_("{name} has no fate point, and so can't refuse.", name=owner.name))
        else:
            play.state = gaining(play.state, purse, +1 if self.accepted else -1)
        play.say(
            "compelled" if self.accepted else "resists_compel",
            owner,
            name=aspect.name,
            words=terms,
            secret=aspect.hidden or is_private_to_its_sheet(play.state, aspect),
        )

    def mover(self, state: State) -> str | None:
        aspect = aspects_in(state).get(self.aspect)
        return aspect.fighter if aspect and aspect.id in state.compels else None


class OfferCompel(Edit):
    """It waits for the player's `compel`."""

    type: Literal["offer_compel"] = "offer_compel"
    aspect: AspectId
    withdrawn: bool = False
    terms: Label = ""

    name_for_undo = N_("The compel that was offered")

    def play(self, play: Play) -> None:
        state, aspect = play.state, find_aspect(play.state, self.aspect)
        is_a_players = aspect.fighter and state.fighter(aspect.fighter).player and not aspect.hidden
        if not (is_a_players or self.withdrawn):
            raise RuleError(
                _("Only a player can be asked, and only about an aspect that they know of.")
            )
        others = tuple(key for key in state.compels if key != aspect.id)
        compels = others if self.withdrawn else (*others, aspect.id)
        terms = state.terms | {aspect.id: self.terms}
        play.state = state.but(
            compels=compels, terms={k: terms[k] for k in compels if terms.get(k)}
        )


def compelling(aspect: Aspect) -> FightOption:
    about = _("Compel “{aspect}”", aspect=aspect.name)
    return Option(f"compel.{aspect.id}", aspect.name, Draft(compel=aspect.id), about=about)


def owners_answers(
    state: State, aspect: Aspect, terms: str = ""
) -> tuple[FightOption, FightOption]:
    """To give in, and to resist."""
    owner = state.fighter(aspect.fighter or "")
    no_point = _("Can't refuse: no fate point") if purse_for(state, owner) is None else ""
    answer = Compel(aspect=aspect.id, accepted=True).but(terms=terms)
    gives_in, resists = commit(answer), commit(answer.but(accepted=False))
    return (
        Option(f"give_in.{aspect.id}", _("Give in"), gives_in, cost=_("+1 FP")),
        Option(f"resist.{aspect.id}", _("Resist"), resists, cost=_("−1 FP"), closed=no_point),
    )


def compel_answers(state: State, aspect: Aspect, terms: str = "") -> list[FightOption]:
    """The GM's: either answer at once, or the question to a player's phone."""
    terms, is_asked = terms or state.terms.get(aspect.id, ""), aspect.id in state.compels
    gives_in, resists = owners_answers(state, aspect, terms)
    answers = [
        replace(gives_in, id="accept", text=_("Gives in: +1 FP"), cost=""),
        replace(resists, id="refuse", text=_("Resists: −1 FP"), cost=""),
    ]
    if state.fighter(aspect.fighter or "").player:
        offer = commit(OfferCompel(aspect=aspect.id, withdrawn=is_asked).but(terms=terms))
        answers.append(Option("ask", _("Ask on their phone"), offer, is_chosen=is_asked))
    return answers
