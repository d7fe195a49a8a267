"""The fight, as one elf's player takes part in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from bosque import Action, Move, Option, Prompt, RuleError, Seat, Table
from rules.espiritu import actions
from rules.espiritu.bot.answers import answer
from rules.espiritu.bot.player import Tactician
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.harm.free_boxes import boxes
from rules.espiritu.prompts import aids, aiming, hit_answers, turn
from rules.espiritu.prompts.draft import FIGHTER_FIELDS, Draft, Moment, Subject, carried_over, named
from rules.espiritu.prompts.open_moves import suggested_names, ways_to_offer
from rules.espiritu.prompts.replies import Change, Choice, Commit, Point
from rules.espiritu.prompts.story import called_roll, needs_words, skill_rolls, worded
from rules.espiritu.seats import asking, permissions
from rules.espiritu.seats.knowledge import as_known_to
from rules.espiritu.state import Fighter, State
from rules.espiritu.story.talk import calls_for
from rules.espiritu.views.map_picture import seats_picture
from rules.espiritu.views.rule_names import rule_word, severity_name
from rules.espiritu.views.sentences import tell
from ui.espiritu.phone import sheet, story
from ui.espiritu.phone.notes import (
    NOTES,
    WORD,
    BringBack,
    Read,
    Recall,
    a_word_to_the_gm,
    notes_tab,
    own_notes,
)
from ui.espiritu.translation import _
from ui.web.blocks import Block, Boxes, Buttons, Entry, Map, Page, Rolls, Story, Tab, Words
from ui.web.phone import Phone, confirming

#: So many moves and aspects have a button of their own. The rest are under More.
MOVES_SHOWN = ("attack", "run", "manoeuvre")
TAGS_SHOWN = 3
CONFIRM, OWN_DICE, TERMS = "confirm", "own_dice", "terms"


@dataclass(frozen=True)
class Late:
    """A change to the roll that has been made."""

    change: Change


@dataclass(frozen=True)
class AtZone:
    zone: str


def _late(option: Choice) -> Option[Any]:
    reply = Late(option.reply) if isinstance(option.reply, Change) else None
    late: Option[Any] = option
    return replace(late, reply=reply, options=tuple(map(_late, option.options)))


def _with_more(id: str, first: list[Option[Any]], rest: list[Option[Any]]) -> list[Option[Any]]:
    chosen = next((each.text for each in rest if each.is_chosen), "")
    more = Option[Any](id, chosen or _("More"), options=tuple(rest), is_chosen=bool(chosen) or None)
    return [*first, *[more] * bool(rest)]


def _dice(typed: dict[str, str]) -> str | None:
    return typed.pop("dice", "").strip() or None


class ElfPhone(Phone):
    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table, seat)
        self._id, self._scene = str(seat), table.scene
        self._chosen = Moment(as_known_to(table.state, seat))
        self._reading, self._recalled = Read(), Recall()

    @property
    def _moment(self) -> Moment:
        """What was being chosen is kept for as long as it makes sense."""
        known = as_known_to(self.table.state, self.seat)
        if self._scene != self.table.scene:
            self._scene, self._chosen = self.table.scene, Moment(known)
        elif known is not self._chosen.state:
            self._chosen = Moment(known, carried_over(self._chosen, known))
        return self._chosen

    # Taps

    def answer(self, reply: Any, typed: dict[str, str]) -> Move | None:
        moment = self._moment
        if reply == NOTES:
            return self._writing(typed.pop(NOTES, ""))
        if reply == WORD:
            text = typed.pop(WORD, "").strip()
            return Move({"type": "tell_gm", "fighter": self._id, "text": text}) if text else None
        if isinstance(reply, BringBack):
            self._recalled = Recall()
            return self._writing(reply.text)
        if isinstance(reply, Recall):
            self._recalled = reply
            return None
        if isinstance(reply, Read):
            self._reading = reply
            return None
        if needs_words(reply):
            reply = worded(reply, typed.pop(sheet.NEW_ASPECT, ""))
        if reply == Commit((actions.OfferConcession(),)):
            return Move(actions.OfferConcession().but(terms=typed.pop(TERMS, "").strip()))
        if isinstance(reply, Late) or reply == OWN_DICE:
            return self._amendment(reply, typed)
        if reply == CONFIRM:
            return self._confirmed(moment, typed)
        result = turn.respond(
            moment, aiming.at_zone(moment, reply.zone) if isinstance(reply, AtZone) else reply
        )
        if isinstance(result, Draft):
            self._chosen = replace(moment, draft=result)
        return (
            Move(permissions.players_part(result.actions[0]))
            if isinstance(result, Commit)
            else None
        )

    def _writing(self, text: str) -> Move:
        return Move({"type": "write_notes", "fighter": self._id, "text": text})

    def _confirmed(self, moment: Moment, typed: dict[str, str]) -> Move | None:
        if (field := turn.field_to_name(moment)) and moment.action:
            moment = replace(moment, draft=turn.with_typed(moment, typed.pop(field, "").strip()))
            if turn.lacks_a_name(moment):
                raise RuleError(_("Give it a name first."))
        way = hit_answers.chosen_way(moment)
        names = {slot: typed.pop(slot, "") for slot in way.consequences} if way else {}
        if not (made := turn.confirmed(moment, names)):
            return None
        is_typed = moment.action and moment.state.fighter(self._id).own_dice
        return Move(permissions.players_part(made.actions[0]), [_dice(typed)] if is_typed else ())

    def _amendment(self, reply: object, typed: dict[str, str]) -> Move | None:
        fields = reply.change.fields if isinstance(reply, Late) else {}
        if part := asking.own_part(self.table, self._id):
            return Move(permissions.with_own_extras(part.action.but(**fields)), amends=True)
        if (roll := asking.own_roll(self.table, self._id)) is None:
            return None
        kind = type(roll.action)
        needed = {
            name: getattr(roll.action, name)
            for name, field in kind.model_fields.items()
            if field.is_required()
        }
        change = kind.model_construct(**needed, rerolls=roll.action.rerolls).but(**fields)
        dice = [] if isinstance(reply, Late) else [None, _dice(typed)]
        return Move(
            change.model_dump(mode="json", exclude_unset=True) | {"type": change.type},
            dice,
            amends=True,
        )

    def played(self, move: Move) -> None:
        if isinstance(move.action, Action):
            self._chosen = replace(self._chosen, draft=Draft())

    def is_early(self, move: Move) -> bool:
        action: Any = move.action
        is_of_the_fight = isinstance(move.action, Action)
        return is_of_the_fight and permissions.is_early(self.table.state, action, self._id)

    def is_awaited(self) -> bool:
        state: State = self.table.state
        is_asked = bool(asking.compelled(state, self._id) or calls_for(state, self._id))
        return super().is_awaited() and (is_asked or past_the_hidden(state, self._id) is state)

    def can_still_amend(self) -> bool:
        return asking.own_roll(self.table, self._id) is not None

    def usual_answer(self) -> Action | Mapping[str, Any]:
        state: State = self.table.state
        if asking.compelled(state, self._id):
            return super().usual_answer()
        if not state.pending and (calls := calls_for(state, self._id)):
            return called_roll(calls[0])
        if state.pending and not state.pending.concession_offered:  # It spends no point of theirs.
            return answer(state, state.pending, Scouting(state)).move
        return Tactician().plan(state).move

    # The page

    def page(self) -> Page:
        moment = self._moment
        state, own = moment.state, moment.state.fighter(self._id)
        written = own_notes(self.table, own, self._recalled)
        own_sheet = Tab("sheet", _("Sheet"), [*sheet.sheet(state, own), *written])
        told = self.chronicle()
        told = replace(told, blocks=[*a_word_to_the_gm(self.table, self._id), *told.blocks])
        to_read = [*notes_tab(self.table, self._id, self._reading), told]
        points = _("{n} FP", n=own.fate_points)
        if state.is_closed:
            banner = _("You are in no scene just now.")
            return Page(own.name, [own_sheet, *to_read], "", points, banner)
        asked, is_hit = asking.prompt(moment, self._id), asking.is_hit(state, self._id)
        tabs = [
            self._hit(moment, own, asked)
            if is_hit and not asking.compelled(state, self._id)
            else self._play(moment, own, asked),
            own_sheet,
            Tab("aspects", _("Aspects"), list(sheet.aspects(state))),
            *to_read,
        ]
        whose = _("{name}'s turn", name=state.actor.name) if state.actor else ""
        banner = " · ".join(filter(None, [asked.question or whose, _("Round {n}", n=state.round)]))
        if state.is_talk:
            banner = asked.question or date_in_words(self.table.as_campaign())
        return Page(own.name, tabs, state.title, points, banner, is_hit)

    def _play(self, moment: Moment, own: Fighter, asked: Prompt[Any]) -> Tab:
        state = moment.state
        blocks: list[Block] = [*story.setting(state)] if state.is_talk else []
        if not (state.is_talk and (state.picture or state.aftermath)):
            blocks.insert(0, self._map(moment))
        is_asked = asking.compelled(state, self._id) or calls_for(state, self._id)
        if asking.has_the_turn(state, self._id) and not (is_asked or state.is_talk):
            first = [each for each in asked.moves if each.id in MOVES_SHOWN]
            rest = [each for each in asked.moves if each.id not in MOVES_SHOWN]
            blocks.append(Buttons(_with_more("more_moves", first, rest), "buttons"))
            how = _("Tap a foe to attack, or a zone to move.")
            blocks.append(Words(how * (not moment.action), "dim"))
            answers = []
        else:
            answers = list(asked.moves) if is_asked or not state.is_talk else []
        blocks += (Words(asked.hint, "harm" if moment.refusal else "good"), Buttons(asked.choices))
        if moment.action:
            blocks += self._draft(moment, own)
            why = str(moment.refusal or "") * (not turn.lacks_a_name(moment))
            answers = [Option("cancel", _("Cancel"), Draft()), confirming(_("Roll"), CONFIRM, why)]
            return Tab("play", _("Play"), blocks, answers)
        if roll := asking.own_roll(self.table, self._id) or asking.own_part(self.table, self._id):
            blocks += self._after_the_dice(roll, own)
        elif not asked.moves:
            blocks.append(Story(self.story()[:1]))
        blocks += sheet.milestones(state, own)
        if state.is_talk:
            blocks.append(story.company(state, own))
            free_roll = Option("roll", _("Roll a skill"), options=tuple(skill_rolls(own)))
            answers = answers or [free_roll] * (own.in_play and not state.pending)
        return Tab("play", _("Play"), blocks, answers)

    def _map(self, moment: Moment) -> Map:
        picture = seats_picture(moment.state, self.table.state.map.background)
        picture = replace(picture, current=moment.state.turn)
        if moment.state.is_talk or not asking.has_the_turn(moment.state, self._id):
            return Map(picture, self._id)
        goals = named(moment.action, "to", "step", "step_after", "zone", "push")
        return Map(
            picture,
            self._id,
            [Option(token.id, "", Point(token.id)) for token in picture.tokens],
            [
                Option(z.id, "", AtZone(z.id), is_chosen=z.id in goals or None)
                for z in picture.map.zones
            ],
            next(iter(named(moment.action, *FIGHTER_FIELDS)), ""),
            sorted(aids.in_range(moment) or ()),
        )

    def _draft(self, moment: Moment, own: Fighter) -> Iterator[Block]:
        if field := turn.field_to_name(moment):
            yield Entry(field, turn.field_label(field), turn.typed_so_far(moment))
        yield Words(" · ".join(filter(None, asking.odds_in_words(moment))), "dim")
        if side := asking.own_side(moment.subject, self._id):
            tags: list[Option[Any]] = [*side.tags()]
            first = [*side.stunts(), *side.boosts(), *tags[:TAGS_SHOWN]]
            yield Buttons(_with_more("more_tags", first, [*tags[TAGS_SHOWN:], *side.others()]))
        if own.own_dice:
            yield Entry("dice", _("Your dice, such as +2 or ++0-"))

    def _after_the_dice(self, roll: Subject, own: Fighter) -> Iterator[Block]:
        side = asking.own_side(roll, self._id)
        if side is None or roll.event is None:
            return
        told = next((entry for entry in self.story() if any(line.rolls for line in entry)), None)
        yield Story([told]) if told else Rolls(tell(roll.event).rolls)
        choices = list(map(_late, asking.late_choices(roll, side)))
        shown = next(n for n, each in enumerate(choices) if each.id == "boost")
        shown = min(shown, TAGS_SHOWN + 2)
        yield Buttons(_with_more("more_tags", choices[:shown], choices[shown:]))
        if own.own_dice and side.prefix and side.has_dice:
            yield Entry("dice", _("Your dice, such as +2 or ++0-"))
            yield Buttons([Option(OWN_DICE, _("Defend with these dice"), OWN_DICE)])

    def _hit(self, moment: Moment, own: Fighter, asked: Prompt[Any]) -> Tab:
        hit, way = moment.state.pending, hit_answers.chosen_way(moment)
        assert hit
        roll = asking.own_roll(self.table, self._id)
        blocks: list[Block] = [*self._after_the_dice(roll, own)] if roll else []
        blocks.append(Boxes(rule_word(hit.track), boxes(own, hit.track), way.box if way else None))
        ways = [each for each in asked.moves if each.id != "concede"]
        picks = [
            replace(each, reply=Draft(way=w))
            for each, w in zip(ways, ways_to_offer(moment.state), strict=True)
        ]
        blocks += (Buttons(picks, "buttons"), Buttons(asked.choices))
        for slot in way.consequences if way else ():
            names = suggested_names(slot, hit.track)
            blocks.append(Entry(slot, severity_name(slot), names[0], suggestions=names))
        if len(ways) < len(asked.moves):
            blocks.append(Entry(TERMS, _("Your terms, if you concede")))
        take = next((each.text for each in picks if each.is_chosen), "")
        why = "" if way else _("Pick a way to take it.")
        concede = [
            Option(
                "concede",
                each.text,
                options=(replace(each, id="offer", text=_("Offer to concede"), is_chosen=None),),
            )
            for each in asked.moves
            if each.id == "concede"
        ]
        return Tab(
            "play", _("Play"), blocks, [*concede, confirming(_("Take it"), CONFIRM, why, take)]
        )
