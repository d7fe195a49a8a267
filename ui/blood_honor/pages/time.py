"""The end of a day, a season or a chapter: what it will do, shown before it is done."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor import wording
from ui.blood_honor.desk import Desk, primary
from ui.blood_honor.translation import _
from ui.widgets import Item, choice
from ui.widgets.form import Form


def menu(desk: Desk) -> list[Item]:
    return [
        desk.item(
            "time.scene",
            _("End scene"),
            actions.EndScene(),
            icon="flag-checkered",
            tip=_("Clears the scene’s tags, guards and surprise"),
        ),
        Item("time.day", _("End day…"), partial(desk.open, "day"), "weather-night"),
        Item("time.season", _("End season…"), partial(desk.open, "season"), "leaf"),
        Item(
            "time.chapter",
            _("New chapter…"),
            partial(desk.open, "chapter"),
            "book-open-page-variant",
        ),
    ]


def _preview(form: Form, desk: Desk, title: str, action: Callable[[], actions.AnyAction]) -> Form:
    """Returns the place for the page's own controls, above the lines that come and go."""

    def apply() -> None:
        if desk.roll(action(), desk.choices.get("mood_die", "")):
            desk.open("play")

    card = form.card("preview")
    card.title(title)
    controls = card.column("controls")
    desk.hint = _("Nothing has changed yet.")
    desk.moves.append(Item("cancel", _("Cancel"), partial(desk.open, "play"), "close", ("Esc",)))
    try:
        events = desk.session.table.preview(action()).events
    except RuleError as error:
        card.prose(str(error), theme.HARM_TEXT, theme.BODY)
        return controls
    for event in events:
        # A preview's dice are not the real ones.
        line = sentences.tell(event)
        told = _("The mad Daimyo’s die will be rolled.") if event.type == "mood" else line.text
        card.prose(told, theme.ACCENT if line.tone == "divider" else theme.TEXT, theme.BODY)
    if sentences.tell(events[-1]).tone == "divider":
        card.prose(_("There is nothing to heal or refresh."))
    desk.moves.append(primary("apply", _("Apply"), apply))
    return controls


def draw_day(form: Form, desk: Desk) -> None:
    def action() -> actions.EndDay:
        everyone = desk.state.characters
        picks = {who: rank for who in everyone if (rank := desk.choices.get(f"fast.{who}"))}
        return actions.EndDay(fast_healing=picks)

    card = _preview(form, desk, _("The day ends"), action)
    for healer in desk.state.characters.values():
        ranks = {i.rank: wording.injury(i.rank) for i in healer.injuries}
        if healer.advantage == "fast-healing" and ranks and not healer.dead:
            id = f"fast.{healer.id}"
            card.caption(_("{name} heals this one faster", name=healer.name))
            card.chips([choice(id, ranks, desk.choices.get(id, max(ranks)), desk.choosing(id))])


def draw_season(form: Form, desk: Desk) -> None:
    def action() -> actions.EndSeason:
        return actions.EndSeason(notes=desk.text("end_season"))

    card = _preview(form, desk, _("The season ends"), action)
    card.caption(_("Season actions"))
    card.lines(
        "season.notes",
        _("What the clan did, for the chronicle"),
        desk.text("end_season"),
        partial(desk.write, "end_season"),
    )
    if desk.state.clan and desk.state.clan.daimyo == "mad":
        prompt, typed = (
            _("A real die for the mad Daimyo (optional)"),
            desk.choices.get("mood_die", ""),
        )
        card.field("mood_die", prompt, typed, desk.choosing("mood_die"))


def draw_chapter(form: Form, desk: Desk) -> None:
    seers = [c for c in desk.state.characters.values() if c.giri == "onmyoji" and not c.dead]

    def action() -> actions.NewChapter:
        foretold = {seer.id: desk.text(f"new_chapter.{seer.id}") for seer in seers}
        return actions.NewChapter(predictions=foretold)

    card = _preview(form, desk, _("A new chapter"), action)
    boxes = [f"prediction.{seer.id}" for seer in seers]
    for seer, box, following in zip_longest(seers, boxes, boxes[1:]):
        card.caption(_("The prediction of {name}", name=seer.name))
        prompt = _("Which risk will come?")
        go_on = partial(desk.change, focus=following)
        desk.text_field(card, box, prompt, f"new_chapter.{seer.id}", go_on)
