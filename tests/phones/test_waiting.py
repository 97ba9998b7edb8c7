"""What the shared screen and the TV say while play waits for phones."""


def test_a_lost_phone_is_named_and_one_key_brings_its_seat_to_the_keyboard(party):
    party.open_tv()
    (mo,) = party.seated("hypothetically", on_phones=1)
    assert "Waiting for Mo" in party.words(party.tv)
    assert "gone quiet" not in party.words()
    mo.drop()
    party.until(lambda: "Mo's phone has gone quiet" in party.words(party.tv))
    party.key("k")
    party.press("I'm Mo")
    assert party.play.visitor == "p1"


def test_the_tv_shows_the_invitation_while_the_lobby_is_open(party):
    party.open_tv()
    party.seated("hypothetically", on_phones=1)
    party.press("Menu")
    party.press("Phones")
    assert "Join with your phone" in party.words(party.tv)
    party.press("Done")
    assert "Join with your phone" not in party.words(party.tv)
