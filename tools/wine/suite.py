"""This checkout's tests, run by the Python of the Windows download with all of Qt."""

import subprocess
import tempfile
from pathlib import Path

from launch import fingerprint
from tools.check_install import PACKED, wheel
from tools.desktop import desktop
from tools.package import runtime
from tools.package.places import BUILD, ROOT, emptied, matching, remove
from tools.package.windows import WINDOWS, settle
from tools.wine.gaps import fill_in_python
from tools.wine.machine import new_windows, windows_path

PYTHON = BUILD / "wine" / "python"


def _prepare() -> None:
    stamp, libraries = PYTHON / fingerprint(), WINDOWS.libraries_in(PYTHON)
    if stamp.exists():
        return
    runtime.add_python(WINDOWS, emptied(PYTHON))
    settle(PYTHON)
    with tempfile.TemporaryDirectory() as scratch:
        runtime.add_libraries(WINDOWS, libraries, f"{wheel(Path(scratch))}[dev]")
    remove(matching(libraries, PACKED))
    (libraries / "checkout.pth").write_text(windows_path(ROOT))
    fill_in_python(PYTHON)
    stamp.touch()


def run_tests(arguments: list[str]) -> int:
    _prepare()
    with desktop(1440, 900, BUILD) as screen, new_windows(screen) as windows:
        command = ["wine", str(PYTHON / "python.exe"), "-m", "pytest", *arguments]
        # Python under Wine can use neither a terminal nor a file for its streams.
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=windows.env, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as tests:
            subprocess.run(["cat"], stdin=tests.stdout)
        return tests.returncode
