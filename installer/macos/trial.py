"""The disk image, as someone who drags Parlour out of it finds it."""

import sys
from pathlib import Path

from macos.package import IMAGE
from trials import USER, built, confirm_self_test
from workshop import run


def try_macos(scratch: Path) -> None:
    if sys.platform != "darwin":
        sys.exit("A disk image can be tried only on a Mac.")
    volume, app = scratch / "volume", scratch / USER / "Parlour.app"
    run("hdiutil", "attach", built(IMAGE), "-nobrowse", "-readonly", "-mountpoint", volume)
    try:
        run("ditto", volume / app.name, app)
    finally:
        run("hdiutil", "detach", volume, "-force")
    run("codesign", "--verify", "--deep", "--strict", app)
    confirm_self_test(run(app / "Contents/MacOS/parlour", "self-test"), "from the disk image")
