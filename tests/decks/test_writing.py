import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour.decks.atomic import WriteError
from parlour.decks.library import BUNDLED, BUNDLED_FOLDER
from parlour.decks.reading import read_deck
from parlour.decks.text import tidy
from parlour.decks.writing import deck_to_yaml, export_deck
from parlour.engine.cards import Deck, WhiteCard


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_deck_reads_back_the_same(name, read):
    deck = read_deck(BUNDLED_FOLDER / f"{name}.yaml").deck
    assert read(deck_to_yaml(deck)).deck == deck


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], derandomize=True)
@given(st.lists(st.text().map(tidy).filter(bool), min_size=1, max_size=5))
def test_any_yaml_reader_gets_the_same_texts(read, texts):
    source = deck_to_yaml(Deck(white=tuple(map(WhiteCard, texts))))
    assert yaml.safe_load(source)["white"] == texts
    assert [card.text for card in read(source).deck.white] == texts


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(WriteError, match=r"\.yaml, \.csv or \.json"):
        export_deck(Deck(), tmp_path / "deck.pdf")
    assert not list(tmp_path.iterdir())
