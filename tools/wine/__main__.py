import sys

from tools.wine import installer, suite

if sys.argv[1:2] == ["tests"]:
    sys.exit(suite.run_tests(sys.argv[2:]))
elif sys.argv[1:] == ["installer"]:
    installer.try_it()
else:
    sys.exit("python -m tools.wine tests [PYTEST ARGUMENTS] | installer")
