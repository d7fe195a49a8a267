"""What the action bar says and offers just now."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rules.espiritu import actions
from rules.espiritu.combat.stunt_moves import can_interfere
from rules.espiritu.gm.roster import last_side_standing
from rules.espiritu.state import Hit
from rules.espiritu.views.rule_names import rule_word, side_name
from rules.espiritu.views.sentences import roll_ahead
from ui import theme
from ui.espiritu.action_bar.hit_answers import HitAnswers
from ui.espiritu.action_bar.option_items import Options
from ui.espiritu.action_bar.turn import Turn, named, roller
from ui.espiritu.action_bar.turn_items import other_approaches, turn_items
from ui.espiritu.roster.gm_menu import fate_items, stunt_items
from ui.espiritu.translation import _
from ui.widgets import Item, toggle

#: A text and its colour.
Words = tuple[str, str]
NO_LEAD = ("", theme.DIM)


@dataclass(frozen=True)
class Face:
    title: Words
    hint: Words
    actions: Sequence[Item]
    #: What the options are about.
    lead: Words
    options: Sequence[Item]
    confirm: Item


def named_field(turn: Turn) -> str | None:
    """The draft's field that is free text: a new aspect, or an object to guard."""
    draft = turn.draft
    if isinstance(draft, actions.Manoeuvre) and not (draft.remove or draft.push):
        return "aspect"
    if isinstance(draft, actions.Guard) and not (draft.protect or draft.link):
        return "object"
    return None


def lacks_a_name(turn: Turn) -> bool:
    field = named_field(turn)
    return field is not None and not getattr(turn.draft, field)


def face_of(turn: Turn, answers: HitAnswers, confirm: Callable[[], None], is_aside: bool) -> Face:
    enter = Item("confirm", run=confirm, keys=("Return",), look="primary")
    if turn.state.pending and not turn.draft:
        face = _on_a_hit(turn, answers, turn.state.pending, enter)
    else:
        face = _on_a_turn(turn, enter, is_aside)
    if turn.offer:
        do_it = replace(enter, text=_("Do it"))
        return replace(face, hint=(turn.note, theme.ACCENT), confirm=do_it)
    return face


def _subject_options(turn: Turn) -> Options | None:
    subject = turn.subject
    actor = roller(subject[1], subject[0]) if subject else None
    return Options(turn, subject[0], subject[1], actor) if subject and actor else None


def _on_a_hit(turn: Turn, answers: HitAnswers, hit: Hit, enter: Item) -> Face:
    name, way = turn.state.fighter(hit.target).name, answers.way
    track = f" ({rule_word(hit.track).lower()})" if hit.track == "mental" else ""
    return Face(
        (_("A hit of {n} on {name}", n=hit.shifts, name=name) + track, theme.HARM_TEXT),
        (answers.hint(hit), theme.DIM if way else theme.ACCENT),
        answers.ways(hit),
        NO_LEAD,
        answers.follow_ups(hit) or _before_the_hit_lands(turn, answers, hit),
        replace(enter, text=_("Take it"), enabled=way is not None),
    )


def _before_the_hit_lands(turn: Turn, answers: HitAnswers, hit: Hit) -> list[Item]:
    state, options, way = turn.state, _subject_options(turn), answers.way
    late = options.after_the_roll() if options and not (way and way.consequences) else []
    helpers = [f for f in state.standing if f.id == hit.target or can_interfere(state, f)]
    return [*(item for f in helpers for item in stunt_items(turn, f)), *late]


def _on_a_turn(turn: Turn, enter: Item, is_aside: bool) -> Face:
    actor, options = turn.actor, _subject_options(turn)
    winner = last_side_standing(turn.state) if not turn.draft else None
    title = _("{name}'s turn", name=actor.name) if actor else _("Nobody to act")
    if options and (is_aside or named(turn.draft, ["fighter"])):
        title, moves = _("{name} rolls", name=options.actor.name), []
    else:
        moves = turn_items(turn, actor) if actor else []
    if turn.draft and options:
        lead, chips = NO_LEAD, _before_the_roll(turn, options)
    else:
        lead, chips = _aftermath(turn, options, bool(winner))
    if actor and turn.chased:
        no_shot, others = other_approaches(turn, actor, turn.chased)
        lead, chips = (no_shot, theme.DIM), [*others, *chips * bool(turn.draft)]
    if winner and turn.state.begun:
        end_scene = partial(turn.commit, actions.EndScene())
        return Face(
            (_("Victory: {side}", side=side_name(winner)), theme.ACCENT),
            (_("Decide the losers' fates, and then end the scene."), theme.DIM),
            moves,
            lead,
            chips,
            Item("end_scene", _("End scene"), end_scene, look="primary"),
        )
    roll = replace(enter, text=_("Roll"), enabled=bool(turn.draft and not turn.refusal))
    return Face((title, theme.TEXT), _hint(turn, is_aside), moves, lead, chips, roll)


def _before_the_roll(turn: Turn, options: Options) -> list[Item]:
    force = toggle(
        "force",
        _("Force it"),
        options.action.force,
        lambda on: turn.change(force=on),
        keys=("F",),
        colour=theme.ACCENT,
    )
    return [*[force] * turn.can_force, *options.before_the_roll()]


def _aftermath(turn: Turn, options: Options | None, is_over: bool) -> tuple[Words, list[Item]]:
    """The fate of whoever has just fallen, or else what can still change in the last roll."""
    state = turn.state
    fallen = [f for f in state.fighters.values() if f.out and not f.fate]
    target = getattr(turn.last[0], "target", None) if turn.last else None
    if loser := next(
        (f for f in fallen if f.id == target), fallen[0] if fallen and is_over else None
    ):
        others = [f for f in fallen if f.side == loser.side]
        alike = Item(
            "all_fates",
            _("All {n}", n=len(others)),
            look="chip",
            menu=partial(fate_items, turn.session, *others),
        )
        fates = [*fate_items(turn.session, loser), *[alike] * (len(others) > 1)]
        return (_("{name}'s fate", name=loser.name), theme.HARM_TEXT), fates
    if turn.last and options:
        parrier = state.fighters.get(state.parry.defender) if state.parry else None
        late = [*(stunt_items(turn, parrier) if parrier else []), *options.after_the_roll()]
        return (_("Last roll: {what}", what=turn.last_in_words), theme.DIM), late
    keys = _("Arrow keys: target · Enter: roll · X: real dice · Esc: cancel")
    return (keys, theme.FAINT) if turn.actor else NO_LEAD, []


def _hint(turn: Turn, is_aside: bool) -> Words:
    if lacks_a_name(turn):
        return _("Give it a name, and press Enter."), theme.ACCENT
    if turn.refusal:
        return str(turn.refusal), theme.HARM_TEXT
    if turn.note:
        return turn.note, theme.ACCENT
    if turn.preview:
        return roll_ahead(turn.preview), theme.TEXT
    if is_aside:
        return _("The roll can still be tagged or corrected."), theme.DIM
    if turn.actor is None:
        return _("Add fighters on the left."), theme.DIM
    return _("Click a foe to attack, or a zone to move."), theme.DIM
