"""What the host, the saves and the shell know about any game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from parlour.engine.cards import Card, Deck
from parlour.engine.table.moves import Action, Actor, Event
from parlour.engine.table.timeline import Undoing, Unmarked
from parlour.engine.table.view import View

Opt = TypeVar("Opt")
S = TypeVar("S")
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Game(Generic[Opt, S, V]):
    """A game is a few pure functions, over its own options, state and view."""

    key: str
    options: type[Opt]
    state: type[S]
    actions: tuple[type[Action], ...]
    # Names in seat order, the first player's seat, cards, options, seed.
    start: Callable[[Sequence[str], int, Deck, Opt, int], S]
    act: Callable[[S, Actor, Action], tuple[S, tuple[Event, ...]]]
    view: Callable[[S, Actor], V]
    # What undo makes of a legal action, given the state before it.
    undoing: Callable[[S, Action], Undoing] = lambda _state, _action: Unmarked.REVEALS
    # The cards that have been dealt, for later evenings to leave till last.
    seen: Callable[[S], Iterable[Card]] = lambda _state: ()
