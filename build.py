#!/usr/bin/env python3
"""Build, serve, test or measure the game. `python3 build.py --help` lists the commands.

This file only checks Python, installs what the command needs and hands over to `tools.commands`.
"""

import subprocess
import sys

OLDEST_PYTHON = (3, 11)
# The requirements file of each command that needs more than building does.
REQUIREMENTS = {"test": "test", "solve": "test", "picture": "test", "bench": "bench"}


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("This needs Python 3.11 or newer, but this is " + sys.version.split()[0] + ".")

    from tools import install
    from tools.paths import ROOT

    arguments = sys.argv[1:]
    install.node_packages()
    python = install.python_packages(REQUIREMENTS.get("".join(arguments[:1]), "build"))
    # Relative paths among the arguments keep their meaning: the working directory stays.
    start = "import sys; sys.path[0] = sys.argv.pop(1); from tools.commands import main; main()"
    try:
        return subprocess.call([str(python), "-c", start, str(ROOT), *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
