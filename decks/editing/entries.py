"""A deck as the editor holds it: an entry for each card, or for each prompt."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from parlour.decks.text import tidy
from parlour.engine.cards import (
    BLANK,
    BLANKS,
    MOST_PICKS,
    BlackCard,
    Deck,
    RedCard,
    ScenarioCard,
    Terms,
    WhiteCard,
    natural_pick,
)
from parlour.engine.numbers import is_whole

LETTERS = {
    "scenarios": ScenarioCard.LETTER,
    "black": BlackCard.LETTER,
    "white": WhiteCard.LETTER,
    "red": RedCard.LETTER,
}

_PLAIN = Terms()

Action = Literal["repeat", "reshuffle"] | None


@dataclass(frozen=True, slots=True)
class Entry:
    key: int  # the same through every change
    text: str
    number: int = 0  # as it may have been printed; 0 for a new one
    pick: int = 0  # 0 follows the blanks
    terms: Terms = _PLAIN
    action: Action = None

    @property
    def picks(self) -> int:
        return self.pick or min(MOST_PICKS, natural_pick(self.text))


@dataclass(frozen=True)
class About:
    name: str = ""
    author: str = ""
    licence: str = ""
    language: str = ""


Entries = Mapping[str, tuple[Entry, ...]]  # by kind, which is the name of its section


def about(deck: Deck) -> About:
    return About(deck.name, deck.author, deck.licence, deck.language)


def entries_of(deck: Deck) -> Entries:
    keys = count()
    return {
        "scenarios": tuple(
            Entry(next(keys), prompt.text, card.number, terms=prompt.terms)
            for card in deck.scenarios
            for prompt in card.prompts
        ),
        "black": tuple(
            Entry(next(keys), c.text, c.number, 0 if c.pick == natural_pick(c.text) else c.pick)
            for c in deck.black
        ),
        "white": tuple(Entry(next(keys), c.text, c.number) for c in deck.white),
        "red": tuple(Entry(next(keys), c.text, c.number, action=c.action) for c in deck.red),
    }


def one_line(text: str) -> str:
    return " ".join(tidy(text.replace("\ufeff", "")).split())


def card_text(kind: str, typed: str) -> str:
    """The text as a deck file would give it back."""
    text = tidy(typed.replace("\ufeff", ""))
    return BLANKS.sub(BLANK, text) if kind == "black" else text


def settled(terms: Terms) -> Terms:
    """Rounding to a fraction allows decimals."""
    fraction = terms.round is not None and not is_whole(terms.round)
    return replace(terms, unit=one_line(terms.unit), decimals=terms.decimals or fraction)


def card_keys(entry: Entry) -> dict[str, str]:
    """What a file must say of a card, beside its number."""
    terms = entry.terms
    keys = {
        "text": entry.text,
        "pick": str(entry.pick or ""),
        "unit": terms.unit,
        "round": "" if terms.round is None else f"{terms.round:f}",
        "decimals": "true" * terms.decimals,
        "negatives": "true" * terms.negatives,
        "action": entry.action or "",
    }
    return {key: value for key, value in keys.items() if value}
