"""Pictures and other programs' maps coming in, and maps going out."""

import base64
import json
import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QGuiApplication, QImage

from bosque import Table
from tests.maps.foreign import dungeon, png, uvtt
from tests.scenes import elf, orc, seen
from ui.map import images
from ui.map.export import export_map


def shade_at(gm, point):
    return (
        gm.canvas.grab()
        .toImage()
        .pixelColor(gm.canvas.pixel_of(point) * gm.canvas.devicePixelRatio())
        .lightness()
    )


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_dropped_picture_is_kept_and_travels_with_the_scenario(blank, tmp_path, kind):
    path = tmp_path / f"map.{kind}"
    path.write_bytes(data := images.encoded(QImage.fromData(png(300, 200)), kind))
    blank.drop(path)
    path.unlink()
    key = blank.map.background.image
    assert shade_at(blank, (500, 300)) > 120
    with Table.open(blank.table.autosave.path) as saved:
        assert (
            saved.images.read(key)
            == Table.new(json.loads(json.dumps(saved.export()))).images.read(key)
            == data
        )


def test_a_pasted_picture_is_placed_dimmed_and_traced_over(blank):
    QGuiApplication.clipboard().setImage(QImage.fromData(png(200, 100)))
    blank.press("Ctrl+V")
    blank.drag((1095, 545), (800, 400))
    blank.drag((400, 200), (500, 250))
    picture = blank.map.background
    assert (picture.x, picture.y, picture.width, picture.height) == pytest.approx(
        (100, 50, 800, 400), abs=5
    )
    blank.click("dim.0.75")
    assert shade_at(blank, (500, 300)) < 90
    blank.press("R")
    blank.drag((150, 100), (400, 300))
    assert len(blank.map.zones) == 1


def test_a_huge_picture_is_scaled_down_and_shows(blank, tmp_path):
    (tmp_path / "huge.png").write_bytes(png(9000, 12000))
    blank.drop(tmp_path / "huge.png")
    stored = QImage.fromData(blank.table.images.read(blank.map.background.image))
    assert (stored.width(), stored.height()) == (3072, 4096)
    assert shade_at(blank, (400, 500)) > 120


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"hello", "not a picture"),
        ("a.png", png(300, 300)[:90], "damaged"),
        ("a.png", png(400, 400_000), "400 × 400000 pixels"),
        ("a.dd2vtt", json.dumps(uvtt())[:200].encode(), "not valid JSON"),
        ("a.json", json.dumps(dungeon() | {"rects": 3}).encode(), "rects: This must be a list"),
    ],
    ids=range(5),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(fight, tmp_path, name, data, cause):
    gm = fight(elf(), orc())
    (tmp_path / name).write_bytes(data)
    gm.drop(tmp_path / name)
    assert (name in gm.warning, cause in gm.warning, gm.table.can_undo) == (True, True, False)


def test_importing_by_menu_and_by_drop(fight, answer_file_dialog, tmp_path):
    gm = fight(elf(), orc())
    for name, data in (("vault.json", dungeon()), ("hall.uvtt", uvtt())):
        (tmp_path / name).write_text(json.dumps(data))
    gm.menu("menu", "import", "merge_corridors")
    answer_file_dialog(tmp_path / "vault.json")
    gm.menu("menu", "import", "import_map")
    gm.click("offer.replace")
    assert (len(gm.map.zones), seen(gm.table, "elf")["zone"], seen(gm.table)["zone"]) == (
        3,
        "1",
        "3",
    )
    gm.drop(tmp_path / "hall.uvtt")
    gm.click("offer.replace")
    assert (len(gm.map.zones), shade_at(gm, (250, 160)) > 100) == (9, True)
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert len(gm.map.zones) == 12


@pytest.fixture
def secretive(fight):
    gm = fight(elf(sheet={"name": "<b>A&B"}), orc(sheet={"hidden": True, "name": "Lurker"}))
    gm.window.session.do({"type": "edit_zones", "zones": ["3"], "name": "Vault", "hidden": True})
    gm.window.session.do({"type": "set_links", "links": [["1", "2"]], "secret": True})
    gm.window.session.do({"type": "set_links", "links": [["7", "8"]], "barrier": 2})
    return gm


@pytest.mark.parametrize(("version", "shown"), [("for_gm", True), ("for_players", False)])
def test_only_the_gms_export_has_the_secrets(
    secretive, answer_file_dialog, tmp_path, version, shown
):
    path = answer_file_dialog(tmp_path / "map.svg")
    secretive.menu("menu", "export_map", version, "export.svg")
    words = " ".join(ElementTree.parse(path).getroot().itertext())
    assert all(word in words for word in ("<b>A&B", "Barrier"))
    assert [word in words for word in ("Lurker", "Vault", "Secret way", "Zone 7")] == [shown] * 4


@pytest.mark.parametrize("sign", ["\x00", "\x1b", "\uffff"], ids=ascii)
def test_a_control_character_spoils_no_export(fight, tmp_path, sign):
    gm = fight(elf(sheet={"name": f"{sign}El{sign}f"}), orc())
    gm.table.do({"type": "edit_zones", "zones": ["3"], "name": f"Va{sign}ult"})
    gm.table.do({"type": "add_aspect", "aspect": {"name": f"Mu{sign}d", "zone": "3"}})
    table = Table.new(gm.table.export() | {"title": f"The{sign}ford <&>"})
    for kind in ("svg", "pdf", "png"):
        export_map(table, tmp_path / f"map.{kind}", False, True)
    drawing = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert drawing.findtext("{*}title") == "The ford <&>"
    assert all(words in "".join(drawing.itertext()) for words in ("El f", "Va ult", "Mu d"))
    metadata = re.search(rb"<x:xmpmeta.*</x:xmpmeta>", (tmp_path / "map.pdf").read_bytes(), re.S)
    assert ElementTree.fromstring(metadata[0]).findtext(".//{*}title//{*}li") == "The ford <&>"
    assert QImage(str(tmp_path / "map.png")).textKeys() == []


def test_the_light_style_saves_ink(secretive, tmp_path):
    for light, lightness in ((True, range(215, 256)), (False, range(90))):
        export_map(secretive.table, tmp_path / "map.png", False, light)
        assert (
            QImage(tmp_path / "map.png").smoothScaled(1, 1).pixelColor(0, 0).lightness()
            in lightness
        )


def test_the_picture_under_a_hidden_zone_is_not_in_the_players_file(blank, tmp_path):
    (tmp_path / "hall.uvtt").write_text(json.dumps(uvtt()))
    blank.drop(tmp_path / "hall.uvtt")
    blank.window.session.do({"type": "edit_zones", "zones": ["1"], "hidden": True})
    export_map(blank.table, tmp_path / "map.svg", True, False)
    embedded = QImage.fromData(
        base64.b64decode(re.search('base64,([^"]+)', (tmp_path / "map.svg").read_text("utf-8"))[1])
    )
    assert embedded.pixelColor(10, 10).lightness() < 40 < embedded.pixelColor(90, 50).lightness()
