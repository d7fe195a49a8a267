"""Topping up the elves' fate points (W-10)."""

from typing import Literal

from rules.espiritu.character.creation import refresh_of
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.translation import N_

SENTENCES = {
    "refresh": Sentence(N_("Fate points are refreshed"), "heading"),
}


class Refresh(SceneAction):
    type: Literal["refresh"] = "refresh"

    def play(self, play: Play) -> None:
        play.say("refresh")
        for elf in play.state.fighters.values():
            if elf.player and elf.fate != "dead" and elf.fate_points < refresh_of(elf):
                play.say(
                    "fate_points_set",
                    play.change(elf, fate_points=refresh_of(elf)),
                    value=refresh_of(elf),
                )
