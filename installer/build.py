#!/usr/bin/env python3
"""Build Parlour's packages into dist/, with their checksums. Each is self-tested first."""

import argparse
import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

import linux.package
import macos.package
import windows.package
from bootstrap import ROOT, say
from workshop import DIST, emptied

SYSTEMS = {"linux": linux.package, "windows": windows.package, "macos": macos.package}
BUILT_ON = {"linux": ("linux",), "windows": ("win32", "linux"), "macos": ("darwin",)}
MOST_MIB = {"linux": 50, "windows": 45}


def publish(system: str, packages: Sequence[Path], dist: Path) -> None:
    """Move the packages to `dist` if they are small enough, and list their checksums there."""
    sizes = {package: package.stat().st_size / 2**20 for package in packages}
    for package, size in sizes.items():
        if size > MOST_MIB.get(system, size):
            sys.exit(f"{package} is {size:.1f} MiB, and the limit is {MOST_MIB[system]}.")
    dist.mkdir(exist_ok=True)
    sums = []
    for package, size in sizes.items():
        sums.append(f"{hashlib.sha256(package.read_bytes()).hexdigest()}  {package.name}\n")
        print(f"{size:5.1f} MiB  {package.replace(dist / package.name)}")
    (dist / f"SHA256SUMS-{system}.txt").write_bytes("".join(sums).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument(
        "--bundle-only", action="store_true", help="stop after the self-test, and pack nothing"
    )
    arguments = parser.parse_args()
    system = arguments.system
    if sys.platform not in BUILT_ON[system]:
        place = {"linux": "Linux", "windows": "Windows or Linux", "macos": "a Mac"}[system]
        sys.exit(f"That can be built only on {place}. The GitHub workflow builds all three.")
    work = emptied(ROOT / "build/packages" / system)
    bundle = SYSTEMS[system].make_bundle(work)
    if not arguments.bundle_only:
        say("Packing")
        publish(system, SYSTEMS[system].pack(bundle, work), DIST)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
