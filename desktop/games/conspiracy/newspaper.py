"""A finished headline, on a front page."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.paint import (
    Align,
    Style,
    draw_avatar,
    draw_card,
    draw_text,
    outline,
    painting,
    plain,
    stroke,
    turned,
)
from parlour.desktop.widgets.panel import Motion
from parlour.desktop.widgets.seats import colour_of
from parlour.engine.conspiracy.dealer import Play
from parlour.engine.conspiracy.headline import Span, spans
from parlour.engine.conspiracy.state import TOOL
from parlour.engine.table.view import View
from parlour.engine.words import _


def headline_of(play: Play) -> tuple[Span, ...]:
    return spans(play.black.text, [card.text for card in play.white])


def author_of(view: View, play: Play) -> tuple[str, str, str]:
    """A name, initials and a colour."""
    if play.player == TOOL:
        return _("The Tool"), "?", theme.DISCARDED
    seat = view.seat(play.player)
    return seat.name, seat.initials, colour_of(seat)


class Newspaper(QWidget):
    def __init__(
        self, parent: QWidget, view: View, play: Play, tilt: float, corner: str, *, stamped: bool
    ) -> None:
        super().__init__(parent)
        self._headline, self._author = headline_of(play), author_of(view, play)
        self._tilt, self._corner, self._stamped = tilt, corner, stamped
        self._byline = _("Leaked by {name}").format(name=self._author[0])
        self._motion = Motion(self, 450)
        self.setAccessibleName(plain(self._headline))
        self.setAccessibleDescription(self._byline)

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._motion.progress
        arrival = 1 if self._stamped else time  # a winner is already there; its stamp arrives
        with painting(self) as (painter, box):
            page = box.inset(14, 18).centred(1080, 500)
            painter.setOpacity(min(1, 2 * arrival))
            with turned(painter, page, self._tilt * (1 + 24 * (1 - arrival)), 0.3 + 0.7 * arrival):
                draw_card(painter, page, theme.PAPER, 8)
                self._draw_page(painter, page.inset(36, 16), time)

    def _draw_page(self, painter: QPainter, page: Box, time: float) -> None:
        masthead = Style(theme.PROMPT, theme.INK, serif=True)
        draw_text(painter, page.cut_top(46, 2), _("The Daily Cover-Up"), masthead)
        for weight in (3, 1):
            rule = page.cut_top(weight, 3)
            ends = [QPointF(rule.x, rule.y), QPointF(rule.x + rule.width, rule.y)]
            stroke(painter, ends, theme.INK, weight)
        foot = page.cut_bottom(48, 4)
        look = Style(theme.HUGE, theme.INK, align=Align.LEFT, highlight=theme.DEEP_RED)
        draw_text(painter, page.inset(0, 4), self._headline, look)
        draw_avatar(painter, foot.cut_left(48), *self._author[1:])
        corner = foot.cut_right(230)
        draw_text(painter, foot, self._byline, Style(theme.LARGE, theme.INK, align=Align.LEFT))
        if not self._stamped:
            look = Style(colour=theme.SMALL_PRINT, bold=False, align=Align.RIGHT)
            draw_text(painter, corner, self._corner, look)
            return
        painter.setOpacity(time)
        with turned(painter, corner, -4, 3 - 2 * time):
            outline(painter, corner, theme.DEEP_RED, 4, 8)
            draw_text(painter, corner.inset(10, 2), self._corner, Style(30, theme.DEEP_RED))
