"""It is a server on somebody's Wi-Fi."""

import errno
import random
import socket
import time
from base64 import urlsafe_b64decode
from io import BytesIO

import pytest
from PIL import Image

from bosque import Table
from maps import shapes
from tests.scenes import elf, orc, scene
from tests.ui.web.conftest import request
from ui.web.addresses import Address, likeliest_first
from ui.web.hosting import default_route
from ui.web.routes import guards
from ui.web.server import Server


@pytest.fixture
def fight(serve):
    return serve(scene(elf(), orc(), orc("lurker", sheet={"hidden": True})))


@pytest.mark.parametrize(
    "path", ["/api/state", "/api/ground/1", "/api/effects/1", "/api/picture/1"]
)
@pytest.mark.parametrize("key", [None, "", "wrong", "ñ"])
def test_nothing_of_the_game_is_served_without_a_key(fight, path, key):
    assert fight.ask(path, key=key)[0] == 401


def test_a_withdrawn_key_stops_working(fight):
    old = fight.key("elf")
    assert len(urlsafe_b64decode(old)) >= 16
    fight.gm(fight.host.withdraw, "elf")
    assert (fight.ask("/api/state", key=old)[0], fight.ask("/api/state", seat="elf")[0]) == (
        401,
        200,
    )


def test_the_free_seats_are_listed_only_while_the_invitation_is_open(fight):
    assert [fight.ask("/api/seats")[0], fight.ask("/api/knock", {"seat": "elf"})[0]] == [403, 403]
    fight.gm(fight.host.lobby.open_or_close, True)
    assert fight.ask("/api/seats") == (
        200,
        {"seats": [{"id": "elf", "name": "Elf", "is_used": False}], "new": "Make a new elf"},
    )
    ticket = fight.ask("/api/knock", {"seat": "elf"})[1]
    assert fight.ask("/api/knock/answer", ticket) == (200, {"key": ""})
    fight.gm(fight.host.let_in, fight.host.lobby.waiting[0])
    assert fight.ask("/api/knock/answer", ticket) == (200, {"key": fight.key("elf")})
    assert fight.ask("/api/seats")[1]["seats"] == []
    fight.host.seats["elf"].heard_at -= 60
    assert fight.ask("/api/seats")[1]["seats"] == [{"id": "elf", "name": "Elf", "is_used": True}]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "laptop.local:8123", "Origin": "http://laptop.local:8123"}, 200),
        ({"Host": "[fd00::1]:8123"}, 200),
    ],
)
def test_host_and_origin(fight, headers, status):
    assert fight.ask("/api/state", seat="elf", **headers)[0] == status


@pytest.mark.parametrize("path", ["/", "/api/state", "/nothing", "/../keys.py"])
def test_every_answer_has_a_strict_policy(fight, path):
    status, _data, headers = request(fight.server.port, path)
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert (status == 200) == (path == "/")


def test_a_body_over_the_limit_is_refused(fight):
    assert fight.ask("/api/move", b" " * (64 * 1024 + 1), "elf")[0] == 413
    assert fight.ask("/api/move", b" " * (64 * 1024), "elf")[0] == 422


def test_a_flood_is_refused_and_others_are_still_served(serve, monkeypatch):
    monkeypatch.setattr(guards, "KEY_RATE", (3, 0))
    monkeypatch.setattr(guards, "FLOOD_DELAY", 0)
    fight = serve(scene(elf(), elf("twin")))
    assert [fight.ask("/api/state", seat="elf")[0] for _n in range(5)] == [200] * 3 + [429] * 2
    assert fight.ask("/api/state", seat="twin")[0] == 200


def test_stalled_connections_are_cut_and_those_past_the_limit_turned_away(serve, monkeypatch):
    monkeypatch.setattr(guards, "IDLE", 0.4)
    monkeypatch.setattr(guards, "MOST_FROM_ONE_ADDRESS", 2)
    fight = serve(scene(elf()))
    stalled = [socket.create_connection(("127.0.0.1", fight.server.port), 20) for _n in range(3)]
    for each in reversed(stalled):
        with each:
            assert each.recv(1) == b""
    assert fight.ask("/api/state", seat="elf")[0] == 200


def test_a_portrait_is_served_only_to_a_seat_that_sees_it(serve):
    table, ids = scene(elf()), {}
    for name, colour in (("orc", "red"), ("lurker", "blue")):
        Image.new("RGB", (8, 8), colour).save(data := BytesIO(), "png")
        ids[name] = table.images.add(data.getvalue())
        sheet = {"portrait": ids[name], "hidden": name == "lurker"}
        table.do({"type": "add_fighter", "fighter": orc(name, sheet=sheet)})
    fight = serve(table)
    asked = {name: fight.ask(f"/api/picture/{id}", seat="elf")[0] for name, id in ids.items()}
    assert asked == {"orc": 200, "lurker": 404}


def test_a_busy_port_gives_way_to_the_next(fight):
    second = Server(fight.host, print, "127.0.0.1", fight.server.port)
    second.stop()
    assert 0 < second.port - fight.server.port < 20


def test_the_wifis_address_comes_first():
    wifi = Address("192.168.1.34", "Intel(R) Wi-Fi 6 AX201")
    others = [
        Address("127.0.0.1", "Software Loopback Interface 1"),
        Address("172.22.16.1", "Hyper-V Virtual Ethernet Adapter"),
        Address("172.17.0.1", "docker0"),
        Address("100.101.5.9", "Tailscale Tunnel"),
        Address("10.8.0.2", "TAP-Windows Adapter V9"),
        Address("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"),
        Address("169.254.3.4", "Realtek PCIe GbE Family Controller"),
    ]
    assert likeliest_first([*others, wifi])[0] == wifi
    assert likeliest_first(others)[0].ip != "127.0.0.1"


