"""Changing, finding, pasting and advising, with no window."""

from dataclasses import replace
from random import Random

import pytest

from parlour.decks.advice import advise
from parlour.decks.editing.advising import advice_on
from parlour.decks.editing.document import Document, EditError
from parlour.decks.editing.entries import Entry
from parlour.decks.editing.finding import Finder, replaced
from parlour.decks.editing.pasting import read_paste, sort_paste
from parlour.decks.editing.samples import Sampler
from parlour.decks.reading import read_deck


def texts(document, kind="white"):
    return [entry.text for entry in document.entries[kind]]


def test_a_cards_letters_are_undone_together(edit):
    document = edit("white:\n- tea").document
    key = None
    for typed in ("c", "ca", "cake"):
        key = document.type("white", key, typed)
    document.end_run()
    document.type("white", key, "cakes")
    assert (document.undo(), texts(document)) == ({key}, ["tea", "cake"])
    assert (document.undo(), texts(document), document.can_undo) == ({key}, ["tea"], False)
    assert (document.redo(), texts(document)) == ({key}, ["tea", "cake"])
    document.remove("white", {key})
    assert not document.can_redo


def test_a_card_that_is_started_and_rubbed_out_leaves_no_trace(edit):
    document = edit("white:\n- tea").document
    key = document.type("white", None, "c")
    document.drop_empty("white", document.type("white", key, ""))
    assert (texts(document), document.can_undo) == (["tea"], False)


def test_too_long_a_card_changes_nothing(edit):
    document = edit("white:\n- tea\n- " + "x_" * 400).document
    with pytest.raises(EditError, match="1,000 characters"):
        document.move("white", {0, 1}, "black")  # where each underscore becomes four
    assert (len(texts(document)), document.can_undo) == (2, False)


def test_a_red_card_acts_while_it_says_just_repeat(edit):
    document = edit("").document
    key = document.type("red", None, "Repeat")
    assert document.entries["red"][0].action == "repeat"
    document.type("red", key, "Repeat offender")
    assert document.entries["red"][0].action is None


@pytest.mark.parametrize(
    ("query", "found"),
    [("CAFE", [0]), ("au  café", [0]), ("mo's", [1]), ("w2", [1, 2]), ("b2", []), (".*", [])],
)
def test_search_ignores_case_accents_and_order_and_knows_codes(query, found):
    pile = (Entry(0, "Café au lait", 1), Entry(1, "Mo’s van", 2), Entry(2, "WW2"))
    assert [e.key for e in Finder({"white": pile[:1]}).find("white", pile, query)] == found


def test_replacing_takes_neither_text_for_a_pattern():
    assert replaced("Dr. X and DR. Y, drs", "dr.", r"\1") == r"\1 X and \1 Y, drs"


@pytest.mark.parametrize(
    ("pasted", "cards"),
    [
        ("- one\r\n\r\n• two\n  * three \n-40 degrees", ["one", "two", "three", "-40 degrees"]),
        ("1. one\n2) two\n10. ten", ["one", "two", "ten"]),
        ("1984. Again\nthe\u00a0moon\n2.5 kids", ["1984. Again", "the moon", "2.5 kids"]),
    ],
)
def test_pasted_lines_lose_their_bullets(pasted, cards):
    assert read_paste("white", pasted, []).texts == cards


@pytest.mark.parametrize(
    "pasted",
    [
        "Red\n\nBlack cards:\n1. I saw _.\n2) Who?\n\n**White cards**\n- a goose",
        "[24/12/2026, 19:02] Jo: Red\n[24/12/2026, 19:03] Al: a goose\n## Prompts\nI saw _.\nWho?",
        "Black\tWhite\tNotes\r\nI saw _.\tRed\ttoo mean\r\nWho?\ta goose\t\r\n",
        "white\tRed\nblack\tI saw _.\nblack\tWho?\nwhite\ta goose",
    ],
)
def test_a_paste_follows_its_own_headings(pasted):
    found = sort_paste("white", pasted, {"white": (), "black": ()})
    assert {kind: one.texts for kind, one in found.items()} == {
        "white": ["Red", "a goose"],
        "black": ["I saw ____.", "Who?"],
    }


def test_any_paste_gives_cards_that_a_deck_can_hold():
    bits = ["\t", "\n", "\r\n", '"', "Black", "White cards:", "Unit", "Scenario", "1. ", "- ", "_"]
    bits += ["How long?", "days", "Total", "2", "[19:02] Jo: ", "# ", " ", "\0", "Type", "é"]
    chance = Random(1)
    for _paste in range(400):
        document = Document(dict.fromkeys(("scenarios", "black", "white", "red"), ()))
        text = "".join(chance.choices(bits, k=chance.randrange(1, 25)))
        document.add_pasted(sort_paste("white", text, document.entries))
        assert all(entry.text for pile in document.entries.values() for entry in pile), text


def test_a_paste_counts_what_it_leaves_out():
    pasted = read_paste("black", f"Why _?\nwho\nWho.\n{'x' * 1001}", [Entry(0, "why ____?")])
    assert (pasted.texts, pasted.repeats, pasted.too_long) == (["who"], 2, 1)


def test_advice_names_cards_and_never_lines_or_keys():
    white = ["a calm goose", "", "A calm goose.", "the calm goose", "I blame ____"]
    pile = [Entry(key, text, key + 7) for key, text in enumerate(white)]
    assert advice_on("white", pile, "") == {
        2: "The same as W7. Remove one.",
        3: "Nearly the same as W7. Change or remove one.",
        4: "A white card with a blank. Should it be a black card?",
    }
    assert "set it to Repeat" in advice_on("red", [Entry(0, "Repeat")], "")[0]
    assert "before a blank" in advice_on("black", [Entry(0, "It is a ____.")], "en")[0]
    assert advice_on("black", [Entry(0, "Il a ____.")], "fr") == {}


def test_a_file_with_no_lines_gets_its_advice_by_code(edit):
    file = read_deck(edit("white:\n- tea\n- cake\n- Tea").file.path)
    (problem,) = advise(replace(file, lines={**file.lines, "white": (0, 0, 0)}))
    assert (problem.line, problem.message) == (0, "W3: the same as W1. Remove one.")


def test_a_sample_holds_the_card_even_in_a_deck_of_one(edit):
    entries = edit("white:\n- xylophones").entries
    sampler = Sampler(entries, Random(1))
    answers = [span.text.lower() for span in sampler.headline("white", Entry(0, "zebras"))]
    assert any("zebras" in answer for answer in answers)
    for _draw in range(10):
        sampler.draw(entries)
        assert any("xylophones" in span.text.lower() for span in sampler.headline("white", None))
    spans = sampler.headline("black", Entry(0, "____ or ____?"))
    assert [span.answer for span in spans] == [True, False, True, False]
