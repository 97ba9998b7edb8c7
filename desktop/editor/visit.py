"""The way into My decks, and the ways out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from parlour.decks.describe import card_counts
from parlour.decks.library import read_installed
from parlour.desktop.storage.folders import Folders
from parlour.desktop.widgets.button import ESCAPE
from parlour.desktop.widgets.screen import Dialog, Screen
from parlour.desktop.widgets.stage import Stage
from parlour.engine.words import _


@dataclass(frozen=True)
class Exits:
    home: Callable[[], object]
    set_up: Callable[[str, Sequence[str]], object]
    print_cards: Callable[[Sequence[str]], object]


def visit(stage: Stage, folders: Folders, exits: Exits, deck: str, dropped: Sequence[Path]) -> None:
    files, _errors = read_installed(folders.decks)
    lines = [f"{file.deck.name}: {card_counts(file.deck)}" for file in files.values()]
    stage.show_screen(Screen(stage))
    dialog = Dialog(stage, _("My decks"), "\n".join([*lines, str(folders.decks)]))
    dialog.add(_("Back"), exits.home, key=ESCAPE).open()
