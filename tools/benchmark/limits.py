"""How quickly a file that is past a limit is refused, and with how much memory."""

import json
import struct
import time
import tracemalloc
import zlib
from collections.abc import Callable
from pathlib import Path

from bosque import FileError
from bosque.formats.json_files import read_json_lines
from bosque.formats.reading import MOST_BYTES, read_bytes
from ui.files.loading import load


def _scenario(**parts: object) -> bytes:
    return json.dumps({"game": "espiritu", **parts}).encode()


def _zones(count: int) -> bytes:
    return _scenario(map={"zones": [{"id": str(n)} for n in range(count)]})


def _png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"\0"))


def main(folder: Path) -> None:
    from ui.map.images import decoded

    fighters = [{"id": str(n), "name": "A", "side": "B"} for n in range(100_000)]
    cases: dict[str, tuple[bytes, Callable[[Path], object]]] = {
        "2,501 zones": (_zones(2501), load),
        "200,000 zones": (_zones(200_000), load),
        "2,000,000 zones": (_zones(2_000_000), load),
        "100,000 fighters": (_scenario(fighters=fighters), load),
        "nested 1,000,000 deep": (b"[" * 1_000_000, load),
        "201 MB": (b" " * (MOST_BYTES + 1), load),
        "1,000,000 actions": (b'{"type": "pass"}\n' * 1_000_000, read_json_lines),
        "50,000 × 50,000 pixels": (_png(50_000), lambda path: decoded(read_bytes(path))),
    }
    for name, (raw, read) in cases.items():
        (path := folder / "past-the-limit").write_bytes(raw)
        begun = time.perf_counter()
        cause, took = _refusal(read, path), time.perf_counter() - begun
        tracemalloc.start()
        _refusal(read, path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{name:<24}{took:5.2f} s {peak / 1e6:4.0f} MB   {cause.rpartition(': ')[2]}")


def _refusal(read: Callable[[Path], object], path: Path) -> str:
    try:
        read(path)
    except FileError as error:
        return str(error)
    raise AssertionError(f"{path} was not refused")
