"""Which cards earlier evenings have seen, and which are banned. Both go by normalised text."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from parlour.engine.cards import Card, normalised
from parlour.engine.words import _

_SCHEMA = """
CREATE TABLE IF NOT EXISTS seen (key TEXT PRIMARY KEY, evening INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS banned (key TEXT PRIMARY KEY, text TEXT NOT NULL);
"""


class CardMemoryError(Exception):
    """The message says why the change could not be stored."""


def key_of(card: Card) -> str:
    return "\n".join(map(normalised, card.texts))


class CardMemory:
    """Reading never fails: without its memory, a game merely deals from every card."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def seen(self) -> dict[str, int]:
        """When each card was last dealt, by `key_of`."""
        return {key: int(when) for key, when in self._rows("SELECT key, evening FROM seen")}

    def see(self, cards: Iterable[Card], evening: int) -> None:
        with suppress(CardMemoryError), self._changing() as database:
            rows = [(key_of(card), evening) for card in cards]
            database.executemany("INSERT OR REPLACE INTO seen VALUES (?, ?)", rows)

    def forget_seen(self) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM seen")

    def banned(self) -> list[str]:
        """The texts, latest first."""
        return [text for _key, text in self._rows("SELECT * FROM banned ORDER BY rowid DESC")]

    def ban(self, text: str) -> None:
        with self._changing() as database:
            database.execute(
                "INSERT OR REPLACE INTO banned VALUES (?, ?)", (normalised(text), text)
            )

    def unban(self, text: str) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM banned WHERE key = ?", (normalised(text),))

    def _rows(self, query: str) -> list[tuple[str, str]]:
        with suppress(sqlite3.Error, OSError):
            if self._path.exists():
                with closing(sqlite3.connect(self._path, timeout=1)) as database:
                    return database.execute(query).fetchall()
        return []

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=1)) as database, database:
                database.executescript(_SCHEMA)
                yield database
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) in (
                sqlite3.SQLITE_NOTADB,
                sqlite3.SQLITE_CORRUPT,
            ):
                with suppress(OSError):  # set aside, so that the next change starts afresh
                    self._path.replace(self._path.with_suffix(".damaged.sqlite"))
            message = _("{path} could not be written ({cause}).")
            raise CardMemoryError(message.format(path=self._path, cause=error)) from error
