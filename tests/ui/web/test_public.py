"""Behind a proxy. The tests stand in for it, and send the headers that it would."""

import socket

import pytest

from bosque import BosqueError
from tests.scenes import elf, orc, scene
from ui.web.addresses import PublicAddress
from ui.web.routes import guards

NAME = "game.example.org"
ANA, BEA = ({"X-Forwarded-For": address} for address in ("192.0.2.1", "192.0.2.2"))


def published(serve):
    fight = serve(scene(elf(), elf("twin"), orc()))
    fight.host.public = PublicAddress.read(NAME)
    fight.gm(fight.host.lobby.open_or_close, True)
    return fight


@pytest.fixture
def fight(serve):
    return published(serve)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Game.Example.org ", "https://game.example.org/"),
        ("https://game.example.org:443", "https://game.example.org/"),
        ("https://example.org:8443/bosque", "https://example.org:8443/bosque/"),
        ("https://ñu.example", "https://xn--u-qga.example/"),
    ],
)
def test_a_public_address_is_read_as_a_browser_would_send_it(typed, url):
    assert PublicAddress.read(typed).url == url


@pytest.mark.parametrize(
    "typed",
    ["", "http://a.example", "a b", "me@a.example", "a.example/#key", "a.example:x", "a..b"],
)
def test_any_other_is_refused(typed):
    with pytest.raises(BosqueError, match="looks like https://"):
        PublicAddress.read(typed)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": NAME, "Origin": f"https://{NAME}"}, 200),
        ({"Host": "localhost:8123", "Origin": f"https://{NAME}"}, 200),
        ({"Host": "192.168.1.34:8123", "Origin": "http://192.168.1.34:8123"}, 200),
        ({"Host": NAME, "Origin": f"http://{NAME}"}, 403),
        ({"Host": NAME, "Origin": "https://other.example"}, 403),
        ({"Host": "other.example", "Origin": f"https://{NAME}"}, 403),
    ],
)
def test_its_host_and_origin_are_accepted_beside_the_local_ones(fight, headers, status):
    assert fight.ask("/api/state", seat="elf", **headers)[0] == status


def test_the_list_of_seats_needs_the_invitation_or_another_seats_key(fight):
    def statuses(key):
        knock = fight.ask("/api/knock", {"seat": "twin"}, key=key)
        return [fight.ask("/api/seats", key=key)[0], knock[0]]

    company = fight.host.keys.company
    assert statuses(None) == statuses("wrong") == statuses(company.tv) == [403, 403]
    assert statuses(company.invitation) == statuses(fight.key("elf")) == [200, 200]
    fight.gm(fight.host.withdraw_shared_links)
    assert statuses(company.invitation) == [403, 403]


def test_the_tvs_key_opens_its_page_and_nothing_of_a_seats(fight):
    key = fight.host.keys.company.tv
    status, page = fight.ask("/api/page", {"others": []}, key=key)
    assert (status, [plate["name"] for plate in page["plates"]]) == (200, ["Elf", "Twin", "Orc"])
    asked = {"/api/state": None, "/api/move": {}, "/api/tap": {}}
    assert [fight.ask(path, body, key=key)[0] for path, body in asked.items()] == [401] * 3


def test_one_caller_cannot_use_up_anothers_requests(serve, monkeypatch):
    monkeypatch.setattr(guards, "VISITOR_RATE", (2, 0))
    monkeypatch.setattr(guards, "FLOOD_DELAY", 0)
    fight = published(serve)
    claiming_to_be_bea = {"X-Forwarded-For": "192.0.2.2, 192.0.2.1"}
    assert [fight.ask("/", **claiming_to_be_bea)[0] for _n in range(3)] == [200, 200, 429]
    assert (fight.ask("/", **ANA)[0], fight.ask("/", **BEA)[0]) == (429, 200)


def test_with_no_public_address_a_forwarded_address_is_not_believed(serve, monkeypatch):
    monkeypatch.setattr(guards, "VISITOR_RATE", (1, 0))
    monkeypatch.setattr(guards, "FLOOD_DELAY", 0)
    fight = serve(scene(elf()))
    assert (fight.ask("/", **ANA)[0], fight.ask("/", **BEA)[0]) == (200, 429)


def test_one_caller_cannot_fill_the_lobby(fight):
    def knock(caller):
        key = fight.host.keys.company.invitation
        return fight.ask("/api/knock", {"seat": "elf"}, key=key, **caller)[0]

    assert [*(knock(ANA) for _n in range(5)), knock(BEA)] == [200] * 4 + [429, 200]
    assert fight.host.lobby.waiting[-1].address == "192.0.2.2"


def test_one_caller_cannot_hold_the_proxys_connections(fight, monkeypatch):
    monkeypatch.setattr(guards, "MOST_UNDER_WAY", 1)
    monkeypatch.setattr(guards, "MOST_FROM_ONE_ADDRESS", 1)
    unfinished = (
        f"POST /api/knock/answer HTTP/1.1\r\nHost: {NAME}\r\nX-Forwarded-For: 192.0.2.1\r\n"
        "Content-Length: 9\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", fight.server.port), 20) as held:
        held.sendall(unfinished.encode())
        assert (fight.ask("/", **BEA)[0], fight.ask("/", **ANA)[0]) == (200, 429)
