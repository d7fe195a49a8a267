"""Conceding, and the answer to it (EB-32)."""

from typing import Literal

from bosque import RuleError
from bosque.model import Label
from rules.espiritu.character.sheet import Fate
from rules.espiritu.combat.hits import take_out, waiting_hit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.rolling.fate_points import gaining, own_purse, purse_for
from rules.espiritu.translation import N_, _

SENTENCES = {
    "offers_concession": Sentence(
        N_("{who} offers to concede"), plural=N_("{who} offer to concede")
    ),
    "concedes": Sentence(N_("{who} concedes"), "harm", plural=N_("{who} concede")),
    "concession_refused": Sentence(
        N_("{who} concedes and is refused: +1 fate point"),
        plural=N_("{who} concede and are refused: +1 fate point"),
    ),
}


class OfferConcession(SceneAction):
    """The target's half of EB-32. The attacker answers with `concede`."""

    type: Literal["offer_concession"] = "offer_concession"
    terms: Label = ""

    players_fields = ("terms",)
    is_open_during_a_hit = True

    def play(self, play: Play) -> None:
        hit = waiting_hit(play.state)
        if hit.concession_refused:
            raise RuleError(_("The concession was refused, so the hit must be absorbed."))
        if hit.concession_offered:
            raise RuleError(_("The attacker has yet to answer."))
        play.state = play.state.but(pending=hit.but(concession_offered=True, terms=self.terms))
        play.say("offers_concession", play.state.fighter(hit.target), words=self.terms)

    def mover(self, state: State) -> str | None:
        hit = state.pending
        return hit.target if hit and not hit.concession_offered else None


class Concede(SceneAction):
    type: Literal["concede"] = "concede"
    accepted: bool
    fate: Fate | None = None
    #: Those that were offered, unless given.
    terms: Label = ""

    players_fields = ("accepted",)
    is_open_during_a_hit = True

    def play(self, play: Play) -> None:
        hit = waiting_hit(play.state)
        target, attacker = (
            play.state.fighter(hit.target),
            play.state.fighters.get(hit.attacker or ""),
        )
        if hit.concession_refused:
            play.refuse(_("The concession was refused, so the hit must be absorbed."))
        if self.accepted:
            play.state = play.state.but(pending=None)
            terms = self.terms or hit.terms
            conceder = play.change(
                take_out(play, target, self.fate), has_conceded=True, terms=terms
            )
            play.say("concedes", conceder, words=terms)
            if self.fate:
                play.say("fate", target, what=self.fate)
            return
        purse = purse_for(play.state, attacker) if attacker else None
        if purse is None:
            play.refuse(
                _("Refusing a concession costs the attacker a fate point, and there is none.")
            )
        else:
            play.state = gaining(play.state, purse, -1)
        play.state = gaining(play.state, own_purse(target), +1)
        note_refusal(play, target)

    @property
    def settles_the_outcome(self) -> bool:
        return self.accepted

    def mover(self, state: State) -> str | None:
        hit = state.pending
        return hit.attacker if hit and hit.concession_offered else None


def can_refuse_concession(state: State, hit: Hit) -> bool:
    """EB-32: refusing costs the attacker a fate point."""
    attacker = state.fighters.get(hit.attacker or "")
    return attacker is not None and purse_for(state, attacker) is not None


def note_refusal(play: Play, conceder: Fighter) -> None:
    if hit := play.state.pending:
        play.state = play.state.but(
            pending=hit.but(concession_refused=True, concession_offered=False)
        )
    play.say("concession_refused", conceder)
