"""Finished games."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from parlour.desktop.games.catalogue import LIDS
from parlour.desktop.storage.folders import Folders
from parlour.desktop.storage.shelf import list_saves
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ESCAPE, Button
from parlour.desktop.widgets.paint import NOTE
from parlour.desktop.widgets.panel import Label, Scroller, put
from parlour.desktop.widgets.screen import Screen, put_buttons
from parlour.engine.words import _, listed


class HistoryScreen(Screen):
    def __init__(self, window: QWidget, folders: Folders, back: Callable[[], object]) -> None:
        super().__init__(window)
        self._list = Scroller(self, _("Finished games"))
        games = list_saves(folders.saves, LIDS, finished=True)[0]
        lines = [f"{LIDS[game.game].title()}  ·  {listed(game.names)}" for game in games]
        self._list.show_rows([(Label(self._list.page, line, NOTE), 40) for line in lines])
        self._back = Button(self, _("Back"), back, key=ESCAPE)

    def arrange(self, box: Box) -> None:
        box = box.inset(theme.MARGIN)
        put_buttons([self._back], box.cut_bottom(theme.BUTTON))
        put(self._list, box)
