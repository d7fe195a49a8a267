"""The party between fights: the date, each elf's harm and growth, and where everyone is."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QProgressBar

from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.character.rule_names import rule_word, severity_name
from rules.espiritu.character.tracks import TRACKS, Slot
from rules.espiritu.drafts.draft import Draft
from rules.espiritu.model.cast import party
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.harm.end_scene import ending
from rules.espiritu.moves.harm.rest import Rest
from rules.espiritu.moves.harm.treat import Treat
from rules.espiritu.scene.recovery import (
    RESTS,
    RestLength,
    best_healer,
    has_a_scene_to_end,
    healed_by_rest,
    share_healed,
)
from rules.espiritu.views.growth_in_words import history_in_words
from rules.espiritu.views.healing_in_words import cures_in_words, healed_in_words
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.campaign.cast import awaiting, describe_cast, restoring
from ui.espiritu.campaign.scene_menus import Scenes
from ui.espiritu.forms import chip
from ui.espiritu.paper.menu import printing
from ui.espiritu.roster.track import Track
from ui.espiritu.story.cards import Cards
from ui.espiritu.story.page import CardsPage
from ui.espiritu.story.results import describe_party_roll
from ui.espiritu.translation import _, ngettext
from ui.widgets import Item, Text
from ui.widgets.form import Form
from ui.widgets.layout import restyle

#: With more scenes than this, they are in a menu.
FEW_SCENES = 6
TRACK_NAMES = 50


class PartyPage(CardsPage):
    def __init__(self, turn: Turn, scenes: Scenes, cards: Cards) -> None:
        super().__init__(self._describe_party)
        self._turn, self._session, self._scenes, self._cards = turn, turn.session, scenes, cards
        self._rest: RestLength | None = None

    def _choose_rest(self, length: RestLength | None) -> None:
        self._rest = None if length == self._rest else length
        self.refresh()

    def _take_rest(self, length: RestLength) -> None:
        elves = tuple(elf.id for elf in party(self._turn.state))
        if self._session.do(Rest(length=length, fighters=elves)):
            self._choose_rest(None)

    def _describe_party(self, form: Form) -> None:
        scenes, elves = self._scenes, party(self._turn.state)
        self._describe_campaign(form.card("campaign", margins=(12, 8, 12, 10)), elves)
        describe_party_roll(form, self._session)
        self._cards.lay_out(form, elves, self.columns, self._describe_condition)
        if not self._session.table.seats():
            form.prose(_("Mark a sheet as a player's, and it joins the party."))
        describe_cast(form, self._session)
        to_paper = replace(printing(self._session), look="chip")
        form.chips([awaiting(self._session), restoring(self._session)])
        form.chips([scenes.refreshing(), to_paper, scenes.exporting()])

    def _describe_campaign(self, card: Form, elves: list[Fighter]) -> None:
        scenes, head = self._scenes, card.row("date")
        head.title(
            date_in_words(self._session.table.viewpoint.campaign()), 19, stretch=1
        ).setObjectName("date")
        head.text(scenes.time.in_words(), theme.DIM, theme.font(12))
        if lag := scenes.time.lag_in_words():
            card.prose(lag)
        card.chips([*scenes.time.items(), scenes.granting()])
        each = scenes.switching()
        in_a_menu = [chip("all_scenes", _("Go to a scene"), menu=each.copy)]
        card.caption(_("Scenes"))
        card.chips(
            [*(in_a_menu if each[FEW_SCENES:] else each), scenes.preparing(), scenes.moving()]
        )
        if elves:
            card.caption(_("Rest"))
            card.chips(list(self._rest_items(elves)))

    def _healed_by_the_rest(self, elf: Fighter) -> list[Slot]:
        house = self._turn.state.options.house
        return healed_by_rest(elf, self._rest, house) if self._rest else []

    def _rest_items(self, elves: list[Fighter]) -> Iterator[Item]:
        if has_a_scene_to_end(self._turn.state):
            end = partial(self._turn.answer, ending().reply)
            yield chip("party.end_scene", _("End scene"), end, "flag-checkered")
        for length in RESTS:
            choose = partial(self._choose_rest, length)
            yield chip(f"rest.{length}", rule_word(length), choose, on=length == self._rest)
        if self._rest:
            text = _("Rest now")
            if healed := sum(len(self._healed_by_the_rest(elf)) for elf in elves):
                text = ngettext(
                    "Rest, and heal {n} consequence", "Rest, and heal {n} consequences", healed
                )
            rest = partial(self._take_rest, self._rest)
            yield chip("take_rest", text, rest, "sleep", colour=theme.GOOD)

    def _describe_condition(self, card: Form, elf: Fighter) -> None:
        for track in TRACKS:
            line = card.row(track)
            name = line.text(rule_word(track), theme.DIM, theme.font(theme.SMALL))
            name.setFixedWidth(theme.px(TRACK_NAMES))
            marks = line.place("boxes", partial(Track, self._session, track), stretch=1)
            marks.present(f"party.{elf.id}.{track}", elf)
        for slot in elf.consequences:
            self._describe_harm(card.column(slot, gap=2), elf, slot)
        card.prose("\n".join(history_in_words(elf)), theme.DIM, theme.SMALL)

    def _describe_harm(self, form: Form, elf: Fighter, slot: Slot) -> None:
        state, taken = self._turn.state, elf.consequences[slot]
        will_heal = slot in self._healed_by_the_rest(elf)
        title = f"{taken.name} ({severity_name(slot).lower()})" + f" – {_('will heal')}" * will_heal
        line = form.row()
        line.text(title, theme.GOOD if will_heal else theme.HARM_TEXT, stretch=1)
        line.text(healed_in_words(slot, taken, state.options.house), theme.GOOD, theme.font(12))
        bar = form.place("healed", partial(QProgressBar, textVisible=False))
        restyle(bar, look="good")
        bar.setFixedHeight(theme.px(7))
        bar.setObjectName(f"healed.{elf.id}.{slot}")
        bar.setAccessibleName(title)
        bar.setValue(round(100 * share_healed(slot, taken, state.options.house)))
        about = form.place("about", partial(Text, "", theme.DIM, theme.font(theme.SMALL), True))
        about.say(cures_in_words(slot, taken))
        about.setObjectName(f"about.{elf.id}.{slot}")
        if (healer := best_healer(state, elf)) and taken.treatment == "none":
            draft = Draft(Treat(fighter=healer.id, patient=elf.id, slot=slot))
            text, treat = _("{name} treats it", name=healer.name), partial(self._turn.answer, draft)
            form.chips([chip(f"treat.{elf.id}.{slot}", text, treat, "medical-bag")])
