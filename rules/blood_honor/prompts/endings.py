"""The end of a day, a season or a chapter: what it will do, shown before it is done."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bosque import Dice, Line, Option, Prompt
from rules.blood_honor import actions, engine
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts.options import (
    checked,
    text_blank,
)
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _, ngettext
from rules.blood_honor.views import sentences, wording


@dataclass(frozen=True)
class Ending:
    span: Literal["day", "season", "chapter"]
    #: The rank of the injury that each fast healer has picked.
    fast_healing: Mapping[str, int] = field(default_factory=dict)
    #: A real die for a mad Daimyo, as it was typed.
    die: str = ""


@dataclass(frozen=True)
class Preview(Prompt[Any]):
    lines: tuple[Line, ...] = ()
    healers: tuple[Option[Ending], ...] = ()
    takes_a_die: bool = False


def preview(state: State, ending: Ending) -> Preview:
    spans = {"day": _day, "season": _season, "chapter": _chapter}
    asked, action = spans[ending.span](state, ending)
    action = threads.named(action, threads.in_hand(state))
    apply = checked(state, "apply", _("Apply"), action)
    after = None if apply.closed else engine.apply(state, action, Dice())
    lines = [
        # A preview's dice are not the real ones.
        Line(_("The mad Daimyo’s die will be rolled.")) if e.type == "mood" else sentences.tell(e)
        for e in (after.events if after else ())
    ]
    is_idle = lines and lines[-1].tone == "divider"
    if left := len(threads.numbers(after.state)) if after else 0:
        lines.append(Line(ngettext("{n} risk stays open.", "{n} risks stay open.", left)))
    return replace(
        asked,
        hint=_("Nothing has changed yet."),
        confirm=apply,
        notes=(_("There is nothing to heal or refresh."),) if is_idle else (),
        warning=apply.closed,
        lines=tuple(lines),
    )


def _day(state: State, ending: Ending) -> tuple[Preview, AnyAction]:
    picks, healers = {}, []
    for who, healer in state.characters.items():
        ranks = dict.fromkeys(injury.rank for injury in healer.injuries)
        if healer.advantage == "fast-healing" and ranks and not healer.dead:
            picked = ending.fast_healing.get(who, 0)
            picks[who] = picked if picked in ranks else max(ranks)
            options = tuple(
                Option(
                    str(rank),
                    wording.injury(rank),
                    replace(ending, fast_healing={**ending.fast_healing, who: rank}),
                    is_chosen=rank == picks[who],
                )
                for rank in ranks
            )
            about = _("{name} heals this one faster", name=healer.name)
            healers.append(
                Option(f"fast.{who}", wording.injury(picks[who]), options=options, about=about)
            )
    asked = Preview(_("The day ends"), choices=tuple(healers), healers=tuple(healers))
    return asked, actions.EndDay().but(fast_healing=picks)


def _season(state: State, ending: Ending) -> tuple[Preview, AnyAction]:
    how = _("What the clan did, for the chronicle")
    notes = text_blank(
        state, "season.notes", _("Season actions"), "end_season", example=how, is_long=True
    )
    is_mad = bool(state.clan and state.clan.daimyo == "mad")
    asked = Preview(_("The season ends"), choices=(notes,), takes_a_die=is_mad)
    return asked, actions.EndSeason(notes=str(notes.value))


def _chapter(state: State, ending: Ending) -> tuple[Preview, AnyAction]:
    blanks = {
        who: text_blank(
            state,
            f"prediction.{who}",
            _("The prediction of {name}", name=seer.name),
            f"new_chapter.{who}",
            example=_("Which risk will come?"),
        )
        for who, seer in state.characters.items()
        if seer.giri == "onmyoji" and not seer.dead
    }
    action = actions.NewChapter().but(predictions={who: b.value for who, b in blanks.items()})
    return Preview(_("A new chapter"), choices=tuple(blanks.values())), action
