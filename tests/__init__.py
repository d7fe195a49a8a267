import os
import sys

# Many containers turn bytecode off. Each worker, and each program that a test starts, would then
# compile all of Bosque again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
