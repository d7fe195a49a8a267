"""The fight on the players' window."""

import textwrap
from dataclasses import replace

from maps import Picture
from rules.espiritu.character.rule_names import how_out, rule_word, side_name
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.records import Toll
from rules.espiritu.model.state import Hit
from rules.espiritu.scene.aftermath import (
    harm_in_words,
    heading,
    points_in_words,
    standing_in_words,
)
from rules.espiritu.views.in_words import waiting_in_words
from rules.espiritu.views.rounds import round_in_words
from rules.espiritu.views.view import FighterView, View
from ui import theme
from ui.espiritu.translation import _
from ui.players.board import AspectPill, Board, Plate

MOST_PLATES = 13
#: On a map of no more zones, their aspects can be read there and needn't be listed too.
LEGIBLE_MAP = 40
#: The letters that fit on a line of a plate beside the map.
PLATE_LINE = 38


def _terms_in_lines(terms: str) -> tuple[str, ...]:
    return tuple(textwrap.wrap(terms, PLATE_LINE))


def _plate(fighter: FighterView, is_current: bool) -> Plate:
    figure = _("{n} FP", n=fighter.fate_points) if fighter.player else ""
    if fighter.out:
        figure = how_out(fighter.has_conceded, fighter.fate)
    tracks = {track: boxes for track, boxes in fighter.stress.items() if boxes and not fighter.out}
    return Plate(
        fighter.name + (f" ×{fighter.minions_standing}" if fighter.minions_standing else ""),
        theme.side_colour(fighter.side_number),
        is_current,
        fighter.out,
        figure,
        tracks=tuple(tracks.values()),
        track_names=tuple(map(rule_word, tracks)),
        notes=_terms_in_lines(fighter.terms),
        harms=() if fighter.out else tuple(filter(None, fighter.consequences.values())),
        emblem=fighter.emblem,
        side=fighter.side_number,
    )


def _plates(view: View) -> tuple[Plate, ...]:
    """In a crowd: the players' own fighters, and then whoever acts soonest."""
    order, fighters = view.order, view.fighters
    now = order.index(view.turn) if view.turn in order else 0
    coming = (*order[now:], *order[:now])
    by_need = sorted(
        coming, key=lambda k: (k != view.turn, not fighters[k].player, fighters[k].out)
    )
    shown = set(by_need if len(order) <= MOST_PLATES else by_need[: MOST_PLATES - 1])
    plates = tuple(_plate(fighters[key], key == view.turn) for key in order if key in shown)
    rest = len(order) - len(shown)
    return (*plates, Plate(_("And {n} more", n=rest), theme.DIM)) if rest else plates


def _tag(view: View, aspect: Aspect) -> AspectPill:
    holder = view.map.zone(aspect.zone).name if aspect.zone else ""
    holder = view.fighters[aspect.fighter].name if aspect.fighter else holder
    takers = [f for f in view.fighters.values() if f.side in aspect.free_for]
    if not takers:
        return AspectPill(aspect.name, holder)
    free = _("free: {sides}", sides=", ".join(map(side_name, aspect.free_for)))
    return AspectPill(aspect.name, holder, free, theme.side_colour(takers[0].side_number))


def _tags(view: View, has_a_map: bool = True) -> tuple[AspectPill, ...]:
    """Those with a free tag first, and the map's last. The plates have the other consequences."""
    stood_in = {fighter.zone for fighter in view.fighters.values()}
    listed = [a for a in view.aspects if a.free_for or a.kind in ("placed", "zone")]
    if has_a_map and len(view.map.zones) <= LEGIBLE_MAP:
        listed = [aspect for aspect in listed if aspect.free_for or not aspect.zone]
    listed.sort(key=lambda a: (not a.free_for, a.kind == "zone", a.zone not in stood_in))
    return tuple(_tag(view, aspect) for aspect in listed)


def _picture(view: View) -> Picture:
    return replace(view.drawn, current=view.turn, is_bare=True)


def _toll(view: View, toll: Toll) -> Plate:
    sides = (f.side_number for f in view.fighters.values() if f.side == toll.side)
    harms = (harm_in_words(toll),)
    return Plate(
        toll.name,
        theme.side_colour(next(sides, 1)),
        is_out=toll.is_out,
        figure=points_in_words(toll.spent),
        notes=tuple(filter(None, (standing_in_words(toll), *_terms_in_lines(toll.terms)))),
        harms=tuple(filter(None, harms)),
    )


def _story(view: View) -> Board:
    """With neither a picture nor a map, there is room for everyone's aspects."""
    if view.aftermath:
        tolls = tuple(_toll(view, toll) for toll in view.aftermath.tolls[: 2 * MOST_PLATES])
        return Board(view.title, heading(view.aftermath), plates=tolls)
    has_a_map = bool(view.map.zones) and not view.picture
    present = sorted((f for f in view.fighters.values() if not f.out), key=lambda f: not f.player)
    plates = tuple(
        replace(
            _plate(f, False),
            tracks=(),
            notes=() if has_a_map or view.picture else f.aspects,
            portrait=f.portrait,
        )
        for f in present[: 2 * MOST_PLATES]
    )
    picture = replace(_picture(view), current=None) if has_a_map else None
    tags = _tags(view, has_a_map)
    return Board(view.title, "", "", plates, picture, tags, view.picture, shows_faces=True)


def board(view: View) -> Board:
    shown = _story(view) if view.story and not view.pending else _fight(view)
    return replace(shown, clocks=tuple((c.name, c.filled, c.size) for c in view.clocks))


def _fight(view: View) -> Board:
    heading = _("{name}'s turn", name=view.fighters[view.turn].name) if view.turn else ""
    if isinstance(hit := view.pending, Hit):
        heading = _("A hit of {n} on {name}", n=hit.shifts, name=view.fighters[hit.target].name)
    elif view.pending:
        target = view.fighters[view.pending.target]
        heading = waiting_in_words(view.pending, target.name, target.minions_standing > 1)
    round_number = round_in_words(view.round, (each.status for each in view.fighters.values()))
    return Board(view.title, heading, round_number, _plates(view), _picture(view), _tags(view))
