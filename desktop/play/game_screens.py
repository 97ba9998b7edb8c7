"""What the shell knows about how a game looks."""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtWidgets import QWidget

from parlour.desktop.play.cover import Cover
from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.lid import Lid
from parlour.desktop.storage.saves import AnyGame
from parlour.engine.cards import Deck
from parlour.engine.table.players import PlayerId


class OptionsForm(Protocol):
    """A game's rows in the set-up screen."""

    rows: list[tuple[QWidget, float]]

    def options(self) -> Any: ...

    def follow(self, players: int) -> None:
        """Bring suggestions and the time estimate up to date."""


class GameScreens(Protocol):
    game: AnyGame
    lid: Lid
    default_decks: tuple[str, ...]

    def leader_title(self) -> str: ...

    def first_player_hint(self) -> str: ...

    def uses(self, deck: Deck) -> bool: ...

    def options_form(
        self, parent: QWidget, last: Any, changed: Callable[[], object]
    ) -> OptionsForm: ...

    def reminders(self, view: Any) -> list[str]:
        """What the header says after the progress."""

    def visitors(self, view: Any) -> tuple[PlayerId, ...]:
        """Who may take the keyboard now, given the public view."""

    def cover(self, parent: QWidget, view: Any, desk: Desk, up: PlayerId) -> Cover:
        """The public scene that calls a player to the booth."""

    def scene(self, parent: QWidget, view: Any, desk: Desk) -> Scene:
        """The public scene when nobody is called."""

    def booth(self, parent: QWidget, view: Any, desk: Desk) -> Scene:
        """The private scene. Only this one is given a player's own view."""
