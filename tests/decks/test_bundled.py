"""What can be measured of the standard that the bundled cards are written to."""

from collections import Counter

import pytest

from parlour.decks.advice import advise
from parlour.decks.library import BUNDLED, BUNDLED_FOLDER
from parlour.decks.reading import read_deck
from parlour.engine.cards import BLANK

FILES = {name: read_deck(BUNDLED_FOLDER / f"{name}.yaml") for name in BUNDLED}


@pytest.mark.parametrize("name", BUNDLED)
def test_they_are_free_and_give_no_warnings(name):
    assert FILES[name].deck.licence == "CC0-1.0"
    assert [*FILES[name].warnings, *advise(FILES[name])] == []


@pytest.mark.parametrize(("name", "cards"), [("hypothetically", 190), ("game-night", 10)])
def test_h12_scenario_decks(name, cards):
    deck = FILES[name].deck
    assert Counter(len(card.prompts) for card in deck.scenarios) == {2: cards}
    texts = [text for card in deck.scenarios for text in card.texts]
    assert sum(text.startswith("How many") for text in texts) <= cards


def test_conspiracy_theory():
    deck = FILES["conspiracy-theory"].deck
    assert Counter(card.text.count(BLANK) for card in deck.black) == {1: 45, 2: 15, 0: 10}
    assert len(deck.white) == 468
    assert [c.text for c in deck.white if len(c.text.split()) > 12 or c.text.endswith(".")] == []
    assert Counter(card.action for card in deck.red) == {None: 10, "repeat": 1, "reshuffle": 1}
    assert "Insane" in [card.text for card in deck.red]
