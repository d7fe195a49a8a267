"""Phones that make the page's own requests, in a process of their own. They draw nothing."""

import asyncio
import json
import sys
import time
from collections.abc import Iterator
from itertools import count

from aiohttp import ClientSession, TCPConnector

from bosque.model import Json

TAPS = 100
#: So many connections ask without pause, with a key, and as many with none.
FLOODERS = 50
#: Seconds that a player takes over each tap.
THOUGHT = 0.15


class Phone:
    def __init__(self, session: ClientSession, key: str) -> None:
        self._session, self._headers = session, {"Authorization": f"Bearer {key}"}
        self._taps = (f"{id(self)}.{n}" for n in count())
        self.page: Json = {"stamp": ""}
        self.renewed = asyncio.Event()

    async def _ask(self, path: str, body: Json) -> Json | None:
        async with self._session.post(path, json=body, headers=self._headers) as answer:
            data: Json | None = await answer.json()
            return data if answer.ok else None

    async def follow(self) -> None:
        while True:
            if page := await self._ask("/api/page", {"stamp": self.page["stamp"]}):
                self.page = page
                self.renewed.set()

    def _options(self) -> Iterator[Json]:
        play = self.page["tabs"][0]
        shown = [each for block in play["blocks"] for each in block.get("options", ())]
        for option in (*play["foot"], *shown):
            yield from (option, *option.get("options", ()))

    def control(self, *ids: str) -> str:
        """That of the first of these that is open."""
        found = (x for id in ids for x in self._options() if x["id"].startswith(id))
        return next((each["control"] for each in found if "control" in each), "")

    async def tap(self, control: str) -> Json | None:
        sent = {"prompt": self.page["prompt"], "control": control, "once": next(self._taps)}
        return await self._ask("/api/tap", sent | {"version": self.page["version"]})


async def taps(phones: list[Phone]) -> list[float]:
    """Milliseconds from each tap that plays a move, until all the others have the new page."""
    times: list[float] = []
    while len(times) < TAPS:
        await asyncio.sleep(THOUGHT)
        if not (mover := next((each for each in phones if each.page["is_awaited"]), None)):
            continue
        for picks in ("way.", "attack", "run"), ("pass",):
            if not mover.control("confirm") and (control := mover.control(*picks)):
                await mover.tap(control)
                await asyncio.sleep(THOUGHT)
        others = [each for each in phones if each is not mover]
        for each in others:
            each.renewed.clear()
        start = time.perf_counter()
        if mover.page["is_awaited"] and await mover.tap(mover.control("confirm")):
            await asyncio.gather(*(each.renewed.wait() for each in others))
            times.append((time.perf_counter() - start) * 1000)
    return times


async def flood(session: ClientSession, key: str) -> None:
    while True:
        async with session.get("/api/state", headers={"Authorization": f"Bearer {key}"}) as answer:
            await answer.read()


async def main(job: str, link: str, *keys: str) -> None:
    async with ClientSession(link, connector=TCPConnector(limit=0)) as session:
        phones = [Phone(session, key) for key in keys]
        following = asyncio.gather(*(phone.follow() for phone in phones))
        await asyncio.gather(*(phone.renewed.wait() for phone in phones))
        if job == "tap":
            print(json.dumps(await taps(phones)), flush=True)
        if job == "flood":
            await asyncio.gather(*(flood(session, key) for key in [keys[0], "none"] * FLOODERS))
        await following


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
