"""Drawing in design units: fitted text, cards and avatars."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPen,
    QPixmap,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets import theme
from parlour.desktop.widgets.box import Box

_LEADING = 1.22
_TINIEST = 5


class Align(Enum):
    LEFT = Qt.AlignmentFlag.AlignLeft
    CENTRE = Qt.AlignmentFlag.AlignHCenter
    RIGHT = Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Style:
    """`size` is the largest; text shrinks from there until it fits."""

    size: int = theme.BODY
    colour: str = ""  # by default, the theme's
    bold: bool = True
    align: Align = Align.CENTRE
    top: bool = False
    serif: bool = False
    highlight: str = theme.YELLOW
    elide: bool = False  # keep to one line and shorten it, for a name in a tight place
    muted: bool = False

    @property
    def ink(self) -> str:
        return self.colour or (theme.MUTED if self.muted else theme.TEXT)


GUIDANCE = Style(theme.BODY, bold=False, muted=True)
NOTE = Style(theme.SMALL, bold=False, align=Align.LEFT, muted=True)


class Span(Protocol):
    """A piece of a headline. Answers are highlighted."""

    @property
    def text(self) -> str: ...
    @property
    def answer(self) -> bool: ...


Text = str | Sequence[Span]


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(span.text for span in text)


def right_to_left(text: Text) -> bool:
    """By the first letter. A headline goes its black card's way, whatever the answer's script."""
    words = text if isinstance(text, str) else "".join(s.text for s in text if not s.answer)
    depth = 0
    for character in "" if words.isascii() else words:
        kind = unicodedata.bidirectional(character)
        depth += (kind == "FSI") - (kind == "PDI")
        if depth <= 0 and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def scale_of(widget: QWidget) -> float:
    """Pixels to a design unit."""
    window = widget.window()
    return min(window.width() / theme.STAGE_WIDTH, window.height() / theme.STAGE_HEIGHT)


def bounds(widget: QWidget) -> Box:
    scale = scale_of(widget)
    return Box(0, 0, widget.width() / scale, widget.height() / scale)


@contextmanager
def painting(widget: QWidget, onto: QPixmap | None = None) -> Iterator[tuple[QPainter, Box]]:
    painter = QPainter(widget if onto is None else onto)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale_of(widget), scale_of(widget))
        yield painter, bounds(widget)
    finally:
        painter.end()


def picture(
    widget: QWidget, width: float, height: float, draw: Callable[[QPainter, Box], object]
) -> QPixmap:
    """Draw once what will move: text is too slow to set again for each frame."""
    pixels = scale_of(widget) * widget.devicePixelRatioF()
    made = QPixmap(math.ceil(width * pixels), math.ceil(height * pixels))
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels, pixels)
        draw(painter, Box(0, 0, width, height))
    made.setDevicePixelRatio(pixels)  # so that its size is in design units
    return made


@contextmanager
def turned(painter: QPainter, box: Box, degrees: float, zoom: float = 1) -> Iterator[None]:
    painter.save()
    painter.translate(box.middle)
    painter.rotate(degrees)
    painter.scale(zoom, zoom)
    painter.translate(-box.middle)
    yield
    painter.restore()


def text_width(text: str, size: int, *, bold: bool = True) -> float:
    return QFontMetricsF(theme.font(size, bold=bold)).horizontalAdvance(text)


@dataclass
class Typeset:
    layout: QTextLayout
    size: int
    width: float
    height: float
    ink: float  # the length of all the lines together


def typeset(text: Text, width: float, style: Style, size: int, *, anywhere: bool) -> Typeset:
    # Always plain text: nothing that a user types is read as markup.
    font = theme.font(size, bold=style.bold, serif=style.serif)
    layout = QTextLayout(plain(text).replace("\n", "\u2028"), font)
    backwards = right_to_left(text)
    # A name stays beside its avatar; a card's lines start from the side that it is read from.
    flush_right = backwards and style.align is Align.LEFT and not style.elide
    align = Align.RIGHT if flush_right else style.align
    option = QTextOption(align.value | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
    )
    wrap = QTextOption.WrapMode
    option.setWrapMode(wrap.WrapAtWordBoundaryOrAnywhere if anywhere else wrap.WordWrap)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    if not isinstance(text, str):
        layout.setFormats(list(_highlights(text, style.highlight)))
    widths, height = [0.0], 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height + (size * _LEADING - line.height()) / 2))
        widths.append(line.naturalTextWidth())
        height += size * _LEADING
    layout.endLayout()
    return Typeset(layout, size, max(widths), height, sum(widths))


def _highlights(spans: Sequence[Span], colour: str) -> Iterator[QTextLayout.FormatRange]:
    start = 0
    for span in spans:
        length = len(span.text.encode("utf-16-le")) // 2  # Qt counts an emoji as two
        if span.answer:
            look = QTextCharFormat()
            look.setForeground(QColor(colour))
            marked = QTextLayout.FormatRange()
            marked.start, marked.length, marked.format = start, length, look
            yield marked
        start += length


def fit(text: Text, box: Box, style: Style) -> Typeset:
    """The largest setting that fits. A word is broken only once shrinking has not helped."""
    larger = theme.enlarged(style.size)
    for size in range(larger, style.size, -max(1, style.size // 10)):
        setting = typeset(text, box.width, style, size, anywhere=False)
        on_one_line = not style.elide or setting.layout.lineCount() == 1
        if setting.height <= box.height and setting.width <= box.width and on_one_line:
            return setting
    if style.elide:
        whole = typeset(text, box.width, style, style.size, anywhere=False)
        if whole.layout.lineCount() == 1 and whole.width <= box.width:
            return whole
        least = min(style.size, max(theme.SMALL, style.size * 2 // 3))
        wanted = text_width(plain(text), style.size, bold=style.bold)
        size = max(least, min(style.size, int(style.size * (box.width - 2) / max(1, wanted))))
        metrics = QFontMetricsF(theme.font(size, bold=style.bold))
        short = metrics.elidedText(plain(text), Qt.TextElideMode.ElideRight, box.width - 1)
        return typeset(short, box.width, style, size, anywhere=False)
    size = style.size
    while True:
        setting = typeset(text, box.width, style, size, anywhere=size <= theme.SMALL)
        if size <= _TINIEST or (setting.height <= box.height and setting.width <= box.width + 0.5):
            return setting
        # Type scales evenly, so this try rules out any size whose ink could not fit.
        most = size * math.sqrt(
            max(0, box.width * box.height) / max(1, setting.ink * size * _LEADING)
        )
        if setting.width > box.width and size > theme.SMALL:
            most = min(most, size * box.width / setting.width)
        # Steps are coarse, but stop at the two sizes that the theme holds to be the least.
        floors = [floor for floor in (theme.PROMPT, theme.SMALL, _TINIEST) if floor < size]
        size = max([min(size - max(1, size // 10), int(most)), *floors])


def _balanced(text: Text, box: Box, style: Style) -> tuple[Typeset, float]:
    """Centred lines of about equal length, with no lone word last; and the width set to."""
    setting = fit(text, box, style)
    if (
        style.align is Align.CENTRE
        and " " in plain(text)
        and (lines := setting.layout.lineCount()) > 1
    ):
        for slack in (1.06, 1.15, 1.3):
            width = min(box.width, setting.ink / lines * slack)
            narrower = typeset(text, width, style, setting.size, anywhere=False)
            if narrower.layout.lineCount() == lines and narrower.width <= width:
                return narrower, width
    return setting, box.width


def draw_text(painter: QPainter, box: Box, text: Text, style: Style) -> None:
    if plain(text):
        setting, width = _balanced(text, box, style)
        painter.setPen(QColor(style.ink))
        drop = 0 if style.top else (box.height - setting.height) / 2
        setting.layout.draw(painter, QPointF(box.x + (box.width - width) / 2, box.y + drop))


def fill(painter: QPainter, box: Box, colour: str | QColor, radius: float = theme.RADIUS) -> None:
    radius = min(radius, box.height / 2, box.width / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box.rect, radius, radius)


def outline(
    painter: QPainter, box: Box, colour: str, width: float = 3, radius: float = theme.RADIUS
) -> None:
    inner = box.inset(width / 2)
    radius = min(radius - width / 2, inner.height / 2, inner.width / 2)
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inner.rect, radius, radius)


def stroke(painter: QPainter, points: Sequence[QPointF], colour: str, width: float) -> None:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(points)


def draw_tick(painter: QPainter, box: Box, colour: str) -> None:
    corners = ((-0.22, 0.02), (-0.06, 0.18), (0.24, -0.16))
    points = [box.middle + QPointF(x, y) * box.height for x, y in corners]
    stroke(painter, points, colour, box.height / 8)


def draw_card(painter: QPainter, box: Box, colour: str, radius: float = theme.RADIUS) -> None:
    """A card on the table. Two flat shadows cost far less than a blur."""
    fill(painter, box.moved(0, 5), QColor(0, 0, 0, 45), radius + 2)
    fill(painter, box.moved(0, 3), QColor(0, 0, 0, 70), radius)
    fill(painter, box, colour, radius)
    if theme.looks.light:
        outline(painter, box, theme.INK, 1.5, radius)
    elif colour == theme.INK:
        outline(painter, box, theme.SURFACE_HOVER, 1.5, radius)


def draw_badge(
    painter: QPainter, box: Box, text: str, colour: str, size: int = theme.SMALL
) -> None:
    fill(painter, box, colour, box.height)
    draw_text(painter, box.inset(2, -4), text, Style(size, theme.on(colour)))


def draw_avatar(painter: QPainter, box: Box, initials: str, colour: str) -> None:
    side = min(box.width, box.height)
    size = max(theme.SMALL, round(side * (0.5 if len(initials) < 2 else 0.42)))
    disc = box.centred(side, side)
    fill(painter, disc, colour, side)
    draw_text(painter, disc.centred(None, size * 1.3), initials, Style(size, theme.INK))
