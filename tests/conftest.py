import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from bosque.formats import writing
from bosque.storage import savefile
from bosque.words.language import set_language
from ui.start import OBJECTS_BETWEEN_COLLECTIONS

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As the program does.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("BOSQUE_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # With no screen, Qt finds no fonts there.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parents[1] / "ui" / "fonts"))

settings.register_profile(
    "bosque",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("bosque")

SAMPLES = Path(__file__).parents[2] / "shared" / "samples"


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the user's games, or depends on their language."""
    monkeypatch.setenv("BOSQUE_HOME", str(tmp_path / "José Ñandú"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language(None)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whichever test invites the players, nobody else can come."""
    monkeypatch.setattr("ui.web.server.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("ui.web.keys.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch, request):
    """Syncing only matters in a power cut, so it is left to the tests marked `syncing`."""
    if not request.node.get_closest_marker("syncing"):
        unsynced = (*savefile._BEFORE_A_WRITE, "synchronous = OFF", "fullfsync = OFF")
        monkeypatch.setattr(savefile, "_BEFORE_A_WRITE", unsynced)
        monkeypatch.setattr(writing, "_sync", lambda _descriptor: None)


@pytest.fixture
def samples():
    if not SAMPLES.is_dir():
        pytest.skip("other programs' sample maps are not part of this repository")
    return SAMPLES


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="also run the long tests of random play")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]


def pytest_runtest_setup(item):
    if sys.platform == "win32" and (mark := item.get_closest_marker("not_on_windows")):
        pytest.skip(mark.args[0])
