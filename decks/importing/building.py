"""From drafts to a deck. A card that cannot be used is left out; a bad detail is dropped."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from parlour.decks.importing.cleaning import headline, is_picture, plain, repeats_in_turn
from parlour.decks.importing.found import Draft, Source, quoted
from parlour.decks.problems import LONGEST_CARD
from parlour.decks.reading import LARGEST_NUMBER
from parlour.decks.text import tidy
from parlour.engine.cards import (
    BLANK,
    BLANKS,
    LONGEST_UNIT,
    MOST_PICKS,
    BlackCard,
    Deck,
    Prompt,
    RedCard,
    ScenarioCard,
    Terms,
    WhiteCard,
    natural_pick,
)
from parlour.engine.numbers import is_whole, parse_number
from parlour.engine.words import _

_ACTIONS: dict[str, Literal["repeat", "reshuffle"]] = {"repeat": "repeat", "reshuffle": "reshuffle"}
_STATED_PICK = re.compile(r"(?i)^(\d{1,9})(?:[.,]0+)?$|pick\W*(\d{1,9})")
_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#ERROR!")
_RETYPED = re.compile(r"-?\d+\.\d+|\d{4}-\d\d-\d\d[ :\d]*")
_NO = ("", "0", "no", "n", "false", "off", "null", "~")


class UnusableError(Exception):
    """Why a card is left out."""


@dataclass(slots=True)
class Made:
    text: str
    number: int = 0
    pick: int = 1
    terms: Terms = Terms()  # noqa: RUF009 (it is frozen)
    action: Literal["repeat", "reshuffle"] | None = None
    doubt: str = ""  # what was not kept as the file had it


class Piles(NamedTuple):
    scenarios: list[Made]
    black: list[Made]
    white: list[Made]
    red: list[Made]


def make_card(draft: Draft, kind: str, source: Source) -> Made:
    as_typed = source.as_typed
    if draft.fault:
        raise UnusableError(draft.fault)
    too_long = len(draft.text) > 10 * LONGEST_CARD  # even if most of it is markup
    if not too_long and not as_typed and is_picture(draft.text):
        raise UnusableError(_("it is a picture"))
    if not as_typed and draft.text in _ERRORS:
        raise UnusableError(_("it is a spreadsheet's error"))
    card = Made("" if too_long else tidy(draft.text) if as_typed else plain(draft.text))
    if source.retyped and _RETYPED.fullmatch(card.text):
        card.doubt = _("the spreadsheet holds it as a number or a date, so check its wording")
    if kind == "black":
        _black(card, draft.keys.get("pick", "").strip(), as_typed)
    elif kind == "scenarios":
        card.terms = _terms(card, draft.keys)
    elif kind == "red":
        action = draft.keys.get("action", "" if as_typed else card.text)
        card.action = _ACTIONS.get(action.strip().lower())
    if too_long or len(card.text) > LONGEST_CARD:
        raise UnusableError(_("it is longer than {n:,} characters").format(n=LONGEST_CARD))
    if not card.text:
        raise UnusableError(_("it has no text"))
    if as_typed and re.fullmatch(r"\d{1,9}", number := draft.keys.get("number", "")):
        card.number = int(number) if int(number) <= LARGEST_NUMBER else 0
    return card


def _black(card: Made, typed: str, as_typed: bool) -> None:
    order: list[int] = []
    if as_typed:
        card.text = BLANKS.sub(BLANK, card.text)
    else:
        card.text, order, ending = headline(card.text)
        typed = typed or ending
    stated = _STATED_PICK.search(typed)
    card.pick = (int(stated[1] or stated[2]) if stated else 0) or natural_pick(card.text)
    if len(set(order)) < len(order):
        card.pick = len(set(order))  # files count the marker for "same card again" as two blanks
        if not repeats_in_turn(order):
            card.doubt = _("its answers will repeat in the order played, not as the file has them")
    elif not stated and typed.lower() not in _NO:
        card.doubt = _("{typed} is no pick, so its blanks are counted").format(typed=quoted(typed))
    if card.pick > MOST_PICKS:
        raise UnusableError(_("it takes more than {n} answers").format(n=MOST_PICKS))


def _terms(card: Made, keys: Mapping[str, str]) -> Terms:
    unit, typed, step = tidy(keys.get("unit", "")), keys.get("round", "").strip(), None
    if len(unit) > LONGEST_UNIT:
        unit, card.doubt = "", _("its unit is too long, and is dropped")
    if typed.lower() not in _NO and (step := _step(typed)) is None:
        card.doubt = _("{typed} is no step to round to, and is dropped").format(typed=quoted(typed))
    decimals, negatives = (
        keys.get(key, "").strip().lower() not in _NO for key in ("decimals", "negatives")
    )
    return Terms(unit, step, decimals or (step is not None and not is_whole(step)), negatives)


def _step(typed: str) -> Decimal | None:
    for mark in ".,":
        with suppress(ValueError):
            if (step := parse_number(typed[:100], decimal_mark=mark)) > 0:
                return step
    return None


def make_deck(piles: Piles, about: Mapping[str, str]) -> Deck:
    name = about["name"]
    pairs = [piles.scenarios[at : at + 2] for at in range(0, len(piles.scenarios), 2)]
    return Deck(
        name,
        about["language"],
        about["author"],
        about["licence"],
        tuple(
            ScenarioCard(
                tuple(Prompt(card.text, card.terms) for card in pair),
                deck=name,
                number=pair[0].number or at,
            )
            for at, pair in enumerate(pairs, 1)
        ),
        tuple(
            BlackCard(card.text, card.pick, deck=name, number=card.number or at)
            for at, card in enumerate(piles.black, 1)
        ),
        tuple(
            WhiteCard(card.text, deck=name, number=card.number or at)
            for at, card in enumerate(piles.white, 1)
        ),
        tuple(
            RedCard(card.text, card.action, deck=name, number=card.number or at)
            for at, card in enumerate(piles.red, 1)
        ),
    )
