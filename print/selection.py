"""Which cards, and which sheets, a print holds."""

import re
from collections.abc import Sequence

from parlour.engine.cards import AnyCard, BlackCard, Deck, RedCard, ScenarioCard, WhiteCard
from parlour.engine.words import _
from parlour.print.errors import PrintError
from parlour.print.options import KINDS, Options

# Six players can each be Subject and Judge twice, by any variant. That is 18 sheets of nine.
STARTER = {"scenario": 20, "black": 20, "white": 110, "red": 12}
USUAL_BLANKS = 9

BLANK_CARDS: dict[str, AnyCard] = {
    "scenario": ScenarioCard(prompts=()),
    "black": BlackCard(text=""),
    "white": WhiteCard(text=""),
    "red": RedCard(text=""),
}


def is_blank(card: AnyCard) -> bool:
    return not any(card.texts)


def game_of(kind: str) -> str:
    return "hypothetically" if kind == "scenario" else "conspiracy"


def piles(decks: Sequence[Deck]) -> dict[str, list[AnyCard]]:
    """The decks' cards by kind. A deck that is given twice counts once."""
    found: dict[str, list[AnyCard]] = {kind: [] for kind in KINDS}
    for index, deck in enumerate(decks):
        if deck not in decks[:index]:
            for card in deck.cards:
                found[card.TAG].append(card)
    return found


def choose_cards(decks: Sequence[Deck], options: Options) -> list[AnyCard]:
    """The cards to print, kind after kind, each kind followed by its blank ones."""
    by_kind = piles(decks)
    named = _named(options.cards, by_kind) if options.cards.strip() else None
    blanks = options.blanks or (USUAL_BLANKS if options.card_set == "blanks" else 0)
    chosen: list[AnyCard] = []
    for kind, whole in by_kind.items():
        if kind in options.parts if options.parts is not None else whole:
            pile = _share(whole, STARTER[kind], options.card_set)
            if named is not None:
                pile = [card for card in pile if card in named]
            if options.leave_out:
                pile = [card for card in pile if card not in options.leave_out]
            chosen += pile + [BLANK_CARDS[kind]] * (blanks if pile or named is None else 0)
    return chosen


def _share(pile: list[AnyCard], starter: int, card_set: str) -> list[AnyCard]:
    if card_set in ("all", "blanks"):
        return pile if card_set == "all" else []
    by_deck: dict[str, list[int]] = {}
    for at, card in enumerate(pile):
        by_deck.setdefault(card.deck, []).append(at)
    first: set[int] = set()
    # Each deck has an equal claim, smallest first, so a few in-jokes are not lost among hundreds.
    for served, places in enumerate(sorted(by_deck.values(), key=len)):
        count = min(len(places), (starter - len(first)) // (len(by_deck) - served))
        # Evenly spread, since decks tend to be written one topic at a time.
        first.update(places[step * len(places) // count] for step in range(count))
    return [card for at, card in enumerate(pile) if (at in first) == (card_set == "starter")]


def _items(typed: str) -> list[str]:
    return re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", typed))


def _named(typed: str, by_kind: dict[str, list[AnyCard]]) -> set[AnyCard]:
    kinds = {card.LETTER: kind for kind, card in BLANK_CARDS.items()}
    named: set[AnyCard] = set()
    for item in _items(typed):
        match = re.fullmatch(r"([SBWR])(\d{1,9})(?:-\1?(\d{1,9}))?", item.upper())
        if not match:
            message = _("“{item}” is not a card number. Write them as in W12,B3-B7.")
            raise PrintError(message.format(item=item))
        low, high = sorted((int(match[2]), int(match[3] or match[2])))
        found = [card for card in by_kind[kinds[match[1]]] if low <= card.number <= high]
        if not found:
            message = _("These decks have no card {item}. A card's footer names its deck.")
            raise PrintError(message.format(item=item.upper()))
        named.update(found)
    return named


def choose_sheets(typed: str, total: int) -> set[int]:
    """The sheet numbers in such as "3-5, 9, 40-"; all of them if nothing is typed."""
    chosen: set[int] = set()
    for item in _items(typed) or ["1-"]:
        if not (match := re.fullmatch(r"(\d{1,9})(-(\d{1,9})?)?", item)):
            message = _("“{item}” is not a sheet number. Write them as in 3-5,9.")
            raise PrintError(message.format(item=item))
        low, high = sorted((int(match[1]), int(match[3] or (total if match[2] else match[1]))))
        if low < 1 or high > total:
            message = _("There is no sheet {n}: they run from 1 to {total}.")
            raise PrintError(message.format(n=high if low else low, total=total))
        chosen.update(range(low, high + 1))
    return chosen
