"""The map in play: what a click means, and what is shown while a move is being chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from maps.label_space import free_space
from maps.model import pair
from rules.espiritu.combat.movement import routes_for, steps_for
from rules.espiritu.drafts.draft import Draft, PointAt
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.fight.block import Guard
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.moves.ground.props import MoveProp
from rules.espiritu.prompts import aids, aiming, revealing
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.ground.menus import GroundMenus, prop_menu
from ui.espiritu.ground.outlook import paint_outlook
from ui.espiritu.translation import _
from ui.map.canvas import Canvas
from ui.map.editor import GameHooks
from ui.map.render import highlights
from ui.map.render.style import DARK
from ui.map.tool import Spot, Tool
from ui.widgets import SEPARATOR, Item

#: Dearer runs than this are priced only in the action bar.
DEAREST_SHOWN = 8


def _paint_cost(cost: int, is_step: bool, painter: QPainter, pill: QRectF) -> None:
    ink, glyph = (DARK.caption, "shoe-print") if is_step else (DARK.ink, "run-fast")
    theme.draw_box(painter, pill, theme.faded(DARK.ground, 0.85), pill.height() / 2)
    theme.draw_glyph(painter, glyph, pill.center() - QPointF(5, 0), 11, ink)
    face = theme.pixel_font(10, bold=True)
    theme.draw_text(painter, pill.adjusted(11, 0, 0, 0), str(cost), ink, face, theme.CENTRE)


class PlayTool(Tool):
    def __init__(
        self,
        turn: Turn,
        canvas: Canvas,
        host: GameHooks,
        ground: GroundMenus,
        selected: Callable[[], str | None],
    ) -> None:
        super().__init__()
        self._turn, self._canvas, self._host, self._selected = turn, canvas, host, selected
        self._ground = ground

    def click(self, spot: Spot) -> None:
        turn, situation = self._turn, self._turn.situation
        link = turn.state.map.link(*spot.border) if spot.border else None
        if spot.token:
            if spot.token not in turn.state.fighters or not turn.answer(PointAt(spot.token)):
                self._host.select_token(spot.token)
        elif link and (reply := aiming.at_link(situation, link)):
            turn.answer(reply)
        else:
            turn.answer(aiming.at_zone(situation, spot.zone) if spot.zone else Draft())

    def drag(self, spot: Spot) -> None:
        if not (self.trail[0].token or self.trail[0].prop):
            self._canvas.pan((self.trail[0].pixel - spot.pixel).toPoint())

    def drop(self, trail: Sequence[Spot]) -> None:
        token, zone = trail[0].token, trail[-1].zone
        if prop := trail[0].prop:
            self._drop_prop(prop, trail[-1])
        elif token and zone and zone != self._canvas.drawn.tokens[token][0].zone:
            self._host.move_token(token, zone)
        elif token and trail[-1].token == token:  # A shaky click.
            self.click(trail[0])

    def _drop_prop(self, prop: str, spot: Spot) -> None:
        state = self._turn.state
        was = state.prop(prop)
        if spot.token in state.fighters:
            if spot.token != was.carrier:
                self._turn.session.do(MoveProp(prop=prop, carrier=spot.token))
        elif spot.zone and (was.carrier or spot.zone != was.zone):
            self._turn.session.do(MoveProp(prop=prop, zone=spot.zone))

    def menu(self, spot: Spot) -> Sequence[Item]:
        turn = self._turn
        if prop := spot.prop:
            return prop_menu(turn, prop)
        if spot.token or not spot.zone:
            return self._host.token_menu(spot.token) if spot.token else ()
        ping = partial(turn.session.pinged.emit, spot.point)
        zone = turn.state.map.zone(spot.zone)
        showing = revealing.zone_options(turn.state, zone)
        return [
            *(self._ground.border(spot.border) if spot.border else ()),
            *self._ground.zone(zone),
            SEPARATOR,
            Item("ping", _("Ping this place"), ping, "target", ("L",)),
            *turn.items(showing),
        ]

    def move(self, spot: Spot) -> bool:
        fighter = spot.token if spot.token in self._turn.state.fighters else None
        self._turn.point_at(fighter, None if spot.token else spot.zone)
        return super().move(spot)

    def leave(self) -> None:
        super().leave()
        self._turn.point_at(None, None)

    def hover_shows(self, spot: Spot) -> object:
        return None if spot.token else spot.zone

    def _ends(self) -> tuple[str | None, str | None]:
        """Of the blow that is being aimed, or that has landed."""
        state, draft = self._turn.state, self._turn.situation.action
        if hit := state.waiting_for:
            return hit.attacker, hit.target
        return state.turn, draft.aimed_at if draft else None

    def rings(self) -> Mapping[str, str]:
        state = self._turn.state
        return {
            self._selected() or "": theme.DIM,
            state.turn or "": DARK.caption,
            self._ends()[1] or "": theme.HARM if state.waiting_for else DARK.ink,
        }

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        situation, drawn = self._turn.situation, self._canvas.drawn
        actor, draft = situation.actor, situation.action
        if (lit := aids.in_range(situation)) is not None:
            highlights.shade_all_but(painter, drawn, lit)
        highlights.zones(painter, drawn, draft.zones_named if draft else ())
        beyond = draft.link if isinstance(draft, Guard) else None
        if actor and actor.zone and beyond and drawn.map.link(actor.zone, beyond):
            highlights.borders(painter, drawn, [pair(actor.zone, beyond)])
        if actor and isinstance(draft, Run):
            highlights.zones(painter, drawn, [self._turn.pointed_at[1]], DARK.ink, 1.2)
            self._paint_route(painter, actor, draft.to)
        ends = [drawn.tokens[key] for key in self._ends() if key and key in drawn.tokens]
        if len({token.zone for token, _place in ends}) == 2:
            self._paint_arc(painter, ends[0][1], ends[1][1])

    def _paint_costs(self, painter: QPainter, actor: Fighter) -> None:
        steps = steps_for(self._turn.state, actor)
        for key, route in routes_for(self._turn.state, actor).items():
            if 0 < route.cost <= DEAREST_SHOWN and (pill := self._canvas.drawn.free_tag_rect(key)):
                _paint_cost(route.cost, key in steps, painter, pill)

    def _paint_route(self, painter: QPainter, actor: Fighter, goal: str) -> None:
        drawn, route = self._canvas.drawn, routes_for(self._turn.state, actor).get(goal)
        if route:
            way = [
                free_space(drawn.map.zone(key or "")).centre for key in (actor.zone, *route.zones)
            ]
            highlights.line(painter, drawn, way, colour=theme.ACCENT)

    def paint_over(self, painter: QPainter) -> None:
        situation = self._turn.situation
        drawn, draft = self._canvas.drawn, situation.action
        if self.dragging:
            carried = highlights.carried_thing if self.trail[0].prop else highlights.carried_token
            carried(painter, drawn, self.trail)
            return
        if situation.actor and situation.actor.zone and isinstance(draft, Run):
            self._paint_costs(painter, situation.actor)
        if outlook := draft.outlook(situation.state) if draft else None:
            # A run has its route drawn already.
            paint_outlook(painter, drawn, outlook, has_arrow=not isinstance(draft, Run))

    def _paint_arc(self, painter: QPainter, source: QRectF, target: QRectF) -> None:
        start, end = source.center(), target.center()
        span = end - start
        if hypot(span.x(), span.y()) < 2.2 * source.width():
            return
        lift = QPointF(span.y(), -span.x()) * (0.22 if span.x() > 0 else -0.22)
        leave, arrive = span / 2 + lift, lift - span / 2
        reach = (source.width() / 2 + 4) / hypot(leave.x(), leave.y())
        arc = QPainterPath(start + leave * reach)
        arc.quadTo(start + leave, end + arrive * reach)
        highlights.dashed(painter, arc, DARK.caption)
