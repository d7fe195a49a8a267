"""Runs the tests with the oldest libraries that pyproject.toml allows: `python -m tools.oldest`."""

import re
import subprocess
import sys
import tomllib

from launch import python_in
from tools.check_install import PIP
from tools.package.places import BUILD, ROOT, run


def oldest_libraries() -> list[str]:
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
        "dependencies"
    ]
    return [re.sub(r">=([\d.]+).*", r"==\1", library) for library in declared]


def main() -> int:
    python = python_in(environment := BUILD / "oldest")
    run(sys.executable, "-m", "venv", environment)
    run(python, *PIP, "install", *oldest_libraries(), "--editable", f"{ROOT}[dev]")
    return subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
