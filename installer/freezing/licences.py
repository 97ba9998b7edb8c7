"""Tracing each file in a bundle to its licence. One that cannot be traced stops the build."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib import metadata
from pathlib import Path

from parlour.desktop.notices.gather import QT, gather, library_notice
from parlour.desktop.notices.notice import Notice, text_of

_PREFIX = Path(sys.base_prefix).resolve()
_MICROSOFT = Notice(
    "Microsoft Visual C++ runtime",
    "",
    "Microsoft's terms",
    "Copyright Microsoft Corporation. These files (vcruntime140*.dll and msvcp140*.dll) are"
    " Distributable Code under the Visual Studio licence terms, and may be passed on only as part"
    " of a program for Windows:\n\nhttps://visualstudio.microsoft.com/license-terms/",
)


@cache
def _wheel_files() -> dict[Path, str]:
    return {
        Path(file.locate()).absolute(): library.name
        for library in metadata.distributions()
        for file in library.files or []
    }


@cache
def _conda_files() -> dict[Path, Notice]:
    owners: dict[Path, Notice] = {}
    for record in _PREFIX.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python":
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            text = text_of(*sorted(path for path in texts if path.is_file()))
            if package["license"] == "blessing":  # SQLite's, which comes with no file
                text = "Its authors have dedicated it to the public domain."
            notice = Notice(package["name"], package["version"], package["license"], text)
            owners |= {_PREFIX / name: notice for name in package["files"]}
    return owners


@cache
def _wheel_notice(name: str) -> Notice:
    notice = library_notice(metadata.distribution(name))
    if name == "pyinstaller":
        return replace(notice, licence="GPL-2.0 with an exception")
    return notice


def _debian_notice(path: Path) -> Notice | None:
    search = ["dpkg-query", "--search", f"*/{path.resolve().name}"]
    if package := subprocess.run(search, capture_output=True, text=True).stdout.split(":")[0]:
        terms = text_of(Path("/usr/share/doc", package, "copyright"))
        return Notice(package, "", "MIT" if "Permission is hereby granted" in terms else "", terms)
    return None


def _is_python(path: Path) -> bool:
    if sys.platform != "linux":
        return path.resolve().is_relative_to(_PREFIX)
    library = Path(sysconfig.get_path("stdlib"))  # the prefix may be all of /usr
    return path.name.startswith("libpython") or path.is_relative_to(library)


def notices_for(sources: Iterable[Path], bootloader: str) -> list[Notice]:
    """`bootloader` names the library that the program itself comes from."""
    notices = gather()
    more = {_wheel_notice(bootloader)}
    for path in sources:
        if re.match(r"(vcruntime|msvcp)140", path.name, re.IGNORECASE):
            more.add(_MICROSOFT)
        elif name := _wheel_files().get(path):
            if name.replace("_", "-") not in ("parlour", *QT):
                more.add(_wheel_notice(name))
        elif notice := _conda_files().get(path):
            more.add(notice)
        elif _is_python(path):
            continue
        elif sys.platform == "linux" and (notice := _debian_notice(path)):
            more.add(notice)
        else:
            sys.exit(f"{path} would be bundled, but its licence is not known.")
    return notices + sorted(more - set(notices), key=lambda notice: notice.name.lower())


def as_text(notices: Iterable[Notice]) -> str:
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{n.title} ({n.licence})\n{rule}\n\n{n.text}\n" for n in notices)