def test_under_fog_a_background_is_sent_with_only_the_zones_that_were_seen(serve):
    table, picture = scene(map={"zones": []}), Image.new("RGB", (300, 100), "green")
    picture.paste("red", (220, 0, 300, 100))
    picture.save(data := BytesIO(), "png")
    table.do({"type": "add_grid", "columns": 3, "rows": 1})
    left, top, right, bottom = shapes.bounds(table.state.map)
    place = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    scenario = table.export() | {"fighters": [elf(zone="1")], "options": {"fog": 1}}
    table = Table.new(scenario)
    background = place | {"image": table.images.add(data.getvalue())}
    table.do({"type": "set_background", "background": background})
    fight = serve(table)
    ground = fight.page("elf")["tabs"][0]["blocks"][0]["ground"]
    sent = Image.open(BytesIO(fight.ask(f"/api/background/{ground}", seat="elf")[1]))
    reds, greens, _blues = sent.convert("RGB").getextrema()
    assert sent.width < 220 and reds[1] < 128 and greens[1] > 100


def test_blocks_of_ports_that_are_set_aside_are_passed_over(fight, monkeypatch):
    def create_server(address, family):
        if address[1] < 8500:
            raise OSError(errno.EACCES, "Set aside")
        tried.append(address[1])
        return real(("127.0.0.1", 0), family=family)

    real, tried = socket.create_server, []
    monkeypatch.setattr(socket, "create_server", create_server)
    Server(fight.host, print, "127.0.0.1", 8123).stop()
    assert tried == [8500]


def test_the_default_routes_address_comes_first_unless_it_is_a_vpns():
    wifi, cable = Address("192.168.1.34", "wlan0"), Address("10.0.0.5", "eth0")
    found = [wifi, cable, Address("10.8.0.2", "tun0")]
    routes = ["eth0"], ["10.0.0.5"], ["tun0"], []
    assert [likeliest_first(found, each)[0] for each in routes] == [cable, cable, wifi, wifi]


def test_the_default_route_is_read_from_each_systems_table():
    linux = (
        "eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0\n"
        "wlan0\t0001A8C0\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0\n"
    )
    mac = (
        "default            10.0.0.1           UGScg                 en5\n127  127.0.0.1  UCS  lo0"
    )
    windows = (
        "          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5     25\r\n"
        "          0.0.0.0          0.0.0.0         10.0.0.1  Default\r\n"
    )
    assert default_route.ON_LINUX.findall(linux) == ["eth0"]
    assert default_route.ON_MAC.findall(mac) == ["en5"]
    assert default_route.ON_WINDOWS.findall(windows) == ["10.0.0.5"]


def handed_out(fight, data):
    fight.gm(fight.host.handouts.show_picture, data)
    return f"/api/picture/{fight.host.handouts.for_seat('elf').picture}"


def test_a_large_picture_is_sent_at_a_phones_size(fight):
    Image.linear_gradient("L").resize((6000, 3000)).save(data := BytesIO(), "bmp")
    sent = fight.ask(handed_out(fight, data.getvalue()), seat="elf")[1]
    assert len(data.getvalue()) > 18_000_000 and len(sent) < 300_000
    assert Image.open(BytesIO(sent)).size == (2048, 1024)


def test_an_answer_that_is_moving_is_not_cut(serve, monkeypatch):
    monkeypatch.setattr(guards, "IDLE", 0.6)
    fight, data = serve(scene(elf())), random.Random(1).randbytes(1_500_000)
    fight.server._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
    asked = f"GET {handed_out(fight, data)} HTTP/1.1\r\nHost: localhost\r\n"
    with socket.create_connection(("127.0.0.1", fight.server.port), 20) as slow:
        slow.sendall(f"{asked}Authorization: Bearer {fight.key('elf')}\r\n\r\n".encode())
        got = b""
        while not got.endswith(data[-20:]):
            more = slow.recv(16384)
            assert more, "it was cut"
            got += more
            time.sleep(0.015)


def test_an_invitation_does_not_offer_a_hidden_players_seat(fight):
    mole = orc("mole", sheet={"player": True, "hidden": True})
    fight.gm(fight.table.do, {"type": "add_fighter", "fighter": mole})
    fight.gm(fight.host.lobby.open_or_close, True)
    assert fight.ask("/api/seats") == (
        200,
        {"seats": [{"id": "elf", "name": "Elf", "is_used": False}], "new": "Make a new elf"},
    )
    assert "mole" in fight.host.seats


def test_an_invitation_offers_a_disguised_foes_seat_without_his_id(fight):
    prince = orc("prince-aldric", sheet={"name": "Stranger", "hidden": False})
    fight.gm(fight.table.do, {"type": "add_fighter", "fighter": prince})
    edit = {"type": "edit_fighter", "fighter": "prince-aldric", "changes": {"player": True}}
    fight.gm(fight.table.do, edit)
    fight.gm(fight.host.lobby.open_or_close, True)
    offered = fight.ask("/api/seats")[1]["seats"][-1]
    assert offered["name"] == "Stranger" and "aldric" not in offered["id"]
    assert fight.ask("/api/knock", {"seat": offered["id"]})[0] == 200
    assert [each.person for each in fight.host.lobby.waiting] == ["prince-aldric"]
