"""The frame of the guided pages: their tabs, their mistakes, and the way on."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from bosque import Action, Model
from rules.blood_honor.clan.creation import Mistake
from rules.blood_honor.content import lore
from ui import theme
from ui.blood_honor.desk import Desk, guarded, primary
from ui.blood_honor.translation import _
from ui.widgets import Item
from ui.widgets.form import Form


class Step(NamedTuple):
    title: str
    #: The parts of the draft that it fills in.
    parts: tuple[str, ...]
    draw: Callable[[Form, Desk], None]


def _has(step: Step, mistakes: Iterable[Mistake]) -> bool:
    return any(mistake.part in step.parts for mistake in mistakes)


def draw_steps(
    form: Form,
    desk: Desk,
    title: str,
    steps: Sequence[Step],
    mistakes: Iterable[Mistake],
    roll: Callable[[], object],
    finish: Item,
    discard: Action | None,
    *,
    has_choices: bool,
) -> None:
    wrong = list(mistakes)
    if desk.step is None:
        unfinished = (n for n, each in enumerate(steps) if _has(each, wrong))
        desk.step = next(unfinished, len(steps) - 1)
    step, is_last = steps[desk.step], desk.step == len(steps) - 1
    head = form.card("head", margins=(12, 8, 12, 10))
    head.title(title)
    head.chips(
        [
            Item(
                f"step.{n}",
                _(each.title),
                partial(desk.change, step=n),
                "circle-outline" if _has(each, wrong) else "check",
                on=n == desk.step,
                look="chip",
            )
            for n, each in enumerate(steps)
        ]
    )
    card = form.card(step.title)
    card.setObjectName("step")
    desk.keys.append(desk.jump("step", _("Go to this page’s choices"), "F"))
    step.draw(card, desk)
    for mistake in wrong:
        if is_last or mistake.part in step.parts:
            card.prose(mistake.why, theme.HARM_TEXT)
    nearest = min(wrong, key=lambda mistake: mistake.part not in step.parts, default=None)
    desk.hint = nearest.why if nearest else _("All is in order.")
    desk.moves += [
        guarded(
            Item("roll_one", _("Roll one for me"), roll, "dice-multiple"),
            "R",
            loses_work=has_choices,
        ),
        Item(
            "back",
            _("Back"),
            partial(desk.change, step=desk.step - 1),
            "arrow-left",
            ("Alt+Left",),
            enabled=desk.step > 0,
        ),
        Item(
            "cancel",
            _("Discard") if discard else _("Cancel"),
            partial(_leave, desk, discard),
            "close",
        ),
    ]
    if is_last:
        # Never disabled: the click may be what commits the name that was missing.
        desk.moves.append(primary(finish.id, finish.text, finish.run or desk.redraw))
    else:
        desk.moves += [] if wrong else [finish]
        desk.moves.append(primary("next", _("Next"), partial(desk.change, step=desk.step + 1)))


def _leave(desk: Desk, discard: Action | None) -> None:
    if discard is None or desk.do(discard):
        desk.open("play")


def draw_fields(
    card: Form,
    desk: Desk,
    id: str,
    prompts: dict[str, str],
    draft: Model,
    setter: Callable[[str], Callable[[str], object]],
    then: str | None = None,
) -> None:
    """A line for each of these fields of the draft. Enter goes on to the next, and to `then`."""
    following = [*(f"{id}.{name}" for name in prompts), then][1:]
    for (name, prompt), after in zip(prompts.items(), following, strict=True):
        card.caption(prompt)
        go_on = partial(desk.change, focus=after)
        field = card.field(f"{id}.{name}", "", getattr(draft, name), setter(name), go_on)
        field.setAccessibleName(prompt)


def draw_list(
    card: Form,
    id: str,
    listed: lore.Lore,
    keys: Iterable[str],
    chosen: Sequence[str | None],
    pick: Callable[[str], object],
) -> None:
    """One choice a line, with what it means beside it."""
    lines = card.column(id, gap=7)
    for key in keys:
        line = lines.row(key, gap=10)
        holder = line.row()
        holder.setFixedWidth(180)
        holder.button(
            Item(f"{id}.{key}", lore.name_in(listed, key), partial(pick, key), on=key in chosen), 28
        )
        line.prose(lore.about(listed, key), theme.TEXT if key in chosen else theme.DIM, stretch=1)
