"""The GM's arrows and scribbles on the map. They leave no line in the chronicle."""

from typing import Literal

from pydantic import NonNegativeInt

from bosque import RuleError
from maps.sketch import Stroke
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.translation import N_, _

MOST_STROKES = 100


class Sketch(Edit):
    type: Literal["sketch"] = "sketch"
    stroke: Stroke

    name_for_undo = N_("A sketch on the map")

    def play(self, play: Play) -> None:
        if len(play.state.sketch) >= MOST_STROKES:
            raise RuleError(_("The sketch has {n} lines. Wipe some first.", n=MOST_STROKES))
        play.state = play.state.but(sketch=(*play.state.sketch, self.stroke))


class WipeSketch(Edit):
    type: Literal["wipe_sketch"] = "wipe_sketch"
    #: Its place in the sketch, from 0. With none, all of the sketch is wiped.
    stroke: NonNegativeInt | None = None

    name_for_undo = N_("Wiping the sketch")

    def play(self, play: Play) -> None:
        sketch = play.state.sketch
        if (self.stroke or 0) >= len(sketch):
            raise RuleError(_("There is no such line to wipe."))
        kept = (each for n, each in enumerate(sketch) if self.stroke not in (None, n))
        play.state = play.state.but(sketch=tuple(kept))
