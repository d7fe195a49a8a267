"""The map in play: where the fighter can go and shoot, and what a click means."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from bosque.text import percent
from maps.label_space import room
from maps.model import pair
from rules.espiritu import actions
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.movement import routes_for, steps_for
from rules.espiritu.prompts import aids, aiming
from rules.espiritu.prompts.draft import FIGHTER_FIELDS, Draft, Rolled, named
from rules.espiritu.prompts.replies import Point
from rules.espiritu.rolling.odds import Chances
from rules.espiritu.state import Fighter
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.map_tools.odds_card import paint_odds, place_card
from ui.espiritu.translation import _
from ui.map.canvas import Canvas
from ui.map.editor import Host
from ui.map.render import highlights, marks
from ui.map.render.painter import DETAIL_SCALE
from ui.map.tool import Spot, Tool
from ui.widgets import Item

#: Dearer runs than this are priced only under the pointer.
DEAREST_SHOWN = 8


def _paint_cost(cost: int, is_step: bool, painter: QPainter, pill: QRectF) -> None:
    ink, glyph = (theme.ACCENT, "shoe-print") if is_step else (theme.DIM, "run-fast")
    theme.draw_box(painter, pill, theme.faded(theme.GROUND, 0.72), pill.height() / 2)
    theme.draw_glyph(painter, glyph, pill.center() - QPointF(5, 0), 11, ink)
    face = theme.pixel_font(10, bold=True)
    theme.draw_text(painter, pill.adjusted(11, 0, 0, 0), str(cost), ink, face, theme.CENTRE)


class PlayTool(Tool):
    def __init__(
        self, turn: Turn, canvas: Canvas, host: Host, selected: Callable[[], str | None]
    ) -> None:
        super().__init__()
        self._turn, self._canvas, self._host, self._selected = turn, canvas, host, selected

    def click(self, spot: Spot) -> None:
        turn, moment = self._turn, self._turn.moment
        link = turn.state.map.link(*spot.border) if spot.border else None
        if spot.token:
            if not turn.answer(Point(spot.token)):
                self._host.select_token(spot.token)
        elif link and (reply := aiming.at_link(moment, link)):
            turn.answer(reply)
        else:
            turn.answer(aiming.at_zone(moment, spot.zone) if spot.zone else Draft())

    def drag(self, spot: Spot) -> None:
        if not self.trail[0].token:
            self._canvas.pan((self.trail[0].pixel - spot.pixel).toPoint())

    def drop(self, trail: Sequence[Spot]) -> None:
        token, zone = trail[0].token, trail[-1].zone
        if token and zone and zone != self._turn.state.fighter(token).zone:
            self._host.move_token(token, zone)
        elif token and trail[-1].token == token:  # A shaky click.
            self.click(trail[0])

    def menu(self, spot: Spot) -> Sequence[Item]:
        return self._host.token_menu(spot.token) if spot.token else ()

    def hover_shows(self, spot: Spot) -> object:
        return spot.token or (spot.zone,)

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        turn, actor = self._turn, self._turn.moment.actor
        if actor is None or actor.zone is None:
            return
        draft, drawn = turn.moment.action, self._canvas.drawn
        steps = steps_for(turn.state, actor)
        highlights.dotted(painter, drawn, steps)
        highlights.zones(painter, drawn, named(draft, "to", "step", "step_after", "zone", "push"))
        beyond = draft.link if isinstance(draft, actions.Guard) else None
        if beyond and drawn.map.link(actor.zone, beyond):
            highlights.borders(painter, drawn, [pair(actor.zone, beyond)])
        if chances := self.run_chances():
            self._paint_run_chances(painter, chances)
        elif drawn.scale >= DETAIL_SCALE:
            self._paint_costs(painter, actor, steps)
        if isinstance(draft, actions.Run):
            self._paint_route(painter, actor, draft.to)

    def run_chances(self) -> Chances:
        spot = self.hovered
        return aids.chances_of_running(
            self._turn.moment, spot.zone if spot and not spot.token else None
        )

    def odds(self) -> tuple[Rolled, Chances] | None:
        foe = self._turn.state.fighters.get(self.hovered.token or "") if self.hovered else None
        return aids.odds(self._turn.moment, foe)

    def _paint_run_chances(self, painter: QPainter, chances: Chances) -> None:
        drawn, alike = self._canvas.drawn, defaultdict[float, list[str]](list)
        for key, chance in chances.items():
            if chance:
                alike[float(chance)].append(key)
        for share, keys in alike.items():
            highlights.tinted(painter, drawn, keys, 0.04 + 0.3 * share)
            text = percent(share)
            for key in keys if drawn.scale >= DETAIL_SCALE else ():
                if pill := drawn.free_tag_rect(key):
                    left = 0 if drawn.signs(drawn.map.zone(key)) else -8  # Clear of the signs.
                    marks.draw_pill(painter, pill.adjusted(left, 0, left + 16, 0), text, theme.TEXT)

    def _paint_odds(self, painter: QPainter) -> None:
        action, chances = self.odds() or (None, {})
        state, drawn = self._turn.state, self._canvas.drawn
        about = next(iter(named(action, *FIGHTER_FIELDS, "fighter")), state.turn or "")
        if chances and about in drawn.tokens:
            view = self._canvas.in_view
            zone = drawn.path_of(state.zone_of(state.fighter(about))).boundingRect()
            means = named(action, "spell") or map(skill_name, named(action, "skill"))
            near = zone.adjusted(-300, -200, 300, 200)
            tokens = [rect for _token, rect in drawn.tokens.values() if near.intersects(rect)]
            card = place_card(len(chances), zone.adjusted(0, 8, 0, -12), view, tokens)
            paint_odds(painter, card, " · ".join([state.fighter(about).name, *means]), chances)

    def _paint_costs(self, painter: QPainter, actor: Fighter, steps: list[str]) -> None:
        for key, route in routes_for(self._turn.state, actor).items():
            if 0 < route.cost <= DEAREST_SHOWN and (pill := self._canvas.drawn.free_tag_rect(key)):
                _paint_cost(route.cost, key in steps, painter, pill)

    def _paint_route(self, painter: QPainter, actor: Fighter, goal: str) -> None:
        drawn, route = self._canvas.drawn, routes_for(self._turn.state, actor).get(goal)
        if route:
            way = [room(drawn.map.zone(key or "")).centre for key in (actor.zone, *route.zones)]
            highlights.line(painter, drawn, way, colour=theme.ACCENT)

    def paint_over(self, painter: QPainter) -> None:
        turn, drawn = self._turn, self._canvas.drawn
        hit, actor, draft = turn.state.pending, turn.moment.actor, turn.moment.action
        target = hit.target if hit else next(iter(named(draft, *FIGHTER_FIELDS)), None)
        source = hit.attacker if hit else turn.state.turn
        rings = {
            self._selected(): theme.DIM,
            turn.state.turn: theme.ACCENT,
            target: theme.HARM_TEXT if hit else theme.TEXT,
        }
        ends = {drawn.tokens[key][0].zone for key in (source, target) if key in drawn.tokens}
        if len(ends) == 2:
            self._paint_arc(painter, drawn.tokens[source or ""][1], drawn.tokens[target or ""][1])
        for key, colour in rings.items():
            if key and key in drawn.tokens:
                token, place = drawn.tokens[key]
                marks.draw_ring(painter, place, token.side, colour)
        if actor and isinstance(draft, actions.Run) and not turn.moment.refusal:
            self._paint_price(painter, actor, draft.to)
        if self.dragging:
            highlights.carried_token(painter, drawn, self.trail)
        elif actor and self.hovered and self.hovered.zone and not self.hovered.token:
            self._paint_price(painter, actor, self.hovered.zone)
        self._paint_odds(painter)

    def _paint_price(self, painter: QPainter, actor: Fighter, zone: str) -> None:
        """It takes the place of the zone's own tag and, unlike that, shows over tokens."""
        drawn = self._canvas.drawn
        if actor.zone not in (None, zone) and drawn.map.has(zone):
            route = routes_for(self._turn.state, actor).get(zone)
            text = _("Run {cost}", cost=route.cost) if route else _("No way on foot")
            if zone in steps_for(self._turn.state, actor):
                text = _("A step, or run {cost}", cost=route.cost if route else 0)
            if zone in (chances := self.run_chances()):
                text += f" · {percent(chances[zone])}"
            outline = drawn.path_of(drawn.map.zone(zone))
            painter.strokePath(outline, marks.pen(theme.faded(theme.TEXT, 0.6), 1.2))
            box, tag = outline.boundingRect(), drawn.free_tag_rect(zone)
            at = tag.center() if tag else QPointF(box.center().x(), box.bottom() - 4)
            theme.draw_box(painter, marks.pill_at(at, text), theme.GROUND, 9)
            highlights.note(painter, at, text)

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
        painter.strokePath(arc, marks.pen(theme.ACCENT, 2, Qt.PenStyle.DashLine))
