"""What goes wherever labels and tokens have left a gap: things, and captions that don't stack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from maps import Zone
from maps.game import Caption, Thing
from maps.seen_from_above import footing
from ui.map.render.captions import CaptionPlate, caption_size, plate_for
from ui.map.render.gaps import Gap, gap_for
from ui.map.render.layout import DETAIL_SCALE, OVERHANG, SIGN, TAG_HEIGHT, TAG_WIDTH, MapLayout
from ui.map.render.lettering import RING
from ui.map.render.outlines import box_of, seams_by_zone
from ui.map.render.things import LyingThing, lying
from ui.map.render.tokens import place_of_the_carried

#: A plate is tried at these widths, in letters' heights.
PLATE_WIDTHS = (16, 10, 7)
#: Where a zone's things lie, as shares of its width and height from its middle.
RESTING_PLACES = ((0.28, 0.24), (-0.28, 0.24), (0.28, -0.24), (-0.28, -0.24))


@dataclass
class Loose:
    #: Each with the id of its zone.
    plates: list[tuple[str, CaptionPlate]] = field(default_factory=list)
    things: list[LyingThing] = field(default_factory=list)

    @property
    def rects(self) -> list[QRectF]:
        return [*(plate.rect for _zone, plate in self.plates), *(x.rect for x in self.things)]


class LooseLayout(MapLayout):
    @cached_property
    def _loose(self) -> Loose:
        loose = Loose()
        for thing in self.picture.things:
            if thing.zone and not thing.carrier:
                loose.things.append(self._laid(thing, self.map.zone(thing.zone), loose))
        left_over = {
            key: rest
            for key, captions in self.captions.items()
            if (rest := captions[len(self.contents_of(key).plates) :])
        }
        # Dangers come first in each zone, and those zones have the first pick of the gaps.
        for key in sorted(left_over, key=lambda key: left_over[key][0].strength is None):
            self._hang(left_over[key], self.map.zone(key), loose)
        return loose

    @cached_property
    def plates(self) -> list[CaptionPlate]:
        stacked = (plate for key in self.captions for plate in self.contents_of(key).plates)
        return [*stacked, *(plate for _zone, plate in self._loose.plates)]

    @property
    def things(self) -> list[LyingThing]:
        return self._loose.things

    @cached_property
    def carried(self) -> dict[str, list[Thing]]:
        """By the ids of their carriers' tokens."""
        found = defaultdict(list)
        for thing in self.picture.things:
            if thing.carrier in self.tokens:
                found[thing.carrier or ""].append(thing)
        return dict(found)

    def thing_at(self, pixel: QPointF) -> str | None:
        for carrier, things in self.carried.items():
            if place_of_the_carried(self.tokens[carrier][1]).contains(pixel):
                return things[-1].id
        return next((x.thing.id for x in reversed(self.things) if x.rect.contains(pixel)), None)

    def owner_at(self, pixel: QPointF) -> str | None:
        """The zone of whatever is drawn there, which may stand out over another zone."""
        return next((zone for zone, rect in self._owned if rect.contains(pixel)), None)

    @cached_property
    def _owned(self) -> list[tuple[str | None, QRectF]]:
        """What is drawn last comes first."""
        raised = (zone for zone in self.map.zones if zone.over)
        return [
            *((token.zone, rect) for token, rect in self.tokens.values()),
            *((each.thing.zone, each.rect) for each in self.things),
            *((zone, plate.rect) for zone, plate in self._loose.plates),
            *((zone.id, label.rect) for zone in raised if (label := self.label(zone))),
            *self.cutaways.items(),
        ]

    def _box(self, zone: Zone) -> QRectF:
        return self.to_pixels.mapRect(box_of(footing(self.map, zone).area.bounds))

    def _fixed_in(self, zone: Zone) -> Iterator[QRectF | None]:
        contents, label = self.contents_of(zone.id), self.label(zone)
        yield label.rect if label else None
        yield from (plate.rect for plate in contents.plates)
        yield from (rect.adjusted(-RING, -RING, RING, RING) for rect in contents.tokens)
        yield from map(self.badge_of, seams_by_zone(self.map).get(zone.id, ()))
        if signs := self.signs(zone):
            yield self.foot(zone, len(signs) * (SIGN + 2) + TAG_WIDTH)

    @cached_property
    def _fixed(self) -> dict[str, list[QRectF]]:
        """It is filled as zones are asked about."""
        return {}

    def _gap(self, size: QSizeF, near: QPointF, zone: Zone, loose: Loose) -> Gap:
        around = self._box(zone).adjusted(-OVERHANG, -size.height(), OVERHANG, size.height())
        taken = [*self.exits, *loose.rects]
        for each in self.zones_in(around):
            if each.id not in self._fixed:
                self._fixed[each.id] = [rect for rect in self._fixed_in(each) if rect]
            taken += self._fixed[each.id]
        area, taken = footing(self.map, zone).area, list(filter(around.intersects, taken))
        return gap_for(size, near, area, self.scale, taken)

    def _laid(self, thing: Thing, zone: Zone, loose: Loose) -> LyingThing:
        """It always shows. With no room for its name, that is left to its tooltip."""
        earlier = sum(each.thing.zone == zone.id for each in loose.things)
        (across, down), box = RESTING_PLACES[earlier % len(RESTING_PLACES)], self._box(zone)
        near = box.center() + QPointF(across * box.width(), down * box.height())
        for is_named in (True, False) if self.scale >= DETAIL_SCALE else (False,):
            placed = lying(thing, self.scale, is_named)
            if (gap := self._gap(placed.rect.size(), near, zone, loose)).is_free:
                break
        return replace(placed, rect=placed.rect.translated(gap.corner))

    def _hang(self, captions: Sequence[Caption], zone: Zone, loose: Loose) -> None:
        """Those that find no gap are counted, and the zone's tooltip has them."""
        before = len(loose.plates)
        for caption in captions:
            if plate := self._hung(caption, zone, loose):
                loose.plates.append((zone.id, plate))
        while unplaced := len(captions) - (len(loose.plates) - before):
            if count := self._hung(Caption(f"+{unplaced}"), zone, loose):
                loose.plates.append((zone.id, count))
                return
            if len(loose.plates) == before or loose.plates[-1][1].caption.strength is not None:
                return
            loose.plates.pop()

    def _hung(self, caption: Caption, zone: Zone, loose: Loose) -> CaptionPlate | None:
        """A danger shows even if it has to cover something."""
        label, size = self.label(zone), caption_size(self.scale)
        near = self.pixel_at(footing(self.map, zone).centre)
        if label:
            near = QPointF(label.rect.center().x(), self.end_of_the_words(zone) + size)
        forms = {(p := plate_for(caption, size, size * n)).lines: p for n in PLATE_WIDTHS}
        tried = ((self._gap(p.rect.size(), near, zone, loose), p) for p in forms.values())
        gap, plate = min(tried, key=lambda each: each[0].cost + each[1].rect.height())
        return plate.at(gap.corner) if gap.is_free or caption.strength is not None else None

    def free_tag_rect(self, key: str) -> QRectF | None:
        """Where a tool may write in the zone: at its foot beside any signs, or else in a gap."""
        zone = self.map.zone(key)
        if self.scale < DETAIL_SCALE:
            return None
        signs = len(self.signs(zone)) * (SIGN + 2)
        if foot := self.foot(zone, signs + TAG_WIDTH):
            tag = foot.adjusted(signs, 1, 0, -1)
            if not any(map(tag.intersects, [*self.contents_of(key).tokens, *self._loose.rects])):
                return tag
        size, box = QSizeF(TAG_WIDTH, TAG_HEIGHT), self._box(zone)
        gap = self._gap(size, QPointF(box.center().x(), box.bottom()), zone, self._loose)
        return QRectF(gap.corner, size) if gap.is_free and not gap.is_astray else None
