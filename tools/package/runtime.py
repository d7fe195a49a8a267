"""A Python for some system, with Bosque and its libraries in it, and nothing unused."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.check_install import PIP, wheel
from tools.package import conda, licences
from tools.package.places import ROOT, keep_only, matching, remove, run

#: What conda brings along for an interpreter that people type at, or build with.
UNUSED_PACKAGES = {
    *("pip", "setuptools", "wheel", "packaging", "tk", "readline", "ncurses", "ca-certificates"),
    *("tzdata", "ld_impl_linux-64", "libgomp", "_openmp_mutex", "vcomp14", "ucrt"),
}
UNUSED_MODULES = (
    *("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "pydoc_data", "venv"),
    *("config-*", "curses", "**/readline.*", "**/_curses*", "**/_tkinter*", "**/_test*"),
    *("site-packages", "**/__pycache__"),
)
UNUSED_IN_LIBRARIES = (
    *("bin", "share", "**/tests", "**/*.pyi", "**/*.lib", "**/*.a", "**/*.h", "numpy/f2py"),
    *("numpy/testing", "pygments/lexers/_*_builtins.py"),
    *("shiboken6/include", "PIL/_avif*", "PIL/_imagingft*", "*.dist-info/direct_url.json"),
)
QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "Network")
#: Not imported, but loaded by those modules or by the plugins that open a window on Linux.
QT_LIBRARIES = (*QT_MODULES, "DBus", "XcbQpa", "WaylandClient", "WlShellIntegration")
QT_PLATFORMS = ("windows", "cocoa", "xcb", "wayland", "offscreen")
QT_PLUGINS = (
    *("imageformats", "iconengines", "styles", "platformthemes"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("wayland-shell-integration", "wayland-decoration-client"),
    *(f"platforms/*q{name}.*" for name in QT_PLATFORMS),
)


@dataclass(frozen=True)
class System:
    conda_platform: str
    #: The wheels that it can run.
    wheel_platforms: tuple[str, ...]
    standard_library: str
    #: Everything else of the interpreter's is left out.
    python_parts: tuple[str, ...]
    more_programs: tuple[str, ...] = ()
    #: pip judges what a library needs by the machine that it runs on.
    more_libraries: tuple[str, ...] = ()

    def libraries_in(self, runtime: Path) -> Path:
        return runtime / self.standard_library / "site-packages"


def add_libraries(system: System, folder: Path, *wanted: object) -> None:
    platforms = [word for name in system.wheel_platforms for word in ("--platform", name)]
    run(
        *(
            conda.own_python(),
            "-I",
            *PIP,
            "install",
            "--quiet",
            "--no-compile",
            "--only-binary=:all:",
        ),
        *(*platforms, "--target", folder, "--constraint", ROOT / "constraints.txt"),
        *(*wanted, *system.more_libraries),
    )


def _leave_out_unused_qt(pyside: Path) -> None:
    keep_only(
        pyside,
        [
            *("*.py", "support", "*pyside6.abi3*", "msvcp*.dll", "vcruntime*.dll"),
            *(f"Qt{name}.{ending}" for name in QT_MODULES for ending in ("pyd", "abi3.so")),
            *(f"**/*Qt6{name}.*" for name in QT_LIBRARIES),
            *(f"Qt/lib/Qt{name}.framework" for name in QT_LIBRARIES),
            *(f"**/plugins/{name}" for name in QT_PLUGINS),
            *("Qt/lib/libicu*", "**/translations/qtbase_es.qm"),
        ],
    )
    remove(pyside.glob("**/imageformats/*qpdf.*"))  # It needs a module that Essentials lacks.


def add_python(system: System, runtime: Path) -> list[conda.Package]:
    """Returns the packages that it was made of."""
    wanted = conda.packages(system.conda_platform, conda.PYTHON, *system.more_programs)
    programs = [package for package in wanted if package.name not in UNUSED_PACKAGES]
    for program in programs:
        program.copy_to(runtime)
    keep_only(runtime, [system.standard_library, *system.python_parts])
    remove(matching(runtime / system.standard_library, UNUSED_MODULES))
    return programs


def build(system: System, runtime: Path, licence_folder: Path) -> None:
    programs, libraries = add_python(system, runtime), system.libraries_in(runtime)
    with tempfile.TemporaryDirectory() as scratch:
        add_libraries(system, libraries, wheel(Path(scratch)))
    licences.gather(licence_folder, programs, libraries)
    remove(matching(libraries, UNUSED_IN_LIBRARIES))
    keep_only(libraries / "babel" / "locale-data", ["root.dat", "en.dat", "en_US*", "es.dat"])
    _leave_out_unused_qt(libraries / "PySide6")

    # Without bytecode the first start would take many seconds, and so would every start from a
    # read-only folder.
    run(
        *(conda.own_python(), "-I", "-m", "compileall", "-q", "-j0", "-s", runtime),
        *("--invalidation-mode", "unchecked-hash", runtime / system.standard_library),
    )
