"""What is asked while someone must resist a hazard, a fall or a spell."""

from collections.abc import Iterator

from bosque import Option
from rules.espiritu.character.skills import skill_name
from rules.espiritu.drafts.draft import Draft, FightOption, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.state import State
from rules.espiritu.moves.fight.total_defence import Defend, can_defend_out_of_turn
from rules.espiritu.moves.ground.resist import Resist, ResistAll, Spare, threats_to_the_gms
from rules.espiritu.moves.harm.end_scene import ending
from rules.espiritu.prompts.aids import chances_in_words
from rules.espiritu.scene.line_up import last_side_standing
from rules.espiritu.scene.odds import blank_roll
from rules.espiritu.translation import _
from rules.espiritu.views.sentences import roll_ahead


def resisting(threat: Threat) -> Resist:
    return Resist(fighter=threat.target)


def sum_against(state: State, threat: Threat) -> str:
    """Such as "Athletics 2, against difficulty 3 · Resists 38 %"."""
    action = resisting(threat)
    roll = blank_roll(state, action)
    odds = chances_in_words(action.chances(state, roll)) if state.options.show_odds else ""
    return " · ".join(filter(None, (roll_ahead(roll), odds)))


def gms_answers_to(situation: Situation, threat: Threat) -> Iterator[FightOption]:
    state, victim = situation.state, situation.state.fighter(threat.target)
    yield Option(
        "resist",
        skill_name(threat.defence),
        Draft(resisting(threat)),
        is_chosen=isinstance(situation.action, Resist),
        about=_("Tag aspects or type real dice before the roll."),
    )
    if (count := len(threats_to_the_gms(state))) > 1:
        yield Option("resist_all", _("Roll all {n} of the GM's", n=count), commit(ResistAll()))
    if can_defend_out_of_turn(state, victim):
        yield Option("total_defence", _("Total defence"), commit(Defend(fighter=victim.id)))
    yield Option("spare", _("Spare them"), commit(Spare(fighter=victim.id)))
    if state.begun and last_side_standing(state):
        yield ending()
