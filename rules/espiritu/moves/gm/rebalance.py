"""Changing the foes' number and quality together, as one step."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from bosque.model import AS_TYPED, Label
from bosque.words.text import signed
from rules.espiritu.character.sheet import MOST_MINIONS
from rules.espiritu.character.skills import HIGHEST_RANK
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.gm.joining import AddFighters
from rules.espiritu.moves.gm.remove_fighter import RemoveFighter
from rules.espiritu.scene.line_up import foes_in
from rules.espiritu.scene.roster import copies_of
from rules.espiritu.translation import N_, _

FIGHTING_SKILLS = ("combate", "arco", "atletismo")


class Rebalance(Edit):
    """More foes or fewer, and better ones or worse."""

    type: Literal["rebalance"] = "rebalance"
    number: Annotated[int, Field(ge=-99, le=99), AS_TYPED] = 0
    quality: Annotated[int, Field(ge=-9, le=9), AS_TYPED] = 0
    #: The party's side, for a scene in which no elf stands yet to show which that is.
    spare: Label = ""

    name_for_undo = N_("The change to the foes")

    def play(self, play: Play) -> None:
        """The cast's sheets are left alone, since they last."""
        for _each in range(abs(self.number)):
            _one_more_or_less(play, 1 if self.number > 0 else -1, self.spare)
        foes = _foes(play.state, self.spare)
        changed = {f.id: _improved(f, self.quality) for f in foes if not f.kept}
        play.state = play.state.but(fighters=play.state.fighters | changed)


def _foes(state: State, spare: str) -> list[Fighter]:
    return [foe for foe in foes_in(state) if foe.side != spare]


def _kind(foe: Fighter) -> object:
    return foe.side, tuple(sorted(foe.skills.items())), foe.minions and foe.minions.quality


def rank_and_file(state: State, spare: str) -> list[Fighter]:
    """The foes who may be copied or taken away, the commonest and weakest first.

    Nobody of the cast is, nor a leader, a rider or their mount, nor one whom the aim names.
    """
    named = {state.aim and state.aim.fighter, *(f.leader for f in state.standing)}
    named |= {
        key for f in state.standing if f.mount and f.mount.sheet for key in (f.id, f.mount.sheet)
    }
    foes = [f for f in reversed(_foes(state, spare)) if not f.kept and f.id not in named]
    heads = Counter[object]()
    for foe in foes:
        heads[_kind(foe)] += foe.minions_standing or 1
    return sorted(foes, key=lambda f: (-heads[_kind(f)], max(map(f.rank, FIGHTING_SKILLS))))


def _one_more_or_less(play: Play, by: int, spare: str) -> None:
    foes = rank_and_file(play.state, spare)
    if not foes:
        raise RuleError(_("There is no ordinary foe to copy or to take away."))
    foe = foes[0]
    if foe.minions and foe.minions_standing + by > 0 and foe.minions.count + by <= MOST_MINIONS:
        play.change(foe, minions=foe.minions.but(count=foe.minions.count + by))
    elif by > 0:
        AddFighters(fighters=tuple(copies_of(play.state, foe, 1))).play(play)
    elif len(_foes(play.state, spare)) > 1:
        RemoveFighter(fighter=foe.id).play(play)
    else:
        raise RuleError(_("That would leave no foe."))


def _improved(foe: Fighter, by: int) -> Fighter:
    if foe.minions:
        return foe.but(minions=foe.minions.but(quality=min(max(foe.minions.quality + by, 1), 3)))
    known = (skill for skill in FIGHTING_SKILLS if foe.skills.get(skill, 0) > 0)
    ranks = {skill: min(max(foe.skills[skill] + by, 1), HIGHEST_RANK) for skill in known}
    return foe.but(skills=foe.skills | ranks)


def change_in_words(before: State, after: State, quality: int) -> str:
    was, now = ({f.id: f for f in foes_in(state)} for state in (before, after))
    parts = [f"+ {foe.name}" for key, foe in now.items() if key not in was]
    parts += [f"− {foe.name}" for key, foe in was.items() if key not in now]
    parts += [
        f"{foe.name} ×{foe.minions_standing}"
        for key, foe in now.items()
        if key in was and foe.minions and foe.minions_standing != was[key].minions_standing
    ]
    if quality:
        parts.append(_("Fighting skills {n}", n=signed(quality)))
    return ", ".join(parts)
