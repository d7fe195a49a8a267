"""A picture with walls and doors on it, whichever program gave them."""

from pathlib import Path

from bosque.formats.named_pictures import picture_in
from bosque.formats.paths import naming
from bosque.formats.scenario import image_id
from maps.checks import left_out_in_words
from maps.importers.floor_plan import FloorPlan
from maps.importers.imported import Imported
from maps.importers.plan_links import as_map
from maps.model import Background
from maps.translation import _


def from_plan(title: str, whole: FloorPlan, picture: str, folder: Path | None) -> Imported:
    """The plan's frame is the picture's. What lies outside it is dropped."""
    with naming("image"):
        image = picture_in(picture, folder)
    frame = whole.frame
    walls = [wall for wall in whole.walls if wall.intersects(frame)]
    openings = [each for each in whole.openings if each.line.length and each.line.intersects(frame)]
    zone_map = as_map(FloorPlan(frame, walls, openings))
    remarks = tuple(filter(None, [left_out_in_words(zone_map)]))
    place = Background(image=image_id(image or b""), width=frame.bounds[2], height=frame.bounds[3])
    if image or not picture:
        return Imported(title[:200], zone_map.but(background=image and place), image, remarks)
    missing = _("Its picture, “{name}”, is not beside the file.", name=picture)
    return Imported(title[:200], zone_map, None, (*remarks, missing), place)
