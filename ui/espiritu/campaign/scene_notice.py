"""A bar over the scene for what needs the GM: newcomers, a player's word, who is awaited."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from bosque.words.text import signed
from rules.espiritu.campaign.places import ChooseSheet, awaited, other_sheet
from rules.espiritu.campaign.seating import within_earshot
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.skills import skill_name
from rules.espiritu.model.cast import (
    ElvenCampaign,
    Person,
    character,
    is_open,
    party,
    players,
    whereabouts,
)
from rules.espiritu.model.newcomers import newcomers
from rules.espiritu.model.state import Hit
from rules.espiritu.moves.gm.joining import RevealNewcomers
from rules.espiritu.scene import aftermath
from rules.espiritu.scene.roster import entering
from rules.espiritu.writing.words import MarkWordRead, words_to_the_gm
from ui import theme
from ui.espiritu.campaign.cast import names
from ui.espiritu.forms import chip
from ui.espiritu.making.cards import accept_item
from ui.espiritu.translation import _
from ui.session import Session
from ui.shell.notices import StandingNotice
from ui.widgets import Item, Text, row, tooltip

#: The rest is in its tooltip, and in the notebook.
LONGEST_WORD_SHOWN = 300


class Notice(NamedTuple):
    message: str
    answers: Sequence[Item] = ()
    #: What doesn't fit on its one line.
    more: str = ""


def _skills_in_words(sheet: Sheet) -> str:
    best = sorted(sheet.skills.items(), key=lambda each: -each[1])
    return ", ".join(f"{skill_name(skill)} {signed(rank)}" for skill, rank in best)


def _with_whereabouts(campaign: ElvenCampaign, people: Sequence[Person]) -> str:
    by_place: dict[str, list[Person]] = {}
    for who in people:
        by_place.setdefault(whereabouts(campaign, who), []).append(who)
    return "; ".join(f"{names(those)} ({place})" for place, those in by_place.items())


class SceneNotice(StandingNotice):
    def __init__(
        self,
        session: Session,
        fetching: Callable[[], Item],
        whisper: Callable[[str], object],
        play: Callable[[], object],
    ) -> None:
        """`fetching` gives the way to bring the party here. `whisper` begins a line for a seat.

        `play` goes to the page that has the action bar.
        """
        super().__init__(row(margins=(12, 4, 8, 4)), theme.ACCENT_WASH, 8)
        self._session, self._fetching, self.message = session, fetching, ""
        self._whisper, self._play = whisper, play
        self.setObjectName("scene_notice")

    def refresh(self, has_the_scene_in_view: bool = True, has_the_bar_in_view: bool = True) -> None:
        """A player's word is shown wherever the GM is."""
        campaign = self._session.table.viewpoint.campaign()
        kinds = (
            self._newcomers,
            self._word,
            self._elf_handed_in,
            self._two_sheets,
            self._closed,
            self._left,
            self._awaiting,
            self._elves_being_made,
            self._no_party,
        )
        unseen = () if has_the_bar_in_view else (self._hit_or_threat,)
        wanted = (*unseen, *kinds) if has_the_scene_in_view else (self._word,)
        notice = next(filter(None, (kind(campaign) for kind in wanted)), None)
        self.message = notice.message if notice else ""
        self.setVisible(notice is not None)
        if notice:
            with self.redrawn():
                words = self.place(
                    "message", partial(Text, "", theme.TEXT, theme.font(12), wrap=True), stretch=1
                )
                words.say(notice.message)
                words.setToolTip(tooltip(notice.more) if notice.more else "")
                for item in notice.answers:
                    self.button(item)

    def key_items(self) -> list[Item]:
        return [self._reveal_item()] if entering(self._session.table.state) else []

    def _reveal_item(self) -> Item:
        reveal = partial(self._session.do, RevealNewcomers())
        text = _("Reveal the newcomers")
        return Item("reveal_newcomers", text, reveal, keys=("U",), look="chip", detail="U")

    def _hit_or_threat(self, campaign: ElvenCampaign) -> Notice | None:
        state = campaign.stored(campaign.here)
        if (waiting := state.waiting_for) is None:
            return None
        name = state.fighter(waiting.target).name
        if not isinstance(waiting, Hit):
            message = _("Play waits for a roll to resist: {name}.", name=name)
        elif waiting.concession_offered:
            message = _("Play waits for your answer to an offer to concede: {name}.", name=name)
        else:
            message = _("Play waits for a hit of {n} on {name}.", name=name, n=waiting.shifts)
        return Notice(message, [chip("go_to_play", _("Go there"), self._play)])

    def _newcomers(self, campaign: ElvenCampaign) -> Notice | None:
        if not (hidden := entering(campaign.stored(campaign.here))):
            return None
        who = ", ".join(fighter.name for fighter in hidden)
        message = _("Hidden until you reveal them: {names}.", names=who)
        return Notice(message, [self._reveal_item()])

    def _word(self, campaign: ElvenCampaign) -> Notice | None:
        word = next((each for each in words_to_the_gm(campaign) if not each.has_been_read), None)
        if word is None:
            return None
        put_away = partial(self._session.do, MarkWordRead(word=word.id))

        def answer() -> None:
            put_away()
            self._whisper(word.seat)

        can_hear = any(who.id == word.seat for who in within_earshot(campaign))
        answers = [
            chip("answer_word", _("Answer"), answer, enabled=can_hear),
            chip("word_read", _("Done"), put_away),
        ]
        text = shorten(word.text, LONGEST_WORD_SHOWN, placeholder="…")
        return Notice(
            _("{name}, to you alone: {text}", name=word.name, text=text), answers, word.text
        )

    def _seeing_elves(self) -> Item:
        return chip("see_elves", _("Have a look"), partial(self._session.gathering.emit, False))

    def _elf_handed_in(self, campaign: ElvenCampaign) -> Notice | None:
        if (who := next((each for each in newcomers(campaign) if each.is_handed_in), None)) is None:
            return None
        accept = replace(accept_item(self._session, who), look="chip")
        message = _("{name} is ready to join the party.", name=who.name)
        return Notice(message, [self._seeing_elves(), accept])

    def _elves_being_made(self, campaign: ElvenCampaign) -> Notice | None:
        if not (unfinished := ", ".join(who.name for who in newcomers(campaign))):
            return None
        return Notice(_("Still being made: {names}.", names=unfinished), [self._seeing_elves()])

    def _no_party(self, campaign: ElvenCampaign) -> Notice | None:
        """Another GM's adventure opens like this."""
        first, *later = campaign.listed_scenes or [campaign.here]
        if campaign.here != first or not later or players(campaign):
            return None
        make = chip("make_party", _("Make the party"), partial(self._session.gathering.emit, True))
        return Notice(_("This campaign has no elves yet."), [make])

    def _two_sheets(self, campaign: ElvenCampaign) -> Notice | None:
        for who, place in awaited(campaign, campaign.here):
            if other := other_sheet(campaign.stored(campaign.here), place):
                message = _(
                    "This scene came with another sheet for {name}. Which stands? "
                    "The other is kept among the removed.",
                    name=who.name,
                )
                keep = ChooseSheet(character=who.id, use="cast")
                answers = [
                    self._choice("keep_sheet", _("The cast's"), keep, who.sheet),
                    self._choice("take_sheet", _("This scene's"), keep.but(use="scene"), other),
                ]
                return Notice(message, answers)
        return None

    def _choice(self, id: str, text: str, action: ChooseSheet, sheet: Sheet) -> Item:
        return chip(id, text, partial(self._session.do, action), tip=_skills_in_words(sheet))

    def _closed(self, campaign: ElvenCampaign) -> Notice | None:
        elves = party(campaign.stored(campaign.here))
        if not elves or is_open(campaign, campaign.here):
            return None
        message = _(
            "The players don't see this scene yet. With only their sheet: {names}.",
            names=", ".join(elf.name for elf in elves),
        )
        show = partial(self._session.attempt, self._session.table.bring_players)
        return Notice(message, [chip("open_scene", _("Show it to them"), show)])

    def _left(self, campaign: ElvenCampaign) -> Notice | None:
        state = campaign.stored(campaign.here)
        gone = (character(campaign, id) for id in state.departed if id not in state.places)
        elves = [who for who in gone if who and who.sheet.player and who.status != "removed"]
        if not elves or any(not elf.out for elf in party(state)):
            return None
        message = _("They have left: {names}.", names=_with_whereabouts(campaign, elves))
        tolls = state.aftermath.tolls if state.aftermath else ()
        how = (f"{toll.name}: {aftermath.toll_in_words(toll)}" for toll in tolls)
        return Notice(message, self._ways_to(elves), "\n".join(how))

    def _awaiting(self, campaign: ElvenCampaign) -> Notice | None:
        state = campaign.stored(campaign.here)
        living = [
            who for who, _place in awaited(campaign, campaign.here) if who.sheet.fate != "dead"
        ]
        if not living or any(not elf.out for elf in party(state)):
            return None
        message = _("Awaited here: {names}.", names=_with_whereabouts(campaign, living))
        return Notice(message, self._ways_to([who for who in living if who.sheet.player]))

    def _ways_to(self, elves: Sequence[Person]) -> list[Item]:
        scene = next((who.scene for who in elves if who.status == "present"), None)
        if scene is None:
            return [self._fetching()]
        go = partial(self._session.attempt, partial(self._session.table.go_to, scene))
        return [chip("go_there", _("Go there"), go), self._fetching()]
