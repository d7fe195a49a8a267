"""Fire on the GM's map, the players' and a phone's."""

import pytest

from bosque import PLAYERS
from rules.espiritu.views.known import known_to
from tests.maps.test_relief_scenery import ravine
from tests.scenes import do, elf, orc, scene
from tests.ui.gm import at_rest
from tests.ui.map.test_repainting import pixels
from ui.map.export import export_map
from ui.map.render.painter import MapPainter

FIRE = {"name": "En llamas", "zone": "z1"}


def flame_coloured(canvas):
    drawn = canvas.drawn
    zone = drawn.path_of(drawn.map.zone("z1")).boundingRect()
    image = pixels(canvas.viewport().grab(canvas.mapFromScene(zone).boundingRect()))
    spots = ((x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2))
    return sum(image.pixelColor(*spot).name() == "#fdc02f" for spot in spots)


def test_a_fire_comes_and_goes_with_no_scenery_painted_again(open_window):
    gm = open_window(scene(elf(), orc()))
    at_rest(gm.canvas)
    before = pixels(gm.canvas.viewport().grab())
    assert not flame_coloured(gm.canvas)
    gm.window.session.do({"type": "add_aspect", "aspect": FIRE})
    assert flame_coloured(gm.canvas)
    assert not gm.canvas.backdrop.owes(gm.canvas.in_view)
    gm.window.session.attempt(gm.window.table.undo)
    assert pixels(gm.canvas.viewport().grab()) == before


def test_a_hidden_fire_is_not_painted():
    table = scene(elf(), orc())
    do(table, "add_aspect", aspect=FIRE | {"hidden": True})
    do(table, "add_aspect", aspect={"name": "Niebla espesa", "zone": "z2"})
    known = known_to(table.state, PLAYERS)
    assert table.game.picture(table.state).effects == {"z2": ("mist",)}
    assert table.game.picture(known, True).effects == {"z2": ("mist",)}


def test_a_hazard_is_painted_by_its_kind_its_name_and_its_strength():
    usual = {"name": "Trouble", "strength": 3, "defence": "atletismo"}
    hazards = [
        usual | {"zone": "z0", "kind": "fire"},
        usual | {"zone": "z1", "kind": "fire", "strength": 5},
        usual | {"zone": "z2", "name": "Telarañas"},
        usual | {"zone": "z3"},
        usual | {"zone": "z4", "kind": "smoke", "hidden": True},
    ]
    table = scene(elf(), orc(), hazards=hazards)
    painted = {"z0": ("fire",), "z1": ("inferno",), "z2": ("webs",)}
    assert table.game.picture(table.state).effects == painted


def test_a_pdf_has_no_gradient_since_one_that_fades_would_print_solid(qapp, tmp_path):
    export_map(scene(elf(), orc(), aspects=[FIRE]), tmp_path / "a.pdf", False, light=False)
    assert b"/ShadingType" not in (tmp_path / "a.pdf").read_bytes()


@pytest.mark.parametrize("flat", [False, True])
def test_after_a_burning_bridge_falls_the_map_is_as_if_painted_afresh(open_window, flat):
    aspects = [FIRE | {"zone": "bridge"}, {"name": "Swift current", "zone": "upper"}]
    zone_map = ravine().but(flat=flat).model_dump(mode="json")
    gm = open_window(scene(elf(zone="west"), orc(zone="east"), map=zone_map, aspects=aspects))
    at_rest(gm.canvas)
    standing = pixels(gm.canvas.viewport().grab())
    gm.window.session.do({"type": "collapse", "zone": "bridge"})
    at_rest(gm.canvas)
    followed = pixels(gm.canvas.viewport().grab())
    gm.canvas.backdrop.start_afresh(MapPainter(gm.canvas.drawn.picture, gm.canvas.drawn.scale))
    at_rest(gm.canvas)
    assert standing != followed == pixels(gm.canvas.viewport().grab())
