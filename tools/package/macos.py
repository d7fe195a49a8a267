"""Bosque.app for Apple's own processors, in an archive that keeps its links and permissions."""

import plistlib
import shutil
from pathlib import Path

from bosque import __version__
from bosque.storage.savefile import SUFFIX
from tools.package import runtime
from tools.package.conda import PYTHON_VERSION
from tools.package.icons import write_icon
from tools.package.places import BUILD, DIST, RECIPES, copy_script, emptied

OLDEST_MACOS = "14.0"
MACOS = runtime.System(
    "osx-arm64",
    (f"macosx_{OLDEST_MACOS.replace('.', '_')}_arm64",),
    f"lib/python{PYTHON_VERSION}",
    (f"bin/python{PYTHON_VERSION}", "lib/*.dylib"),
)
APP_ID = "app.bosque.Bosque"
GAME_TYPE = f"{APP_ID}.game"
INFO = {
    "CFBundleName": "Bosque",
    "CFBundleIdentifier": APP_ID,
    "CFBundleVersion": __version__,
    "CFBundleShortVersionString": __version__,
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": "Bosque",
    "CFBundleIconFile": "bosque.icns",
    "CFBundleLocalizations": ["en", "es"],
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "LSArchitecturePriority": ["arm64"],
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "The players' phones join over this network.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Bosque game",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "bosque.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": GAME_TYPE,
            "UTTypeDescription": "Bosque game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.removeprefix(".")]},
        }
    ],
}


def build() -> list[Path]:
    app = emptied(BUILD / "macos") / "Bosque.app"
    contents = app / "Contents"
    runtime.build(MACOS, contents, contents / "Resources" / "Licences")
    # macOS finds the icon and the file type by the folder of the program that is running. From
    # there, as from `bin`, Python finds its own library in ../lib.
    (contents / "bin").rename(contents / "MacOS")
    (contents / "MacOS" / f"python{PYTHON_VERSION}").rename(contents / "MacOS" / "python")
    copy_script(RECIPES / "macos" / "Bosque", contents / "MacOS" / "Bosque")
    write_icon(contents / "Resources" / "bosque.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(INFO))
    return [Path(shutil.make_archive(str(DIST / "Bosque-macos"), "gztar", app.parent, app.name))]
