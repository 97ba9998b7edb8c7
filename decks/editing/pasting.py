"""Many lines at once, from a chat, a document or a spreadsheet's column."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from parlour.decks.editing.entries import Entry, card_text
from parlour.decks.problems import LONGEST_CARD
from parlour.engine.cards import normalised

_BULLET = re.compile(r"^(?:[-–—*] |[•◦▪·] ?)")
_COUNTER = re.compile(r"^\(?\d{1,5}[.)] ")


@dataclass
class Pasted:
    texts: list[str] = field(default_factory=list)
    repeats: int = 0
    too_long: int = 0


def read_paste(kind: str, text: str, have: Iterable[Entry]) -> Pasted:
    """A card for each line, less its bullet, and less those that the deck already has."""
    lines = [line for typed in text.splitlines() if (line := card_text(kind, typed))]
    # One line that starts "1984. " is a card. When most do, it is a numbered list.
    numbered = sum(bool(_COUNTER.match(line)) for line in lines) > max(1, len(lines) / 2)
    pasted, seen = Pasted(), {normalised(entry.text) for entry in have}
    for line in lines:
        line = (_COUNTER if numbered else _BULLET).sub("", line)
        if len(line) > LONGEST_CARD:
            pasted.too_long += 1
        elif (same := normalised(line)) in seen:
            pasted.repeats += 1
        elif line:
            seen.add(same)
            pasted.texts.append(line)
    return pasted
