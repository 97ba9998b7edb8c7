import pytest

from parlour.decks.advice import advise


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        ("white:\n- a goose\n- tea\n- A  Goose.", 4, "the same as the card on line 2"),
        (
            "white:\n- a tall goose\n- tea\n- the tall goose",
            4,
            "nearly the same as the card on line 2",
        ),
        ("white:\n- my neighbour's drone\n- my neighbor's drones", 3, "nearly the same"),
        ("scenarios:\n- How many socks do you own?\n- How many socks do you own now?", 3, "nearly"),
        ("black:\n- I saw a ____.", 2, "“a” before a blank"),
        ('black:\n- The "____" did it.', 2, "“The” before a blank"),
        ("black:\n- text: I saw ____.\n  pick: 2", 2, "pick is 2"),
        ("black:\n- text: _, _ and _.\n  pick: 2", 2, "only some answers will repeat"),
        ("white:\n- " + "very " * 20, 2, "long to read"),
        ("white:\n- I saw ____.", 2, "white card with a blank"),
        ("black:\n- Nobody expects [blank].", 2, "“[blank]” is not a blank"),
        ("black:\n- Mum blames ..... again.", 2, "is not a blank"),
        ("red:\n- Repeat", 2, "action: repeat"),
    ],
)
def test_advice_names_its_line(read, source, line, advice):
    (warning,) = advise(read(source))
    assert (warning.line, warning.warning) == (line, True)
    assert advice in warning.message


@pytest.mark.parametrize(
    "source",
    [
        "white:\n- a cat\n- a bat\n- Area 51\n- Area 52\n- tall goose\n- tall house",
        "black:\n- Plan A ____ failed.\n- Meet the ____-shaped cloud.\n- Soda ____.",
        "black:\n- text: ____? ____!\n  pick: 1\n- text: Write a poem.\n  pick: 3",
        "language: es\nblack:\n- Vi a ____.",
    ],
)
def test_sound_cards_get_no_advice(read, source):
    assert advise(read(source)) == []
