"""A game of Conspiracy Theory, secrets and all. Screens never see this."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from parlour.engine.cards import BlackCard, RedCard
from parlour.engine.conspiracy.dealer import Dealer, Play
from parlour.engine.table.ledger import Correction, Entry, turns_played
from parlour.engine.table.players import PlayerId
from parlour.engine.table.ring import Ring

TOOL = "tool"  # in place of a player's id


class RedCards(Enum):
    NONE = "none"
    THEME = "theme"  # C12: a theme with each black card
    OWN_BLACK = "own-black"  # C13: only a theme; players hold black cards


@dataclass(frozen=True)
class Options:
    rounds: int = 10
    keep_score: bool = True
    tool: bool = False
    red_cards: RedCards = RedCards.NONE
    timer: int = 0  # seconds

    @property
    def fewest_players(self) -> int:
        return 2 if self.tool and not self.keep_score else 3

    @property
    def own_black(self) -> bool:
        return self.red_cards is RedCards.OWN_BLACK


@dataclass(frozen=True)
class Round:
    judge: PlayerId
    players: tuple[PlayerId, ...]  # as the round began, from the Judge's left
    black: BlackCard | None  # None when players hold their own
    red: tuple[RedCard, ...] = ()  # the cards turned, Repeat and Reshuffle among them
    theme: RedCard | None = None


@dataclass(frozen=True)
class Pick:
    """Places in a hand. The cards stay there until the presentation starts."""

    white: tuple[int, ...]
    black: int | None = None


@dataclass(frozen=True)
class Result(Entry):
    TAG = "round"

    judge: PlayerId
    winners: tuple[Play, ...]
    theme: RedCard | None = None
    swapped: int = 0


@dataclass(frozen=True)
class Waiting:
    """Between rounds, with too few players to start the next."""

    TAG = "waiting"


@dataclass(frozen=True)
class Playing:
    TAG = "playing"

    round: Round
    picks: Mapping[PlayerId, Pick]


@dataclass(frozen=True)
class Presenting:
    TAG = "presenting"

    round: Round
    plays: tuple[Play, ...]
    shown: int = 1


@dataclass(frozen=True)
class Judging:
    TAG = "judging"

    round: Round
    plays: tuple[Play, ...]


@dataclass(frozen=True)
class Awarded:
    """The round's black and white cards have been put away; its red ones are still out."""

    TAG = "awarded"

    round: Round
    result: Result


@dataclass(frozen=True)
class Finished:
    TAG = "finished"

    winners: tuple[PlayerId, ...]


Undecided = Playing | Presenting | Judging
InRound = Undecided | Awarded


@dataclass(frozen=True)
class State:
    options: Options
    ring: Ring
    dealer: Dealer
    phase: Waiting | InRound | Finished
    ledger: tuple[Result | Correction, ...] = ()
    last_theme: RedCard | None = None

    @property
    def paused(self) -> bool:
        short = len(self.ring.playing) < self.options.fewest_players
        return short and not isinstance(self.phase, Finished)

    @property
    def rounds_left(self) -> int:
        """Those not yet awarded, the present one too."""
        return self.options.rounds - turns_played(self.ledger)

    def holding(self, players: tuple[PlayerId, ...]) -> tuple[PlayerId, ...]:
        """Those of the players who are here and have a hand."""
        return tuple(player for player in self.ring.present(players) if player in self.dealer.hands)

    @property
    def awaited(self) -> tuple[PlayerId, ...]:
        if not isinstance(self.phase, Playing):
            return ()
        return tuple(p for p in self.holding(self.phase.round.players) if p not in self.phase.picks)
