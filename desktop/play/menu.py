"""The menu over a game in progress."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from parlour.desktop.play.privacy import PrivacyRow
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button
from parlour.desktop.widgets.panel import put
from parlour.desktop.widgets.screen import Dialog
from parlour.engine.words import _


class Menu(Dialog):
    def __init__(
        self,
        over: QWidget,
        entries: Sequence[tuple[str, str, Callable[[], object]]],
        privacy: str,
        set_privacy: Callable[[str], object],
    ) -> None:
        super().__init__(over, _("Paused"))
        self._entries = [
            Button(self, label, self.closing(action), key=key) for label, key, action in entries
        ]
        self._privacy = PrivacyRow(self, privacy, set_privacy)
        self.body_height = -(-len(entries) // 2) * (theme.BUTTON + theme.GAP) + 80
        self.add(_("Carry on"), key=ENTER, colour=theme.PAPER)

    def arrange_body(self, box: Box) -> None:
        put(self._privacy, box.cut_bottom(70, 24))
        for button, cell in zip(self._entries, box.grid(len(self._entries), 2), strict=True):
            put(button, cell)
