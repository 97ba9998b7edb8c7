"""The .deb and the tarball, in a Debian that has nothing else."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from bootstrap import as_root
from linux.deb import APP_ID, deb_name
from linux.package import TARBALL
from trials import (
    EARLIER,
    OBSOLETE,
    USER,
    built,
    confirm,
    confirm_self_test,
    contents,
    give_things,
    names_in,
    opened,
)
from workshop import (
    CACHE,
    RUNTIME,
    VERSION,
    Word,
    need_packages,
    run,
    unless_cached,
    virtual_display,
)

_HOME = f"home/{USER}"
_APT = ("apt-get", "--yes", "--no-install-recommends", "-oDpkg::Options::=--force-unsafe-io")
_SYSTEMS_OWN = ("var/log/", "var/cache/", f"{_HOME}/.cache")  # apt's and fontconfig's


@dataclass
class _Debian:
    root: Path

    def command(self, *words: Word, display: str = "") -> list[Word]:
        """Run as root; or, given a display, as a user. Nothing outlives it or stays mounted."""
        apart = [
            "unshare",
            "--pid",
            "--fork",
            "--kill-child",
            "--mount-proc",
            f"--root={self.root}",
        ]
        env = ["env", "-i", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive"]
        if not display:
            return [*apart, *env, "PATH=/usr/sbin:/usr/bin:/sbin:/bin", *words]
        # Changing user would otherwise forget that it is to end with `unshare`.
        user = ["setpriv", "--reuid=1000", "--regid=1000", "--clear-groups", "--pdeathsig=keep"]
        return [
            *apart,
            *user,
            *env,
            "PATH=/usr/bin:/bin",
            f"HOME=/{_HOME}",
            f"DISPLAY={display}",
            *words,
        ]

    def run(self, *words: Word, display: str = "") -> str:
        return run(*self.command(*words, display=display))


def _fresh_debian(root: Path, suite: str) -> _Debian:
    need_packages(
        "A fresh Debian is made with debootstrap.", "debootstrap", "debian-archive-keyring"
    )
    with unless_cached(base := CACHE / f"debian-{suite}") as wanted:
        if wanted:
            run("debootstrap", "--variant=minbase", suite, base)
    run("cp", "--archive", base, root)
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), root / "etc")
    debian = _Debian(root)
    debian.run("useradd", "--uid=1000", "--create-home", f"--home-dir=/{_HOME}", "zoe")
    debian.run(*_APT, "update")
    return debian


def _make_earlier(deb: Path, tree: Path, earlier: Path) -> None:
    run("dpkg-deb", "--raw-extract", deb, tree)
    control = tree / "DEBIAN/control"
    control.write_text(control.read_text().replace(f"Version: {VERSION}", f"Version: {EARLIER}"))
    (tree / "usr/lib/parlour" / RUNTIME / OBSOLETE).touch()
    run("dpkg-deb", "-Znone", "--build", tree, earlier)


def try_linux(scratch: Path, suite: str) -> None:
    if sys.platform != "linux" or as_root(""):
        sys.exit("This takes Linux and root: sudo python3 installer/check.py linux")
    deb, tarball = built(deb_name()), built(TARBALL)
    debian = _fresh_debian(root := scratch / "root", suite)
    shutil.copy(deb, root / "tmp/parlour.deb")
    _make_earlier(deb, scratch / "earlier", root / "tmp/earlier.deb")
    things = give_things(home := root / _HOME / ".local/share/parlour")
    run("chown", "--recursive", "1000:1000", root / _HOME)

    # What it depends on comes first, so that all that changes after this is Parlour's doing.
    debian.run(*_APT, "satisfy", run("dpkg-deb", "--field", deb, "Depends").strip())
    before = names_in(root)
    confirm(not list(root.glob("usr/bin/python*")), f"Debian {suite} has no Python")
    debian.run(*_APT, "install", "/tmp/earlier.deb")
    confirm(list(root.glob(f"usr/lib/parlour/*/{OBSOLETE}")), "An earlier version installs")
    debian.run(*_APT, "install", "/tmp/parlour.deb")
    confirm(not list(root.glob(f"usr/lib/parlour/*/{OBSOLETE}")), "Upgrading removes its files")
    menu = (
        "applications/parlour.desktop",
        f"metainfo/{APP_ID}.metainfo.xml",
        "icons/hicolor/48x48/apps/parlour.png",
    )
    confirm(all((root / "usr/share" / name).exists() for name in menu), "It is in the menu")

    with virtual_display() as display:
        confirm_self_test(debian.run("parlour", "self-test", display=display), "from the .deb")
        decks = debian.run("parlour", "deck", "list", display=display)
        confirm("Our café" in decks, "It finds the user's deck", decks)
        with opened(
            debian.command("parlour", display=display), {"DISPLAY": display}, f"debian-{suite}.png"
        ):
            pass

        debian.run(*_APT, "purge", "parlour")
        confirm(contents(home) == things, "Saves, decks and settings outlast upgrading and removal")
        changed = sorted(
            name for name in names_in(root) ^ before if not name.startswith(_SYSTEMS_OWN)
        )
        confirm(not changed, "Nothing else is left", changed)

        run("tar", "--extract", "--file", tarball, "--directory", root / _HOME)
        carried = ("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-util1")
        debian.run(*_APT, "purge", *carried)  # as on a desktop that has no Qt
        report = debian.run(f"/{_HOME}/parlour/parlour", "self-test", display=display)
        confirm_self_test(report, "from the tarball")
