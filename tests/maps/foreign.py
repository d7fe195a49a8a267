"""Small files in other programs' formats."""

import base64
import struct
import zlib

from bosque.formats.json_files import read_json
from maps.importers import import_data


def import_map(path, merge_corridors=False):
    return import_data(read_json(path), path, merge_corridors)


def png(width, height, grey=200):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes([grey]) * width) * height, 1)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def uvtt(walls=(), doors=(), origin=(0, 0), size=(10, 6)):
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": spots(origin)[0],
            "map_size": spots(size)[0],
            "pixels_per_grid": 10,
        },
        "line_of_sight": [spots(*wall) for wall in walls],
        "portals": [{"bounds": spots(*door), "closed": True} for door in doors],
        "image": base64.b64encode(png(size[0] * 10, size[1] * 10)).decode(),
    }


def dungeon(door_type=1):
    """A hall, then a corridor that bends, then a vault. All of it lies below zero."""
    rooms = [(-20, -4, 4, 4), (-15, -3, 3, 1), (-11, -3, 1, 1), (-12, -8, 3, 4)]
    doors = [
        (-16, -3, 1, 0, door_type),
        (-12, -3, 1, 0, 0),
        (-11, -4, 0, -1, 2),
        (-21, -2, 1, 0, 3),
    ]
    rects = [*rooms, *((x, y, 1, 1) for x, y, *_ in doors)]
    return {
        "title": "The <Vault>",
        "story": "Long ago.",
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [
            {"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind}
            for x, y, dx, dy, kind in doors
        ],
        "notes": [{"text": "A chest.", "ref": "1", "pos": {"x": -16.5, "y": -0.5}}],
        "water": spots((-11, -7)),
    }
