"""The seats along the bottom, with running scores."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.panel import Panel, put
from parlour.desktop.widgets.seats import Chip
from parlour.engine.table.players import PlayerId, Presence
from parlour.engine.table.view import Seat, View
from parlour.engine.words import _

_MOST_IN_A_ROW = 10


class SeatStrip(Panel):
    def __init__(
        self,
        parent: QWidget,
        view: View,
        leader_title: str,
        spotlight: PlayerId,
        visitors: Sequence[PlayerId],
        call: Callable[[PlayerId], object],
    ) -> None:
        super().__init__(parent)
        self._chips = [
            Chip(
                self,
                seat,
                partial(call, seat.id) if seat.id in visitors else None,
                status=_status(view, seat, leader_title, spotlight),
                ringed=seat.id == spotlight,
                ticked=seat.id in view.locked,
            )
            for seat in view.seats
            if seat.presence is not Presence.LEFT
        ]
        short_names = all(len(chip.seat.name) <= 5 for chip in self._chips)
        self._rows = 1 if len(self._chips) <= (8 if short_names else 6) else 2
        self.wanted_height = 56 if self._rows == 1 else 82

    def arrange(self, box: Box) -> None:
        columns = max(1, min(_MOST_IN_A_ROW, -(-len(self._chips) // self._rows)))
        cells = box.centred(260 * columns).grid(len(self._chips), columns, 10 // self._rows)
        for chip, cell in zip(self._chips, cells, strict=True):
            put(chip, cell)


def _status(view: View, seat: Seat, leader_title: str, spotlight: PlayerId) -> str:
    if seat.presence is not Presence.PLAYING:
        return _("sitting out")
    if seat.id == view.leader:
        return leader_title
    if seat.id in view.locked:
        return _("locked in")
    if seat.id in view.awaited:
        return _("up next") if seat.id == spotlight else _("waiting")
    return ""
