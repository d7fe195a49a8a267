"""Resisting a hazard, a fall or a spell with an area: G-5, G-7 and G-8."""

from functools import partial
from typing import Literal, Self

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.combat.resisting import attempt_to_resist, settle, shortfall, without_the_threat
from rules.espiritu.drafts.draft import Drafted
from rules.espiritu.model.actions import ROLLERS_FIELDS, SceneAction
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.rolling import rolls
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.translation import N_, _

SENTENCES = {
    "resists": Sentence(N_("{who} faces “{name}”"), "heading", plural=N_("{who} face “{name}”")),
    "resists_unseen": Sentence(
        N_("{who} faces something unseen"), "heading", plural=N_("{who} face something unseen")
    ),
    "resists_blow": Sentence(
        N_("{who} faces the blow"), "heading", plural=N_("{who} face the blow")
    ),
    "resists_fall": Sentence(
        N_("{who} tries to land well"), "heading", plural=N_("{who} try to land well")
    ),
    "unharmed": Sentence(N_("No harm done"), "good"),
    "harmed": Sentence(N_("A hit of {value}"), "harm"),
    "carried_off": Sentence(
        N_("{who} is carried off to {zone}"), "harm", plural=N_("{who} are carried off to {zone}")
    ),
    "spared": Sentence(N_("{who} is spared the roll"), plural=N_("{who} are spared the roll")),
}


def threat_to(state: State, fighter: str | None) -> Threat:
    """The first that this fighter must resist or, with none, the first of all."""
    threat = next((each for each in state.threats if fighter in (None, each.target)), None)
    if threat:
        return threat
    if fighter:
        raise RuleError(_("{name} has nothing to resist.", name=state.fighter(fighter).name))
    raise RuleError(_("Nobody has anything to resist."))


def _tell_and_settle(play: Play, threat: Threat, roll: Sum) -> None:
    victim = play.state.fighter(threat.target)
    say = partial(play.say, roll=roll, against=rolls.difficulty(threat.strength))
    if threat.cause == "fall":
        say("resists_fall", victim)
    elif threat.is_hidden:
        say("resists_unseen", victim, words=threat.name, words_are_private=True)
    else:
        say(
            "resists" if threat.name else "resists_blow",
            victim,
            name=threat.name,
            about_zone=victim.zone,
        )
    settle(play, threat, roll.total)


class Resist(Drafted):
    type: Literal["resist"] = "resist"
    #: Unless given, whoever is first to resist.
    fighter: FighterId | None = None

    players_fields = ("fighter", *ROLLERS_FIELDS)

    def play(self, play: Play) -> None:
        threat = threat_to(play.state, self.fighter)
        _tell_and_settle(
            play, threat, rolls.alone(play, self, attempt_to_resist(play.state, threat))
        )

    @property
    def is_open_during_a_threat(self) -> bool:
        return True

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    def doer(self, state: State) -> str | None:
        return self.fighter or (state.threats[0].target if state.threats else None)

    def mover(self, state: State) -> str | None:
        first = state.threat.target if state.threat else None
        return first if self.fighter in (None, first) else None

    def completed_for(self, state: State, mover: str) -> Self:
        return self.but(fighter=mover)

    def chances(self, state: State, roll: Event) -> Chances:
        threat = threat_to(state, self.fighter)
        holds = chance_that(
            roll.roll, None, lambda total, _none: not shortfall(state, threat, total)
        )
        return {"resists": holds}


def threats_to_the_gms(state: State) -> list[Threat]:
    """Those to the GM's fighters, but for any whose dice are thrown on the table."""
    targets = ((threat, state.fighter(threat.target)) for threat in state.threats)
    return [threat for threat, target in targets if not (target.is_a_players or target.own_dice)]


class ResistAll(SceneAction):
    """G-5: all the GM's fighters roll at once. Their hits then wait one behind another."""

    type: Literal["resist_all"] = "resist_all"

    def play(self, play: Play) -> None:
        if not threats_to_the_gms(play.state):
            raise RuleError(_("None of the GM's fighters has anything to resist."))
        while threats := threats_to_the_gms(play.state):
            threat = threats[0]
            if play.state.fighter(threat.target).out:
                play.state = without_the_threat(play.state, threat)
            else:
                roll = rolls.bare(play, attempt_to_resist(play.state, threat))
                _tell_and_settle(play, threat, roll)

    @property
    def is_open_during_a_threat(self) -> bool:
        return True


class Spare(SceneAction):
    """EB-40: the GM rules that it does them no harm."""

    type: Literal["spare"] = "spare"
    fighter: FighterId | None = None

    def play(self, play: Play) -> None:
        threat = threat_to(play.state, self.fighter)
        play.state = without_the_threat(play.state, threat)
        play.say("spared", play.state.fighter(threat.target), ruling=True)

    @property
    def is_open_during_a_threat(self) -> bool:
        return True
