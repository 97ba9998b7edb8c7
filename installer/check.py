#!/usr/bin/env python3
"""Try the packages in dist/ as a user would: install, upgrade, self-test, open and uninstall.

Linux is tried in a fresh Debian with no Python, which takes root. Windows is tried in a fresh
Wine prefix or, on Windows, for the current user. Pictures are left in build/checks/.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from linux.trial import try_linux
from macos.trial import try_macos
from windows.trial import try_windows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("linux", "windows", "macos"))
    parser.add_argument(
        "--suite", default="bookworm", help="the Debian release (default: bookworm)"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="parlour-check-") as scratch:
        if arguments.system == "linux":
            try_linux(Path(scratch), arguments.suite)
        elif arguments.system == "windows":
            try_windows(Path(scratch))
        else:
            try_macos(Path(scratch))
    print("The packages passed.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
