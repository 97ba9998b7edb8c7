"""Laying the bundle out as a Debian package."""

import gzip
import hashlib
import os
import re
import shutil
import time
from email.utils import formatdate
from pathlib import Path

from workshop import HERE, RUNTIME, VERSION, emptied, fill_in, run

_FILES = HERE / "linux"
APP_ID = "games.parlour.Parlour"


def architecture() -> str:
    return run("dpkg", "--print-architecture").strip()


def deb_name() -> str:
    return f"parlour_{VERSION}_{architecture()}.deb"


def _maintainer() -> str:
    name = os.environ.get("DEBFULLNAME") or "The Parlour authors"
    return f"{name} <{os.environ.get('DEBEMAIL') or 'no-reply@parlour.invalid'}>"


def _shared_files(work: Path) -> dict[str, bytes]:
    """What goes in /usr/share."""
    now = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    facts = {"version": VERSION, "date": time.strftime("%Y-%m-%d", time.gmtime(now))}
    changes = (
        f"parlour ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {_maintainer()}  {formatdate(now)}\n"
    )
    texts = {
        "applications/parlour.desktop": fill_in(_FILES / "parlour.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": fill_in(_FILES / "metainfo.xml", **facts),
        "man/man6/parlour.6.gz": fill_in(_FILES / "parlour.6", **facts),
        "doc/parlour/changelog.gz": changes,
        "doc/parlour/copyright": (work / "LICENCES.txt").read_text("utf-8"),
        "icons/hicolor/scalable/apps/parlour.svg": fill_in(HERE / "freezing/icon.svg"),
    }
    files = {
        name: gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode()
        for name, text in texts.items()
    }
    for icon in (work / "icons").glob("*.png"):
        files[f"icons/hicolor/{icon.stem}x{icon.stem}/apps/parlour.png"] = icon.read_bytes()
    return files


def _is_elf(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _depends(tree: Path, files: list[Path]) -> str:
    """The packages of the system libraries that the bundle links to, with the versions it needs."""
    place = emptied(tree.parent / "shlibdeps/debian")
    (place / "control").touch()
    private = f"-l{tree / 'usr/lib/parlour' / RUNTIME}"
    options = ("-O", "--warnings=0", "--ignore-missing-info", private)
    found = run("dpkg-shlibdeps", *options, *filter(_is_elf, files), cwd=place.parent)
    return str(re.findall(r"shlibs:Depends=(.*)", found)[0])


def make_deb(bundle: Path, work: Path) -> Path:
    tree = emptied(work / "deb")
    program = tree / "usr/lib/parlour"
    shutil.copytree(bundle, program, symlinks=True, ignore=shutil.ignore_patterns("LICENCES.txt"))
    for name, content in _shared_files(work).items():
        path = tree / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/parlour").symlink_to("../lib/parlour/parlour")
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    (tree / "DEBIAN").mkdir()
    control = fill_in(
        _FILES / "control",
        version=VERSION,
        architecture=architecture(),
        maintainer=_maintainer(),
        size=str(sum(path.stat().st_size // 1024 + 1 for path in files)),
        depends=_depends(tree, files),
    )
    (tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    (tree / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    for path in (tree, *tree.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / "parlour" else 0o644)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, work / deb_name())
    return work / deb_name()
