"""The prompt of a player who is making their samurai, a step at a time."""

from dataclasses import replace

from bosque import Option
from rules.blood_honor.prompts.making import Guide
from rules.blood_honor.seats.draft import JoinTheClan, ShowStep
from rules.blood_honor.seats.sections import SeatPrompt, Section
from rules.blood_honor.translation import _


def prompt(guide: Guide, number: int) -> SeatPrompt:
    step, count = guide.steps[number], len(guide.steps)
    sections = [
        Section(
            each.options,
            title=f"{each.text} {each.cost}".strip(),
            is_explained=any(option.about for option in each.options),
            notes=(each.about,) if each.text else (),
        )
        for each in step.choices
    ]
    if number + 1 < count:
        mistakes = guide.mistakes_in(step)
        confirm: Option[object] = Option("next", _("Next"), ShowStep(number + 1))
    else:
        mistakes = [each.why for each in guide.mistakes]
        confirm = Option("finish", guide.finish.text, JoinTheClan(), closed=guide.finish.closed)
    asked = SeatPrompt(
        _("Make your samurai: {step} ({n}/{count})", step=step.title, n=number + 1, count=count),
        hint=step.about,
        confirm=confirm,
        notes=(step.virtues,) if step.virtues else (),
        warning=" ".join(mistakes),
    )
    if number > 0:
        asked = replace(asked, moves=(Option("back", _("Back"), ShowStep(number - 1)),))
    return asked.with_sections(main=[*sections, Section(step.blanks)])
