"""Parlour.app in a disk image: signed, and notarised, when there are credentials.

PARLOUR_SIGNING_IDENTITY names a Developer ID Application certificate in the keychain.
PARLOUR_NOTARY_PROFILE names what `xcrun notarytool store-credentials` has stored, and
PARLOUR_NOTARY_KEYCHAIN the keychain that it is in, if not the usual one.
"""

import os
import platform
import shutil
import sys
from pathlib import Path

from bootstrap import say
from freezing.freeze import freeze, native_python
from workshop import VERSION, emptied, run

IMAGE = f"Parlour-{VERSION}-macos-{platform.machine()}.dmg"


def _credentials() -> tuple[str, str]:
    identity = os.environ.get("PARLOUR_SIGNING_IDENTITY", "")
    profile = os.environ.get("PARLOUR_NOTARY_PROFILE", "")
    if profile and not identity:
        sys.exit("Apple notarises only what is signed. Set PARLOUR_SIGNING_IDENTITY too.")
    return identity, profile


def make_bundle(work: Path) -> Path:
    _credentials()
    app = freeze(native_python(work), work) / "Parlour.app"  # PyInstaller signs it
    run("codesign", "--verify", "--deep", "--strict", app)
    print(run(app / "Contents/MacOS/parlour", "self-test"), end="")
    return app


def pack(app: Path, work: Path) -> list[Path]:
    identity, profile = _credentials()
    volume = emptied(work / "volume")
    image = work / IMAGE
    run("ditto", app, volume / app.name)  # it keeps the links and attributes that were signed
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(work / "LICENCES.txt", volume)
    run("hdiutil", "create", "-volname", "Parlour", "-srcfolder", volume, "-format", "ULMO", image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if profile:
        stored = ["--keychain-profile", profile]
        if keychain := os.environ.get("PARLOUR_NOTARY_KEYCHAIN"):
            stored += ["--keychain", keychain]
        verdict = run("xcrun", "notarytool", "submit", image, *stored, "--wait")
        if "status: Accepted" not in verdict:  # a refusal, too, ends with status 0
            sys.exit(f"{verdict}\nApple did not notarise it. `xcrun notarytool log` says why.")
        run("xcrun", "stapler", "staple", image)
    else:
        say("The image is not notarised, so macOS will warn whoever opens it.")
    return [image]
