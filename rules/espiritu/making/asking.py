"""The one prompt for making an elf, on a phone or in the window, and what a reply to it does.

All that is chosen is saved at once, so a reply is a move and there is no draft to lose.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bosque import Action, Asking, Filled, Move, Option, ReadOnlyTable, Response, RuleError, Seat
from bosque.audience import as_seen
from bosque.formats.validation import validate
from bosque.words.text import fold
from rules.espiritu.campaign.newcomers import AcceptElf, DraftElf, HandIn, why_unready
from rules.espiritu.campaign.seating import sitters
from rules.espiritu.character import blanks
from rules.espiritu.character.blanks import Choices
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.creation import ELF_ASPECTS
from rules.espiritu.character.gear import MOST_BELONGINGS
from rules.espiritu.character.sheet import Sheet, sheet_of
from rules.espiritu.making import steps
from rules.espiritu.making.guide import (
    Choose,
    Finish,
    GoTo,
    Guide,
    GuideOption,
    Making,
    Part,
    Reply,
    Step,
    TakeBack,
    Write,
)
from rules.espiritu.model.cast import ElvenCampaign, person
from rules.espiritu.model.newcomers import (
    STEP_IDS,
    Newcomer,
    StepId,
    for_the_blanks,
    newcomer,
    newcomers,
)
from rules.espiritu.moves.story.fill_blanks import FillBlanks, why_not_fill
from rules.espiritu.translation import N_, _

STEP_NAMES: dict[StepId, str] = {
    "name": N_("Name"),
    "aspects": N_("Aspects"),
    "skills": N_("Skills"),
    "stunts": N_("Stunts"),
    "gear": N_("Gear"),
    "sheet": N_("Sheet"),
}
#: W-9: the last two aspects may start blank.
FIRST_ASPECTS = 5


def step_name(step: StepId) -> str:
    return _(STEP_NAMES[step])


def has_a_namesake(campaign: ElvenCampaign, who: Newcomer) -> bool:
    """A name belongs to the first elf who is handed in with it."""
    undecided = {each.seat for each in newcomers(campaign) if not each.is_handed_in}
    taken = {
        fold(each.name) or each.name
        for each in sitters(campaign)
        if each.is_listed and each.id not in (who.seat, *undecided)
    }
    return (fold(who.choices.name) or who.choices.name) in taken


def _namesake_in_words(making: Making) -> str:
    if not (making.has_a_namesake and making.step in ("name", "sheet")):
        return ""
    return _("Another elf is called {name}. Pick another name.", name=making.choices.name)


def making_at(campaign: ElvenCampaign, seat: str, reader: Seat) -> Making:
    """As its player may see it or, with no reader, the GM."""
    unnamed = {each.seat for each in newcomers(campaign) if not each.choices.name}
    others = tuple(
        each.name
        for each in sitters(campaign)
        if each.is_listed and each.id not in (seat, *unnamed)
    )
    if who := newcomer(campaign, seat):
        who = as_seen(who, reader)
        making = Making(who.blank_sheet, who.choices, who.step, who, others, reader is None)
        return replace(making, has_a_namesake=has_a_namesake(campaign, who))
    sheet = as_seen(sheet_of(person(campaign, seat).sheet), reader)
    so_far = as_seen(for_the_blanks(campaign, seat), reader)
    making = Making(sheet, blanks.what_fits(sheet, so_far.choices), so_far.step, None, others)
    offered = steps_of(making)
    is_begun = making.step in offered and (making.step != "sheet" or making.choices != Choices())
    return making if is_begun else replace(making, step=offered[0])


def is_done(sheet: Sheet, step: StepId, aspects: int = FIRST_ASPECTS) -> bool:
    return {
        "aspects": all(place >= aspects for place in blanks.blank_aspects(sheet)),
        "skills": not blanks.blank_ranks(sheet),
        "stunts": not (blanks.stunts_left(sheet) or blanks.lacks_a_companion(sheet)),
        "gear": not blanks.lacks_gear(sheet),
    }.get(step, False)


def steps_of(making: Making) -> tuple[StepId, ...]:
    """For an elf in play, only those that have a blank."""
    if making.newcomer:
        return STEP_IDS
    return tuple(step for step in STEP_IDS[1:] if not is_done(making.sheet, step, ELF_ASPECTS))


def steps_done(making: Making) -> set[StepId]:
    done = {step for step in STEP_IDS if is_done(making.whole, step)}
    return done | {"name"} if making.choices.name else done


def _row_of_steps(making: Making) -> GuideOption:
    done = steps_done(making)
    options = (
        Option[Reply](
            f"step.{step}",
            step_name(step),
            GoTo(step),
            is_chosen=step == making.step,
            cost="✓" if step in done else str(number),
            can_be_taken_back=True,
        )
        for number, step in enumerate(steps_of(making), start=1)
    )
    return Option("steps", "", options=tuple(options), role=Part.STEPS)


def _left_blank(making: Making) -> str:
    left = blanks.blanks_in_words(making.whole)
    return _("Left to fill in as you play: {blanks}.", blanks=left) if left else ""


def _sheet_step(making: Making) -> Step:
    question = _("Is this your elf?") if making.newcomer else _("Shall these go on your sheet?")
    return Step(question, _left_blank(making))


STEPS: dict[StepId, Callable[[Making], Step]] = {
    "name": steps.name_step,
    "aspects": steps.aspects_step,
    "skills": steps.skills_step,
    "stunts": steps.stunts_step,
    "gear": steps.gear_step,
    "sheet": _sheet_step,
}


def _finish(making: Making) -> GuideOption:
    if making.newcomer is None:
        return Option(
            "finish",
            _("Put them on my sheet"),
            Finish(making.choices),
            cost=_("Only the GM can change them afterwards"),
            closed=why_not_fill(making.sheet, making.choices),
        )
    why = why_unready(making.newcomer)
    if making.is_the_gms:
        return Option("finish", _("Accept"), Finish(), closed=why)
    why = why or _namesake_in_words(making)
    return Option("finish", _("Hand it to the GM"), Finish(), closed=why)


def _sent_back(making: Making) -> str:
    who = making.newcomer
    if not (who and who.was_sent_back):
        return ""
    return _("The GM says: {note}", note=who.note) if who.note else _("The GM has sent it back.")


def guide(making: Making) -> Guide:
    if making.newcomer and making.newcomer.is_handed_in and not making.is_the_gms:
        change = Option[Reply]("change", _("Change something"), TakeBack(), can_be_taken_back=True)
        hint = _("You are in the game as soon as the GM accepts your elf.")
        return Guide(_("Waiting for the GM"), hint, moves=(change,), step="sheet")
    step, offered = STEPS[making.step](making), steps_of(making)
    place = offered.index(making.step)
    moves: tuple[GuideOption, ...] = ()
    if place > 0:
        moves = (Option("back", _("Back"), GoTo(offered[place - 1]), can_be_taken_back=True),)
    if making.step == "sheet":
        confirm = _finish(making)
    else:
        text = _("Finish this later") if step.has_gaps else _("Next")
        confirm = Option("next", text, GoTo(offered[place + 1]))
    warnings = (_sent_back(making), confirm.closed or _namesake_in_words(making))
    return Guide(
        step.question,
        step.hint,
        moves=moves,
        choices=(_row_of_steps(making), *step.choices),
        confirm=confirm,
        warning=" ".join(filter(None, warnings)),
        step=making.step,
        tally=step.tally,
    )


def _written(choices: Choices, blank: Write, words: str) -> dict[str, object]:
    companion = choices.companion
    match blank.field:
        case "name" | "epithet":
            return {blank.field: words}
        case "portrait":
            return {"portrait": words or None}
        case "aspect":
            return {"aspects": choices.aspects_with(blank.place, words)}
        case "belongings":
            things = filter(None, (each.strip() for each in words.split(",")))
            return {"belongings": tuple(things)[:MOST_BELONGINGS]}
        case "companion" if words:
            return {"companion": companion.but(name=words) if companion else Companion(name=words)}
        case "companion":
            return {}  # Its other choices are kept while its name is typed afresh.
        case "companions_kind":
            return {"companion": companion and companion.but(kind=words)}


def action_for(making: Making, reply: Reply | Filled[Reply]) -> Action:
    seat, choices = making.sheet.id, making.choices
    match reply:
        case GoTo(step):
            return DraftElf(seat=seat, step=step)
        case Choose(changes):
            changed = validate(Choices, dict(choices) | dict(changes), RuleError)
            return DraftElf(seat=seat, choices=changed)
        case Filled(Write() as blank, words):
            return action_for(making, Choose(_written(choices, blank, str(words))))
        case Finish(Choices() as shown):
            return FillBlanks(fighter=seat, choices=shown)
        case Finish():
            return AcceptElf(seat=seat) if making.is_the_gms else HandIn(seat=seat)
        case TakeBack():
            return HandIn(seat=seat, ready=False)
    raise RuleError(_("That is no longer being asked."))


class MakingAsking(Asking[Any]):
    """For a player's own seat."""

    def prompt(self, table: ReadOnlyTable, seat: Seat, draft: object) -> Guide:
        return guide(making_at(table.viewpoint.campaign(), str(seat), seat))

    def respond(self, table: ReadOnlyTable, seat: Seat, draft: object, reply: Any) -> Response[Any]:
        making = making_at(table.viewpoint.campaign(), str(seat), seat)
        return Response(moves=(Move(action_for(making, reply)),))
