"""The host checks an action, saves the result, and only then tells the screens."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from parlour.desktop.host.games import GAMES
from parlour.desktop.host.timer import Timer
from parlour.desktop.storage.saves import AnyGame, Moment, SaveFile
from parlour.desktop.storage.shelf import SaveError
from parlour.engine.cards import Deck
from parlour.engine.numbers import parse_number
from parlour.engine.table.errors import BadNumber, RuleError
from parlour.engine.table.moves import TABLE, Action, Actor, CountdownStarted, Event, LockedIn
from parlour.engine.table.players import PlayerId
from parlour.engine.words import _


class StaleAction(RuleError):
    """The game moved on before the action arrived."""


@dataclass(frozen=True)
class Request:
    action: Action
    step: int  # Host.step when the screen was drawn
    id: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class Setup:
    """Everything that a table decides before the first card."""

    game: AnyGame
    names: tuple[str, ...]
    first: int
    deck: Deck
    options: Any
    deck_names: tuple[str, ...] = ()

    def deal(self, seed: int) -> Any:
        """The opening state, or a RuleError that says what is missing."""
        return self.game.start(self.names, self.first, self.deck, self.options, seed)


class Host:
    def __init__(self, save: SaveFile, moment: Moment) -> None:
        self.save = save
        self.game = save.game
        self.timer = Timer()
        self.decimal_mark = "."
        self.save_problem = ""  # why the last action is not on disk, if it is not
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self._moment = moment

    @classmethod
    def start(cls, setup: Setup, folder: Path, seed: int | None = None) -> "Host":
        moment = Moment(setup.deal(secrets.randbits(48) if seed is None else seed))
        host = cls(SaveFile.new(folder, setup.game, setup.deck_names), moment)
        host._record(moment, "start", ())
        return host

    @classmethod
    def resume(cls, path: Path) -> "Host":
        return cls(*SaveFile.open(path, GAMES))

    @property
    def step(self) -> int:
        return self._moment.step

    @property
    def options(self) -> Any:
        return self._moment.state.options

    def view(self, viewer: Actor = TABLE) -> Any:
        return self.game.view(self._moment.state, viewer)

    def submit(self, actor: Actor, request: Request) -> None:
        """Carry the action out, or raise a RuleError. One that is sent twice counts once."""
        if request.id in self.save.action_ids:
            return
        if request.step != self.step:
            raise StaleAction(_("The game has moved on since then."))
        state, events = self.game.act(self._moment.state, actor, request.action)
        sequence = self._moment.sequence + 1
        moment = Moment(state, self.step if request.action.SIMULTANEOUS else sequence, sequence)
        self._record(moment, request.id, events)
        self._moment = moment
        self._keep_time(request.action, events)
        for listener in list(self.listeners):
            listener(events)

    def begin_visit(self, player: PlayerId) -> None:
        """At one keyboard, the table's timer runs afresh for each visit."""
        view = self.view()
        if view.timer and player in view.awaited and not self.timer.remaining:
            self.timer.start(view.timer)

    def end_visit(self) -> None:
        self.timer.stop()

    def parse_number(self, text: str) -> Decimal:
        try:
            return parse_number(text, self.decimal_mark)
        except ValueError as error:
            raise BadNumber(str(error)) from error

    def _record(self, moment: Moment, action_id: str, events: Sequence[Event]) -> None:
        try:
            self.save.record(moment, action_id, events)
            self.save_problem = ""
        except SaveError as error:
            self.save_problem = str(error)  # the evening matters more than its record

    def _keep_time(self, action: Action, events: Sequence[Event]) -> None:
        if not action.SIMULTANEOUS:
            self.timer.stop()
        for event in events:
            if isinstance(event, CountdownStarted):
                self.timer.start(event.seconds)
            elif isinstance(event, LockedIn) and not self.view().awaited:
                self.timer.stop()
