"""Banning a card on the table from future games."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, ESCAPE, Button
from parlour.desktop.widgets.controls import Switch
from parlour.desktop.widgets.panel import Scroller, put
from parlour.desktop.widgets.screen import Dialog
from parlour.engine.cards import capitalised
from parlour.engine.words import _


class BanDialog(Dialog):
    WIDTH = 960

    def __init__(
        self, over: QWidget, texts: Sequence[str], ban: Callable[[Sequence[str]], object]
    ) -> None:
        message = _("Later games will not deal it. My decks can bring it back.")
        super().__init__(over, _("Ban a card"), message)
        self._ban = ban
        self._list = Scroller(self, _("Cards on the table"), 4)
        self._switches = {
            text: Switch(self._list.page, capitalised(text), self.update, on=len(texts) == 1)
            for text in dict.fromkeys(texts)
        }
        self._list.show_rows([(switch, 40) for switch in self._switches.values()])
        self.body_height = min(380, self._list.wanted_height + 2)
        self.add(_("Cancel"), key=ESCAPE)
        self.buttons.append(Button(self, _("Ban"), self._done, key=ENTER, colour=theme.PAPER))

    def _done(self) -> None:
        ticked = [text for text, switch in self._switches.items() if switch.isChecked()]
        if not ticked:
            self.complain(_("Tick the card to ban first."))
            return
        self.dismiss()
        self._ban(ticked)

    def arrange_body(self, box: Box) -> None:
        put(self._list, box)
