"""One elf's page. It arranges the seat's prompt around the map, and adds things to read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bosque import Move, Option, Prompt, Response, Seat, Table
from maps.game import Caption
from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.rule_names import rule_word
from rules.espiritu.drafts.draft import Draft, PointAt, PointAtZone, Situation
from rules.espiritu.drafts.roles import Role
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.prompts.aids import in_range
from rules.espiritu.prompts.hit_answers import chosen_way
from rules.espiritu.seats import permissions
from rules.espiritu.seats.asking import situation_for
from rules.espiritu.seats.questions import compelled, in_the_spotlight, is_behind_the_hidden, is_hit
from rules.espiritu.views.explanations import about_stress
from rules.espiritu.views.in_words import waiting_in_words
from rules.espiritu.views.map_picture import seats_picture
from rules.espiritu.views.rounds import round_in_words
from rules.espiritu.views.sentences import tell
from ui.espiritu.phone import sheet, story
from ui.espiritu.phone.buttons import NO_ROLE, by_role, choice_blocks, move_buttons, way_buttons
from ui.espiritu.phone.making import MakingPhone
from ui.espiritu.phone.notes import Writing
from ui.espiritu.translation import _
from ui.web.blocks import Block, Boxes, Buttons, Dials, Map, Page, Rolls, Story, Tab, Words
from ui.web.phone import Phone
from ui.web.prompt_blocks import said


def _words(situation: Situation, asked: Prompt[Any]) -> list[Block]:
    """The hint is in red if it says why the draft is refused."""
    hint = Words(asked.hint, "harm" if situation.refusal else "good")
    return [hint, *said(replace(asked, hint=""))]


def _cancel() -> Option[Any]:
    return Option("cancel", _("Cancel"), Draft())


class ElfPhone(Phone):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._id, self._writing = str(seat), Writing(table, str(seat))
        self._making = MakingPhone(table, seat)

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        if self._writing.takes(reply):
            return self._writing.answer(reply, typed)
        if self._making.takes(reply):
            return self._making.answer(reply, typed)
        return super().answer(reply, typed)

    def played(self, move: Move) -> None:
        super().played(move)
        self._making.played(move)

    def is_early(self, move: Move) -> bool:
        action, state = move.action, self.table.state
        return isinstance(action, SceneAction) and permissions.is_early(state, action, self._id)

    def is_awaited(self) -> bool:
        return super().is_awaited() and not is_behind_the_hidden(self.table.state, self._id)

    def page(self) -> Page:
        if self._making.is_new:
            return self._making.newcomers_page(self._writing)
        situation = situation_for(self.table, self._id, self.answering.draft)
        self.answering.go_on(Response(situation))  # The prompt is then made from this same one.
        state, asked = situation.state, self.answering.prompt
        own = state.fighter(self._id)
        own_sheet = sheet.sheet_tab(state, own, asked)
        own_sheet = self._making.with_the_blanks(own_sheet, own)
        told = self.chronicle()
        told = replace(told, blocks=[*self._writing.word_to_the_gm(), *told.blocks])
        notes, points = self._writing.notes_tab(own), _("{n} FP", n=own.fate_points)
        if state.is_closed:
            return Page(own.name, [own_sheet, notes, told], figure=points, banner=asked.question)
        is_harm = is_hit(state, self._id) and not compelled(state, self._id)
        play = self._hit(situation, asked) if is_harm else self._play(situation, own, asked)
        aspects = Tab("aspects", _("Aspects"), sheet.aspects(state))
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
            return asked.question or date_in_words(self.table.viewpoint.campaign())
        whose = _("{name}'s turn", name=state.actor.name) if state.actor else ""
        if state.threat:
            target = state.fighter(state.threat.target)
            whose = waiting_in_words(state.threat, target.name, target.is_a_group)
        number = round_in_words(state.round, (each.status for each in state.fighters.values()))
        return " · ".join(filter(None, [asked.question or whose, number]))

    def _play(self, situation: Situation, own: Fighter, asked: Prompt[Any]) -> Tab:
        moves = by_role(asked.moves)
        answers, growth, is_a_turn = moves[NO_ROLE], moves[Role.GROWTH], bool(moves[Role.MAIN_MOVE])
        scene = [*self._scene(situation, can_point=is_a_turn), move_buttons(asked.moves)]
        words = _words(situation, asked)
        blocks: list[Block] = [Buttons(growth, "buttons")]
        if asked.question and (answers or growth):  # What the GM asks must be in view at once.
            blocks += [*words, *scene]
        else:
            blocks += [*scene, *words]
        if situation.action:
            blocks += choice_blocks(asked.choices)
            return Tab("play", _("Play"), blocks, self.foot(asked, _cancel()))
        if situation.last or not is_a_turn:
            blocks.append(self._what_just_happened(situation))
        blocks += choice_blocks(asked.choices)
        if situation.state.is_talk:
            blocks.append(story.company(situation.state, own))
        return Tab("play", _("Play"), blocks, self.foot(asked, *answers))

    def _scene(self, situation: Situation, can_point: bool) -> Iterator[Block]:
        state = situation.state
        if not (state.is_talk and (state.picture or state.aftermath)):
            yield self._map(situation, can_point)
        yield Dials([(clock.name, clock.filled, clock.size) for clock in state.clocks])
        if state.is_talk:
            yield from story.setting(state)

    def _map(self, situation: Situation, can_point: bool) -> Map:
        state, action = situation.state, situation.action
        picture = replace(seats_picture(state, self.table.state.map.background), current=state.turn)
        outlook = action.outlook(state) if action else None
        if outlook and outlook.waits:
            there = (Caption(outlook.waits), *picture.captions.get(outlook.zone, ()))
            picture = replace(picture, captions={**picture.captions, outlook.zone: there})
        if not can_point:
            return Map(picture, self._id)
        goals = action.zones_named if action else ()
        return Map(
            picture,
            in_the_spotlight(state, self._id).id,
            tokens=[Option(token.id, "", PointAt(token.id)) for token in picture.tokens],
            zones=[
                Option(zone.id, "", PointAtZone(zone.id), is_chosen=zone.id in goals or None)
                for zone in picture.map.zones
            ],
            target=(action.aimed_at or "") if action else "",
            lit=sorted(in_range(situation) or ()),
        )

    def _what_just_happened(self, situation: Situation) -> Block:
        """The roll that is open to this seat, or else the chronicle's last entry."""
        if not (situation.last and situation.last.event):
            return Story(self.story()[:1])
        line = tell(situation.last.event)
        entry = next((entry for entry in self.story() if line in entry), None)
        return Story([entry]) if entry else Rolls(line.rolls)

    def _hit(self, situation: Situation, asked: Prompt[Any]) -> Tab:
        hit, way, moves = situation.state.pending, chosen_way(situation), by_role(asked.moves)
        assert hit
        box, target = way.box if way else None, situation.state.fighter(hit.target)
        is_conceding = situation.draft.is_conceding
        blocks: list[Block] = [
            Boxes(rule_word(hit.track), boxes(target, hit.track), box, about_stress()),
            *said(replace(asked, hint="")),
            way_buttons(moves[Role.WAY]),
            Buttons(moves[NO_ROLE] if is_conceding else [], "buttons"),
            Words(asked.hint, "good"),
            *choice_blocks(asked.choices),
            self._what_just_happened(situation),
        ]
        others = [_cancel()] if is_conceding else moves[NO_ROLE]
        return Tab("play", _("Play"), blocks, self.foot(asked, *others))
