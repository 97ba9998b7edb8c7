"""The winners, the final scores and a rematch."""

import math
from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from parlour.desktop.play.desk import Desk, Scene
from parlour.desktop.play.lid import Lid
from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ENTER, Button
from parlour.desktop.widgets.paint import GUIDANCE, Style, fill, painting, turned
from parlour.desktop.widgets.panel import Label, Motion, put
from parlour.desktop.widgets.screen import put_buttons
from parlour.desktop.widgets.seats import Avatar, Chip, colour_of, points
from parlour.engine.table.view import View
from parlour.engine.words import _, listed, ngettext


class _Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._motion = Motion(self, 3500, eased=False)
        chance = Random()
        self._flakes = [[chance.random() for _trait in range(3)] for _flake in range(90)]

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._motion.progress
        with painting(self) as (painter, box):
            for index, (across, delay, spin) in enumerate(self._flakes):
                fall = (time - delay * 0.45) / (0.35 + 0.2 * spin)
                if 0 < fall < 1:
                    x = across * box.width + 24 * math.sin(fall * 9 + index)
                    flake = Box(x, fall * box.height, 14, 8)
                    painter.setOpacity(min(1, 8 * fall, 5 * (1 - fall)))
                    with turned(painter, flake, 900 * fall * (spin - 0.5) + index * 40):
                        fill(painter, flake, theme.PLAYERS[index % 8], 2)


def _verdict(view: View) -> tuple[str, str]:
    winners = [view.seat(player) for player in view.winners or ()]
    best = winners[0].score
    if best is None:
        return _("Everybody wins!"), _("No score was kept. If you had fun, you won.")
    names = listed([seat.name for seat in winners])
    if len(winners) == 1:
        title = _("{name} wins!").format(name=names)
    elif len(winners) <= 3:
        title = _("{names} share the win!").format(names=names)
    else:
        count = len(winners)
        title = ngettext("{n} player wins!", "{n} players share the win!", count).format(n=count)
    if sum(seat.score == best for seat in view.seats) > len(winners):
        return title, _("With {points}, after a tie-break.").format(points=points(best))
    return title, _("With {points}.").format(points=points(best))


class Ending(Scene):
    def __init__(
        self,
        parent: QWidget,
        view: View,
        desk: Desk,
        rematch: Callable[[], object],
        lid: Lid | None = None,
        play_longer: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, desk)
        winners = view.winners or ()
        title, detail = _verdict(view)
        self._avatars = [Avatar(self, s.initials, colour_of(s)) for s in map(view.seat, winners)]
        self._title = Label(self, title, Style(theme.HUGE, serif=True))
        self._detail = Label(self, detail, GUIDANCE)
        ranks = {seat.id: (-(seat.score or 0), seat.id not in winners) for seat in view.seats}
        self._chips = []
        for seat in sorted(view.seats, key=lambda seat: ranks[seat.id]):
            place = 1 + sum(rank < ranks[seat.id] for rank in ranks.values())
            shared = list(ranks.values()).count(ranks[seat.id]) > 1
            words = _("Winner") if place == 1 else _("Joint no. {n}") if shared else _("No. {n}")
            status = words.format(n=place)
            self._chips.append(Chip(self, seat, status=status, ringed=place == 1))
        self._buttons = [
            Button(self, _("Rematch"), rematch, key=ENTER, colour=desk.accent),
        ]
        if play_longer:
            self._buttons.insert(0, Button(self, _("Play longer"), play_longer, key="L"))
        self.announcement = f"{title} {detail}"
        self._confetti = _Confetti(self)

    def arrange(self, box: Box) -> None:
        put(self._confetti, box)
        put_buttons(self._buttons, box.cut_bottom(theme.BUTTON, 24))
        count = len(self._chips)
        columns = count if count <= 4 else 3 if count <= 9 else 4 if count <= 12 else 5
        table = -(-count // columns) * 66 - 10
        column = box.centred(None, table + 330)
        cells = column.cut_bottom(table, 24).centred(300 * columns).grid(count, columns, 10)
        put(self._detail, column.cut_bottom(30, 0))
        put(self._title, column.cut_bottom(84, 6))
        discs = column.row([column.height] * len(self._avatars), 10)
        for widget, cell in zip([*self._avatars, *self._chips], discs + cells, strict=True):
            put(widget, cell)
