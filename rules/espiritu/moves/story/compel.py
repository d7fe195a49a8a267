"""A compel, and offering one to a player (W-18)."""

from dataclasses import replace
from typing import Literal

from bosque import Option, RuleError
from bosque.model import Label
from rules.espiritu.character.ids import AspectId, FighterId
from rules.espiritu.drafts.draft import Draft, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.aspects import Aspect, aspects_in, find_aspect
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_private_to_its_sheet, is_unseen
from rules.espiritu.model.state import State
from rules.espiritu.rolling.fate_points import gaining, own_purse, purse_for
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
    #: Whom a zone's or the scene's aspect gets into trouble.
    fighter: FighterId | None = None
    #: Those that were offered, unless given.
    terms: Label = ""

    players_fields = ("aspect", "accepted", "fighter")
    begins_play = True
    sets_the_scene = False

    def play(self, play: Play) -> None:
        aspect = borne_by(play.state, find_aspect(play.state, self.aspect), self.fighter)
        if aspect.fighter is None:
            raise RuleError(_("That aspect is no fighter's own. Say who is compelled."))
        owner = play.state.fighter(aspect.fighter)
        terms = self.terms or play.state.terms.get(aspect.id, "")
        if play.state.compelled.get(aspect.id, owner.id) == owner.id:
            OfferCompel(aspect=aspect.id, withdrawn=True).play(play)
        purse = own_purse(owner) if self.accepted else purse_for(play.state, owner)
        if purse is None:
            play.refuse(_("{name} has no fate point, and so can't refuse.", name=owner.name))
        else:
            play.state = gaining(play.state, purse, +1 if self.accepted else -1)
        play.say(
            "compelled" if self.accepted else "resists_compel",
            owner,
            name=aspect.name,
            words=terms,
            about_zone=aspect.zone,
            secret=aspect.hidden or is_private_to_its_sheet(play.state, aspect),
        )

    def mover(self, state: State) -> str | None:
        asked = next((a.fighter for a in offered_compels(state) if a.id == self.aspect), None)
        return asked if self.fighter in (None, asked) else None


class OfferCompel(Edit):
    """It waits for the player's `compel`."""

    type: Literal["offer_compel"] = "offer_compel"
    aspect: AspectId
    fighter: FighterId | None = None
    withdrawn: bool = False
    terms: Label = ""

    name_for_undo = N_("The compel that was offered")

    def play(self, play: Play) -> None:
        state, aspect = play.state, find_aspect(play.state, self.aspect)
        is_its_own, aspect = aspect.fighter is not None, borne_by(state, aspect, self.fighter)
        is_known = not aspect.hidden and (
            is_its_own or not is_unseen(state, aspect.but(fighter=None))
        )
        is_a_players = aspect.fighter and state.fighter(aspect.fighter).is_a_players and is_known
        if not (is_a_players or self.withdrawn):
            raise RuleError(
                _("Only a player can be asked, and only about an aspect that they know of.")
            )
        asked = state.compelled.get(aspect.id, aspect.fighter)
        if asked != aspect.fighter and asked in state.fighters and not self.withdrawn:
            raise RuleError(_("{name} has yet to answer it.", name=state.fighter(asked or "").name))
        compelled = {id: who for id, who in state.compelled.items() if id != aspect.id}
        if aspect.fighter and not (is_its_own or self.withdrawn):
            compelled[aspect.id] = aspect.fighter
        others = tuple(key for key in state.compels if key != aspect.id)
        compels = others if self.withdrawn else (*others, aspect.id)
        terms = state.terms | {aspect.id: self.terms}
        play.state = state.but(
            compels=compels,
            compelled=compelled,
            terms={k: terms[k] for k in compels if terms.get(k)},
        )


def borne_by(state: State, aspect: Aspect, fighter: str | None = None) -> Aspect:
    """A zone's or the scene's aspect is compelled as if it were this fighter's own."""
    return (
        aspect if aspect.fighter else aspect.but(fighter=fighter or state.compelled.get(aspect.id))
    )


def offered_compels(state: State) -> list[Aspect]:
    offered = filter(None, map(aspects_in(state).get, state.compels))
    return [borne_by(state, aspect) for aspect in offered]


def drafted_compel(state: State, draft: Draft) -> Aspect | None:
    aspect = aspects_in(state).get(draft.compel or "")
    borne = aspect and borne_by(state, aspect, draft.compelled)
    return borne if borne and borne.fighter in state.fighters else None


def _named_in_the_action(aspect: Aspect, state: State) -> str | None:
    """A fighter's own aspect says who it is."""
    return None if aspects_in(state)[aspect.id].fighter else aspect.fighter


def compelling(aspect: Aspect) -> FightOption:
    about = _("Compel “{aspect}”", aspect=aspect.name)
    return Option(f"compel.{aspect.id}", aspect.name, Draft(compel=aspect.id), about=about)


def owners_answers(
    state: State, aspect: Aspect, terms: str = ""
) -> tuple[FightOption, FightOption]:
    """To give in, and to resist."""
    owner = state.fighter(aspect.fighter or "")
    no_point = _("Can't refuse: no fate point") if purse_for(state, owner) is None else ""
    answer = Compel(aspect=aspect.id, accepted=True).but(
        terms=terms, fighter=_named_in_the_action(aspect, state)
    )
    gives_in, resists = commit(answer), commit(answer.but(accepted=False))
    return (
        Option(f"give_in.{aspect.id}", _("Give in"), gives_in, cost=_("+1 FP")),
        Option(f"resist.{aspect.id}", _("Resist"), resists, cost=_("−1 FP"), closed=no_point),
    )


def compel_answers(state: State, aspect: Aspect, terms: str = "") -> list[FightOption]:
    """The GM's: either answer at once, or the question to a player's phone."""
    terms, is_asked = terms or state.terms.get(aspect.id, ""), aspect in offered_compels(state)
    gives_in, resists = owners_answers(state, aspect, terms)
    answers = [
        replace(gives_in, id="accept", text=_("Gives in: +1 FP"), cost=""),
        replace(resists, id="refuse", text=_("Resists: −1 FP"), cost=""),
    ]
    if state.fighter(aspect.fighter or "").is_a_players:
        offer = commit(
            OfferCompel(aspect=aspect.id, withdrawn=is_asked).but(
                terms=terms, fighter=_named_in_the_action(aspect, state)
            )
        )
        answers.append(Option("ask", _("Ask on their phone"), offer, is_chosen=is_asked))
    return answers
