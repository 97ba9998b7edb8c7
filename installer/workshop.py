"""What every build and trial shares: folders, the version, and running and fetching tools."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bootstrap import PROGRAMS, ROOT, apt_install, make_environment, say

HERE = ROOT / "installer"
DIST = ROOT / "dist"
CACHE = Path(
    os.environ.get("PARLOUR_BUILD_CACHE") or Path.home() / ".cache/parlour-build"
).resolve()
VERSION = re.findall(r'VERSION = "(.+)"', (ROOT / "engine/__init__.py").read_text("utf-8"))[0]
RUNTIME = "parlour-runtime"  # beside the program, with all that it loads
_UV = "uv==0.13.15"

Word = str | Path


def run(
    *command: Word,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    allowed: tuple[int, ...] = (0,),
) -> str:
    """Return what a command prints; if it fails, stop and show that.

    The output is always piped: under Wine, Python cannot start with it sent to a file.
    """
    done = subprocess.run(
        command,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode not in allowed:
        words = shlex.join(map(str, command))
        sys.exit(f"{done.stdout[-8000:]}\nThis ended with status {done.returncode}: {words}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def unless_cached(folder: Path) -> Iterator[bool]:
    """Yield whether `folder` has to be made. One that was left half made is made again."""
    stamp = folder.with_name(f"{folder.name}.done")
    wanted = not (stamp.exists() and folder.exists())
    if wanted:
        say(f"Fetching {folder.name}, once, into {folder.parent}")
        stamp.unlink(missing_ok=True)
        emptied(folder)
    yield wanted
    stamp.touch()


def need_packages(purpose: str, *packages: str) -> None:
    if not shutil.which("dpkg-query"):
        sys.exit(f"{purpose} That takes Debian, Ubuntu or a container of either.")
    shown = "--showformat=${Package} ${Status}\n"
    listed = run("dpkg-query", "--show", shown, *packages, allowed=(0, 1)).splitlines()
    if missing := [name for name in packages if f"{name} install ok installed" not in listed]:
        apt_install(missing, purpose)


def python_in(environment: Path) -> Path:
    return environment / PROGRAMS.name / ("python.exe" if os.name == "nt" else "python")


def uv(*words: Word) -> str:
    """Unlike pip, uv can install for another system, and links files from its cache."""
    folder = CACHE / _UV.replace("==", "-")
    with unless_cached(folder) as wanted:
        if wanted:
            make_environment(folder)
            run(python_in(folder), "-m", "pip", "install", _UV)
    return run(python_in(folder).with_name("uv"), "--no-config", *words)


def fill_in(template: Path, **values: str) -> str:
    return re.sub(r"@([A-Z]+)@", lambda name: values[name[1].lower()], template.read_text("utf-8"))


@contextmanager
def virtual_display() -> Iterator[str]:
    """An X server of our own, and its name. PARLOUR_XVFB, such as :9, chooses its number."""
    need_packages("This needs a screen that nobody sees.", "xvfb")
    number = os.environ.get("PARLOUR_XVFB", "").split()
    command = ["Xvfb", *number, "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            if not (server.stdout and (display := server.stdout.readline().decode().strip())):
                sys.exit("Xvfb did not start. Is its display number in use?")
            yield f":{display}"
        finally:
            server.terminate()
