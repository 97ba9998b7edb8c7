"""A row for a deck file that cannot be read, in any list of decks."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from parlour.decks.problems import DeckError
from parlour.desktop.widgets.button import Button
from parlour.desktop.widgets.controls import Row
from parlour.desktop.widgets.screen import tell
from parlour.engine.words import _


class BrokenDeckRow(Row):
    def __init__(self, parent: QWidget, error: DeckError) -> None:
        super().__init__(parent, "")
        title = _("{file} cannot be read").format(file=Path(error.problems[0].file).name)
        self.hold(Button(self, title, partial(tell, self, title, str(error))))
