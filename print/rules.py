"""Each game's rules in our own words, for the printed sheets and the How to play screen."""

from dataclasses import dataclass

from parlour.engine.words import _

GAMES = ("hypothetically", "conspiracy")


@dataclass(frozen=True)
class Section:
    heading: str
    paragraphs: tuple[str, ...]
    titled: bool = False  # each paragraph's first sentence is its title

    def split(self, paragraph: str) -> tuple[str, str]:
        """One of the paragraphs as its title, which may be empty, and the rest."""
        title, stop, rest = paragraph.partition(". ")
        return (title, rest) if self.titled and stop else ("", paragraph)


@dataclass(frozen=True)
class Rules:
    title: str
    summary: str
    sections: tuple[Section, ...]


def rules(game: str) -> Rules:
    """The rules of "hypothetically" or "conspiracy", true on the app and on paper alike."""
    if game not in GAMES:
        raise ValueError(f"no such game: {game!r}")
    return _hypothetically() if game == "hypothetically" else _conspiracy()


def _section(heading: str, *paragraphs: str, titled: bool = False) -> Section:
    return Section(heading, paragraphs, titled)


def _hypothetically() -> Rules:
    sections = (
        _section(
            _("Getting ready"),
            _(
                "Gather 3 to 20 players and shuffle the scenario cards. Choose someone to be the"
                " first Subject; everybody else is a Guesser. Mix in the Game Night cards if you"
                " would like questions about tonight's company."
            ),
        ),
        _section(
            _("A turn"),
            _(
                "Ask. The Subject takes a private look at a card and reads out one of its two"
                " questions. Neither appeals? Keep drawing until one does."
            ),
            _(
                "Agree the terms. Guessers may ask for details. Use whole numbers, from zero up,"
                " unless the card or the Subject allows decimals or negatives. The Subject has the"
                " last word on units and rounding."
            ),
            _(
                "Answer in secret. The Subject gives their honest number. Guessers give the number"
                " they expect from the Subject, however wrong the Subject may be."
            ),
            _(
                "Reveal. Show all the guesses, then the Subject's number. Score the turn, and the"
                " player to the left becomes the Subject."
            ),
            titled=True,
        ),
        _section(
            _("Scoring"),
            _(
                "The nearest guess, over or under, earns 1 point. With 6 to 9 players the nearest"
                " two earn a point each, and with 10 or more the nearest three. Count the Subject"
                " as a player. Guesses that tie for a scoring place all score."
            ),
            _(
                "Spot on? Each exact guess earns 3 points, the Subject earns 3 (just once), and"
                " near misses earn nothing. This is the Subject's only way to score."
            ),
        ),
        _section(
            _("For example"),
            _(
                "How many pancakes could Ada eat for a bet? Ben guesses 6, Cleo 12 and Dev 20. Ada"
                " says 9. Ben and Cleo are both 3 away, so they get a point each. Had Ada said 12,"
                " she and Cleo would have had 3 points each, and Ben none."
            ),
        ),
        _section(
            _("Winning"),
            _(
                "Play until everyone has been the Subject twice, or for as many laps as you agree."
                " The highest total wins, and leaders who are level win together."
            ),
        ),
        _section(
            _("Optional rules"),
            _(
                "Tie-break. Want a single winner? Someone who is not in the tie is the Subject once"
                " more, and only the leaders guess. No points are given: the nearest takes the"
                " game, and a second tie stands."
            ),
            _(
                "Hurry up. The Subject may count a ditherer down from 10, or you can allow 30"
                " seconds for every answer. It is only a nudge: a late number still counts."
            ),
            titled=True,
        ),
    )
    summary = _("How well do you know your friends? Guess the number that they will give.")
    return Rules(_("Hypothetically"), summary, sections)


def _conspiracy() -> Rules:
    sections = (
        _section(
            _("Getting ready"),
            _(
                "Gather 3 to 20 players. Shuffle each colour separately and give everyone a hand of"
                " 10 white cards. Choose the first Judge, and agree how many rounds to play: it is"
                " fairest if you all judge equally often."
            ),
        ),
        _section(
            _("A round"),
            _("Break the story. The Judge reads out the next black card."),
            _(
                "Find the culprit. Everyone else secretly chooses a white card to complete it. For"
                " “Pick 2”, choose two, in the order that they should be read."
            ),
            _(
                "Go public. Starting on the Judge's left, take turns to read out your own finished"
                " headline. Sell it."
            ),
            _(
                "Give the verdict. The Judge chooses a favourite, for any reason at all, and is"
                " free to take advice. Its author wins the black card, worth 1 point."
            ),
            _(
                "Shred the evidence. Discard the white cards that were played, and any others that"
                " you are tired of, the Judge included. Refill every hand to 10, reshuffling the"
                " discards when a pile runs out. The player to the left judges next."
            ),
            titled=True,
        ),
        _section(
            _("Winning"),
            _(
                "After the last round, the player with the most points wins; a tie is a shared"
                " win. Or do not count at all, and call a good evening a win for everybody."
            ),
        ),
        _section(
            _("Optional rules"),
            _(
                "The Tool of the Conspiracy. An invisible player joins in. When you have all read"
                " yours, the Judge reads the Tool's answer, straight off the white pile. If the"
                " Tool wins, no one gets the point, and before hands are refilled you all, Judge"
                " included, take three white cards blind from the player on your left, at the same"
                " moment. With the Tool, two people can play, just for fun."
            ),
            _(
                "Add a theme. Reveal a red card along with each black one. The Judge looks for the"
                " answer that best suits its theme."
            ),
            _(
                "Theme only. Everyone holds 3 black cards as well, and the Judge"
                " reveals only a red card. The others each play a black card with white cards to"
                " match, and the table helps to judge. The winner keeps their black card; the rest"
                " are discarded. Throw away what you like, then refill to 3 black and 10 white."
                " The Tool, if it plays, draws a black card too."
            ),
            _(
                "Two special red cards. Repeat keeps the previous theme for another round (if there"
                " was none, draw again). Reshuffle mixes all the red cards back together; then"
                " draw again."
            ),
            titled=True,
        ),
    )
    summary = _("The truth is in your hand. Finish the headline and convince the Judge.")
    return Rules(_("Conspiracy Theory"), summary, sections)
