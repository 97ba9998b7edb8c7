"""Type and small buttons for My decks. Functions, so that they follow a change of theme."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import Button
from parlour.desktop.widgets.paint import Align, Style, draw_text, fill, outline, text_width
from parlour.desktop.widgets.panel import put


def heading() -> Style:
    return Style(theme.PROMPT, theme.TEXT, align=Align.LEFT, elide=True)


def line(*, bold: bool = False) -> Style:
    return Style(theme.BODY, theme.TEXT, bold, Align.LEFT, elide=True)


def note(*, alert: bool = False, elide: bool = False, align: Align = Align.LEFT) -> Style:
    return Style(theme.SMALL, theme.ALERT if alert else theme.MUTED, False, align, elide=elide)


class SmallButton(Button):
    """For tools, of which there are many to a line."""

    @property
    def wanted_width(self) -> float:
        return text_width(self.label, theme.enlarged(theme.SMALL)) + 34

    def draw(self, painter: QPainter, box: Box) -> None:
        colour = theme.YELLOW if self.isChecked() else self.colour
        fill(painter, box, self.face(colour), box.height)
        if theme.looks.light:
            outline(painter, box, theme.LINE, 1.2, box.height)
        self.draw_focus(painter, box, box.height)
        look = Style(theme.SMALL, theme.on(colour), elide=True)
        draw_text(painter, box.inset(6, 2), self.label, look)


def put_line(buttons: Sequence[Button], box: Box, gap: float = 8, *, stretch: bool = False) -> None:
    """From the left, narrowed alike if they would not fit."""
    shown = [button for button in buttons if not button.isHidden()]
    cells = box.row([button.wanted_width * (100 if stretch else 1) for button in shown], gap)
    for button, cell in zip(shown, cells, strict=True):
        put(button, cell.moved(box.x - cells[0].x, 0))
