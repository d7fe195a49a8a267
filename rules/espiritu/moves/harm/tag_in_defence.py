"""A tag against the hit that waits (EB-29)."""

from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import AspectId
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import SECRET_TAGS, Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Hit
from rules.espiritu.rolling.rolls import invoke
from rules.espiritu.scene.clash import clash_again, lessen
from rules.espiritu.translation import N_, _

SENTENCES = {
    "tags_in_defence": Sentence(
        N_("{who} tags “{name}” in defence"), plural=N_("{who} tag “{name}” in defence")
    ),
}


class TagInDefence(SceneAction):
    """EB-29, for one who can't amend the roll, such as a bot. Both end in the same `clash`."""

    type: Literal["tag_in_defence"] = "tag_in_defence"
    aspect: AspectId

    is_open_during_a_hit = True

    def play(self, play: Play) -> None:
        hit = play.state.pending
        if hit is None or not can_still_tag(hit):
            raise RuleError(_("No hit is waiting that a tag could lessen."))
        if self.aspect in hit.tagged:
            raise RuleError(_("That aspect has already counted in this roll."))
        target = play.state.fighter(hit.target)
        aspect, tag = invoke(play, target, self.aspect)
        play.say("tags_in_defence", target, name=aspect.name, secret=tag.kind in SECRET_TAGS)
        lessen(
            play,
            hit.but(tagged=(*hit.tagged, aspect.id)),
            clash_again(hit, better_defence=tag.value),
        )


def can_still_tag(hit: Hit) -> bool:
    """No tag lessens a hit that had no roll, that beat a block, or that has felled minions."""
    return hit.total is not None and not hit.beat_a_block and not hit.concession_offered
