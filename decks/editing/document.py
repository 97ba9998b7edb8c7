"""The cards being edited: changing them, and undoing that."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from parlour.decks.editing.entries import Entries, Entry, card_text, settled
from parlour.decks.editing.pasting import Pasted
from parlour.decks.problems import LONGEST_CARD, MOST_CARDS
from parlour.engine.cards import Terms, normalised
from parlour.engine.words import _

_MOST_STEPS = 200


class EditError(Exception):
    """The message says why a change was not made."""


@dataclass(frozen=True)
class Step:
    """The cards on the other side of a change, and which of them it touched."""

    entries: Entries
    keys: frozenset[int]


class Document:
    """`entries` is never changed in place, so another thread can save it as it stands."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self._keys = count(sum(map(len, entries.values())))
        self._undo: deque[Step] = deque(maxlen=_MOST_STEPS)
        self._redo: list[Step] = []
        self._run: object = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> frozenset[int]:
        """Returns the keys of the cards concerned, as redo does."""
        step = self._undo.pop()
        self._redo.append(Step(self.entries, step.keys))
        self.entries, self._run = step.entries, None
        return step.keys

    def redo(self) -> frozenset[int]:
        step = self._redo.pop()
        self._undo.append(Step(self.entries, step.keys))
        self.entries, self._run = step.entries, None
        return step.keys

    def end_run(self) -> None:
        """Whatever is typed next is undone separately."""
        self._run = None

    def _commit(self, changed: Entries, keys: Collection[int], run: object = None) -> None:
        """Changes in one `run`, such as the letters of a card, are undone together."""
        if all(self.entries[kind] == pile for kind, pile in changed.items()):
            return
        if run is None or run != self._run:
            self._undo.append(Step(self.entries, frozenset(keys)))
        self.entries, self._run = {**self.entries, **changed}, run
        self._redo.clear()
        if run is not None and self._undo[-1].entries == self.entries:  # typed, then rubbed out
            self._undo.pop()
            self._run = None

    def add(self, kind: str, texts: Sequence[str]) -> list[int]:
        return self.add_pasted({kind: Pasted(list(texts))})

    def add_pasted(self, pasted: Mapping[str, Pasted]) -> list[int]:
        """Cards of several kinds, as one change."""
        self._check_room(sum(len(one.texts) for one in pasted.values()))
        piles, keys = {}, []
        for kind, one in pasted.items():
            added = [
                replace(entry, terms=settled(Terms(one.units[entry.text])))
                if one.units.get(entry.text)
                else entry
                for entry in self._made(kind, one.texts)
            ]
            piles[kind] = (*self.entries[kind], *added)
            keys += [entry.key for entry in added]
        self._commit(piles, keys)
        return keys

    def _check_room(self, more: int) -> None:
        if sum(map(len, self.entries.values())) + more > MOST_CARDS:
            raise EditError(_("A deck holds {n:,} cards at most.").format(n=MOST_CARDS))

    def _made(self, kind: str, texts: Sequence[str]) -> list[Entry]:
        self._check_room(len(texts))
        made = [_checked(kind, Entry(next(self._keys), text)) for text in texts]
        if kind != "red":
            return made
        return [_acting(entry) for entry in made]

    def type(self, kind: str, key: int | None, text: str) -> int:
        """Give a card this text; with no key, a new card. Returns its key."""
        if key is None:
            (entry,) = self._made(kind, [text])
            self._commit({kind: (*self.entries[kind], entry)}, [entry.key], entry.key)
            return entry.key

        def retype(entry: Entry) -> Entry:
            typed = replace(entry, text=text)
            return _acting(typed) if kind == "red" and _acting(entry) == entry else typed

        self.change(kind, {key}, retype, run=key)
        return key

    def drop_empty(self, kind: str, key: int) -> None:
        """Remove a card if its text was rubbed out, as part of that typing."""
        kept = tuple(entry for entry in self.entries[kind] if entry.text or entry.key != key)
        self._commit({kind: kept}, [key], key)
        self.end_run()

    def change(
        self, kind: str, keys: Collection[int], how: Callable[[Entry], Entry], run: object = None
    ) -> list[int]:
        """Returns the keys of the cards that it made a difference to."""
        pile, touched = list(self.entries[kind]), []
        for at in [at for at, entry in enumerate(pile) if entry.key in keys]:
            if (changed := _checked(kind, how(pile[at]))) != pile[at]:
                pile[at] = changed
                touched.append(changed.key)
        if run is None:
            pile = [entry for entry in pile if entry.text]
        self._commit({kind: tuple(pile)}, touched, run)
        return touched

    def remove(self, kind: str, keys: Collection[int]) -> None:
        self._commit({kind: tuple(e for e in self.entries[kind] if e.key not in keys)}, keys)

    def move(self, kind: str, keys: Collection[int], to: str) -> None:
        pile = self.entries[kind]
        moved = [_checked(to, Entry(e.key, e.text)) for e in pile if e.key in keys]
        kept = tuple(entry for entry in pile if entry.key not in keys)
        self._commit({kind: kept, to: (*self.entries[to], *moved)}, keys)

    def renumber(self) -> None:
        """Count each kind from 1 again, closing the gaps that deleted cards left."""
        fresh = {k: tuple(replace(e, number=0) for e in pile) for k, pile in self.entries.items()}
        self._commit(fresh, [])


def _checked(kind: str, entry: Entry) -> Entry:
    text = card_text(kind, entry.text)
    if len(text) > LONGEST_CARD:
        raise EditError(_("A card holds {n:,} characters at most.").format(n=LONGEST_CARD))
    return replace(entry, text=text, terms=settled(entry.terms))


def _acting(entry: Entry) -> Entry:
    """A red card that says just Repeat or Reshuffle is meant to do it."""
    match normalised(entry.text):
        case "repeat":
            return replace(entry, action="repeat")
        case "reshuffle":
            return replace(entry, action="reshuffle")
    return replace(entry, action=None)
