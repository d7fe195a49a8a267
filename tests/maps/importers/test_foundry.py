import json

import pytest
from PIL import Image

from maps.shapes import bounds
from tests.maps.foreign import import_map

NEW = {"grid": {"size": 100}, "background": {"src": "maps/my%20inn.png"}}
FORMS = [
    {"grid": 100, "img": "my inn.png"},
    NEW,
    NEW | {"background": {}, "initialLevel": "b", "levels": [{"_id": "a"}, {"_id": "b", **NEW}]},
]


def inn(folder, form=NEW, **middle):
    """Two rooms, with one more wall in the gap between them. The canvas is padded by 300, 100."""
    corners = [
        (0, 0, 10, 0),
        (10, 0, 10, 4),
        (10, 4, 0, 4),
        (0, 4, 0, 0),
        (5, 0, 5, 1),
        (5, 2, 5, 4),
    ]

    def wall(cells, **more):
        return {"c": [100 * n + (300, 100)[at % 2] for at, n in enumerate(cells)], **more}

    walls = [*map(wall, corners), wall((5, 1, 5, 2), **middle)]
    scene = {"name": "Inn", "width": 1000, "height": 400, "padding": 0.25, "walls": walls, **form}
    (path := folder / "inn.json").write_text(json.dumps(scene))
    return import_map(path)


@pytest.mark.parametrize("form", FORMS)
def test_the_zones_lie_on_the_picture_beside_the_file(tmp_path, form):
    Image.new("RGB", (100, 40)).save(tmp_path / "my inn.png")
    imported = inn(tmp_path, form, door=1)
    place = imported.map.background
    assert (imported.title, len(imported.map.zones)) == ("Inn", 2) and imported.image
    assert bounds(imported.map) == pytest.approx((0, 0, place.width, place.height), abs=2)


@pytest.mark.parametrize(
    ("middle", "link"),
    [
        ({"door": 1}, ("shut", 1, False, True)),
        ({"door": 1, "ds": 1}, ("open", 1, False, True)),
        ({"door": 1, "ds": 2}, ("shut", 4, False, True)),
        ({"door": 2}, ("shut", 1, True, True)),
        ({"sight": 30}, ("none", 0, False, False)),
        ({"sense": 0}, ("none", 0, False, False)),
        ({"move": 0}, ("none", 0, False, True)),
    ],
)
def test_what_each_kind_of_wall_becomes(tmp_path, middle, link):
    (found,) = inn(tmp_path, **middle).map.links
    assert (found.door, found.barrier, found.secret, found.passable) == link


def test_a_picture_that_is_not_there_is_asked_for(tmp_path):
    imported = inn(tmp_path, door=1)
    assert imported.awaited.width == 2.5 * imported.awaited.height
    assert "not beside the file" in imported.remarks[0]
