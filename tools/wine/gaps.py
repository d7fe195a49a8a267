"""What Wine 8 lacks and Windows has. None of this goes into a download."""

import re
import shutil
from pathlib import Path

from tools.package import conda
from tools.package.places import BUILD, emptied, run

COMPILER = "x86_64-w64-mingw32-gcc"
OVERRIDES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,mscms=n,b"
_NO_COLOUR_PROFILES = (
    "WcsCreateIccProfile",
    "OpenColorProfileW",
    "CloseColorProfile",
    "GetColorProfileFromHandle",
)
_SOURCES = {
    "bcryptprimitives": """
        unsigned char SystemFunction036(void *, unsigned long);
        int ProcessPrng(void *out, unsigned long long n) { return SystemFunction036(out, n); }
    """,
    "mscms": "".join(f"void *{name}() {{ return 0; }}" for name in _NO_COLOUR_PROFILES),
}


def fill_in_system(system32: Path) -> None:
    scratch = emptied(BUILD / "wine" / "gaps")
    for name, source in _SOURCES.items():
        (code := scratch / f"{name}.c").write_text(source)
        run(COMPILER, "-shared", code, "-ladvapi32", "-o", system32 / f"{name}.dll")
    lent = {each.name: each.unpacked for each in conda.packages("win-64", "icu", "ucrt")}
    shutil.copy(lent["ucrt"] / "ucrtbase.dll", system32)
    [icu], [data] = (list(lent["icu"].rglob(f"icu{part}??.dll")) for part in ("uc", "dt"))
    for library in (icu, data):
        shutil.copy(library, system32)
    # Windows has ICU's functions without the version at the end of their names.
    names = {name.decode() for name in re.findall(rb"\0(u\w+?)_\d\d(?=\0)", icu.read_bytes())}
    exports = (f"{name} = {icu.stem}.{name}_{icu.stem[-2:]}" for name in sorted(names))
    (forwards := scratch / "icuuc.def").write_text("\n".join(["EXPORTS", *exports]))
    run(COMPILER, "-shared", forwards, "-o", system32 / "icuuc.dll")


def fill_in_python(python: Path) -> None:
    (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    no_copying = "import _winapi; del _winapi.CopyFile2\n"
    (python / "Lib" / "site-packages" / "wine.pth").write_text(no_copying)
