"""A turn that is only a small deed (G-11). It is no action of its own, but a pass with one."""

from collections.abc import Iterator
from typing import ClassVar

from bosque import Option
from rules.espiritu.drafts.choices import deed_options
from rules.espiritu.drafts.draft import FightOption, OnATurn, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.ground.props import deeds_with_props
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.pass_turn import Pass
from rules.espiritu.translation import N_, _

SENTENCES = {
    "small_deed": Sentence(N_("{who} does a small deed"), plural=N_("{who} do a small deed")),
    "takes_prop": Sentence(N_("{who} takes “{name}”"), plural=N_("{who} take “{name}”")),
    "drops_prop": Sentence(N_("{who} drops “{name}”"), plural=N_("{who} drop “{name}”")),
    "hands_over": Sentence(
        N_("{who} hands “{name}” to {whom}"), plural=N_("{who} hand “{name}” to {whom}")
    ),
}


class SmallDeed(OnATurn):
    place_in_the_bar: ClassVar[int] = 64

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        return (Pass(deed=deed) for deed in deeds_with_props(state, actor, actor.zone))

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        step = situation.chosen_step
        passing = Pass().but(**step)
        deeds = deed_options(
            "props",
            situation.state,
            actor,
            step.get("step"),
            lambda deed: commit(passing.but(deed=deed)),
        )
        about = _("It takes the turn. Beside a roll, it is −1 instead.")
        return Option("props", _("Props"), options=deeds, about=about) if deeds else None
