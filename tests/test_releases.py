"""A program written against a release keeps working: every name, with its arguments."""

import json
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from tools.public_names import arguments_of

RELEASES = sorted((Path(__file__).parent / "releases").glob("*.json"))
#: A thread that only the save file used, and the insides of widgets that were painted by hand.
WITHDRAWN = (
    "bosque.commit:",
    *(f"ui.chronicle:{name}" for name in ("SPARE_PAGES", "MOST_PICTURES", "MARGIN", "GAP")),
    *(f"ui.widgets:{name}" for name in ("Item.looks", "Text.setFont")),
)


def takes(now, then):
    """Whether every call that worked then works now."""
    by_place = [[name for name, kind, _ in each if "POSITIONAL" in kind] for each in (then, now)]
    named = {name: is_optional or "VAR" in kind for name, kind, is_optional in now}
    was = {name: is_optional or "VAR" in kind for name, kind, is_optional in then}
    return (
        by_place[1][: len(by_place[0])] == by_place[0]
        and named.keys() >= was.keys()
        and all(named[name] for name in named if was.get(name, True))
    )


def is_kept(place, arguments):
    module, name = place.split(":")
    try:
        thing = attrgetter(name)(import_module(module))
    except (ImportError, AttributeError):
        return False
    return arguments is None or takes(arguments_of(thing) or [], arguments)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_there_with_its_arguments(release):
    names = json.loads(release.read_text(encoding="utf-8"))
    promised = {place: given for place, given in names.items() if not place.startswith(WITHDRAWN)}
    assert [place for place, given in promised.items() if not is_kept(place, given)] == []


def test_a_lost_name_or_argument_is_noticed():
    text = ["text", "POSITIONAL_OR_KEYWORD", False]
    assert is_kept("bosque.text:fold", [text])
    assert not is_kept("bosque.text:unfold", None)
    assert not is_kept("bosque.text:fold", [])
    assert not is_kept("bosque.text:fold", [text, ["case", "KEYWORD_ONLY", True]])


@pytest.mark.parametrize(
    "program",
    [
        "import bosque.savefile, bosque.storage.savefile as new; assert bosque.savefile is new",
        "import bosque; bosque.history.Record",
        "from rules.espiritu import advice, harm; advice.foes_of, harm.TRACKS",
        "from rules.espiritu.harm import *; TRACKS",
        "from rules.samurai_sword.bot import SwordBot",
        "from ui.screen import screen_for; from ui.cli import main",
        "import pickle; pickle.loads(b'cbosque.saver\\nSaver\\n.')",
    ],
)
def test_an_old_path_works_as_a_programs_first_import(program):
    subprocess.run([sys.executable, "-c", program], check=True)
