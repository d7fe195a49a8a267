"""How a scene's card and a character's look."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform

from bosque.words.text import percent
from rules.espiritu.character.boxes import boxes
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.rule_names import how_out
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.fairness import A_GLANCE, Estimate
from rules.espiritu.overview import Likeness, SceneSummary
from ui import theme
from ui.espiritu.home.shelf import RADIUS
from ui.espiritu.translation import _
from ui.espiritu.verdicts import verdict_in_words
from ui.map.render.painter import Faces
from ui.players.faces import draw_face
from ui.theme import pixel_font

SCENE, CHARACTER = QSizeF(208, 250), QSizeF(148, 204)
PICTURE = QRectF(0, 0, SCENE.width(), 130)
MARGIN, SMALL_FACE = 12, 31
STAGE_ICONS = {"in play": "play", "played": "check"}
#: The room for a row of fate points or of stress boxes, and the most that each one takes.
MARKS_WIDTH, MARK = 124, 16
MOST_STARS = 8


def _line(top: float, height: float, card: QSizeF = SCENE) -> QRectF:
    return QRectF(MARGIN, top, card.width() - 2 * MARGIN, height)


def _draw(painter: QPainter, rect: QRectF, who: Likeness, faces: Faces) -> None:
    portrait = faces(who.portrait) if who.portrait else None
    draw_face(painter, rect, who.side, who.emblem, portrait, is_faint=who.is_awaited)


def verdict_of_a_card(estimate: Estimate) -> tuple[str, str]:
    """With its colour. A card has no room to say how sure it is, so a rough one shows a range."""
    words, colour = verdict_in_words(estimate)
    if not estimate.is_known:
        return _("Judging…"), colour
    if estimate.is_stalemate:
        return words, colour
    if estimate.is_tight:
        return f"{words} · {percent(estimate.winning.rate)}", colour
    low, high = (round(100 * end) for end in estimate.winning.interval)
    if estimate.fights < A_GLANCE:
        return f"{_('Judging…')} {low}–{high} %", theme.DIM
    return f"{words} · {low}–{high} %", colour


def paint_scene(
    painter: QPainter,
    scene: SceneSummary,
    picture: QImage | None,
    estimate: Estimate | None,
    faces: Faces,
) -> None:
    card, is_in_play = QRectF(QPointF(), SCENE), scene.stage == "in play"
    theme.draw_box(painter, card, theme.CARD if is_in_play else theme.PANEL, RADIUS)
    _paint_picture(painter, picture, is_dimmed=scene.stage == "played")
    _paint_stage(painter, scene)
    ink = theme.DIM if scene.stage == "played" else theme.TEXT
    title = _line(138, 28)
    sizes = (
        n
        for n in (19, 17)
        if theme.text_width(scene.name, pixel_font(n, serif=True)) <= title.width()
    )
    theme.draw_text(painter, title, scene.name, ink, pixel_font(next(sizes, 15), serif=True))
    if estimate:
        _paint_verdict(painter, _line(169, 22), estimate)
    else:
        theme.draw_text(painter, _line(169, 22), scene.about, theme.DIM, pixel_font(12))
    _paint_people(painter, _line(207, SMALL_FACE), scene, faces)
    if is_in_play:
        theme.draw_box(painter, card, None, RADIUS, theme.ACCENT, 1.5)


def _paint_picture(painter: QPainter, picture: QImage | None, is_dimmed: bool) -> None:
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    shape.addRoundedRect(PICTURE, RADIUS, RADIUS)
    shape.addRect(PICTURE.adjusted(0, RADIUS, 0, 0))
    painter.fillPath(shape, theme.qcolor(theme.RAISED))
    if picture is None:
        theme.draw_glyph(painter, "forest", PICTURE.center(), 56, theme.FAINT)
        return
    brush, scale = QBrush(picture), PICTURE.width() / picture.width()
    brush.setTransform(QTransform.fromScale(scale, scale))
    painter.fillPath(shape, brush)
    if is_dimmed:
        painter.fillPath(shape, theme.faded(theme.GROUND, 0.35))


def _paint_stage(painter: QPainter, scene: SceneSummary) -> None:
    text, icon, face = scene.stage_in_words, STAGE_ICONS.get(scene.stage), pixel_font(12, True)
    is_in_play, indent = scene.stage == "in play", 23 if icon else 9
    fill, ink = (theme.ACCENT, theme.GROUND) if is_in_play else (theme.PANEL, theme.TEXT)
    pill = QRectF(9, 9, indent + theme.text_width(text, face) + 10, 22)
    theme.draw_box(painter, pill, fill, 11)
    if icon:
        theme.draw_glyph(painter, icon, QPointF(pill.left() + 13, pill.center().y()), 14, ink)
    theme.draw_text(painter, pill.adjusted(indent, 0, 0, 0), text, ink, face)


def _paint_verdict(painter: QPainter, line: QRectF, estimate: Estimate) -> None:
    (text, colour), face = verdict_of_a_card(estimate), pixel_font(12, bold=True)
    pill = QRectF(line)
    pill.setWidth(min(theme.text_width(text, face) + 16, line.width()))
    theme.draw_box(painter, pill, theme.faded(colour, 0.16), 6)
    theme.draw_text(painter, pill, text, colour, face, theme.CENTRE)
    rest, whose = line.adjusted(pill.width() + 6, 0, 0, 0), _("for this party")
    if estimate.is_known and theme.text_width(whose, pixel_font(11)) <= rest.width():
        theme.draw_text(painter, rest, whose, theme.DIM, pixel_font(11))


def _paint_people(painter: QPainter, line: QRectF, scene: SceneSummary, faces: Faces) -> None:
    """Many faces overlap, the first one on top."""
    theme.draw_text(painter, line, scene.presence, theme.DIM, pixel_font(11))
    room = line.width() - theme.text_width(scene.presence, pixel_font(11)) - 6 - SMALL_FACE
    gaps = max(len(scene.people) - 1, 1)
    for from_the_right, who in enumerate(reversed(scene.people)):
        left = line.right() - SMALL_FACE - from_the_right * min(SMALL_FACE + 2, room / gaps)
        _draw(painter, QRectF(left, line.top(), SMALL_FACE, SMALL_FACE), who, faces)


def harm_in_words(sheet: Sheet) -> list[str]:
    """Empty for one who is unhurt."""
    fate = [how_out(sheet.has_conceded, sheet.fate)] if sheet.out else []
    return [*fate, *(each.name for each in sheet.consequences.values())]


def paint_character(
    painter: QPainter, sheet: Sheet, who: Likeness, whereabouts: str, faces: Faces
) -> None:
    def write(top: float, text: str, colour: str, size: int = 12, serif: bool = False) -> None:
        line = _line(top, size + 6, CHARACTER).adjusted(-6, 0, 6, 0)
        theme.draw_text(painter, line, text, colour, pixel_font(size, serif=serif), theme.CENTRE)

    theme.draw_box(painter, QRectF(QPointF(), CHARACTER), theme.PANEL, RADIUS)
    _draw(painter, theme.square(QPointF(CHARACTER.width() / 2, 39), 56), who, faces)
    write(69, who.name, theme.side_colour(who.side), 18, serif=True)
    write(92, whereabouts, theme.DIM, 11)
    _paint_fate_points(painter, sheet, 123)
    _paint_boxes(painter, boxes(sheet, "physical"), 145)
    harms = harm_in_words(sheet)
    if harms[1:]:
        write(160, harms[0], theme.HARM_TEXT, 11)
        write(177, ", ".join(harms[1:]), theme.HARM_TEXT, 11)
    elif harms:
        write(168, harms[0], theme.HARM_TEXT, 11)
    else:
        write(168, _("No wounds"), theme.DIM, 11)


def _places_of_marks(count: int, y: float) -> list[QRectF]:
    pitch = min(MARK + 1, MARKS_WIDTH / max(count, 1))
    first = (CHARACTER.width() - pitch * (count - 1)) / 2
    return [theme.square(QPointF(first + n * pitch, y), pitch - 3) for n in range(count)]


def _paint_fate_points(painter: QPainter, sheet: Sheet, y: float) -> None:
    """The number, a star for each, and an empty one for each that a refresh would give."""
    stars = min(max(sheet.fate_points, refresh_of(sheet) if sheet.player else 1), MOST_STARS)
    number, *places = _places_of_marks(stars + 1, y)
    figure, face = str(sheet.fate_points), pixel_font(12, bold=True)
    theme.draw_text(
        painter, number.adjusted(-12, 0, -1, 0), figure, theme.ACCENT, face, theme.RIGHT
    )
    for count, place in enumerate(places):
        is_held = count < sheet.fate_points
        glyph = "star-four-points" if is_held else "star-four-points-outline"
        ink = theme.ACCENT if is_held else theme.FAINT
        theme.draw_glyph(painter, glyph, place.center(), place.width() + 4, ink)


def _paint_boxes(painter: QPainter, marked: tuple[bool, ...], y: float) -> None:
    for is_marked, place in zip(marked, _places_of_marks(len(marked), y), strict=True):
        if is_marked:
            theme.draw_box(painter, place, theme.HARM, 3)
        else:
            theme.draw_box(painter, place, theme.GROUND, 3, theme.LINE)
