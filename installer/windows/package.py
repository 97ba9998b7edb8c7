"""The Windows bundle, as an installer and as a portable zip. On Linux it is frozen under Wine."""

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from freezing.freeze import freeze, native_python
from windows.wine import windows_python, wine_in
from workshop import CACHE, HERE, RUNTIME, VERSION, need_packages, run

SETUP = f"Parlour-{VERSION}-windows-setup.exe"
ZIP = f"Parlour-{VERSION}-windows-portable.zip"


def make_bundle(work: Path) -> Path:
    if os.name == "nt":
        bundle = freeze(native_python(work), work) / "Parlour"
        print(run(bundle / "parlour-cli.exe", "self-test"), end="")
    else:
        with wine_in(CACHE / "wine") as wine:
            bundle = freeze(windows_python(wine, work), work) / "Parlour"
            print(wine.run(bundle / "parlour-cli.exe", "self-test"), end="")
    shutil.copy(work / "LICENCES.txt", bundle)
    return bundle


def _makensis() -> str:
    if os.name != "nt":
        need_packages("The Windows installer is made with NSIS.", "nsis")
        return "makensis"
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
    for fetch in (
        ("choco", "install", "nsis", "--yes"),
        ("winget", "install", "--exact", "--id", "NSIS.NSIS", "--accept-source-agreements"),
    ):
        if not (shutil.which("makensis") or shutil.which(usual)) and shutil.which(fetch[0]):
            run(*fetch)
    if found := shutil.which("makensis") or shutil.which(usual):
        return found
    sys.exit("The installer is made with NSIS. Install it from https://nsis.sourceforge.io.")


def make_setup(bundle: Path, setup: Path, version: str, icons: Path | None) -> None:
    """Without icons it is a stand-in for a trial, and is not compressed."""
    facts = {
        "BUNDLE": bundle,
        "ICONS": icons,
        "SETUP": setup,
        "VERSION": version,
        "RUNTIME": RUNTIME,
        "KIB": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        # NSIS for Windows comes with 32-bit parts only, and Wine here runs only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    words = [f"-D{name}={value}" for name, value in facts.items() if value]
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *words, HERE / "windows/parlour.nsi")


def pack(bundle: Path, work: Path) -> list[Path]:
    make_setup(bundle, work / SETUP, VERSION, work / "icons")
    with ZipFile(
        work / ZIP, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for path in sorted(bundle.rglob("*")):
            archive.write(path, path.relative_to(bundle.parent))
    return [work / SETUP, work / ZIP]
