"""A card for each character, as the story view and the Party page show them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rules.espiritu.character.creation import refresh_of
from rules.espiritu.drafts.draft import PointAt, Reply
from rules.espiritu.model.aspects import aspects_of
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.story.call_for_rolls import call_in_words, calls_for
from rules.espiritu.moves.story.compel import compelling
from rules.espiritu.moves.story.skill_roll import SkillRoll, called_roll
from rules.espiritu.prompts import story
from rules.espiritu.prompts.story import NEW_ASPECT
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.in_words import conditions
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.fighters import Fighters
from ui.espiritu.forms import chip
from ui.espiritu.sheet.portrait import Portrait
from ui.espiritu.translation import _
from ui.widgets import Item, offering
from ui.widgets.form import Form

NARROWEST, PORTRAIT = 330, 40
#: The list on the left has everyone.
MOST_CARDS = 18


def columns_in(width: int) -> int:
    return max(1, width // theme.px(NARROWEST))


class Cards:
    def __init__(self, turn: Turn, fighters: Fighters) -> None:
        self._turn, self._fighters = turn, fighters
        #: What has been typed for a milestone's new aspect, by fighter.
        self._new_aspects: dict[str, str] = {}

    def lay_out(
        self,
        form: Form,
        people: Sequence[Fighter],
        columns: int,
        more: Callable[[Form, Fighter], object] | None = None,
    ) -> None:
        """`more` adds to the foot of each."""
        shown = people[:MOST_CARDS]
        for first in range(0, len(shown), columns):
            line, in_line = form.row("cards", gap=8), shown[first : first + columns]
            for fighter in in_line:
                card = line.card("character", theme.CARD, 9, stretch=1)
                self._describe(card, fighter)
                if more:
                    more(card, fighter)
                card.space()
            for _gap in range(columns - len(in_line)):
                line.card("gap", theme.GROUND, 9, stretch=1)
        if rest := len(people) - len(shown):
            form.prose(_("And {n} more", n=rest))

    def _describe(self, card: Form, fighter: Fighter) -> None:
        self._head(card.row("head"), fighter)
        card.prose(" · ".join(conditions(self._turn.state, fighter).values()), theme.ACCENT)
        if fighter.in_play:
            card.chips(self._aspects(fighter))
            card.chips(self._skills(fighter))
            self._calls(card, fighter)
        self._milestones(card, fighter)

    def _head(self, line: Form, fighter: Fighter) -> None:
        state, key = self._turn.state, fighter.id
        edit = Item(
            f"party.{key}",
            run=partial(self._fighters.open_sheet, key),
            tip=_("Open the whole sheet"),
        )
        portrait = line.place("portrait", partial(Portrait, self._turn.session.table, PORTRAIT))
        portrait.show_fighter(fighter, edit)
        colour = theme.side_colour(sides(state)[fighter.side])
        line.text(fighter.name, colour, theme.font(17, serif=True), stretch=1)
        roll = self._turn.situation.action
        if isinstance(roll, SkillRoll) and roll.fighter not in (None, key):
            oppose = partial(self._turn.answer, PointAt(key))
            if fighter.in_play:
                line.button(chip(f"oppose.{key}", _("Opposes"), oppose, on=roll.target == key))
        points = _("{n} FP", n=fighter.fate_points)
        if fighter.player:
            points = _("{n} of {refresh} FP", n=fighter.fate_points, refresh=refresh_of(fighter))
        line.text(points, theme.ACCENT, theme.font(12))
        menu = partial(self._fighters.menu, key)
        line.button(
            Item(f"menu.{key}", icon="dots-vertical", tip=_("More"), look="flat", menu=menu), 26
        )

    def _aspects(self, fighter: Fighter) -> list[Item]:
        state, compelled = self._turn.state, self._turn.situation.draft.compel
        aspects = aspects_of(state, fighter)
        items = offering(map(compelling, aspects), self._turn.answer, look="outline")
        return [
            replace(
                item,
                colour=theme.HARM_TEXT if aspect.severity else "",
                icon="cellphone" if aspect.id in state.compels else "",
                on=aspect.id == compelled or None,
            )
            for item, aspect in zip(items, aspects, strict=True)
        ]

    def _skills(self, fighter: Fighter) -> list[Item]:
        action = self._turn.situation.action
        rolling = f"skill.{action.own_fighter}.{action.skill_used}" if action else ""
        items = self._turn.items(story.best_skills(fighter))
        return [replace(item, on=item.id == rolling or None) for item in items]

    def _calls(self, card: Form, fighter: Fighter) -> None:
        state, do = self._turn.state, self._turn.session.do
        for call in calls_for(state, fighter.id):
            line, asked = card.row("call"), call_in_words(state, call)
            line.prose(_("Asked to roll {what}", what=asked), theme.ACCENT, stretch=1)
            roll = partial(do, called_roll(call))
            line.button(chip(f"called.{fighter.id}", _("Roll for them"), roll))

    def _milestones(self, card: Form, fighter: Fighter) -> None:
        key = fighter.id

        def name_aspect(words: str) -> None:
            self._new_aspects[key] = words
            self._turn.changed.emit()

        def pick(reply: Reply) -> None:
            if self._turn.answer(reply, {NEW_ASPECT: self._new_aspects.get(key, "")}):
                name_aspect("")

        picks = offering(story.growth_choices(self._turn.state, fighter), pick, look="chip")
        card.chips([replace(item, id=f"{item.id}.{key}", colour=theme.GOOD) for item in picks])
        if "change" in fighter.granted:
            typed = self._new_aspects.get(key, "")
            card.field(f"new_aspect.{key}", _("The new aspect"), typed, name_aspect)
