"""Where a packaged Parlour starts."""

import os
import sys
from pathlib import Path

from parlour.desktop.cli.main import main

if sys.platform == "linux":
    # A PDF viewer that we open would otherwise load our libraries in place of its own.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = before

if sys.stdout is None or sys.stderr is None:  # Parlour.exe has no console
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

sys.exit(main())
