"""The requests for what a page shows: its map's ground, effects and background, and pictures."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from aiohttp import web

from bosque.formats.pictures import kind_of
from ui.web.host import Host
from ui.web.hosting.pictures import Pictures
from ui.web.map_data import Drawing
from ui.web.routes.door import Door
from ui.web.routes.requests import json_text, secret_of
from ui.web.routes.table_thread import TableThread

T = TypeVar("T")


class PictureRoutes:
    def __init__(self, host: Host, table: TableThread, door: Door) -> None:
        self._host, self._table, self._door = host, table, door
        self._pictures = Pictures(host)
        self.routes = [
            web.get("/api/ground/{id}", self._ground),
            web.get("/api/effects/{id}", self._effects),
            web.get("/api/background/{id}", self._background),
            web.get("/api/picture/{id}", self._picture),
        ]

    async def _asked_for(self, request: web.Request, find: Callable[[str, str], T]) -> T:
        self._host.reader_of(secret := secret_of(request))
        return await self._table.run(find, secret, request.match_info["id"])

    async def _ground(self, request: web.Request) -> web.Response:
        return await self._drawn(request, await self._asked_for(request, self._pictures.ground))

    async def _effects(self, request: web.Request) -> web.Response:
        return await self._drawn(request, await self._asked_for(request, self._pictures.effects))

    async def _drawn(self, request: web.Request, drawing: Drawing) -> web.Response:
        with self._door.working_for(request.transport):
            while await self._table.run(drawing.go_on):
                pass
        response = json_text(drawing.text)
        response.enable_compression()
        return response

    async def _image(self, request: web.Request, making: Future[bytes]) -> web.Response:
        with self._door.working_for(request.transport):
            data = await asyncio.shield(asyncio.wrap_future(making))
        return web.Response(body=data, content_type=f"image/{kind_of(data)}".replace("jpg", "jpeg"))

    async def _background(self, request: web.Request) -> web.Response:
        return await self._image(request, await self._asked_for(request, self._pictures.background))

    async def _picture(self, request: web.Request) -> web.Response:
        return await self._image(request, await self._asked_for(request, self._pictures.stored))
