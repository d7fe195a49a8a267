"""The walk-through in docs/architecture.md, done as it says."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
ALSO = """
test_catching_breath_clears_the_first_box()
table = scene(elf(sheet={"player": True}), orc())
for seat in (None, "elf"):
    assert "catch_breath" in [move["id"] for move in table.prompt(seat)["moves"]]
(event,) = table.do({"type": "catch_breath"}, seat="elf")
print(table.tell(event).text)
"""


def test_a_new_module_is_all_that_a_move_needs(tmp_path):
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    module, test = re.findall(r"(?s)```python\n(.*?)```", manual)
    shutil.copytree(ROOT / "rules", tmp_path / "rules")
    (tmp_path / "rules/espiritu/moves/fight/catch_breath.py").write_text(module, encoding="utf-8")
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r})\n{test}{ALSO}"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "Elf catches their breath\n")
