"""One elf's page. It arranges the seat's prompt around the map, and adds things to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from bosque import Blank, Move, Option, Prompt, Seat, Table
from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.drafts.draft import Draft, PointAt, PointAtZone, Situation
from rules.espiritu.drafts.real_dice import DEFENCE_DICE
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.prompts.aids import in_range
from rules.espiritu.prompts.hit_answers import chosen_way
from rules.espiritu.seats import permissions
from rules.espiritu.seats.asking import situation_for
from rules.espiritu.seats.questions import compelled, is_behind_the_hidden, is_hit
from rules.espiritu.views.explanations import about_stress
from rules.espiritu.views.map_picture import seats_picture
from rules.espiritu.views.sentences import tell
from ui.espiritu.phone import sheet, story
from ui.espiritu.phone.notes import Writing
from ui.espiritu.translation import _
from ui.web.blocks import Block, Boxes, Buttons, Map, Page, Rolls, Story, Tab, Words
from ui.web.phone import Phone
from ui.web.prompt_blocks import offered, said

#: These moves have a button of their own on a turn. The rest are under More.
MOVES_SHOWN = ("attack", "run", "manoeuvre")
TAGS_SHOWN, WAYS_SHOWN = 3, 3
Options = list[Option[Any]]


def _kind(option: Option[Any]) -> str:
    return option.id.partition(".")[0].removeprefix("defence_")


def _with_more(id: str, text: str, first: Options, rest: Options) -> Options:
    """The button for the rest bears the name of whichever of them is chosen."""
    if not rest:
        return first
    chosen = next((each.text for each in rest if each.is_chosen), "")
    return [*first, Option(id, chosen or text, options=tuple(rest), is_chosen=bool(chosen) or None)]


def _choices(choices: Sequence[Option[Any]]) -> Iterator[Block]:
    """The blanks, then what the move itself asks, and then the nearest aspects to tag."""
    blanks: Options = [each for each in choices if isinstance(each, Blank)]
    chips = [each for each in choices if not isinstance(each, Blank)]
    own_dice = [each for each in chips if each.id == "own_dice"]
    extras = [x for x in chips if _kind(x) in ("stunts", "unboost", "tags", "boost", "reroll")]
    near = takewhile(lambda each: each.id != "boost", extras)
    shown = [each for each in near if _kind(each) == "tags"][:TAGS_SHOWN]
    first = [each for each in extras if each in shown or _kind(each) in ("stunts", "unboost")]
    defence_dice = [each for each in blanks if each.id == DEFENCE_DICE]
    defences = [each for each in chips if each.id.startswith("defence.")]
    yield from offered(each for each in blanks if each not in defence_dice)
    yield Buttons([each for each in chips if each not in (*extras, *own_dice, *defences)])
    yield Buttons(defences, title=_("Defend with"))
    yield Buttons(_with_more("more_tags", _("More"), first, [x for x in extras if x not in first]))
    yield from offered([*defence_dice, *own_dice])


class ElfPhone(Phone):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._id, self._writing = str(seat), Writing(table, str(seat))

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        if self._writing.takes(reply):
            return self._writing.answer(reply, typed)
        return super().answer(reply, typed)

    def is_early(self, move: Move) -> bool:
        action, state = move.action, self.table.state
        return isinstance(action, SceneAction) and permissions.is_early(state, action, self._id)

    def is_awaited(self) -> bool:
        return super().is_awaited() and not is_behind_the_hidden(self.table.state, self._id)

    def page(self) -> Page:
        situation = situation_for(self.table, self._id, self.answering.draft)
        state, own = situation.state, situation.state.fighter(self._id)
        asked = self.table.game.asking().prompt(self.table, self.seat, situation)
        own_sheet = Tab("sheet", _("Sheet"), list(sheet.sheet(state, own)))
        told = self.chronicle()
        told = replace(told, blocks=[*self._writing.word_to_the_gm(), *told.blocks])
        notes, points = self._writing.notes_tab(own), _("{n} FP", n=own.fate_points)
        if state.is_closed:
            return Page(own.name, [own_sheet, notes, told], figure=points, banner=asked.question)
        is_harm = is_hit(state, self._id) and not compelled(state, self._id)
        play = self._hit(situation, own, asked) if is_harm else self._play(situation, own, asked)
        aspects = Tab("aspects", _("Aspects"), list(sheet.aspects(state)))
        return Page(
            own.name,
            [play, own_sheet, aspects, notes, told],
            subtitle=state.title,
            figure=points,
            banner=self._banner(state, asked),
            is_harm=is_harm,
        )

    def _banner(self, state: State, asked: Prompt[Any]) -> str:
        if state.is_talk:
            return asked.question or date_in_words(self.table.as_campaign())
        whose = _("{name}'s turn", name=state.actor.name) if state.actor else ""
        return " · ".join(filter(None, [asked.question or whose, _("Round {n}", n=state.round)]))

    def _play(self, situation: Situation, own: Fighter, asked: Prompt[Any]) -> Tab:
        state = situation.state
        growth = [each for each in asked.moves if _kind(each) == "grow"]
        moves = [each for each in asked.moves if each not in growth]
        answers = [
            each
            for each in moves
            if _kind(each) in ("give_in", "resist", "accept", "refuse", "called", "roll")
        ]
        others = [each for each in moves if each not in answers]
        is_a_turn = any(each.id in MOVES_SHOWN for each in others)
        if is_a_turn:
            first = [x for x in others if x.id in MOVES_SHOWN]
            others = _with_more(
                "more_moves", _("More"), first, [x for x in others if x not in first]
            )
        scene = list(self._scene(situation, can_point=is_a_turn))
        words = list(said(asked))
        if situation.refusal:
            words[0] = Words(asked.hint, "harm")
        # What the GM asks comes before the scene, so that it is in view with its answers.
        is_asked = bool((answers or growth) and asked.question)
        blocks: list[Block] = [*words, *scene] if is_asked else scene
        blocks.insert(0, Buttons(growth, "buttons"))
        blocks.append(Buttons(others, "buttons" if is_a_turn else "chips"))
        blocks += [] if is_asked else words
        if not situation.action:
            blocks += self._last_roll(situation) or ([] if is_a_turn else [Story(self.story()[:1])])
        blocks += _choices(asked.choices)
        if situation.action:
            answers = [Option("cancel", _("Cancel"), Draft())]
        elif state.is_talk:
            blocks.append(story.company(state, own))
        return Tab("play", _("Play"), blocks, self.foot(asked, *answers))

    def _scene(self, situation: Situation, can_point: bool) -> Iterator[Block]:
        state = situation.state
        if not (state.is_talk and (state.picture or state.aftermath)):
            yield self._map(situation, can_point)
        if state.is_talk:
            yield from story.setting(state)

    def _map(self, situation: Situation, can_point: bool) -> Map:
        state, action = situation.state, situation.action
        picture = replace(seats_picture(state, self.table.state.map.background), current=state.turn)
        if not can_point:
            return Map(picture, self._id)
        goals = action.zones_named if action else ()
        return Map(
            picture,
            self._id,
            tokens=[Option(token.id, "", PointAt(token.id)) for token in picture.tokens],
            zones=[
                Option(zone.id, "", PointAtZone(zone.id), is_chosen=zone.id in goals or None)
                for zone in picture.map.zones
            ],
            target=(action.aimed_at or "") if action else "",
            lit=sorted(in_range(situation) or ()),
        )

    def _last_roll(self, situation: Situation) -> list[Block]:
        """The chronicle's entry for the roll that is open to this seat, and never an older one."""
        if not (situation.last and situation.last.event):
            return []
        line = tell(situation.last.event)
        entry = next((entry for entry in self.story() if line in entry), None)
        return [Story([entry]) if entry else Rolls(line.rolls)]

    def _hit(self, situation: Situation, own: Fighter, asked: Prompt[Any]) -> Tab:
        hit, way = situation.state.pending, chosen_way(situation)
        assert hit
        ways = [each for each in asked.moves if _kind(each) == "way"]
        concede = [each for each in asked.moves if each not in ways]
        if situation.draft.is_conceding:
            concede = [Option("cancel", _("Cancel"), Draft())]
        picks = _with_more("other_ways", _("Other ways"), ways[:WAYS_SHOWN], ways[WAYS_SHOWN:])
        blocks: list[Block] = [
            Boxes(
                rule_word(hit.track),
                boxes(own, hit.track),
                way.box if way else None,
                about_stress(),
            ),
            *said(replace(asked, hint="")),
            Buttons(picks, "list"),
            Words(asked.hint, "good"),
            *_choices(asked.choices),
            *(self._last_roll(situation) or [Story(self.story()[:1])]),
        ]
        return Tab("play", _("Play"), blocks, self.foot(asked, *concede))
