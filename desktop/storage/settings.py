"""What Parlour remembers between evenings."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from parlour.decks.atomic import WriteError, replacing

T = TypeVar("T")


class Settings:
    """One JSON object. Keys that this version does not know are kept as they are."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, key: str, default: T) -> T:
        """The stored value, if it is of the default's type. Lists hold only strings."""
        value = (self._read() or {}).get(key)
        if isinstance(value, list) and not all(isinstance(item, str) for item in value):
            return default
        if type(default) is float and type(value) is int:
            value = float(value)
        return value if isinstance(value, type(default)) else default

    def remember(self, values: dict[str, object]) -> None:
        """Store the values, or raise WriteError. A damaged file is set aside, not lost."""
        stored = self._read()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if stored is None:
                self._path.replace(self._path.with_suffix(".damaged.json"))
        except OSError as error:
            raise WriteError(self._path, error) from error
        with replacing(self._path) as stream:
            stream.write(json.dumps({"format": 1, **(stored or {}), **values}, indent=2).encode())

    def _read(self) -> dict[str, Any] | None:
        """None means damaged. Read afresh each time: the command line writes here too."""
        with suppress(OSError, ValueError, RecursionError):
            stored = json.loads(self._path.read_bytes()) if self._path.exists() else {}
            if isinstance(stored, dict):
                return stored
        return None
