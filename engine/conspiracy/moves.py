"""What can be done in Conspiracy Theory, and what comes of it."""

from dataclasses import dataclass

from parlour.engine.table.moves import TABLE_ACTIONS, Action, Event, NextTurn
from parlour.engine.table.players import PlayerId


@dataclass(frozen=True)
class MarkDiscards(Action):
    """Replace a hand's marks. Cards are named by their places in it."""

    TAG = "mark-discards"
    SIMULTANEOUS = True

    white: tuple[int, ...] = ()
    black: tuple[int, ...] = ()


@dataclass(frozen=True)
class PlayCards(Action):
    TAG = "play-cards"
    SIMULTANEOUS = True

    white: tuple[int, ...]  # in the order of the blanks
    black: int | None = None
    discards: MarkDiscards = MarkDiscards()


@dataclass(frozen=True)
class StartPresenting(Action):
    TAG = "start-presenting"


@dataclass(frozen=True)
class PresentNext(Action):
    TAG = "present-next"


@dataclass(frozen=True)
class Award(Action):
    TAG = "award"

    winners: tuple[PlayerId, ...]


ACTIONS = (PlayCards, MarkDiscards, StartPresenting, PresentNext, Award, NextTurn, *TABLE_ACTIONS)


@dataclass(frozen=True)
class Presented(Event):
    TAG = "presented"

    player: PlayerId


@dataclass(frozen=True)
class JudgingStarted(Event):
    TAG = "judging-started"


@dataclass(frozen=True)
class RoundWon(Event):
    TAG = "round-won"

    winners: tuple[PlayerId, ...]


@dataclass(frozen=True)
class CardsSwapped(Event):
    TAG = "cards-swapped"

    count: int
