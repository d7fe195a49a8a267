import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from ui.web.host import Host
from ui.web.server import Server


def request(port, path, body=None, key=None, **headers):
    """The status, the data and the headers of the answer."""
    if key is not None:
        headers["Authorization"] = f"Bearer {key}"
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    data = body if isinstance(body, bytes | None) else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, data, headers)
    answer = connection.getresponse()
    read = answer.read()
    connection.close()
    is_json = "json" in answer.headers["Content-Type"]
    return answer.status, json.loads(read) if is_json else read, answer.headers


class Served:
    """A game with no window, whose own thread is a pool of one."""

    def __init__(self, table):
        self.table, self._thread = table, ThreadPoolExecutor(1)
        self.host = Host(table, lambda work: work())
        self.server = Server(self.host, self._thread.submit, "127.0.0.1")

    def gm(self, work, *given):
        self._thread.submit(work, *given).result()
        self._thread.submit(self.host.follow).result()

    def key(self, seat):
        return self.host.seats[seat].key.secret

    def ask(self, path, body=None, seat=None, key=None, **headers):
        return request(self.server.port, path, body, self.key(seat) if seat else key, **headers)[:2]

    def move(self, seat, action):
        prompt = self.ask("/api/state", seat=seat)[1]["prompt"]
        return self.ask("/api/move", {"prompt": prompt and prompt["id"], "action": action}, seat)

    def page(self, seat):
        return self.ask("/api/page", {}, seat)[1]


@pytest.fixture
def serve():
    running = []

    def started(table):
        running.append(Served(table))
        return running[-1]

    yield started
    for each in running:
        each.server.stop()
