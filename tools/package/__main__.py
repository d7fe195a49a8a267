import sys

from tools.package import linux, macos, windows
from tools.package.places import DIST, shown_size

BUILDERS = {"windows": windows.build, "macos": macos.build, "linux": linux.build}

if __name__ == "__main__":
    DIST.mkdir(exist_ok=True)
    for download in BUILDERS[sys.argv[1]]():
        print(f"{download}  {shown_size(download)}")
