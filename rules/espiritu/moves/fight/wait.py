"""Holding an action, to step in later (EB-8)."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from bosque import Option
from rules.espiritu.combat.order import begun
from rules.espiritu.drafts.draft import FightOption, OnATurn, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _

SENTENCES = {
    "waits": Sentence(N_("{who} waits"), "heading", plural=N_("{who} wait")),
}


class Wait(SceneAction, OnATurn):
    type: Literal["wait"] = "wait"

    players_fields = ()
    place_in_the_bar: ClassVar[int] = 60

    def play(self, play: Play) -> None:
        play.state = begun(play.state)
        actor = play.actor
        if reason := _why_not(actor):
            play.refuse(reason)
        play.change(actor, status="waiting", has_waited=True)
        play.say("waits", actor)

    @property
    def needs_the_turn(self) -> bool:
        return True

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        if not actor.has_waited:
            yield Wait()

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return Option("wait", _("Wait"), commit(Wait()), closed=_why_not(actor))


def _why_not(actor: Fighter) -> str:
    if actor.has_waited:
        return _("{name} has already waited this round, and must act or pass.", name=actor.name)
    return ""
