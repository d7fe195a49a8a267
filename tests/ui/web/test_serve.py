"""`bosque serve`, as a script runs it."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from bosque import Table
from tests.scenes import elf, orc, scene
from tests.ui.web.conftest import request


@contextmanager
def serving(path, *flags):
    command = ["serve", path, "--host", "127.0.0.1", "--port", "0", "--json", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "ui", *command], **pipes) as process:
        try:
            link = urlsplit(json.loads(process.stdout.readline())["seats"]["elf"])
            yield link.port, link.fragment
        finally:
            process.kill()
        assert link.fragment not in process.stderr.read()


def saved(path):
    scene(elf(), orc(zone="z6")).save_copy(path)
    return path


def test_a_move_is_on_disk_and_a_link_outlives_the_server(tmp_path):
    path = saved(tmp_path / "Vado.bosque")
    with serving(path) as (port, key):
        prompt = request(port, "/api/state", key=key)[1]["prompt"]["id"]
        move = {"prompt": prompt, "action": {"type": "pass"}}
        assert request(port, "/api/move", move, key)[0] == 200
    with serving(path, "--bots") as (port, same):
        deadline = time.monotonic() + 20
        while request(port, "/api/state", key=key)[1]["view"]["round"] < 2:
            assert time.monotonic() < deadline
            time.sleep(0.1)
    assert same == key and key.encode() not in path.read_bytes()
    assert Table.open(path).state.turn == "elf"


def test_the_links_have_the_public_address(tmp_path):
    path = saved(tmp_path / "Vado.bosque")
    command = ["serve", path, "--host", "127.0.0.1", "--port", "0", "--json"]
    command += ["--public-url", "https://game.example.org"]
    with subprocess.Popen(
        [sys.executable, "-m", "ui", *command], stdout=subprocess.PIPE
    ) as process:
        try:
            said = json.loads(process.stdout.readline())
            seat, _mark, key = said["seats"]["elf"].partition("#")
            tv, _mark, tv_key = said["tv"].partition("#tv=")
            assert seat == tv == "https://game.example.org/"
            assert request(said["port"], "/api/state", key=key, Host="game.example.org")[0] == 200
            assert request(said["port"], "/api/page", {}, tv_key)[1]["title"] == "Elf's turn"
        finally:
            process.kill()
