"""`bosque serve`: the phones' server, with no window."""

import json
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

import segno

from bosque import BosqueError, RuleError, Table
from bosque.simulation.autoplay import bot_move
from ui.awake import Awake
from ui.cli.terminal import print_lines
from ui.translation import _
from ui.web.addresses import PublicAddress, addresses, link
from ui.web.host import Host
from ui.web.hosting.links import Links
from ui.web.server import EVERYWHERE, Server

#: Seconds before a bot's move, and while a player at a phone could still tag the last roll.
#: Neither depends on the move, which would tell on the bot's hand.
PAUSE, PAUSE_FOR_A_TAG = 0.15, 5
WATCHED_PAUSE = 1.1
LOOK_ROUND = 0.05


def _announce(host: Host, address: str, port: int, as_json: bool) -> None:
    shown = addresses()[0].ip if address in (EVERYWHERE, "::") else address
    links = Links(host, host.public.url if host.public else link(shown, port))
    seats = [(hosted.sitter, links.to_seat(hosted.key.secret)) for hosted in host.seats.values()]
    if as_json:
        by_seat = {str(sitter.id): url for sitter, url in seats}
        print(json.dumps({"seats": by_seat, "tv": links.tv, "port": port}))
    else:
        for sitter, url in seats:
            print_lines([f"{sitter.name}: {url}"])
            segno.make(url).terminal(compact=True)
        print_lines([f"{_('The TV in a browser')}: {links.tv}"])
    sys.stdout.flush()
    print_lines([_("Serving on port {port}. Ctrl+C stops it.", port=port)], sys.stderr)


def _pause(host: Host, scene: int) -> float:
    """Bots are slow enough to be followed only if someone has the page open."""
    if host.leaves_time_to_amend(scene):
        return PAUSE_FOR_A_TAG
    return WATCHED_PAUSE if host.is_watched else PAUSE


def _scenes_being_played(host: Host) -> list[int]:
    """Those with a seat in them or, in a game of bots alone, the one in play."""
    seated = [hosted.table for hosted in host.seats.values()]
    scenes = [table.scene for table in seated if not table.viewpoint.is_waiting]
    return list(dict.fromkeys(scenes if seated else [host.table.scene_in_play]))


def _run(host: Host, asked: SimpleQueue[Callable[[], None]], has_bots: bool) -> None:
    table = host.table
    edits, since, trouble = table.changes.count, time.monotonic(), None
    while True:
        with suppress(Empty):
            asked.get(timeout=LOOK_ROUND)()
        if table.changes.count != edits:
            edits, since = table.changes.count, time.monotonic()
        for scene in _scenes_being_played(host) if has_bots else ():
            there = table.at_scene(scene)
            if table.game.is_bots_move(there.state) and time.monotonic() - since > _pause(
                host, scene
            ):
                with suppress(RuleError):
                    there.do(bot_move(there))
                since = time.monotonic()
                host.follow()
        host.play_what_waited()
        if table.unsaved != trouble and (trouble := table.unsaved):
            print_lines([_("The game is not being saved. {reason}", reason=trouble)], sys.stderr)


def serve(
    table: Table,
    *,
    address: str | None,
    port: int | None,
    public_url: str | None,
    has_bots: bool,
    as_json: bool,
) -> None:
    if not table.at_scene(table.scene_in_play).seats():
        raise BosqueError(_("This game has no seat that a player could take."))
    host, asked = Host(table, lambda work: work()), SimpleQueue[Callable[[], None]]()
    host.waits_for_the_hidden = has_bots
    host.is_paused = host.asks_first = False  # There is no GM to say otherwise.
    host.public = PublicAddress.read(public_url) if public_url else None
    address = address or EVERYWHERE
    server = Server(host, asked.put, address, port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    awake = Awake()
    try:
        awake.keep()
        _announce(host, address, server.port, as_json)
        _run(host, asked, has_bots)
    except KeyboardInterrupt:
        pass
    finally:
        server.stop()
        awake.release()
