"""Changing the foes' number and quality together, as one step."""

from collections import Counter

from bosque import RuleError
from bosque.words.text import signed
from rules.espiritu import actions
from rules.espiritu.character.sheet import MOST_MINIONS
from rules.espiritu.character.skills import HIGHEST_RANK
from rules.espiritu.gm.roster import add_fighters, copies_of, remove_fighter, sides
from rules.espiritu.play import Play
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _

FIGHTING_SKILLS = ("combate", "arco", "atletismo")


def foes_in(state: State) -> list[Fighter]:
    numbers = sides(state)
    return [f for f in state.standing if numbers[f.side] > 0 and not f.player]


def _kind(foe: Fighter) -> object:
    return foe.side, tuple(sorted(foe.skills.items())), foe.minions and foe.minions.quality


def rank_and_file(state: State) -> list[Fighter]:
    """The foes who may be copied or taken away, the commonest and weakest first.

    Nobody of the cast is, nor a leader, a rider or their mount, nor one whom the aim names.
    """
    named = {state.aim and state.aim.fighter, *(f.leader for f in state.standing)}
    named |= {
        key for f in state.standing if f.mount and f.mount.sheet for key in (f.id, f.mount.sheet)
    }
    foes = [f for f in reversed(foes_in(state)) if not f.kept and f.id not in named]
    heads = Counter[object]()
    for foe in foes:
        heads[_kind(foe)] += foe.minions_standing or 1
    return sorted(foes, key=lambda f: (-heads[_kind(f)], max(map(f.rank, FIGHTING_SKILLS))))


def _one_more_or_less(play: Play, by: int) -> None:
    foes = rank_and_file(play.state)
    if not foes:
        raise RuleError(_("There is no ordinary foe to copy or to take away."))
    foe = foes[0]
    if foe.minions and foe.minions_standing + by > 0 and foe.minions.count + by <= MOST_MINIONS:
        play.change(foe, minions=foe.minions.but(count=foe.minions.count + by))
    elif by > 0:
        add_fighters(play, actions.AddFighters(fighters=tuple(copies_of(play.state, foe, 1))))
    elif len(foes_in(play.state)) > 1:
        remove_fighter(play, actions.RemoveFighter(fighter=foe.id))
    else:
        raise RuleError(_("That would leave no foe."))


def _improved(foe: Fighter, by: int) -> Fighter:
    if foe.minions:
        return foe.but(minions=foe.minions.but(quality=min(max(foe.minions.quality + by, 1), 3)))
    known = (skill for skill in FIGHTING_SKILLS if foe.skills.get(skill, 0) > 0)
    ranks = {skill: min(max(foe.skills[skill] + by, 1), HIGHEST_RANK) for skill in known}
    return foe.but(skills=foe.skills | ranks)


def rebalance(play: Play, action: actions.Rebalance) -> None:
    """The cast's sheets are left alone, since they last."""
    for _each in range(abs(action.number)):
        _one_more_or_less(play, 1 if action.number > 0 else -1)
    changed = {f.id: _improved(f, action.quality) for f in foes_in(play.state) if not f.kept}
    play.state = play.state.but(fighters=play.state.fighters | changed)


def change_in_words(before: State, after: State, quality: int) -> str:
    was, now = ({f.id: f for f in foes_in(state)} for state in (before, after))
    parts = [f"+ {foe.name}" for key, foe in now.items() if key not in was]
    parts += [f"− {foe.name}" for key, foe in was.items() if key not in now]
    parts += [
        f"{foe.name} ×{foe.minions_standing}"
        for key, foe in now.items()
        if key in was and foe.minions and foe.minions_standing != was[key].minions_standing
    ]
    parts += [_("Fighting skills {n}", n=signed(quality))] * bool(quality)
    return ", ".join(parts)
